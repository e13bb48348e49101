//! The five levels, and what each thinks a shot is worth.

use std::cell::LazyCell;

use super::habits::Habits;
use crate::planes::rules::cell::Cell;
use crate::planes::rules::chart::Chart;
use crate::planes::rules::layout::Answer;
use crate::planes::rules::named::{named, stored_as_text};
use crate::planes::rules::odds::Odds;
use crate::rng::Rng;

named! {
    Level {
        /// Fires at random, wherever a plane still has room.
        Beginner = "beginner",
        /// Fires only where a head has room, and leans towards its hits.
        Intermediate = "intermediate",
        /// Fires at the likeliest head.
        Advanced = "advanced",
        /// Fires at the best [`Odds::score`].
        Expert = "expert",
        /// Follows a tree that was searched ahead of time.
        Master = "master",
    }
}

stored_as_text!(Level);

impl Level {
    /// Every open cell, in order, with its worth. The lower levels never ask for the `odds`.
    pub(super) fn rate<'a>(
        self,
        chart: &Chart,
        habits: &Habits,
        odds: &dyn Fn() -> &'a Odds,
        rng: &mut Rng,
    ) -> Vec<(Cell, u64)> {
        let guesses = LazyCell::new(|| self.guesses(chart, habits));
        let worth = |cell: Cell| match self {
            Self::Beginner | Self::Intermediate => {
                guesses[cell.index()] * rng.within(100..=500) as u64
            }
            Self::Advanced => odds().heads(cell).into(),
            Self::Expert | Self::Master => odds().score(cell),
        };
        chart.open().iter().zip(chart.open().iter().map(worth)).collect()
    }

    /// For each cell, the best reason that a single plane gives to fire there.
    fn guesses(self, chart: &Chart, habits: &Habits) -> [u64; Cell::COUNT] {
        let (mut guesses, hits) = ([0; Cell::COUNT], chart.heard(Answer::Hit));
        for plane in chart.possible_planes() {
            let mut offer = |cell: Cell, reason: usize| {
                let guess = &mut guesses[cell.index()];
                *guess = (reason as u64 * u64::from(habits.liking(plane))).max(*guess);
            };
            if self == Self::Beginner {
                plane.cells().iter().for_each(|cell| offer(cell, 1));
            } else {
                offer(plane.head(), 20 + (plane.cells() & hits).len());
            }
        }
        guesses
    }
}
