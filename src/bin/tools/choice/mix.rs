//! The mix of deep rounds that a catalogue must hold, and the climbs that are ordered to get it.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::repeat_n;

use hex_chase::chase::Idea::{self, Fork, Lasso, Lure, Tempo};
use hex_chase::chase::{DeepCatalogue, Goal, LEAST_SIGHT};

/// The size of catalogue for which the quotas and the orders are stated.
pub const FULL_SIZE: usize = 1000;
/// A small map has at most so many cells.
const SMALL: usize = 26;

/// At least so many rounds have each feature.
pub const QUOTAS: [(usize, Feature); 10] = [
    (700, Feature::Sight(4)),
    (400, Feature::Sight(5)),
    (150, Feature::Sight(6)),
    (30, Feature::Sight(7)),
    (200, Feature::Idea(Lure)),
    (200, Feature::Idea(Tempo)),
    (200, Feature::Idea(Lasso)),
    (200, Feature::Idea(Fork)),
    (333, Feature::TwoIdeas),
    (250, Feature::SmallMap),
];
/// At most so many rounds share one list of ideas.
const MOST_OF_ONE_LIST: usize = 300;

/// The ideas that are climbed for, the most cells, and how many such climbs aim at a sight of 3, 4,
/// 5, 6, 7 and 8. Left alone, most climbs end in a lone lasso on a large map.
const ORDERS: [(&[Idea], usize, [usize; 6]); 14] = [
    (&[], 30, [0, 0, 0, 55, 26, 6]),
    (&[Lasso], 22, [25, 20, 0, 0, 0, 0]),
    (&[Lure], 23, [30, 25, 10, 0, 0, 0]),
    (&[Lure], 30, [10, 20, 45, 35, 6, 0]),
    (&[Tempo], 25, [40, 35, 0, 0, 0, 0]),
    (&[Tempo], 30, [25, 45, 60, 22, 2, 0]),
    (&[Fork], 24, [30, 30, 15, 0, 0, 0]),
    (&[Fork], 30, [10, 20, 45, 35, 8, 0]),
    (&[Lure, Tempo], 30, [35, 15, 0, 0, 0, 0]),
    (&[Lure, Lasso], 26, [15, 10, 0, 0, 0, 0]),
    (&[Lure, Lasso], 30, [0, 25, 20, 0, 0, 0]),
    (&[Tempo, Lasso], 30, [0, 10, 20, 15, 0, 0]),
    (&[Tempo, Fork], 30, [35, 8, 0, 0, 0, 0]),
    (&[Lasso, Fork], 30, [10, 17, 20, 10, 0, 0]),
];
/// The steps that each round is polished for.
const POLISH: u32 = 1000;

/// The goal of a catalogue's climb. The orders come in a scattered sequence, so that the first few
/// are a fair sample and slow climbs do not bunch.
pub fn order(index: usize) -> Goal {
    /// It has no factor in common with [`FULL_SIZE`], so each order comes once in so many.
    const STRIDE: usize = 383;
    let mut orders = ORDERS.into_iter().flat_map(|(ideas, cells, counts)| {
        (LEAST_SIGHT..)
            .zip(counts)
            .flat_map(move |(sight, count)| repeat_n((sight, ideas, cells), count))
    });
    let (sight, ideas, cells) =
        orders.nth(index * STRIDE % FULL_SIZE).expect("the orders fill a catalogue");
    Goal::new(sight, ideas, cells).polished(POLISH)
}

/// What the quotas ask about a round.
pub struct Traits<'a> {
    sight: u8,
    cells: usize,
    ideas: &'a [Idea],
}

impl<'a> Traits<'a> {
    pub fn of_all(catalogue: &'a DeepCatalogue) -> Vec<Self> {
        let traits = catalogue.entries().map(|(sight, entry)| Self {
            sight,
            cells: entry.code().puzzle().map().cells().len(),
            ideas: &entry.ideas,
        });
        traits.collect()
    }
}

#[derive(Clone, Copy)]
pub enum Feature {
    Sight(u8),
    Idea(Idea),
    /// Two that differ.
    TwoIdeas,
    SmallMap,
}

impl Feature {
    /// How many of the rounds have it.
    pub fn count(self, rounds: &[Traits<'_>]) -> usize {
        let has_it = |round: &&Traits<'_>| match self {
            Self::Sight(least) => round.sight >= least,
            Self::Idea(idea) => round.ideas.contains(&idea),
            Self::TwoIdeas => round.ideas.windows(2).any(|pair| pair[0] != pair[1]),
            Self::SmallMap => round.cells <= SMALL,
        };
        rounds.iter().filter(has_it).count()
    }
}

/// Finishes the phrase "rounds have".
impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sight(least) => write!(f, "a sight of {least} or more"),
            Self::Idea(idea) => write!(f, "a {idea}"),
            Self::TwoIdeas => f.write_str("two ideas or more"),
            Self::SmallMap => write!(f, "{SMALL} cells or fewer"),
        }
    }
}

/// The list of ideas that most rounds share, and how many do.
pub fn commonest_ideas<'a>(rounds: &[Traits<'a>]) -> (&'a [Idea], usize) {
    let mut counts = BTreeMap::new();
    rounds.iter().for_each(|round| *counts.entry(round.ideas).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// What is wrong with a mix. The quotas hold for each whole [`FULL_SIZE`] of rounds, and the limit
/// on one list for each that is begun.
pub fn faults(rounds: &[Traits<'_>]) -> Vec<String> {
    let lack = |(quota, feature): (usize, Feature)| {
        let (needed, found) = (quota * (rounds.len() / FULL_SIZE), feature.count(rounds));
        (found < needed).then(|| format!("{needed} rounds must have {feature}, and {found} do"))
    };
    let (most, (_, found)) =
        (MOST_OF_ONE_LIST * rounds.len().div_ceil(FULL_SIZE), commonest_ideas(rounds));
    let glut = (found > most)
        .then(|| format!("at most {most} rounds may share one list of ideas, and {found} do"));
    QUOTAS.into_iter().filter_map(lack).chain(glut).collect()
}
