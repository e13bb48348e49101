//! Winning, losing and refused moves, on maps small enough to see.

use hex_chase::chase::{Difficulty, Outcome, Play, Refusal, Setup};

use crate::{cell, small_round};

/// ```text
/// 0 - 1 - 2 - 3 - 4
///        /
///       5
/// ```
/// Cell 5 touches cell 1 with no link.
fn corridor(thief: usize, guard: usize, exit: usize) -> Play {
    let cells = [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [1, 1]];
    let links = [[0, 1], [1, 2], [2, 3], [3, 4], [2, 5]];
    small_round(0, Difficulty::Hard, &cells, &links, [thief, guard, exit])
}

fn step(play: &mut Play, to: usize) -> Result<(), Refusal> {
    play.step(cell(play, to))
}

fn places(play: &Play) -> [usize; 2] {
    [play.position().thief.index(), play.position().guard.index()]
}

#[test]
fn the_exit_wins_at_once_even_beside_the_guard() {
    let mut play = corridor(1, 3, 2);
    step(&mut play, 2).unwrap();
    assert_eq!((play.outcome(), places(&play)), (Some(Outcome::Escaped), [2, 3]));
    assert!(!play.guard_missed());
    assert_eq!(step(&mut play, 1), Err(Refusal::RoundOver));
}

#[test]
fn the_guard_steps_after_the_thief() {
    let mut play = corridor(2, 4, 0);
    step(&mut play, 1).unwrap();
    assert_eq!((play.outcome(), places(&play)), (None, [1, 3]));
}

#[test]
fn the_guard_catches_a_thief_within_his_reach() {
    let mut play = corridor(2, 4, 0);
    step(&mut play, 3).unwrap();
    assert_eq!((play.outcome(), places(&play)), (Some(Outcome::Caught), [3, 3]));
    assert!(play.legal_moves().is_empty() && !play.guard_missed());
}

#[test]
fn a_thief_whose_only_link_leads_to_the_guard_is_trapped() {
    let mut play = corridor(2, 3, 0);
    step(&mut play, 5).unwrap();
    assert_eq!((play.outcome(), places(&play)), (Some(Outcome::Trapped), [5, 2]));
}

#[test]
fn refused_moves_change_nothing() {
    let mut play = corridor(1, 2, 0);
    let before = play.clone();
    assert_eq!(step(&mut play, 2), Err(Refusal::GuardInTheWay));
    for unlinked in [5, 4, 1] {
        assert_eq!(step(&mut play, unlinked), Err(Refusal::NotLinked));
    }
    assert_eq!(play, before);
}

#[test]
fn an_impossible_setup_is_refused_with_its_cause() {
    let good = Setup::of(corridor(2, 4, 0).round().puzzle());
    let refused = |spoil: fn(&mut Setup), cause: &str| {
        let mut setup = good.clone();
        spoil(&mut setup);
        let error = setup.validate().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    };
    refused(|s| s.cells.clear(), "2 to 30 cells");
    refused(|s| s.cells = (0..31).map(|q| [q, 0]).collect(), "has 31");
    refused(|s| s.cells[5] = [i32::MIN, i32::MAX], "too far out");
    refused(|s| s.cells[5] = [1, 0], "cell 5 repeats cell 1");
    refused(|s| s.links.push([0, 2]), "do not touch");
    refused(|s| s.links.push([1, 1]), "do not touch");
    refused(|s| s.links.push([0, 6]), "a link points past");
    refused(|s| s.links.truncate(4), "disconnected");
    refused(|s| s.exit = 6, "the exit points past");
    refused(|s| s.guard = 2, "starts on the guard");
    refused(|s| s.exit = 2, "starts on the exit");
}
