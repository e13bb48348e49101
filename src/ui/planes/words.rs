//! The names of the rules' things.

use super::board::percent;
use super::record::Record;
use crate::planes::{Answer, Chart, Heading, Level, Odds, Pose, Shot, Side};
use crate::ui::scene::Color;
use crate::ui::strings::{Spoken, Term, Told};
use crate::ui::theme::{CORAL, GOLD, TEXT_DIM};
use crate::ui::view::View;

/// An opponent's name, and the line about it. None is a second player.
pub fn opponent(level: Option<Level>) -> [Term; 2] {
    match level {
        Some(Level::Beginner) => [Term::Beginner, Term::BeginnerIs],
        Some(Level::Intermediate) => [Term::Intermediate, Term::IntermediateIs],
        Some(Level::Advanced) => [Term::Advanced, Term::AdvancedIs],
        Some(Level::Expert) => [Term::Expert, Term::ExpertIs],
        Some(Level::Master) => [Term::Master, Term::MasterIs],
        None => [Term::TwoPlayers, Term::TwoPlayersIs],
    }
}

pub fn heading(heading: Heading) -> Term {
    [Term::HeadUp, Term::HeadRight, Term::HeadDown, Term::HeadLeft][heading as usize]
}

pub fn answer(answer: Answer) -> (Term, Color) {
    match answer {
        Answer::Miss => (Term::Miss, TEXT_DIM),
        Answer::Hit => (Term::Hit, GOLD),
        Answer::Destroyed(_) => (Term::Destroyed, CORAL),
    }
}

pub fn nickname<'a>(view: &View, record: &'a Record) -> &'a str {
    record.name().unwrap_or(view.say(Term::Pilot))
}

/// A side in a match against `level`.
pub fn side(view: &View, level: Option<Level>, side: Side) -> String {
    match (level, side) {
        (None, _) => view.say_with(Term::Player, &[&(side as u8 + 1)]),
        (_, Side::One) => view.say(Term::You).to_owned(),
        (_, Side::Two) => view.say(Term::Foe).to_owned(),
    }
}

/// The board that holds a side's planes.
pub fn board(view: &View, level: Option<Level>, owner: Side) -> String {
    match (level, owner) {
        (None, _) => view.say_with(Term::PlanesOf, &[&side(view, level, owner)]),
        (_, Side::One) => view.say(Term::OwnSky).to_owned(),
        (_, Side::Two) => view.say(Term::EnemySky).to_owned(),
    }
}

/// As `You: E5 Miss`.
pub fn shot(view: &View, level: Option<Level>, (by, shot): (Side, Shot)) -> String {
    view.say_with(
        Term::Fired,
        &[&side(view, level, by), &shot.cell, &view.say(answer(shot.answer).0)],
    )
}

/// For a screen reader.
pub fn pose(view: &View, pose: Pose) -> String {
    let way = view.say(heading(pose.heading)).split(' ').next_back().unwrap_or_default();
    view.say_with(Told::PlaneAt, &[&pose.head, &way.to_ascii_lowercase()])
}

/// A named list, for a screen reader. None if it is empty.
pub fn list(view: &View, name: &str, items: &[String]) -> Option<String> {
    let joined = items.join(view.say(Spoken::Separator));
    (!items.is_empty()).then(|| view.say_with(Spoken::KeyDoes, &[&name, &joined]))
}

/// What the shots at a board have found, for a screen reader.
pub fn chart(view: &View, board: &str, chart: &Chart) -> Option<String> {
    let describe = |shot: &Shot| {
        let place = match shot.answer {
            Answer::Destroyed(plane) => pose(view, plane.pose()),
            _ => shot.cell.to_string(),
        };
        format!("{} {place}", view.say(answer(shot.answer).0))
    };
    list(view, board, &chart.shots().iter().map(describe).collect::<Vec<_>>())
}

/// As `1:05`.
pub fn time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What the heat map says, for a screen reader.
pub fn likeliest(view: &View, odds: &Odds, chart: &Chart) -> String {
    let say = |cell| view.say_with(Told::Likeliest, &[&cell, &percent(odds, cell)]);
    odds.likeliest(chart.open()).map(say).unwrap_or_default()
}
