//! The small changes that the climber tries on a site.

use std::collections::VecDeque;
use std::iter::repeat_n;

use super::site::Site;
use crate::chase::rules::{Field, Layout};
use crate::hex::{Direction, Hex};
use crate::rng::Rng;

/// Each kind of change, and how many times in a hundred it is drawn.
const KINDS: [(Kind, usize); 7] = [
    (Kind::AddLink, 15),
    (Kind::RemoveLink, 6),
    (Kind::TurnLink, 23),
    (Kind::AddCell, 23),
    (Kind::RemoveCell, 6),
    (Kind::MoveCell, 23),
    (Kind::MoveExit, 4),
];

#[derive(Clone, Copy)]
enum Kind {
    AddLink,
    RemoveLink,
    /// A link keeps one end, and leads to another cell.
    TurnLink,
    AddCell,
    RemoveCell,
    MoveCell,
    MoveExit,
}

/// Draws changes, and avoids those that it has just drawn. Without that, a climb spends much of its
/// time on changes that it has refused, and on undoing those that it has kept.
#[derive(Default)]
pub struct Changes {
    /// The links that each change toggled, and its exit. The oldest comes first.
    recent: VecDeque<(Layout, Hex)>,
}

impl Changes {
    /// A site one small change away, with at most so many cells.
    pub fn next(&mut self, site: &Site, cells: usize, rng: &mut Rng) -> Site {
        // This ends, because the exit can always move and each repeat forgets a change.
        loop {
            let Some((layout, exit)) = draw(site.layout, site.exit(), rng) else { continue };
            if (layout, exit) == (site.layout, site.exit()) || layout.cells().len() > cells {
                continue;
            }
            let change = (layout.difference(site.layout), exit);
            if self.recent.contains(&change) {
                self.recent.pop_front();
            } else if let Some(changed) = site.changed(layout, exit) {
                self.recent.push_back(change);
                return changed;
            }
        }
    }
}

fn draw(layout: Layout, exit: Hex, rng: &mut Rng) -> Option<(Layout, Hex)> {
    let kind =
        KINDS.into_iter().flat_map(|(kind, often)| repeat_n(kind, often)).nth(rng.below(100))?;
    let cells = layout.cells();
    let side = Direction::ALL[rng.below(Direction::ALL.len())];
    let changed = match kind {
        Kind::AddLink => {
            let unlinked = (cells & cells.shifted(side.opposite())) - layout.linked_on(side);
            layout.toggled(unlinked.any(rng)?, side)
        }
        Kind::RemoveLink => layout.toggled(layout.linked_on(side).any(rng)?, side),
        Kind::TurnLink => {
            let end = layout.linked_on(side).any(rng)?;
            with_a_link_from(end, layout, rng)?.toggled(end, side)
        }
        Kind::AddCell => with_a_cell(layout, rng)?,
        Kind::RemoveCell => layout.without(cells.any(rng)?),
        Kind::MoveCell => with_a_cell(layout.without(cells.any(rng)?), rng)?,
        Kind::MoveExit if rng.percent(50) => return Some((layout, exit.step(side))),
        Kind::MoveExit => return Some((layout, cells.rim().any(rng)?)),
    };
    Some((changed, exit))
}

fn with_a_link_from(space: Hex, layout: Layout, rng: &mut Rng) -> Option<Layout> {
    let linked = layout.linked_to(space);
    let other = ((Field::from(space).touching()[0] & layout.cells()) - linked).any(rng)?;
    Some(layout.toggled(space, space.direction_to(other)?))
}

fn with_a_cell(layout: Layout, rng: &mut Rng) -> Option<Layout> {
    let cells = layout.cells();
    let space = (cells.touching()[0] - cells).any(rng)?;
    let dead_end = with_a_link_from(space, layout, rng)?;
    // A second link makes a loop of it.
    if rng.percent(50) { with_a_link_from(space, dead_end, rng) } else { Some(dead_end) }
}
