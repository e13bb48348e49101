//! A match: commands, events, refusals and views.

use hex_chase::planes::Side::{One, Two};
use hex_chase::planes::{Answer, Command, Event, Layout, Match, Outcome, Refusal, Shot};

use crate::{cell, layout};

const OURS: &str = "C1:up H1:up C6:up";
const THEIRS: &str = "C2:up J4:right G10:down";

fn fire(name: &str) -> Command {
    Command::Fire(cell(name))
}

fn against(theirs: Layout) -> Match {
    let mut game = Match::new(One);
    assert_eq!(game.apply(Two, Command::Place(theirs)), Ok(vec![Event::Placed(Two)]));
    let events = game.apply(One, Command::Place(layout(OURS)));
    assert_eq!(events, Ok(vec![Event::Placed(One), Event::Turn(One)]));
    game
}

#[test]
fn shots_alternate_and_three_heads_win() {
    let mut game = against(layout(THEIRS));
    let wreck = |plane: &str| Answer::Destroyed(plane.parse().unwrap());
    for (side, aim, answer) in [
        (One, "A1", Answer::Miss),
        (Two, "A2", Answer::Hit),
        (One, "C2", wreck("C2:up")),
        (Two, "H1", wreck("H1:up")),
        (One, "J4", wreck("J4:right")),
        (Two, "J10", Answer::Miss),
    ] {
        let fired = Event::Fired(side, Shot { cell: cell(aim), answer });
        assert_eq!(game.apply(side, fire(aim)), Ok(vec![fired, Event::Turn(side.other())]));
    }
    assert_eq!(game.disclosed(Two), None);
    let ended = Event::Ended(Outcome { winner: One, by_resignation: false });
    assert_eq!(game.apply(One, fire("G10")).unwrap()[1..], [ended]);
    assert_eq!((game.shots().count(), game.disclosed(Two)), (7, Some(layout(THEIRS))));
    assert_eq!(game.apply(Two, fire("C1")), Err(Refusal::Over));
}

#[test]
fn a_refused_command_changes_nothing() {
    assert_eq!(Match::new(One).apply(One, fire("A1")), Err(Refusal::NotBegun));
    let mut game = against(layout(THEIRS));
    for (side, aim) in [(One, "A1"), (Two, "A1"), (One, "C2"), (Two, "B1")] {
        game.apply(side, fire(aim)).unwrap();
    }
    let before = game.clone();
    for (side, command, refusal) in [
        (Two, fire("E5"), Refusal::NotYourTurn),
        (One, fire("A1"), Refusal::AlreadyFired),
        (One, fire("C2"), Refusal::AlreadyFired),
        (One, fire("A3"), Refusal::Revealed),
        (One, Command::Place(layout(THEIRS)), Refusal::AlreadyPlaced),
    ] {
        assert_eq!(game.apply(side, command), Err(refusal));
        assert_eq!(game, before);
    }
}

#[test]
fn a_side_may_resign_out_of_turn() {
    let ended = Event::Ended(Outcome { winner: One, by_resignation: true });
    assert_eq!(against(layout(THEIRS)).apply(Two, Command::Resign), Ok(vec![ended]));
}

#[test]
fn views_and_events_are_the_same_for_all_layouts_that_answer_alike() {
    let play = |theirs| {
        let mut game = against(theirs);
        let shots = [(One, "C3"), (Two, "E5"), (One, "C2"), (Two, "C1"), (One, "A1")];
        (shots.map(|(side, aim)| game.apply(side, fire(aim))), game.view(One))
    };
    let seen = play(layout(THEIRS));
    let alike = seen.1.attack.possible_layouts();
    assert!(alike.len() > 50);
    assert!(alike.into_iter().all(|theirs| play(theirs) == seen));
}
