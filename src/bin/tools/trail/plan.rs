//! The plan of the trail: a brief for each of its places.

use hex_chase::chase::Difficulty::{self, Easy, Hard, Normal};
use hex_chase::chase::Idea::{self, Fork, Lasso, Lure, Tempo};
use hex_chase::chase::Player::{self, Backer, Dodger, Router, Runner};
use hex_chase::chase::{Brief, Stage};

pub const NAMES: [&str; Stage::CHAPTERS] = [
    "The long way round",
    "The lure",
    "The tempo",
    "The fork",
    "The lasso",
    "Pairs of ideas",
    "Deeper pairs",
    "The summit",
];

/// A map may have so many cells fewer than its row says, and its par may be so much lower.
const SPARE_CELLS: usize = 2;
const SPARE_PAR: u16 = 4;

/// The most cells, the sight and the greatest par.
type Size = (usize, u16, u16);

/// The first chapter has no ideas. It grows by the player who must fail.
const FIRST: [(Player, Difficulty, Size); Stage::PER_CHAPTER] = [
    (Runner, Hard, (9, 1, 5)),
    (Runner, Easy, (11, 1, 6)),
    (Dodger, Hard, (12, 1, 6)),
    (Dodger, Normal, (13, 1, 7)),
    (Router, Hard, (14, 1, 7)),
    (Router, Hard, (15, 2, 8)),
    (Router, Normal, (16, 2, 8)),
    (Router, Hard, (17, 2, 9)),
    (Backer, Hard, (18, 2, 9)),
    (Backer, Hard, (19, 3, 10)),
    (Backer, Hard, (22, 3, 13)),
    (Backer, Hard, (24, 3, 13)),
];

const LATER: [[(&[Idea], Size); Stage::PER_CHAPTER]; Stage::CHAPTERS - 1] = [
    [
        (&[Lure], (11, 1, 7)),
        (&[Lure], (14, 2, 8)),
        (&[Lure], (15, 2, 9)),
        (&[Lure], (16, 2, 10)),
        (&[Lure], (17, 3, 11)),
        (&[Lure], (18, 3, 11)),
        (&[Lure], (19, 3, 12)),
        (&[Lure, Lure], (22, 3, 16)),
        (&[Lure], (22, 4, 14)),
        (&[Lure], (24, 4, 14)),
        (&[Lure], (26, 5, 15)),
        (&[Lure], (28, 5, 16)),
    ],
    [
        (&[Tempo], (14, 1, 10)),
        (&[Tempo], (16, 2, 10)),
        (&[Tempo], (16, 2, 11)),
        (&[Tempo], (17, 2, 12)),
        (&[Tempo], (18, 2, 12)),
        (&[Tempo], (19, 2, 13)),
        (&[Tempo], (20, 3, 13)),
        (&[Tempo], (22, 3, 14)),
        (&[Tempo], (23, 3, 14)),
        (&[Tempo], (25, 4, 15)),
        (&[Tempo], (26, 4, 16)),
        (&[Tempo], (28, 5, 17)),
    ],
    [
        (&[Fork], (13, 1, 8)),
        (&[Fork], (15, 1, 9)),
        (&[Fork], (16, 2, 9)),
        (&[Fork], (17, 2, 10)),
        (&[Fork], (18, 3, 10)),
        (&[Fork], (19, 3, 11)),
        (&[Fork], (20, 3, 13)),
        (&[Fork], (22, 3, 13)),
        (&[Fork], (23, 4, 13)),
        (&[Fork], (25, 4, 14)),
        (&[Fork], (26, 4, 15)),
        (&[Fork], (28, 5, 16)),
    ],
    [
        (&[Lasso], (14, 2, 11)),
        (&[Lasso], (16, 2, 12)),
        (&[Lasso], (16, 2, 13)),
        (&[Lasso], (17, 3, 13)),
        (&[Lasso], (18, 3, 14)),
        (&[Lasso], (19, 4, 14)),
        (&[Lasso], (20, 4, 15)),
        (&[Lasso], (22, 4, 15)),
        (&[Lasso], (24, 5, 16)),
        (&[Lasso], (25, 5, 17)),
        (&[Lasso], (27, 5, 18)),
        (&[Lasso], (29, 6, 19)),
    ],
    [
        (&[Lure, Fork], (15, 2, 10)),
        (&[Tempo, Fork], (18, 2, 12)),
        (&[Lasso, Fork], (18, 2, 15)),
        (&[Lure, Tempo], (19, 2, 15)),
        (&[Lure, Lasso], (19, 2, 17)),
        (&[Tempo, Lasso], (20, 3, 17)),
        (&[Lure, Fork], (21, 3, 13)),
        (&[Tempo, Fork], (23, 3, 15)),
        (&[Lasso, Fork], (23, 3, 16)),
        (&[Lure, Tempo], (25, 3, 17)),
        (&[Lure, Lasso], (25, 4, 18)),
        (&[Tempo, Lasso], (26, 4, 19)),
    ],
    [
        (&[Lure, Fork], (20, 4, 14)),
        (&[Tempo, Lasso], (22, 4, 18)),
        (&[Lasso, Fork], (23, 4, 17)),
        (&[Lure, Lasso], (24, 4, 19)),
        (&[Tempo, Fork], (26, 4, 17)),
        (&[Lure, Tempo], (27, 4, 18)),
        (&[Lure, Fork], (25, 5, 16)),
        (&[Tempo, Lasso], (26, 5, 19)),
        (&[Lasso, Fork], (27, 5, 19)),
        (&[Lure, Tempo, Lasso], (28, 5, 22)),
        (&[Lure, Lasso], (28, 5, 20)),
        (&[Lure, Fork], (29, 6, 17)),
    ],
    [
        (&[Tempo, Lasso, Fork], (27, 5, 21)),
        (&[Lasso, Fork], (26, 6, 19)),
        (&[Tempo, Lasso], (27, 6, 20)),
        (&[Lure, Fork], (27, 6, 17)),
        (&[Lure, Lasso], (30, 6, 21)),
        (&[Tempo, Lasso, Fork], (30, 6, 22)),
        (&[Lure, Fork], (28, 7, 18)),
        (&[Lasso, Fork], (30, 7, 21)),
        (&[Tempo, Lasso], (30, 7, 22)),
        (&[Lure, Fork], (30, 7, 19)),
        (&[Tempo, Lasso], (30, 7, 22)),
        (&[Lasso, Fork], (30, 8, 22)),
    ],
];

/// The brief of a place on the whole trail, from 0.
pub fn brief(place: usize) -> Brief {
    let first = FIRST.get(place).map(|&(foils, guard, size)| (&[][..], foils, guard, size));
    let (ideas, foils, guard, (cells, sight, par)) = first.unwrap_or_else(|| {
        let (ideas, size) = LATER.as_flattened()[place - FIRST.len()];
        (ideas, Backer, Hard, size)
    });
    let (cells, par) = (cells - SPARE_CELLS..=cells, par - SPARE_PAR..=par);
    Brief { ideas, cells, sight, par, guard, foils }
}
