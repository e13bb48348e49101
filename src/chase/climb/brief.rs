//! What a composed round must be. Unlike a goal, a brief is exact, and may ask for a gentle round.

use std::ops::RangeInclusive;

use super::promises::{CEILING, GUARD};
use super::symmetry::Symmetry;
use crate::chase::grade::{Bounds, Depth, Grade, Idea, ideas};
use crate::chase::play::Round;
use crate::chase::rules::{Puzzle, Setup};
use crate::chase::solve::Solver;

// What each miss adds to the shortfall.
const WRONG_IDEA: f64 = 0.5;
const WRONG_SIGHT: f64 = 0.3;
const EXTRA_RUN: f64 = 0.2;
const LACKING_CELL: f64 = 0.1;
/// For his chance above its ceiling. That of the other players counts as it is.
const TOURER: f64 = 2.0;

/// A lone fork may rest on one toss of the guard's, which the tourer wins half the time.
const FORK_CEILING: f64 = 0.5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brief {
    /// All of its ideas, in any order. One that is listed twice comes twice.
    pub ideas: Vec<Idea>,
    pub cells: RangeInclusive<usize>,
    pub sight: u16,
    /// The search keeps to it. A round that is turned afterwards still meets the brief.
    pub symmetry: Option<Symmetry>,
}

impl Brief {
    /// Par is at most so many moves above the setup, so that the run home is short.
    const LONGEST_RUN: u16 = 6;

    pub fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        puzzle.difficulty == GUARD
            && self.cells.contains(&puzzle.map.cells().len())
            && self.shortfall(puzzle, 0.0).is_some()
    }

    /// Whether the round's own dice hold the thief to par, and make him use the ideas.
    pub fn is_shown_by(&self, round: &Round) -> bool {
        let (puzzle, solution) = (round.puzzle(), round.solution());
        let line = [&[puzzle.start], &solution[..]].concat();
        let shown = ideas::along(&Solver::new(puzzle.rules(), puzzle.start), &line);
        solution.len() == usize::from(round.par()) && self.wrong_ideas(&shown) == 0
    }

    /// How far a puzzle is from the brief. None where that is above `limit`, or it has no escape.
    pub(super) fn shortfall(&self, puzzle: &Puzzle, limit: f64) -> Option<f64> {
        let within_limit = |sum: f64| (sum <= limit).then_some(sum);
        let excess = |chance: f64, ceiling| {
            if Bounds::at_most(ceiling).exceeded_by(chance) { chance - ceiling } else { 0.0 }
        };
        let depth = Depth::of(puzzle);
        let (sight, par) = (depth.sight?, depth.main_line.len() as u16 - 1);
        let run = par - depth.setup?;
        let tourers_ceiling = if self.ideas == [Idea::Fork] { FORK_CEILING } else { CEILING };
        let sum = within_limit(
            WRONG_IDEA * self.wrong_ideas(&depth.ideas) as f64
                + WRONG_SIGHT * f64::from(sight.abs_diff(self.sight))
                + EXTRA_RUN * f64::from(run.saturating_sub(Self::LONGEST_RUN))
                + LACKING_CELL * self.cells.start().saturating_sub(puzzle.map.cells().len()) as f64
                + TOURER * excess(depth.tourer.chance, tourers_ceiling),
        )?;

        let sum = within_limit(sum + WRONG_IDEA / 2.0 * self.wrong_upside_down(puzzle)? as f64)?;

        let chances = Grade::of(puzzle).chances;
        let players = [chances.runner, chances.dodger, chances.router, chances.backer];
        let best = players.into_iter().fold(chances.wanderer, f64::max);
        within_limit(sum + excess(best, CEILING))
    }

    /// Ties between moves go by direction, and half a turn of the map reverses them all. Without
    /// this, the search finds ideas that an equally short escape does without.
    fn wrong_upside_down(&self, puzzle: &Puzzle) -> Option<usize> {
        let mut setup = Setup::of(puzzle);
        setup.cells.as_flattened_mut().iter_mut().for_each(|along| *along = -*along);
        let turned = setup.validate().ok()?;
        let solver = Solver::new(turned.rules(), turned.start);
        Some(self.wrong_ideas(&ideas::along(&solver, &solver.main_line(turned.start))))
    }

    /// How many ideas are lacking, and how many are not wanted.
    fn wrong_ideas(&self, found: &[Idea]) -> usize {
        let count = |ideas: &[Idea], idea| ideas.iter().filter(|&&it| it == idea).count();
        Idea::ALL.map(|idea| count(&self.ideas, idea).abs_diff(count(found, idea))).iter().sum()
    }
}
