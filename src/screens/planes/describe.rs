//! The names of the rules' things.

use super::board::percent;
use super::prelude::*;

/// An opponent's name, and the line about it.
pub fn opponent(opponent: Opponent) -> [Phrase; 2] {
    match opponent {
        Opponent::Ai(Level::Beginner) => [Phrase::Beginner, Phrase::BeginnerIs],
        Opponent::Ai(Level::Intermediate) => [Phrase::Intermediate, Phrase::IntermediateIs],
        Opponent::Ai(Level::Advanced) => [Phrase::Advanced, Phrase::AdvancedIs],
        Opponent::Ai(Level::Expert) => [Phrase::Expert, Phrase::ExpertIs],
        Opponent::Ai(Level::Master) => [Phrase::Master, Phrase::MasterIs],
        Opponent::Tutor => [Phrase::Lesson, Phrase::BeginnerIs],
        Opponent::SecondPlayer => [Phrase::TwoPlayers, Phrase::TwoPlayersIs],
        Opponent::Remote => [Phrase::Online, Phrase::OnlineIs],
    }
}

pub fn heading(heading: Heading) -> Phrase {
    [Phrase::HeadUp, Phrase::HeadRight, Phrase::HeadDown, Phrase::HeadLeft][heading as usize]
}

pub fn answer(answer: Answer) -> (Phrase, Color) {
    match answer {
        Answer::Miss => (Phrase::Miss, TEXT_DIM),
        Answer::Hit => (Phrase::Hit, GOLD),
        Answer::Destroyed(_) => (Phrase::Destroyed, CORAL),
    }
}

/// An award's name, and what it takes.
pub fn award(award: Award) -> [Phrase; 2] {
    match award {
        Award::Graduate => [Phrase::Graduate, Phrase::GraduateIs],
        Award::FirstWin => [Phrase::FirstWin, Phrase::FirstWinIs],
        Award::Company => [Phrase::Company, Phrase::CompanyIs],
        Award::OnARoll => [Phrase::OnARoll, Phrase::OnARollIs],
        Award::Untouched => [Phrase::Untouched, Phrase::UntouchedIs],
        Award::CloseCall => [Phrase::CloseCall, Phrase::CloseCallIs],
        Award::Swift => [Phrase::Swift, Phrase::SwiftIs],
        Award::Ace => [Phrase::Ace, Phrase::AceIs],
        Award::GiantKiller => [Phrase::GiantKiller, Phrase::GiantKillerIs],
        Award::AllRounder => [Phrase::AllRounder, Phrase::AllRounderIs],
        Award::Veteran => [Phrase::Veteran, Phrase::VeteranIs],
        Award::Hunter => [Phrase::Hunter, Phrase::HunterIs],
    }
}

pub fn refusal(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::AlreadyFired => Phrase::AlreadyFired,
        Refusal::Revealed => Phrase::Revealed,
        _ => Phrase::NotYourTurn,
    }
}

pub fn placement_error(error: PlacementError) -> Phrase {
    match error {
        PlacementError::SticksOut => Phrase::SticksOut,
        PlacementError::Overlaps => Phrase::Overlaps,
        PlacementError::NoneLeft => Phrase::NoneLeft,
        PlacementError::NoneThere => Phrase::NoneThere,
    }
}

/// The sound of a shot, or of the end. Where no side is the player's own, no end is a loss.
pub fn cue(event: Event, is_neutral: bool) -> Option<Cue> {
    Some(match event {
        Event::Fired(_, shot) => match shot.answer {
            Answer::Miss => sounds::MISS,
            Answer::Hit => sounds::HIT,
            Answer::Destroyed(_) => sounds::DESTROYED,
        },
        Event::Ended(outcome) if !is_neutral && outcome.winner == Side::Two => sounds::CAPTURE,
        Event::Ended(_) => sounds::ESCAPE,
        _ => return None,
    })
}

/// For a screen reader.
pub fn pose(cx: &Context, pose: Pose) -> String {
    let label = cx.say(heading(pose.heading)).to_ascii_lowercase();
    cx.fill(Told::PlaneAt, &[&pose.head, &label.split(' ').next_back().unwrap_or_default()])
}

/// A named list, for a screen reader. None if it is empty.
pub fn list(cx: &Context, name: &str, items: impl IntoIterator<Item = String>) -> Option<String> {
    let items = cx.list(items);
    (!items.is_empty()).then(|| cx.fill(Spoken::Named, &[&name, &items]))
}

/// The planes on a board, for a screen reader.
pub fn planes(cx: &Context, board: &str, planes: &[Plane]) -> Option<String> {
    list(cx, board, planes.iter().map(|plane| pose(cx, plane.pose())))
}

/// What the shots at a board have found, for a screen reader.
pub fn chart(cx: &Context, board: &str, chart: &Chart) -> Option<String> {
    let describe = |shot: &Shot| {
        let place = match shot.answer {
            Answer::Destroyed(plane) => pose(cx, plane.pose()),
            _ => shot.cell.to_string(),
        };
        format!("{} {place}", cx.say(answer(shot.answer).0))
    };
    list(cx, board, chart.shots().iter().map(describe))
}

/// As `1:05`.
pub fn time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What the heat map says, for a screen reader.
pub fn likeliest(cx: &Context, odds: &Odds, chart: &Chart) -> String {
    let say = |cell| cx.fill(Told::Likeliest, &[&cell, &percent(odds, cell)]);
    odds.likeliest(chart.open()).map(say).unwrap_or_default()
}
