//! A map and its exit as the climber holds them.

use super::promises::GUARD;
use crate::chase::generate::promises::{self, CELLS, MAX_TAILS, link_counts};
use crate::chase::generate::random_map;
use crate::chase::rules::{Cell, Field, Layout, Map, Position, Puzzle, Question, Rules};
use crate::hex::{Direction, Hex};
use crate::rng::Rng;

/// A first map has at most so many cells fewer than it may. Large maps climb sooner.
const SPARE_CELLS: usize = 4;
const LEAST_FOR_A_PLAN: usize = 10;

/// A map and an exit that keep the promises of every round, or fewer.
pub struct Site {
    pub layout: Layout,
    map: Map,
    exit: Cell,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Strict,
    /// It may be as small as a ring, and needs only one loop.
    Loose,
    /// Whatever a player has drawn.
    Any,
}

impl Site {
    /// None where the map or the exit breaks a promise.
    pub fn new(layout: Layout, exit: Hex) -> Option<Self> {
        // The bit boards refuse most bad changes before a map is built.
        let cells = layout.cells();
        let may_do = CELLS.contains(&cells.len())
            && link_counts(cells.len()).contains(&layout.link_count())
            && cells.rim().contains(exit);
        let map = may_do.then(|| layout.map())?.ok().filter(promises::well_shaped)?;
        Some(Self { layout, map, exit: layout.cell(exit)?, kind: Kind::Strict })
    }

    fn loose(layout: Layout, exit: Hex) -> Option<Self> {
        let cells = layout.cells();
        let may_do = (cells.len()..=*link_counts(cells.len()).end()).contains(&layout.link_count())
            && cells.rim().contains(exit);
        let has_few_tails = |map: &Map| map.tails().len() <= MAX_TAILS;
        let map = may_do.then(|| layout.map())?.ok().filter(has_few_tails)?;
        Some(Self { layout, map, exit: layout.cell(exit)?, kind: Kind::Loose })
    }

    /// The loose site of a puzzle that lies on the field.
    pub fn loose_of(Puzzle { map, exit, .. }: &Puzzle) -> Option<Self> {
        Self::loose(Layout::placed(map, |hex| hex), map.hex(*exit))
    }

    /// Another site that keeps the same promises as this one.
    pub fn changed(&self, layout: Layout, exit: Hex) -> Option<Self> {
        match self.kind {
            Kind::Strict => Self::new(layout, exit),
            Kind::Loose => Self::loose(layout, exit),
            Kind::Any => Some(Self {
                layout,
                map: layout.map().ok()?,
                exit: layout.cell(exit)?,
                kind: Kind::Any,
            }),
        }
    }

    /// The site of the puzzle of a map code.
    pub fn of_any(Puzzle { map, exit, .. }: &Puzzle) -> Self {
        let layout = Layout::placed(map, |hex| hex);
        Self { layout, map: map.clone(), exit: *exit, kind: Kind::Any }
    }

    /// The cells that it lacks to hold a plan, and the links and tails that it has too many or too few.
    pub fn misfit(&self) -> usize {
        let (cells, links) = (self.map.cells().len(), self.map.link_count());
        LEAST_FOR_A_PLAN.saturating_sub(cells)
            + links.abs_diff(links.clamp(cells, *link_counts(cells).end()))
            + self.map.tails().len().saturating_sub(MAX_TAILS)
    }

    /// A loose site of so many cells, 4 or more. Its links are those of a random walk.
    pub fn random_loose(rng: &mut Rng, cells: usize) -> Self {
        loop {
            let (mut layout, mut at) = (Layout::EMPTY, Hex::new(0, 0));
            while layout.cells().len() < cells {
                let side = Direction::ALL[rng.below(Direction::ALL.len())];
                if Field::WHOLE.contains(at.step(side)) {
                    if !layout.linked_on(side).contains(at) {
                        layout = layout.toggled(at, side);
                    }
                    at = at.step(side);
                }
            }
            if let Some(site) = Self::loose(layout, at) {
                return site;
            }
        }
    }

    /// A map as a seed would draw it, of at most so many cells.
    pub fn random(rng: &mut Rng, cells: usize) -> Self {
        loop {
            if let Some(map) = random_map(rng)
                && (cells - SPARE_CELLS..=cells).contains(&map.cells().len())
                && let Some(exit) = map.patch().rim().any(rng)
                && let Some(site) = Self::new(Layout::placed(&map, |hex| hex), exit)
            {
                return site;
            }
        }
    }

    pub fn exit(&self) -> Hex {
        self.map.hex(self.exit)
    }

    pub fn rules(&self) -> Rules<'_> {
        Rules { map: &self.map, exit: self.exit, difficulty: GUARD }
    }

    /// The position in which the figures stand on the same spaces as they do at another site.
    pub fn same_position(&self, other: &Self, at: Position) -> Option<Position> {
        let cell = |theirs| self.layout.cell(other.map.hex(theirs));
        let same = Position { thief: cell(at.thief)?, guard: cell(at.guard)? };
        (same.thief != self.exit).then_some(same)
    }

    pub fn puzzle(&self, start: Position) -> Puzzle {
        Puzzle {
            map: self.map.clone(),
            exit: self.exit,
            start,
            difficulty: GUARD,
            question: Question::Escape,
        }
    }
}
