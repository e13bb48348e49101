//! What the thief should do next, and where: the two hints that come before the move.

use super::insight::Insight;
use crate::chase::grade::Idea;
use crate::chase::play::Play;
use crate::chase::rules::CellSet;
use crate::chase::solve::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Idea(Idea),
    /// No idea is needed, but the escape is longer than the shortest way.
    LongWay,
    /// A shortest way surely escapes.
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub approach: Approach,
    /// That of the [`Insight`] or, with no idea, a cell halfway along the escape.
    pub place: CellSet,
}

impl Plan {
    /// The first idea of the main line from where a play stands. None without a sure escape.
    pub fn of(play: &Play) -> Option<Self> {
        let (puzzle, mut line) = (play.round().puzzle(), Vec::from_iter(play.positions()));
        let (solver, now) = (Solver::complete(puzzle.rules()), line.pop()?);
        let par = solver.moves_left(now)?;
        // The best moves that led here may have begun a loop.
        let was_worse = |(&at, &step)| !solver.best_moves(at).contains(step);
        let astray = line.iter().zip(play.moves()).rposition(was_worse);
        line.drain(..astray.map_or(0, |turn| turn + 1));
        let behind = line.len();
        line.extend(solver.main_line(now));

        let ahead = Insight::along(puzzle, &line).into_iter().find(|it| it.turn >= behind);
        Some(match ahead {
            Some(Insight { idea, place, .. }) => Self { approach: Approach::Idea(idea), place },
            None => {
                let is_clear = par == usize::from(puzzle.map.distance(now.thief, puzzle.exit));
                let approach = if is_clear { Approach::Run } else { Approach::LongWay };
                Self { approach, place: line[behind + par.div_ceil(2)].thief.into() }
            }
        })
    }

    /// Whether a hint of this plan would only repeat that of another.
    pub fn repeats(self, other: Self) -> bool {
        let has_idea = |plan: Self| matches!(plan.approach, Approach::Idea(_));
        self == other || !has_idea(self) && !has_idea(other)
    }
}
