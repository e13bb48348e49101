//! The first screen as it is laid out.

use super::choice::Choice;
use crate::screens::chase::board::pieces;
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::modes::{trail, tutorial};
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::{arena, describe};
use crate::screens::front::Front;
use crate::screens::settings::{gear, language_button};

pub fn show(chase: &Chase, page: &mut Page) {
    let chosen = chase.difficulty;
    page.tell(chase.fault.clone().map(|fault| fault.explain(page)));
    page.tell(General::Title);
    page.tell(Phrase::Goal);
    page.tell(in_words(page, chosen));
    page.tell(Told::PanelKeys);
    page.tell(chase.rounds.waiting().map(|_| Told::ResumeKey));
    page.arrows(&Difficulty::ALL.map(Choice::Difficulty), Choice::Difficulty(chosen), 1);
    // The daily changes at midnight.
    page.wake_at(page.midnight());

    // Where an upright window is short of room, the goal takes the place of the hint.
    let has_goal = page.is_low() || page.has_height(540.0);
    let options = flow(1, Difficulty::ALL.map(|level| option(page, level, level == chosen)));
    let about = note(describe::difficulty(chosen)[1]).color(TEXT);
    let [seed, message, start] = form(chase, has_goal, page);
    let leading = [onto_the_trail(&chase.rounds.dealer, page), daily(&chase.rounds.dealer, page)];
    let more = button(Phrase::More, Next::open(MORE));
    let escapes = arena::escapes(page, chase.rounds.escapes()).told();
    let corner = [language_button().in_header(), gear()];
    if page.is_squat() && page.host.larger_text == 0 {
        let heading =
            row![title(General::Title).size(Size::Large).snug(), note(Phrase::Goal).color(TEXT)];
        let choices =
            col![row![options, seed], row![col![about.left(), message], start]].gap(TIGHT);
        let all = col![
            row![escapes, ..leading.map(|it| it.wide(124.0)), ..corner],
            heading.high(23.0..40.0),
            card(choices.pad(GAP, NEAR)),
            space(TIGHT..APART),
            more,
        ];
        page.show(all.wide(0.0..720.0).pad(0.0, TIGHT));
    } else {
        let least = TOUCH * page.text_scale();
        let height = if page.canvas.h >= 600.0 { least.max(58.0) } else { least };
        let choices =
            col![options, about.pad(0.0, page.padding() / 2.0 - 2.0), seed, message, start];
        let front = Front {
            top: row![escapes, ..corner].node(),
            emblem: pieces::emblem,
            name: General::Title,
            goal: has_goal.then(|| text(Phrase::Goal).quiet()),
            leading: Some(row![..leading.map(|it| it.high(height).wide(0.0..ANY))].node()),
            choices: choices.node(),
            others: vec![more],
        };
        front.show(page);
    }
    // Enter belongs to the panel, whose difficulty and seed the other keys set.
    page.key(Key::Enter, Choice::Start);
}

/// The seed field, the line under it, and the main buttons.
fn form<'a>(chase: &'a Chase, has_goal: bool, cx: &Context) -> [Node<'a>; 3] {
    let message = match chase.fault.clone() {
        Some(fault) => note(fault.explain(cx)).color(CORAL),
        None if has_goal => note(Phrase::SeedHint),
        None => note(Phrase::Goal).color(TEXT),
    };
    let seed = field(Phrase::SeedPlaceholder, &chase.typed, Choice::Seed);
    let is_faulty = chase.fault.is_some() && !chase.blames_address();
    let resume =
        chase.rounds.waiting().map(|_| button(General::Resume, Choice::Resume).key(Key::Escape));
    [
        seed.numeric().catches_typing().faulty_if(is_faulty).node(),
        message.left().about(2.0).pad(2.0, 2.0),
        row![button(Phrase::Start, Choice::Start).kind(Kind::Offered), ..resume].node(),
    ]
}

fn in_words(cx: &Context, difficulty: Difficulty) -> String {
    let [name, about] = describe::difficulty(difficulty);
    cx.fill(Told::Difficulty, &[&name, &about])
}

/// Where there is room, it shows its guard.
fn option<'a>(cx: &Context, difficulty: Difficulty, is_chosen: bool) -> Button<'a> {
    let name = describe::difficulty(difficulty)[0];
    let button = button(name, Choice::Difficulty(difficulty)).spoken(in_words(cx, difficulty));
    let button = button.chosen_if(is_chosen);
    let guard = pieces::guard(difficulty);
    if !cx.has_height(500.0) {
        return button;
    }
    let side = if cx.canvas.h < 700.0 { 44.0 } else { 60.0 };
    let portrait = canvas(move |page, area| {
        let at = area.centre() + Point::new(0.0, side * 0.1);
        page.scene.sprite(guard, at, side * 1.2, Color::WHITE);
    });
    button.face(col![portrait.high(side), label(name).bold().shrunk()].pad(TIGHT, TIGHT))
}

/// This is the screen's one gold button. Its caption names where it leads.
fn onto_the_trail<'a>(dealer: &Dealer, cx: &Context) -> Button<'a> {
    let trail = trail::progress(dealer);
    let (label, place) = match trail::next(dealer, &trail) {
        _ if tutorial::is_due(dealer) => (Phrase::Begin, cx.say(Phrase::Tutorial)),
        _ if trail::is_news(dealer, &trail) => (Phrase::Continue, cx.say(Story::NewTrail)),
        Some(stage) => (Phrase::Continue, describe::stage(cx, stage)),
        None => (Phrase::Continue, cx.say(Phrase::RatedPlay)),
    };
    let spoken = cx.fill(Spoken::Named, &[&label, &place]);
    button(label, Choice::Continue).main().caption(place).spoken(spoken)
}

/// Its caption has the main daily's question, or else its stars.
fn daily<'a>(dealer: &Dealer, cx: &Context) -> Button<'a> {
    let dailies = &dealer.profile.get().dailies;
    let state = match dailies.get(cx.today(), DailyKind::Main).escape {
        Some(escape) => describe::stars(escape.stars.count()),
        None => describe::daily(cx, cx.today().daily(DailyKind::Main)),
    };
    let caption = match dailies.figures(cx.today()).run {
        0 => cx.fill(Phrase::DailyIs, &[&state]),
        run => cx.fill(Phrase::DailyInARow, &[&state, &run]),
    };
    let spoken = cx.fill(Spoken::Named, &[&Phrase::Daily, &caption]);
    button(Phrase::Daily, Next::open(DAILY)).caption(caption).spoken(spoken)
}
