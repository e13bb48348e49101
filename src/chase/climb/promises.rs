//! What every deep round is promised to be.

use std::ops::RangeInclusive;

use crate::chase::generate::promises::{BrokenPromise, check_places};
use crate::chase::grade::{Bounds, Depth, Grade};
use crate::chase::rules::{Difficulty, Puzzle};

pub const GUARD: Difficulty = Difficulty::Hard;
pub const PAR: RangeInclusive<u16> = 8..=24;
pub const LEAST_SIGHT: u16 = 3;
/// The greatest chance that a player who does not think may have.
pub const CEILING: f64 = 0.10;

/// The first promise that keeps a round from being deep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotDeep {
    #[error(transparent)]
    Places(#[from] BrokenPromise),
    #[error("its guard is not the {GUARD} one")]
    Guard,
    #[error("it has no sure escape of {} to {} moves", PAR.start(), PAR.end())]
    Par,
    #[error("the {0} escapes too often")]
    Thoughtless(&'static str),
    #[error("it has too many routes to grade the tourer exactly")]
    Routes,
    #[error("its sight is below {LEAST_SIGHT}")]
    Sight,
}

/// Holds a puzzle and its grades to every promise.
pub fn check(puzzle: &Puzzle, grade: &Grade, depth: &Depth) -> Result<(), NotDeep> {
    check_layout(puzzle, grade.par)?;
    let mut chances = grade.chances.named().into_iter().chain([("tourer", depth.tourer.chance)]);
    if let Some((player, _)) =
        chances.find(|&(_, chance)| Bounds::at_most(CEILING).exceeded_by(chance))
    {
        Err(NotDeep::Thoughtless(player))
    } else if !depth.tourer.is_exact {
        Err(NotDeep::Routes)
    } else if depth.sight < Some(LEAST_SIGHT) {
        Err(NotDeep::Sight)
    } else {
        Ok(())
    }
}

/// Holds a puzzle and its par to the promises that are quick to check: all that need no chances.
pub fn check_layout(puzzle: &Puzzle, par: Option<u16>) -> Result<(), NotDeep> {
    check_places(puzzle)?;
    if puzzle.difficulty != GUARD {
        Err(NotDeep::Guard)
    } else if !par.is_some_and(|par| PAR.contains(&par)) {
        Err(NotDeep::Par)
    } else {
        Ok(())
    }
}
