//! What a place on the trail asks of a new round. It follows from the round that is there now.

use hex_chase::chase::{
    AskedGrade, Brief, Depth, MapCode, Order, Puzzle, Symmetry, Theme, compose, pose,
};

use super::pose::telling;
use crate::choice::shape::is_kept_by;
use crate::poses::EFFORT;

/// A new map may have so many cells more than the old one.
const SPARE_CELLS: usize = 2;
/// So many steps go into making a catch, a build or a cut a better puzzle.
const POLISH: u32 = 300;

#[derive(Clone, Debug)]
pub enum PlaceOrder {
    Escape(Brief),
    Asked(Order),
}

impl PlaceOrder {
    /// Returns the order for a round of the same kind as this one, and of about its size.
    pub fn like(puzzle: &Puzzle) -> Self {
        let cells = puzzle.map().cells().len();
        let is_own = |symmetry: &Symmetry| is_kept_by(puzzle.map(), |hex| symmetry.image(hex));
        let symmetry = Symmetry::ALL.into_iter().find(is_own);
        let Some(grade) = AskedGrade::of(puzzle) else {
            let depth = Depth::of(puzzle);
            return Self::Escape(Brief {
                ideas: depth.ideas,
                cells: cells.saturating_sub(SPARE_CELLS)..=cells + SPARE_CELLS,
                sight: depth.sight.unwrap_or(1),
                symmetry,
            });
        };
        Self::Asked(Order {
            theme: theme(puzzle, &grade),
            depth: grade.depth()..=grade.depth(),
            symmetry,
            polish: POLISH,
            ..Order::any(puzzle.question(), cells + SPARE_CELLS)
        })
    }

    /// Returns an order that is easier to meet: its map needs no symmetry, and may be larger.
    pub fn eased(&self) -> Self {
        match self.clone() {
            Self::Escape(brief) => {
                let cells = *brief.cells.start()..=brief.cells.end() + SPARE_CELLS;
                Self::Escape(Brief { cells, symmetry: None, ..brief })
            }
            Self::Asked(order) => {
                let cells = (order.cells + SPARE_CELLS).min(*Order::CELLS.end());
                Self::Asked(Order { cells, symmetry: None, ..order })
            }
        }
    }

    /// Makes one try, which may fail. What it finds is a function of the order and the seed.
    pub fn try_once(&self, seed: &[u64]) -> Option<MapCode> {
        match self {
            Self::Escape(brief) => telling(&compose(brief, seed)?.puzzle(), brief),
            Self::Asked(order) => pose(order, seed, EFFORT),
        }
    }
}

/// Returns the ideas of a catch, or the first idea of the escape that a build or a cut leaves.
fn theme(puzzle: &Puzzle, grade: &AskedGrade) -> Theme {
    match grade {
        AskedGrade::Catch(grade) => Theme::Tactics(grade.ideas.clone()),
        AskedGrade::Bridge(grade) => {
            let escape = grade.best.map(|answer| Depth::of(&puzzle.changed(answer.bridge)));
            let idea = escape.and_then(|depth| depth.ideas.first().copied());
            idea.map_or(Theme::Any, Theme::Idea)
        }
    }
}
