//! A worksheet. Each page can be handed out alone, so each has a line for a name, and its own rules.

use super::caption;
use super::chart::draw_legend;
use super::pages::{BLACK, GUTTER, Pages, SMALL_LINE};
use super::panel::Panel;
use super::printout::{Layout, Numbered, Printout};
use super::words::Phrase;
use crate::chase::{Difficulty, Question};
use crate::ui::font::Font;
use crate::ui::{Align, Context, Rect};

const RULES: Font = Font::regular(2.9);
const FURTHER_RULES: [(Question, Phrase); 3] = [
    (Question::Build, Phrase::SheetBuild),
    (Question::Cut, Phrase::SheetCut),
    (Question::Catch, Phrase::SheetCatch),
];
const BETWEEN_ROWS: f32 = 3.5;

pub fn draw(pages: &mut Pages, cx: &Context, printout: &Printout) {
    let rows = if printout.layout == Layout::SixAPage { 3 } else { 2 };
    for (index, rounds) in printout.numbered().chunks(2 * rows).enumerate() {
        if index > 0 {
            pages.turn();
        }
        draw_head(pages, cx, printout.title);
        draw_rules(pages, cx, rounds);
        let mut advice = vec![Phrase::SheetWrite];
        if !printout.site.is_empty() {
            advice.push(Phrase::Scan);
        }
        let beside_legend = draw_legend(pages, cx);
        pages.text(&caption::sentences(cx, &advice), beside_legend, Align::Right, RULES, BLACK);

        pages.skip(1.0);
        let rest = pages.take_rest();
        let w = (rest.w - GUTTER) / 2.0;
        let step = (rest.h + BETWEEN_ROWS) / rows as f32;
        for (place, numbered) in rounds.iter().enumerate() {
            let x = rest.x + (place % 2) as f32 * (w + GUTTER);
            let y = rest.y + (place / 2) as f32 * step;
            Panel::new(cx, printout, numbered).draw(pages, Rect::new(x, y, w, step - BETWEEN_ROWS));
        }
    }
}

/// A short title shares its line with the name and the date.
fn draw_head(pages: &mut Pages, cx: &Context, title: &str) {
    const NAME: f32 = 56.0;
    const DATE: f32 = 34.0;
    let title = caption::title(cx, title);
    let is_bold = title.chars().all(|it| Font::bold(1.0).covers(it));
    let font = Font { size: 6.0, bold: is_bold };
    let mut strip = pages.take(9.0);
    let room = strip.w - NAME - DATE - GUTTER;
    if font.width(&title) * 0.8 <= room {
        pages.text(&title, Rect { w: room, ..strip }, Align::Left, font, BLACK);
    } else {
        pages.text(&title, strip, Align::Left, font.scaled(0.8), BLACK);
        strip = pages.take(8.0);
    }
    let font = Font::regular(3.5);
    let name = Rect { x: strip.right() - DATE - NAME - 3.0, w: NAME, ..strip };
    pages.blank(&cx.say(Phrase::Name), name, font);
    pages.blank(&cx.say(Phrase::Date), Rect { x: strip.right() - DATE, w: DATE, ..strip }, font);
    pages.skip(1.5);
}

/// Draws the rules that these rounds need, each beside the name of its question.
fn draw_rules(pages: &mut Pages, cx: &Context, rounds: &[Numbered]) {
    let puzzles = || rounds.iter().map(|it| it.round.puzzle());
    let asks = |question| puzzles().any(|it| it.question() == question);
    let mut rules = Vec::new();
    // A build and a cut end in an escape.
    if puzzles().any(|it| !it.question().plays_guard()) {
        let mut escape = vec![Phrase::SheetEscape];
        if puzzles().any(|it| it.difficulty() != Difficulty::Hard) {
            escape.push(Phrase::SheetStrays);
        }
        rules.push((cx.say(Phrase::Escape), caption::sentences(cx, &escape)));
    }
    for (question, rule) in FURTHER_RULES {
        if asks(question) {
            rules.push((cx.say(caption::question(question)), cx.say(rule)));
        }
    }

    pages.small_print(&cx.say(Phrase::SheetTurns), 0.0, RULES);
    let bold = Font::bold(RULES.size);
    let indent = rules.iter().map(|(name, _)| bold.width(name)).fold(0.0, f32::max) + 2.0;
    for (name, rule) in rules {
        let first_line = Rect { h: SMALL_LINE * RULES.size, ..pages.take(0.0) };
        pages.text(&name, first_line, Align::Left, bold, BLACK);
        pages.small_print(&rule, indent, RULES);
    }
}
