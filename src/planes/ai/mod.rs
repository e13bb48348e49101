//! The AI. A shot depends on the chart and the gunner alone, so it cannot depend on hidden planes.

mod habits;
mod level;
mod temperament;
mod tree;

use std::cell::LazyCell;

pub use self::habits::Habits;
pub use self::level::Level;
pub use self::temperament::Temperament;
pub use self::tree::{Branch, Tree, TreeError};
use crate::planes::rules::cell::Cell;
use crate::planes::rules::chart::Chart;
use crate::planes::rules::symmetry::Symmetry;
use crate::rng::Rng;

/// Sets the shots apart from every other stream of random numbers.
const KEY: u64 = u64::from_be_bytes(*b"gunnery.");

#[derive(Clone)]
pub struct Gunner<'a> {
    pub level: Level,
    pub temperament: Temperament,
    /// It turns or mirrors the board for the whole match, and breaks ties.
    pub seed: u32,
    pub habits: Habits,
    /// Without it the master plays as the expert.
    pub tree: Option<&'a Tree>,
}

impl Gunner<'static> {
    /// An analytical one with the built-in tree, which knows of no habits.
    pub fn new(level: Level, seed: u32) -> Self {
        let (temperament, habits) = (Temperament::Analytical, Habits::default());
        Self { level, temperament, seed, habits, tree: Tree::embedded().ok() }
    }
}

impl Gunner<'_> {
    /// The next shot, always at an open cell. None once all three planes are destroyed.
    pub fn aim(&self, chart: &Chart) -> Option<Cell> {
        if chart.is_complete() {
            return None;
        }
        let symmetry = Symmetry::nth(self.seed as usize);
        let cell = self.choose(&symmetry.chart(chart), &self.habits.seen_through(symmetry))?;
        Some(symmetry.inverse().cell(cell))
    }

    fn choose(&self, chart: &Chart, habits: &Habits) -> Option<Cell> {
        // The tree is the best plan only while every layout is as likely as the next.
        let tree = self.tree.filter(|_| self.level == Level::Master && habits.is_empty());
        if let Some(cell) = tree.and_then(|tree| tree.next(chart)) {
            return Some(cell);
        }
        // The answers go into the dice, so that no seed is lucky against all layouts.
        let answers = chart
            .shots()
            .iter()
            .fold(1, |sum: u64, it| sum.wrapping_mul(7) ^ it.answer.kind() as u64);
        let mut rng = Rng::keyed(&[KEY, self.seed.into(), answers]);
        let odds = LazyCell::new(|| habits.odds(chart));
        let mut rated = self.level.rate(chart, habits, &|| &odds, &mut rng);
        // Elsewhere ties go to the first cell. The tree counts on that, and it gives the advanced
        // level one mean for every seed.
        if self.level == Level::Expert || self.level == Level::Master && self.tree.is_none() {
            rated = rng.shuffled(rated);
        }
        self.temperament.choose(&rated, &|| &odds, &mut rng)
    }
}
