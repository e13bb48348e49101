//! What is worth a sound and a motion in a turn. It tells only what can be seen on the board, and
//! asks no solver, so that it gives no hint.

use crate::screens::chase::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Incident {
    None,
    /// The guard has come within a step of the thief, or has missed him from there.
    NearMiss,
    /// The guard has strayed, or let the thief take the lead. In a catch, he has puzzled the thief
    /// by not chasing him.
    Fooled,
    End(Outcome),
}

impl Incident {
    /// Returns one for the start, and one for each turn.
    pub fn along(play: &Play) -> Vec<Self> {
        let line = Vec::from_iter(play.positions());
        let of_turn = |turn: usize| match play.outcome() {
            _ if turn == 0 => Self::None,
            Some(outcome) if turn + 1 == line.len() => Self::End(outcome),
            _ if play.question().plays_guard() => Self::in_a_catch(play.puzzle(), &line[..=turn]),
            _ => Self::in_an_escape(play.puzzle(), line[turn - 1], line[turn]),
        };
        (0..line.len()).map(of_turn).collect()
    }

    fn in_an_escape(puzzle: &Puzzle, before: Position, after: Position) -> Self {
        let gap = |thief, guard| puzzle.map().distance(thief, guard);
        let has_strayed = gap(after.thief, after.guard) >= gap(after.thief, before.guard);
        if gap(after.thief, before.guard) == 1 {
            Self::NearMiss
        } else if has_strayed || has_lead(puzzle, after) && !has_lead(puzzle, before) {
            Self::Fooled
        } else if gap(after.thief, after.guard) == 1 && gap(before.thief, before.guard) > 1 {
            Self::NearMiss
        } else {
            Self::None
        }
    }

    /// The turn is the last of the line.
    fn in_a_catch(puzzle: &Puzzle, line: &[Position]) -> Self {
        let gap = |thief, guard| puzzle.map().distance(thief, guard);
        let came_close = |turn: &[Position]| gap(turn[0].thief, turn[1].guard) == 1;
        let has_waited = |turn: &[Position]| {
            gap(turn[0].thief, turn[1].guard) >= gap(turn[0].thief, turn[0].guard)
        };
        // Only the first of several such turns in a row is an incident.
        let begins = |is_such: &dyn Fn(&[Position]) -> bool| {
            let mut turns = line.windows(2).rev();
            turns.next().is_some_and(is_such) && !turns.next().is_some_and(is_such)
        };
        if begins(&has_waited) && !has_lead(puzzle, line[line.len() - 1]) {
            Self::Fooled
        } else if begins(&came_close) {
            Self::NearMiss
        } else {
            Self::None
        }
    }

    /// Returns the sound of a turn that has it.
    pub fn cue(self, question: Question) -> Cue {
        match self {
            Self::None => sounds::STEP,
            Self::NearMiss => sounds::NEAR_MISS,
            Self::Fooled => sounds::FOOLED,
            Self::End(outcome) if !question.is_solved_by(outcome) => sounds::CAPTURE,
            Self::End(_) if question.plays_guard() => sounds::CATCH,
            Self::End(_) => sounds::ESCAPE,
        }
    }
}

/// Whether the thief is nearer the gate than the guard is.
pub fn has_lead(puzzle: &Puzzle, at: Position) -> bool {
    let to_the_gate = |cell| puzzle.map().distance(cell, puzzle.exit());
    to_the_gate(at.thief) < to_the_gate(at.guard)
}
