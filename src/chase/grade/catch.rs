//! The grade of a catch: its par, its ideas, and how two thoughtless guards fare on it.

use super::tactics::Tactic;
use crate::chase::rules::{CellSet, Position, Puzzle, Question, Replies};
use crate::chase::solve::Hunt;

/// A thoughtless guard has won once he is to move in a position of this par or less.
const PLAIN_PAR: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct CatchGrade {
    pub par: Option<u16>,
    /// Each that occurs on the main line is listed once, in the order of [`Tactic::ALL`].
    pub ideas: Vec<Tactic>,
    /// It tells how often the main line takes up an idea that the turn before did not have.
    pub turning_points: u16,
    /// This is the chance of a guard who goes as near the thief as he can without opening the exit.
    pub hound: f64,
    /// This is the chance of a guard who makes any move that does not open the exit.
    pub sentry: f64,
    /// It holds the start and the position after each turn, and is empty without a par.
    pub main_line: Vec<Position>,
}

impl CatchGrade {
    pub fn of(puzzle: &Puzzle) -> Self {
        let hunt = Hunt::new(puzzle.rules());
        let main_line = hunt.main_line(puzzle.start);
        let tactics = Tactic::along(&hunt, &main_line);
        let runs = tactics.chunk_by(PartialEq::eq).filter(|run| run[0].is_some());
        Self {
            par: hunt.par(puzzle.start).map(|moves| moves as u16),
            ideas: Tactic::ALL.into_iter().filter(|&it| tactics.contains(&Some(it))).collect(),
            turning_points: runs.count() as u16,
            hound: hound(&hunt, puzzle.start),
            sentry: sentry(&hunt, puzzle.start),
            main_line,
        }
    }

    /// Returns the figure by which catches are ordered and rated. Par counts half, as much of it is walking.
    pub fn depth(par: usize, turning_points: usize) -> usize {
        par / 2 + turning_points
    }
}

pub fn hound(hunt: &Hunt<'_>, start: Position) -> f64 {
    chance(hunt, start, |at| {
        let holding = hunt.holding_moves(at);
        let (closer, level) = Replies::by_kind(hunt.rules().map, at);
        let mut nearest_first = [holding & closer, holding & level].into_iter();
        nearest_first.find(|moves| !moves.is_empty()).unwrap_or(holding)
    })
}

pub fn sentry(hunt: &Hunt<'_>, start: Position) -> f64 {
    chance(hunt, start, |at| hunt.holding_moves(at))
}

/// Returns the chance of a guard who picks evenly among the moves of `choices`.
fn chance(hunt: &Hunt<'_>, start: Position, choices: impl Fn(Position) -> CellSet) -> f64 {
    let Some(par) = hunt.par(start) else { return 0.0 };
    let mut won = 0.0;
    let mut reached = vec![(start, 1.0)];
    for moves_left in (1..=par + Question::SPARE_MOVES).rev() {
        for (at, chance) in std::mem::take(&mut reached) {
            if !hunt.moves_within(at, PLAIN_PAR).is_empty() {
                won += chance;
                continue;
            }
            let choices = choices(at);
            // The thief never lets a guard back in who has run out of time.
            for step in (choices & hunt.moves_within(at, moves_left)).iter() {
                let next = hunt.turn(at, step);
                let share = chance * choices.share();
                match reached.iter_mut().find(|it| it.0 == next) {
                    Some((_, sum)) => *sum += share,
                    None => reached.push((next, share)),
                }
            }
        }
    }
    won
}
