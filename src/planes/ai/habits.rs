//! Leaning on where a player has put planes before.

use crate::planes::rules::chart::Chart;
use crate::planes::rules::layout::Layout;
use crate::planes::rules::odds::Odds;
use crate::planes::rules::plane::Plane;
use crate::planes::rules::symmetry::Symmetry;

/// The planes that a player keeps coming back to, each with how much likelier that makes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits(Vec<(Plane, u32)>);

impl Habits {
    /// How many layouts are remembered.
    pub const MEMORY: usize = 10;

    /// Takes past layouts, the latest last. It finds no habit where they repeat no more than chance
    /// would have them.
    pub fn of(past: &[Layout]) -> Self {
        let recent = &past[past.len().saturating_sub(Self::MEMORY)..];
        let pairs = |count: usize| (count * count.saturating_sub(1) / 2) as u32;
        let repeats =
            |plane| pairs(recent.iter().filter(|it| it.planes().contains(&plane)).count());
        // It takes a shared plane in a quarter of all pairs of layouts, and a little more.
        if Plane::all().map(repeats).sum::<u32>() * 4 < pairs(recent.len()) + 6 {
            return Self::default();
        }
        let repeated = Plane::all().filter(|&plane| repeats(plane) > 0);
        Self(repeated.map(|plane| (plane, 1 + 6 * repeats(plane))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Never 0: no layout is ruled out, so the AI still finds a player who has changed.
    pub(super) fn liking(&self, plane: Plane) -> u32 {
        self.0.iter().find(|&&(liked, _)| liked == plane).map_or(1, |&(_, liking)| liking)
    }

    pub(super) fn odds(&self, chart: &Chart) -> Odds {
        let likings: Vec<u32> = Plane::all().map(|plane| self.liking(plane)).collect();
        let weight =
            |layout: Layout| layout.planes().iter().map(|it| likings[it.index()]).product();
        Odds::weighted(&chart.possible_layouts(), weight)
    }

    pub(super) fn seen_through(&self, symmetry: Symmetry) -> Self {
        Self(self.0.iter().map(|&(plane, liking)| (symmetry.plane(plane), liking)).collect())
    }
}
