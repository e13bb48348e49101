//! Searches for moves and rounds that a test needs.

use std::collections::VecDeque;

use hex_chase::chase::{Cell, Coach, Difficulty, Outcome, Play, Verdict, generate};

/// The fewest further moves, up to seven, after which `goal` holds.
pub fn way_until(from: &Play, goal: impl Fn(&Play) -> bool) -> Option<Vec<Cell>> {
    let mut queue = VecDeque::from([Vec::new()]);
    while let Some(way) = queue.pop_front() {
        let mut play = from.clone();
        way.iter().for_each(|&cell| play.step(cell).unwrap());
        if goal(&play) {
            return Some(way);
        }
        if way.len() < 7 {
            queue.extend(play.legal_moves().iter().map(|cell| [&way[..], &[cell]].concat()));
        }
    }
    None
}

/// Moves that lead on to an outcome. For an escape, those so far must have been the solution's.
pub fn way_to(play: &Play, outcome: Outcome) -> Option<Vec<Cell>> {
    match outcome {
        Outcome::Escaped => {
            let way = play.round().solution().into_iter().map(|at| at.thief);
            Some(way.skip(play.moves().len()).collect())
        }
        _ => way_until(play, |play| play.outcome() == Some(outcome)),
    }
}

/// The turns, counted from 0, whose move was a slip.
pub fn slips(play: &Play) -> Vec<usize> {
    let verdicts = Coach::new(play.puzzle()).verdicts(play);
    (0..verdicts.len()).filter(|&turn| verdicts[turn] == Verdict::Slip).collect()
}

pub fn has_no_sure_escape(play: &Play) -> bool {
    play.outcome().is_none() && Coach::new(play.round().puzzle()).hint(play.position()).is_none()
}

/// The first seed whose round has a way to `goal`.
pub fn seed_where(difficulty: Difficulty, goal: impl Fn(&Play) -> bool) -> u32 {
    let has_way = |&seed: &u32| way_until(&Play::new(generate(seed, difficulty)), &goal).is_some();
    (0..100).find(has_way).expect("one of a hundred rounds has such a way")
}
