//! The start panel: a difficulty, an optional seed, and the ways to everything else.

use super::board::emblem;
use super::fault::Fault;
use super::prelude::*;
use super::state::Chase;
use super::{arena, bookmark, describe};
use crate::link::{self, Game, Link, LinkError, MapFault};
use crate::screens::front::Front;
use crate::screens::settings::{Setting, gear, language_button};
use crate::seed::{self, SeedError};

pub struct Panel;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Difficulty(Difficulty),
    Seed,
    Start,
    Resume,
    Tutorial,
}

impl Message for Choice {
    fn pace(&self) -> Pace {
        if let Self::Difficulty(_) = self { Pace::Quick } else { Pace::Once }
    }
}

impl Panel {
    /// `detail` is this tab's round and the streak, which a reload brings back even where nothing
    /// can be saved.
    pub fn open(Chase { shelf, .. }: &mut Chase, detail: &str) -> Self {
        let rounds = Vec::from_iter(detail.split('\t').map(bookmark::read));
        rounds.iter().flatten().for_each(|round| shelf.progress.hold(|it| it.note(round)));
        shelf.own = shelf.own.take().or(rounds.into_iter().next().flatten());
        Self
    }
}

impl Screen for Panel {
    type State = Chase;
    type Message = Choice;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let (chosen, wins) = (chase.dealer.difficulty, chase.dealer.ledger.wins());
        page.tell(chase.fault.clone().map(|fault| fault.explain(page)));
        page.tell(General::Title);
        page.tell(Phrase::Goal);
        page.tell(in_words(page, chosen));
        page.tell(Told::PanelKeys);
        page.tell(chase.shelf.waiting().map(|_| Told::ResumeKey));
        page.arrows(&Difficulty::ALL.map(Choice::Difficulty), Choice::Difficulty(chosen), 1);
        // The count of dailies starts again at midnight.
        page.wake_at(page.midnight());

        // In the smallest upright window, the goal takes the place of the hint.
        let has_goal = page.is_low() || page.canvas.h >= 500.0;
        let options = grid(1, Difficulty::ALL.map(|level| option(page, level, level == chosen)));
        let (form, mut others) = (form(chase, has_goal, page), modes(chase, page));
        let wins = arena::wins(page, wins).told();
        others.extend(page.is_low().then(language_button));
        if page.is_squat() && page.host.larger_text == 0 {
            let top = row![wins, ..others.into_iter().map(Button::in_header), gear()];
            let heading = row![
                title(General::Title).size(Size::Large).snug().high(30.0),
                note(Phrase::Goal).color(TEXT)
            ];
            let card = card(row![options, form].gap(GAP).pad(GAP, NEAR));
            return page.show(col![top, heading, card].wide(0.0..720.0).pad(0.0, TIGHT));
        }
        let language = (!page.is_low()).then(|| language_button().in_header());
        let top = row![wins, ..language, gear()].node();
        let goal = has_goal.then(|| text(Phrase::Goal).quiet());
        let choices = col![options, form].gap(page.padding() - TIGHT).node();
        Front { top, emblem, name: General::Title, goal, choices, others }.show(page);
    }

    fn update(&mut self, chase: &mut Chase, choice: Choice, fx: &mut Effects) -> Next {
        match choice {
            Choice::Difficulty(difficulty) => chase.dealer.choose(difficulty),
            Choice::Seed if fx.text == chase.typed => {}
            Choice::Seed => (chase.typed, chase.fault) = (fx.text.clone(), None),
            Choice::Tutorial => {
                let lesson = chase.shelf.find(|it| it.mode == Mode::Tutorial && it.waits);
                let resumed = lesson.and_then(|it| chase.resume(&it));
                return resumed
                    .unwrap_or_else(|| chase.start(Deal::of_lesson(Lesson::Bridges), fx.now));
            }
            Choice::Resume => {
                chase.shelf.progress.refresh();
                return chase
                    .shelf
                    .waiting()
                    .and_then(|it| chase.resume(&it))
                    .unwrap_or(Next::Stay);
            }
            Choice::Start => match start(chase, fx) {
                Ok(next) => {
                    // The next seed would be joined to this one.
                    (chase.typed, chase.fault) = Default::default();
                    return next;
                }
                Err(fault) => {
                    chase.fault = Some(fault);
                    fx.focus(Choice::Seed);
                    fx.sound(Cue::Refusal);
                }
            },
        }
        Next::Stay
    }

    fn detail(&self, chase: &Chase) -> String {
        [chase.shelf.own_waiting(), chase.shelf.streak()]
            .map(|it| bookmark::write(it.as_ref()))
            .join("\t")
    }
}

/// The seed field, the line under it, and the main buttons.
fn form<'a>(chase: &'a Chase, has_goal: bool, cx: &Context) -> Node<'a> {
    let message = match chase.fault.clone() {
        Some(fault) => note(fault.explain(cx)).color(CORAL),
        None if has_goal => note(Phrase::SeedHint),
        None => note(Phrase::Goal).color(TEXT),
    };
    let seed = field(Phrase::SeedPlaceholder, &chase.typed, Choice::Seed);
    let is_faulty = chase.fault.is_some() && !chase.blames_address();
    let resume = chase
        .shelf
        .waiting()
        .map(|it| button(General::Resume, Choice::Resume).offered_if(it.is_half_played()));
    col![
        seed.numeric().catches_typing().faulty_if(is_faulty),
        message.left().about(2.0).pad(2.0, 2.0),
        row![button(Phrase::Start, Choice::Start).main(), ..resume.map(|it| it.key(Key::Escape))],
    ]
    .node()
}

/// Opens what the seed field asks for: by a link, a seed or a map code, or at random.
fn start(chase: &mut Chase, fx: &mut Effects) -> Result<Next, Fault> {
    let (typed, difficulty) = (chase.typed.clone(), chase.dealer.difficulty);
    if Link::is_link(&typed) {
        return follow(chase, &typed, fx).map_err(Fault::Link);
    }
    let round = match (seed::parse(&typed), link::mapped(&typed)) {
        (Ok(seed), _) => Some(generate(seed, difficulty)),
        (_, Ok(round)) => Some(round),
        (Err(SeedError::Empty), _) => None,
        (Err(fault), Err(MapFault::Code(CodeError::Empty | CodeError::NotACode)))
        | (Err(fault @ SeedError::TooLong), Err(MapFault::Code(CodeError::TooLong))) => {
            return Err(Fault::Seed(fault));
        }
        (_, Err(fault)) => return Err(Fault::Map(fault)),
    };
    chase.dealer.choose(difficulty);
    let Some(round) = round else {
        let deal = chase.dealer.at_random(difficulty, fx.today());
        return Ok(chase.start(deal, fx.now));
    };
    Ok(chase.start_named(Play::new(round), false, fx.today(), fx.now))
}

fn follow(chase: &mut Chase, pasted: &str, fx: &mut Effects) -> Result<Next, LinkError> {
    let link = Link::read(pasted)?;
    let next = match (link.play()?, link.game()?) {
        (_, Game::Planes) => Next::open(Game::Planes.name()),
        (Some(play), _) => chase.start_named(play, false, fx.today(), fx.now),
        (None, _) => return Err(LinkError::NoSeed),
    };
    chase.dealer.adopt_difficulty(&link);
    link.language()?.inspect(|&language| fx.send(Setting::LanguageOfLink(language)));
    Ok(next)
}

fn in_words(cx: &Context, difficulty: Difficulty) -> String {
    let [name, about] = describe::difficulty(difficulty);
    cx.fill(Told::Difficulty, &[&name, &about])
}

fn option<'a>(cx: &Context, difficulty: Difficulty, is_chosen: bool) -> Button<'a> {
    let [name, about] = describe::difficulty(difficulty);
    let [ring, ink] = if is_chosen { [TEAL, TEXT] } else { [TEXT_DIM; 2] };
    let mark = canvas(move |page, area| {
        page.scene.outline(Rect::square(area.centre(), 18.0), 9.0, 2.0, ring);
        page.scene.dot(area.centre(), 4.5, TEAL.faded(is_chosen.into()));
    });
    let words = col![label(name).bold().left(), note(about).color(ink).left()];
    let face =
        row![mark.wide(26.0).high(0.0), words].pad(NEAR, cx.padding() * cx.text_scale() - 10.0);
    let button = button(name, Choice::Difficulty(difficulty)).spoken(in_words(cx, difficulty));
    button.chosen_if(is_chosen).face(face)
}

/// The tutorial stands out until it has been played.
fn modes<'a>(Chase { dealer, shelf, .. }: &Chase, cx: &Context) -> Vec<Button<'a>> {
    let wins = shelf.streak().and_then(|it| it.wins()).map(|wins| format!(" {wins}"));
    let (is_new, done) = (!dealer.profile.get().tutorial_played, dealer.dailies_done(cx.today()));
    vec![
        button(Phrase::Tutorial, Choice::Tutorial).offered_if(is_new),
        button(cx.fill(Phrase::DailiesDone, &[&done]), Next::open(DAILY)),
        button(cx.say(Phrase::Streak) + &cx.say(wins), Next::open(STREAK)),
        button(General::Planes, Next::open(Game::Planes.name())),
    ]
}
