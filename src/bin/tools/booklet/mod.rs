//! A booklet to print, as PDF: the rules, the rounds to play with two coins, and the solutions.

mod board;
mod lettering;
mod pages;
mod solutions;
mod words;

use anyhow::Result;
use hex_chase::chase::{Difficulty, Question, Round, RoundId, Setup};
use hex_chase::screens::words::General;
use hex_chase::ui::font::Font;
use hex_chase::ui::{Align, Context, Language, Point, Rect, wrap};

use self::board::{Board, FULL_PITCH};
pub use self::pages::Paper;
use self::pages::{BLACK, Pages, WHITE};
use self::words::Phrase;
use crate::note;

const RULES: [Phrase; 7] = [
    Phrase::Coins,
    Phrase::ThiefMoves,
    Phrase::GuardMoves,
    Phrase::GuardStrays,
    Phrase::GuardChooses,
    Phrase::Ending,
    Phrase::ParIs,
];
const BODY: Font = Font::regular(4.4);
/// The strips over and under a map.
const HEADING: f32 = 14.0;
const FOOT: f32 = 17.0;

/// `rounds` have their names. Those and the title may be empty.
pub fn make(
    title: &str,
    rounds: &[(&Round, &str)],
    paper: Paper,
    language: Language,
) -> Result<Vec<u8>> {
    let (cx, mut pages) = (&Context::plain(language), Pages::new(paper));
    let is_asked = |question: &Question| rounds.iter().any(|it| it.0.question() == *question);
    let asked = Vec::from_iter(Question::BEYOND_ESCAPE.into_iter().filter(is_asked));
    // A booklet of catches alone leaves out what is true only where the player is the thief.
    let (rules, notes): (&[Phrase], &[Phrase]) =
        match rounds.iter().all(|it| it.0.question().plays_guard()) {
            true => (&[Phrase::Coins], &[]),
            false => (&RULES, &[Phrase::SolutionsAre, Phrase::IdeasAre]),
        };
    let further_rules = asked.iter().filter_map(|&question| Some(words_of(question)?[1]));
    cover(
        &mut pages,
        cx,
        title,
        rounds.len(),
        rules.iter().copied().chain(further_rules).collect(),
    )?;
    pages.turn()?;
    let headings =
        Vec::from_iter((1..).zip(rounds).map(|(number, it)| format!("{number}. {}", it.1)));
    let numbered = Vec::from_iter(rounds.iter().map(|it| it.0).zip(headings));
    for (round, heading) in &numbered {
        draw_round(&mut pages, cx, round, heading)?;
    }
    pages.turn()?;
    pages.text_strip(&cx.say(Phrase::Solutions), Align::Left, Font::bold(8.0))?;
    let tactics = asked.contains(&Question::Catch).then_some(Phrase::TacticsAre);
    let bridges = asked.iter().any(|it| it.changes_a_bridge()).then_some(Phrase::BridgesAre);
    for words in notes.iter().copied().chain(tactics).chain(bridges) {
        pages.paragraph(&cx.say(words), 0.0, BODY.scaled(0.8))?;
    }
    solutions::draw(&mut pages, cx, &numbered)?;

    let title = if title.is_empty() { &cx.say(General::Title) } else { title };
    let (file, lacking) = pages.finish(title, language)?;
    if !lacking.is_empty() {
        let some = Vec::from_iter(lacking.into_iter().take(20)).join(" ");
        note(&format!("warning: no font here can print these, so they show as boxes: {some}"));
    }
    Ok(file)
}

impl Pages {
    fn text_strip(&mut self, text: &str, align: Align, font: Font) -> Result<()> {
        let strip = self.take(1.5 * font.size)?;
        self.text(text, strip, align, font, BLACK);
        Ok(())
    }

    fn paragraph(&mut self, text: &str, indent: f32, font: Font) -> Result<()> {
        for line in wrap(text, font, self.width() - indent) {
            let strip = self.take(1.5 * font.size)?;
            self.text(&line, Rect { x: strip.x + indent, ..strip }, Align::Left, font, BLACK);
        }
        self.skip(0.6 * font.size);
        Ok(())
    }
}

fn cover(
    pages: &mut Pages,
    cx: &Context,
    title: &str,
    rounds: usize,
    rules: Vec<Phrase>,
) -> Result<()> {
    pages.skip(8.0);
    pages.text_strip(&cx.say(General::Title), Align::Centre, Font::bold(14.0))?;
    for line in wrap(title, Font::regular(7.0), pages.width()) {
        pages.text_strip(&line, Align::Centre, Font::regular(7.0))?;
    }
    pages.text_strip(&cx.fill(Phrase::Contents, &[&rounds]), Align::Centre, BODY)?;

    let (cells, links) = (vec![[0, 0], [1, 0], [2, 0]], vec![[0, 1], [1, 2]]);
    let emblem = Setup { difficulty: Difficulty::Hard, cells, links, guard: 0, thief: 1, exit: 2 };
    let middle = pages.take(42.0)?.centre();
    Board::new(&emblem.validate()?, FULL_PITCH).draw(pages, cx, middle);

    pages.text_strip(&cx.say(Phrase::Rules), Align::Left, Font::bold(6.5))?;
    pages.skip(2.0);
    // More rules than those of an escape fit the page only in smaller type.
    let font = if rules.len() > RULES.len() { BODY.scaled(0.8) } else { BODY };
    for (number, rule) in (1..).zip(rules) {
        let first_line = Rect { h: 1.5 * font.size, ..pages.take(0.0)? };
        pages.text(&format!("{number}."), first_line, Align::Left, Font::bold(font.size), BLACK);
        pages.paragraph(&cx.say(rule), 8.0, font)?;
    }
    pages.skip(4.0);
    pages.text_strip(&cx.say(Phrase::FullSize), Align::Centre, BODY.scaled(0.8))
}

/// Returns the name and the rule of any question but an escape.
fn words_of(question: Question) -> Option<[Phrase; 2]> {
    match question {
        Question::Escape => None,
        Question::Catch => Some([Phrase::Catch, Phrase::CatchRule]),
        Question::Build => Some([Phrase::Build, Phrase::BuildRule]),
        Question::Cut => Some([Phrase::Cut, Phrase::CutRule]),
    }
}

/// Small maps share a page.
fn draw_round(pages: &mut Pages, cx: &Context, round: &Round, heading: &str) -> Result<()> {
    let board = Board::new(round.puzzle(), FULL_PITCH);
    let area = pages.take(HEADING + board.height() + FOOT)?;
    pages.skip(6.0);

    let guard = [Phrase::EasyGuard, Phrase::NormalGuard, Phrase::HardGuard];
    let guard = guard[round.puzzle().difficulty() as usize];
    let kind = words_of(round.question()).map_or(guard, |[name, _]| name);
    let top = Rect { h: 9.0, ..area };
    pages.text(heading, Rect { w: area.w - 58.0, ..top }, Align::Left, Font::regular(6.0), BLACK);
    pages.text(&cx.fill(Phrase::Figures, &[&round.par(), &kind]), top, Align::Right, BODY, BLACK);
    pages.line(&[area.x, area.right()].map(|x| Point::new(x, top.bottom())), 0.3, BLACK);
    board.draw(pages, cx, Point::new(area.centre().x, area.y + HEADING + board.height() / 2.0));

    let spare = if round.question().plays_guard() { Question::SPARE_MOVES } else { 0 };
    let boxes = usize::from(round.par()) + spare;
    let step = (area.w / boxes as f32).min(7.0);
    for turn in 0..boxes {
        let x = area.centre().x + (turn as f32 - (boxes as f32 - 1.0) / 2.0) * step;
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let corner =
            |(dx, dy)| Point::new(x, area.bottom() - 9.5) + Point::new(dx, dy) * (0.36 * step);
        pages.polygon(&corners.map(corner), WHITE, 0.25);
    }
    let origin = match round.id() {
        RoundId::Mapped(code) => cx.fill(Phrase::Code, &[&code.to_string()]),
        _ => cx.fill(Phrase::Seed, &[&round.seed(), &guard]),
    };
    let foot = Rect { y: area.bottom() - 4.0, h: 4.0, ..area };
    pages.text(&origin, foot, Align::Centre, Font::regular(3.4), BLACK);
    Ok(())
}
