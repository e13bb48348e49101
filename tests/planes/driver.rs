//! A match that runs with no screen.

use hex_chase::chase::Day;
use hex_chase::planes::{
    Command, Driver, Event, Gunner, Habits, Level, MatchDriver, Opponent, Options, Phase, Refusal,
    Side, Stage, Terms,
};

use crate::{cell, layout};

const OURS: &str = "C1:up H1:up C6:up";
const THEIRS: &str = "C2:up J4:right G10:down";

fn driver(opponent: Opponent, seed: u32, limit: u8) -> MatchDriver {
    let options = Options { limit, ..Options::default() };
    MatchDriver::new(Terms { opponent, options, seed, first: Side::One }, Habits::default())
}

/// The seated side plays as the expert would. Returns whether the match goes on.
fn play_on(driver: &mut MatchDriver) -> bool {
    match driver.stage() {
        Stage::Placing => _ = driver.command(Command::Place(layout(OURS))).unwrap(),
        Stage::Aiming => {
            let aim = Gunner::new(Level::Expert, 1).aim(&driver.view().attack).unwrap();
            driver.command(Command::Fire(aim)).unwrap();
        }
        _ => _ = driver.tick(1.0, None),
    }
    driver.stage() != Stage::Over
}

#[test]
fn a_match_against_each_opponent_runs_to_its_end_and_hides_their_planes_until_then() {
    for opponent in Level::ALL.map(Opponent::Ai).into_iter().chain([Opponent::Tutor]) {
        let mut driver = driver(opponent, 7, 0);
        while play_on(&mut driver) {
            let view = driver.view();
            assert_eq!((view.side, view.disclosed.is_some()), (Side::One, driver.is_over()));
        }
        let (view, entry) = (driver.view(), driver.entry(1, 1, Day::at(0.0)));
        let Phase::Over(outcome) = view.phase else { panic!("{opponent:?} has not finished") };
        assert_eq!(entry.score.unwrap().won, outcome.winner == Side::One);
        assert_eq!(entry.replay.unwrap().ending(), Some(view));
    }
}

#[test]
fn a_match_that_is_resumed_at_any_point_ends_as_it_would_have() {
    let mut whole = driver(Opponent::Ai(Level::Advanced), 3, 0);
    let mut entries = Vec::new();
    while play_on(&mut whole) {
        entries.push(whole.entry(1, 1, Day::at(0.0)));
    }
    for entry in entries.iter().step_by(7) {
        let mut resumed = MatchDriver::resume(entry, Habits::default()).unwrap();
        while play_on(&mut resumed) {}
        assert_eq!(resumed.view(), whole.view());
    }
}

#[test]
fn two_players_take_the_seat_in_turn_and_nothing_is_done_behind_the_cover() {
    let mut driver = driver(Opponent::SecondPlayer, 0, 0);
    for (side, planes) in Side::ALL.into_iter().zip([OURS, THEIRS]) {
        let place = Command::Place(layout(planes));
        assert_eq!((driver.stage(), driver.view().side), (Stage::Cover, side));
        assert_eq!(driver.command(place), Err(Refusal::NotYourTurn));
        driver.uncover();
        driver.command(place).unwrap();
    }
    driver.uncover();
    driver.command(Command::Fire(cell("A1"))).unwrap();
    assert_eq!(driver.command(Command::Fire(cell("A2"))), Err(Refusal::NotYourTurn));
    assert_eq!(driver.view().own, Some(layout(OURS)));
    driver.hand_over();
    assert_eq!((driver.stage(), driver.view().own), (Stage::Cover, Some(layout(THEIRS))));
}

#[test]
fn when_time_is_up_the_shot_goes_to_the_aim() {
    let mut driver = driver(Opponent::Ai(Level::Beginner), 0, 10);
    play_on(&mut driver);
    assert_eq!(driver.tick(9.9, Some(cell("J10"))), None);
    let fired = driver.tick(0.2, Some(cell("J10")));
    assert!(matches!(fired, Some(Event::Fired(Side::One, shot)) if shot.cell == cell("J10")));
}

#[test]
fn a_visit_to_the_menu_gives_neither_of_two_players_more_time() {
    let mut driver = driver(Opponent::SecondPlayer, 0, 10);
    for planes in [OURS, THEIRS] {
        driver.uncover();
        driver.command(Command::Place(layout(planes))).unwrap();
    }
    driver.uncover();
    driver.tick(6.0, None);
    driver.come_back();
    driver.uncover();
    assert_eq!(driver.time_left(), Some(4.0));
}
