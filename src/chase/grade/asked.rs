//! The grade of a catch, a build or a cut, and what the catalogue promises of each.

use std::ops::RangeInclusive;

use super::bounds::Bounds;
use super::bridges::BridgeGrade;
use super::catch::CatchGrade;
use crate::chase::rules::{Difficulty, MapCode, Puzzle, Question};

pub const CELLS: RangeInclusive<usize> = 10..=24;
/// The guard starts at least so far from the thief.
pub const LEAST_GAP: usize = 2;
pub const CATCH_PAR: RangeInclusive<usize> = 5..=16;
pub const HOUND: f64 = 0.25;
pub const SENTRY: f64 = 0.10;
pub const LEAST_CANDIDATES: usize = 6;
pub const LEAST_SETUP: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum AskedGrade {
    Catch(CatchGrade),
    Bridge(BridgeGrade),
}

/// The first promise of its question that a round breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsound {
    #[error("its map does not have {} to {} cells on the hexagon", CELLS.start(), CELLS.end())]
    Map,
    #[error("its guard starts next to the thief")]
    Start,
    #[error("it has no forced catch of {} to {} moves", CATCH_PAR.start(), CATCH_PAR.end())]
    Par,
    #[error("it has no idea")]
    Ideas,
    #[error("the {0} catches the thief too often")]
    Thoughtless(&'static str),
    #[error("it has a sure escape with no bridge changed")]
    NeedsNoChange,
    #[error("it has fewer than {LEAST_CANDIDATES} candidates")]
    Candidates,
    #[error("it has {0} answers, and not one")]
    Answers(usize),
    #[error("its answer changes the thief's distance to the exit")]
    Distance,
    #[error("its answer leaves a setup below {LEAST_SETUP}")]
    Setup,
}

impl AskedGrade {
    /// Returns `None` for an escape.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        match puzzle.question {
            Question::Escape => None,
            Question::Catch => Some(Self::Catch(CatchGrade::of(puzzle))),
            Question::Build | Question::Cut => Some(Self::Bridge(BridgeGrade::of(puzzle))),
        }
    }

    pub fn par(&self) -> Option<u16> {
        match self {
            Self::Catch(grade) => grade.par,
            Self::Bridge(grade) => grade.best.map(|best| best.par),
        }
    }

    /// It is 0 without a solution.
    pub fn depth(&self) -> usize {
        match self {
            Self::Catch(grade) => {
                CatchGrade::depth(grade.par.unwrap_or(0).into(), grade.turning_points.into())
            }
            Self::Bridge(grade) => grade.best.map_or(0, |it| BridgeGrade::depth(it.setup.into())),
        }
    }

    /// Returns the depths that belong in a bucket of the catalogue.
    pub fn depths(level: Difficulty) -> RangeInclusive<usize> {
        match level {
            Difficulty::Easy => 0..=5,
            Difficulty::Normal => 6..=7,
            Difficulty::Hard => 8..=usize::MAX,
        }
    }

    /// Holds the puzzle of this grade to every promise.
    pub fn check(&self, puzzle: &Puzzle) -> Result<(), Unsound> {
        let Puzzle { map, start, .. } = puzzle;
        let demand = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        demand(CELLS.contains(&map.cells().len()) && MapCode::of(puzzle).is_some(), Unsound::Map)?;
        demand(usize::from(map.distance(start.thief, start.guard)) >= LEAST_GAP, Unsound::Start)?;
        match self {
            Self::Catch(grade) => {
                demand(grade.par.is_some_and(|it| CATCH_PAR.contains(&it.into())), Unsound::Par)?;
                demand(!grade.ideas.is_empty(), Unsound::Ideas)?;
                demand(Bounds::at_most(HOUND).contain(grade.hound), Unsound::Thoughtless("hound"))?;
                demand(
                    Bounds::at_most(SENTRY).contain(grade.sentry),
                    Unsound::Thoughtless("sentry"),
                )
            }
            Self::Bridge(grade) => {
                demand(!grade.needs_no_change, Unsound::NeedsNoChange)?;
                demand(grade.candidates >= LEAST_CANDIDATES, Unsound::Candidates)?;
                let only = grade.best.filter(|_| grade.answers.len() == 1);
                let answer = only.ok_or(Unsound::Answers(grade.answers.len()))?;
                demand(answer.keeps_distance, Unsound::Distance)?;
                demand(usize::from(answer.setup) >= LEAST_SETUP, Unsound::Setup)
            }
        }
    }
}
