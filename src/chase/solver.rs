//! The exact solver: from which positions the thief escapes whatever the guard rolls, and how soon.
//!
//! It works backwards from the exit. A position is won in `n` moves if the thief has a step that
//! is the exit, or after which every possible reply leaves a position won in fewer. Each pass finds
//! the positions for the next `n`, for all starts at once, until a pass finds none.

use super::cells::{Cell, CellSet, PerCell};
use super::rules::{PerPosition, Position, Rules};

/// The par of every position under some rules.
pub struct Solver<'a> {
    rules: Rules<'a>,
    par: PerPosition<Option<u16>>,
}

impl<'a> Solver<'a> {
    pub fn new(rules: Rules<'a>) -> Self {
        let cells = rules.map.cells();
        let mut par = PerPosition::default();
        // Both tables give, for each cell of the thief, the guard's cells that he surely beats:
        // `won` when it is his move, and `won_on_arrival` when it is the guard's.
        let mut won = PerCell::<CellSet>::default();
        let mut won_on_arrival = PerCell::<CellSet>::default();
        won_on_arrival[rules.exit] = cells - rules.exit;

        for moves in 1.. {
            let mut improved = CellSet::EMPTY;
            for thief in (cells - rules.exit).iter() {
                let steps = rules.map.linked(thief).iter();
                let beaten = steps.fold(CellSet::EMPTY, |set, step| set | won_on_arrival[step]);
                for guard in (beaten - thief - won[thief]).iter() {
                    par[Position { thief, guard }] = Some(moves);
                    won[thief] |= guard;
                    improved |= thief;
                }
            }
            if improved.is_empty() {
                break;
            }
            for thief in improved.iter() {
                let undecided = cells - thief - won_on_arrival[thief];
                won_on_arrival[thief] |= undecided.filter(|guard| {
                    (rules.replies(Position { thief, guard }).possible() - won[thief]).is_empty()
                });
            }
        }
        Self { rules, par }
    }

    /// The fewest moves that surely escape. None if no number does, or the round is over.
    pub fn par(&self, at: Position) -> Option<u16> {
        self.par[at]
    }

    /// The first move of a shortest sure escape. Ties go in the order `w e a d z x`.
    pub fn best_move(&self, at: Position) -> Option<Cell> {
        let par = self.par(at)?;
        let keeps_par = |&thief: &Cell| {
            thief == self.rules.exit || {
                let replies = self.rules.replies(Position { thief, ..at }).possible();
                replies
                    .iter()
                    .all(|guard| self.par(Position { thief, guard }).is_some_and(|left| left < par))
            }
        };
        self.rules.map.in_key_order(at.thief, self.rules.moves(at)).find(keeps_par)
    }
}
