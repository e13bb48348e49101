//! How an AI places its planes, and which of several about equally good shots it likes.

use std::cmp::Reverse;

use crate::planes::rules::cell::Cell;
use crate::planes::rules::layout::{Answer, Layout};
use crate::planes::rules::named::{named, stored_as_text};
use crate::planes::rules::odds::Odds;
use crate::planes::rules::style::{self, Style};
use crate::rng::Rng;

/// A shot within so many hundredths of the best one's worth is a near-tie.
const NEAR: u64 = 5;

named! {
    Temperament {
        /// Clusters its planes, and takes the shot that is least likely to miss.
        Aggressive = "aggressive",
        /// Keeps to the edges, and takes the shot whose worst answer leaves the fewest layouts.
        Defensive = "defensive",
        /// Takes any layout, each as likely as the next, and only the best shot.
        Analytical = "analytical",
        /// Takes any style, and any of the shots.
        Unpredictable = "unpredictable",
    }
}

stored_as_text!(Temperament);

impl Temperament {
    pub fn place(self, seed: u32) -> Layout {
        match self {
            Self::Aggressive => Style::Clustered.place(seed),
            Self::Defensive => Style::Edges.place(seed),
            Self::Analytical => style::pick(seed, |_| true),
            Self::Unpredictable => Style::ALL[Rng::keyed(&[seed.into()]).below(4)].place(seed),
        }
    }

    /// Of shots that it likes alike, it takes the better, and then the first.
    pub(super) fn choose<'a>(
        self,
        rated: &[(Cell, u64)],
        odds: &dyn Fn() -> &'a Odds,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let best = rated.iter().map(|&(_, worth)| worth).max()?;
        let near = rated.iter().filter(|(_, worth)| worth * 100 >= best * (100 - NEAR));
        let mut dislike = |cell| match self {
            Self::Aggressive => odds().answers(cell)[Answer::Miss.kind()],
            Self::Defensive => odds().answers(cell).into_iter().fold(0, u32::max),
            Self::Analytical => 0,
            Self::Unpredictable => rng.next_u32(),
        };
        near.min_by_key(|&&(cell, worth)| (dislike(cell), Reverse(worth))).map(|&(cell, _)| cell)
    }
}
