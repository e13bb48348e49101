//! Takes from a deep round the cells and links that it does not need.

use super::goal::Goal;
use super::interest;
use super::site::Site;
use crate::chase::grade::Depth;
use crate::chase::rules::{Position, Puzzle};

/// The round without each part that can go. A part stays if the round would miss its goal without
/// it, or have less sight, fewer ideas or less interest.
pub fn stripped(mut site: Site, mut start: Position, goal: &Goal) -> Puzzle {
    let mut worth = Worth::of(&site, start, &Depth::of(&site.puzzle(start)));
    // One part's going may free another, so this goes on until a whole pass finds none.
    loop {
        let before = site.layout;
        let cells = before.cells().iter().map(|cell| before.without(cell));
        let links = before.links().map(|(from, side)| before.toggled(from, side));
        for without_a_part in cells.chain(links) {
            let layout = site.layout.common(without_a_part);
            if layout != site.layout
                && let Some(sparer) = Site::new(layout, site.exit())
                && let Some(same_start) = sparer.same_position(&site, start)
                && let Some(depth) = goal.depth_if_met(&sparer.puzzle(same_start))
                && let left = Worth::of(&sparer, same_start, &depth)
                && left.is_at_least(worth)
            {
                (site, start, worth) = (sparer, same_start, left);
            }
        }
        if site.layout == before {
            return site.puzzle(start);
        }
    }
}

/// What stripping must not lower.
#[derive(Clone, Copy)]
struct Worth {
    sight: Option<u16>,
    ideas: usize,
    interest: i32,
}

impl Worth {
    fn of(site: &Site, start: Position, depth: &Depth) -> Self {
        let interest = interest::of(site.rules(), start);
        Self { sight: depth.sight, ideas: depth.ideas.len(), interest }
    }

    fn is_at_least(self, other: Self) -> bool {
        self.sight >= other.sight && self.ideas >= other.ideas && self.interest >= other.interest
    }
}
