//! Why a best move of a catch is best, and why the answer of a build or a cut works.

use crate::chase::grade::Tactic;
use crate::chase::rules::{Bridge, Cell, Pairs, Position, Puzzle, Question, Replies};
use crate::chase::solve::{Hunt, Rewind, growing};

/// The idea that a best move of the guard carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finesse {
    pub tactic: Tactic,
    /// This step comes closer to the thief, and is worse. Of several, it is the best.
    pub chase: Cell,
    pub cost: Cost,
}

/// What comes of the step that merely chases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The thief can force the exit.
    Breakout,
    /// The thief can stay free for ever.
    Evasion,
    /// The catch takes so many moves more.
    Delay(usize),
}

impl Finesse {
    /// Returns `None` unless the step is a best move that carries out its position's idea.
    pub fn of(puzzle: &Puzzle, at: Position, step: Cell) -> Option<Self> {
        Self::within(&Hunt::new(puzzle.rules()), at, step)
    }

    pub(super) fn within(hunt: &Hunt<'_>, at: Position, step: Cell) -> Option<Self> {
        let map = hunt.rules().map;
        let par = hunt.par(at).filter(|_| hunt.best_moves(at).contains(step))?;
        let tactic = Tactic::of(hunt, at, par)?;
        let (closer, level) = Replies::by_kind(map, at);
        let (is_carried_out, worse) = match tactic {
            Tactic::Herd => (closer.contains(step), closer - hunt.moves_within(at, usize::MAX)),
            Tactic::Wait => (level.contains(step), closer),
            Tactic::Retreat => (true, closer),
        };
        let holding = hunt.holding_moves(at);
        let rank =
            |&it: &Cell| (hunt.moves_by(at, it).unwrap_or(usize::MAX), !holding.contains(it));
        let chase = map.in_key_order(at.guard, worse).min_by_key(rank)?;
        let cost = match hunt.moves_by(at, chase) {
            Some(moves) => Cost::Delay(moves - par),
            None if holding.contains(chase) => Cost::Evasion,
            None => Cost::Breakout,
        };
        is_carried_out.then_some(Self { tactic, chase, cost })
    }
}

/// What the right bridge does. Each holds the cells in the smallest ring through that bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No sure escape does without crossing the new bridge, at least after some replies.
    ForThief(usize),
    /// The thief need never cross it, so it works by changing the guard's way.
    ForGuard(usize),
    /// The cut opens the ring, and the guard can no longer cross there.
    Opens(usize),
}

impl Purpose {
    /// Returns that of one of a puzzle's answers.
    pub fn of(puzzle: &Puzzle, answer: Bridge) -> Option<Self> {
        let ring = answer.ring(&puzzle.map)?;
        if puzzle.question == Question::Cut {
            return Some(Self::Opens(ring));
        }
        let changed = puzzle.changed(answer);
        // The thief keeps to the old map, while the guard has the new one.
        let [thiefs, guards] = [puzzle, &changed].map(|it| Rewind::new(it.rules()));
        let mut won = growing(Pairs::default(), |won| thiefs.can_reach(guards.sure_arrivals(won)));
        let needs_no_crossing = won.any(|won| won.contains(puzzle.start));
        Some(if needs_no_crossing { Self::ForGuard(ring) } else { Self::ForThief(ring) })
    }
}
