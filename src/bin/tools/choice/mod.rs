//! Which rounds a catalogue keeps, and in what order. The generator knows nothing of this.

pub mod likeness;
mod merit;
pub mod mix;
mod network;
pub mod question_mix;
mod recipe;
pub mod shape;
mod shortlist;

use hex_chase::chase::{Entry, Grade, Round};

pub use self::recipe::{Kind, Recipe};
pub use self::shape::{Shape, symmetries};
pub use self::shortlist::{Shortlist, Taken};
use crate::json::millionths;

/// A round that may go into its bucket, with all that the choice rests on.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub entry: Entry,
    pub kind: Kind,
    pub shape: Shape,
    /// The bucket's order, gentlest first: the depth, then the seed.
    pub place: (u32, u32),
    merit: i32,
    /// Rounds that share it feel alike: their cells, par, and whether the first move decides.
    family: (usize, u16, bool),
}

impl Candidate {
    /// None if the round is relaxed, or the recipe of its bucket has no use for it.
    pub fn of(round: &Round, grade: &Grade) -> Option<Self> {
        let map = round.puzzle().map();
        let (par, feints) = (round.par(), grade.feints?);
        let recipe = Recipe::of(round.puzzle().difficulty());
        let kind =
            recipe.kind(par, feints, grade.chances.backer).filter(|_| round.relaxed() == 0)?;
        Some(Self {
            entry: Entry::new(round, feints),
            kind,
            shape: Shape::of(map),
            place: (depth(par, feints, grade), round.seed()),
            merit: merit::of(round),
            family: (map.cells().len(), par, round.first_move_decides()),
        })
    }
}

/// In millionths: feints + par / 4 + 2 x (1 - obvious chance) + 2 x (1 - backer's chance).
fn depth(par: u16, feints: u16, grade: &Grade) -> u32 {
    const ONE: u32 = 1_000_000;
    let failing = |chance| ONE - millionths(chance);
    let thoughtless = failing(grade.chances.obvious()) + failing(grade.chances.backer);
    u32::from(feints) * ONE + u32::from(par) * ONE / 4 + 2 * thoughtless
}
