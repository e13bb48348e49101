//! Exact odds: for each cell, how many of the possible layouts give each answer.
//!
//! All is in whole numbers, so that every platform ranks the shots alike.

use std::sync::LazyLock;

use super::cell::{Cell, CellSet};
use super::layout::{Answer, Layout};
use super::plane::Plane;

/// One bit of information, in the units of a score.
const BIT: u64 = 1 << 16;
/// A logarithm is looked up by so many leading bits of its number.
const PRECISION: u32 = 11;

#[derive(Clone)]
pub struct Odds {
    total: u32,
    /// By cell and by [`Answer::kind`]. The misses are left at 0: they are the rest.
    weights: [[u32; Answer::KINDS]; Cell::COUNT],
}

impl Odds {
    /// Where each of the layouts is as likely as the next.
    pub fn of(layouts: &[Layout]) -> Self {
        Self::weighted(layouts, |_| 1)
    }

    pub(in crate::planes) fn weighted(layouts: &[Layout], weight: impl Fn(Layout) -> u32) -> Self {
        // The planes of a layout do not overlap, so it is enough to count planes.
        let (mut total, mut by_plane) = (0, [0; Plane::COUNT]);
        for &layout in layouts {
            let weight = weight(layout);
            total += weight;
            layout.planes().iter().for_each(|plane| by_plane[plane.index()] += weight);
        }
        let mut weights = [[0; Answer::KINDS]; Cell::COUNT];
        for (plane, weight) in Plane::all().zip(by_plane).filter(|&(_, weight)| weight > 0) {
            weights[plane.head().index()][Answer::Destroyed(plane).kind()] += weight;
            for cell in plane.cells().without(plane.head()).iter() {
                weights[cell.index()][Answer::Hit.kind()] += weight;
            }
        }
        Self { total, weights }
    }

    pub fn total(&self) -> u32 {
        self.total
    }

    /// How many of the total give each kind of answer.
    pub fn answers(&self, cell: Cell) -> [u32; Answer::KINDS] {
        let mut weights = self.weights[cell.index()];
        weights[Answer::Miss.kind()] = self.total - weights.iter().sum::<u32>();
        weights
    }

    /// How many of the total have a head there.
    pub fn heads(&self, cell: Cell) -> u32 {
        self.weights[cell.index()][Answer::Hit.kind() + 1..].iter().sum()
    }

    /// Of some cells, one with the best chance of a head, if any has one.
    pub fn likeliest(&self, among: CellSet) -> Option<Cell> {
        among.iter().filter(|&cell| self.heads(cell) > 0).max_by_key(|&cell| self.heads(cell))
    }

    /// What a shot is worth: the bits that its answer tells, plus its chance of a head, times the
    /// total. A sure head beats all, since it must be shot some time and may tell its heading now.
    pub fn score(&self, cell: Cell) -> u64 {
        let heads = self.heads(cell);
        if heads == self.total {
            return 4 * BIT * u64::from(heads);
        }
        let left: u64 = self.answers(cell).into_iter().map(times_log).sum();
        times_log(self.total) - left + BIT * u64::from(heads)
    }
}

/// `n * log2(n)`, in [`BIT`]s.
fn times_log(n: u32) -> u64 {
    /// The logarithms of the numbers from 1 up to 2. Each squaring gives one more binary digit.
    static FRACTIONS: LazyLock<Vec<u64>> = LazyLock::new(|| {
        let fraction = |leading: u64| {
            let (mut x, mut digits) = (leading << (30 - PRECISION), 0);
            for _ in 0..BIT.ilog2() {
                x = (x * x) >> 30;
                let digit = x >> 31;
                (x, digits) = (x >> digit, digits << 1 | digit);
            }
            digits
        };
        (1 << PRECISION..2 << PRECISION).map(fraction).collect()
    });
    let Some(whole) = n.checked_ilog2() else { return 0 };
    let leading = (u64::from(n) << PRECISION >> whole) - (1 << PRECISION);
    u64::from(n) * (u64::from(whole) * BIT + FRACTIONS[leading as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_right_to_a_thousandth() {
        for n in (1..13_000).chain([1 << 20, 123_456_789, u32::MAX]) {
            let log = times_log(n) as f64 / f64::from(n) / BIT as f64;
            assert!((log - f64::from(n).log2()).abs() < 1e-3, "{n}");
        }
    }
}
