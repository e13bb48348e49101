//! A map on the field as three bit boards of links. That form is quick to change, to compare and
//! to pack. Its cells are the ends of its links.

use super::cells::Cell;
use super::field::{Field, RADIUS};
use super::graph::Graph;
use super::map::{Map, MapError, check_count};
use crate::hex::{Direction, Hex};

/// For each of [`Direction::FORWARD`], the spaces from which a link leads that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout([Field; 3]);

impl Layout {
    pub const EMPTY: Self = Self([Field::EMPTY; 3]);
    /// How many pairs of the field's spaces touch.
    pub const PLACES: u32 = 90;

    /// The links of a map whose cells are put where `place` says. Those off the field are lost.
    pub fn placed(map: &Map, place: impl Fn(Hex) -> Hex) -> Self {
        map.links().fold(Self::EMPTY, |layout, (a, b)| {
            let (a, b) = (place(map.hex(a)), place(map.hex(b)));
            a.direction_to(b).map_or(layout, |side| layout.toggled(a, side))
        })
    }

    /// The layout with the link on one side of a space added or taken away. A link that would
    /// leave the field changes nothing.
    pub fn toggled(mut self, from: Hex, side: Direction) -> Self {
        for (starts, forward) in self.0.iter_mut().zip(Direction::FORWARD) {
            if side == forward || side == forward.opposite() {
                let start = from.min(from.step(side));
                *starts = *starts ^ (Field::from(start) & Field::WHOLE.shifted(forward.opposite()));
            }
        }
        self
    }

    /// The layout without a cell and its links.
    pub fn without(self, cell: Hex) -> Self {
        let cell = Field::from(cell);
        Self(std::array::from_fn(|way| {
            self.0[way] - cell - cell.shifted(Direction::FORWARD[way].opposite())
        }))
    }

    /// The spaces that have a link on one side.
    pub fn linked_on(self, side: Direction) -> Field {
        let ways = self.0.into_iter().zip(Direction::FORWARD);
        ways.fold(Field::EMPTY, |found, (starts, forward)| match side {
            _ if side == forward => starts,
            _ if side == forward.opposite() => starts.shifted(forward),
            _ => found,
        })
    }

    /// The spaces one link from this one.
    pub fn linked_to(self, space: Hex) -> Field {
        let beyond = |side| (self.linked_on(side) & space.into()).shifted(side);
        Direction::ALL.into_iter().fold(Field::EMPTY, |linked, side| linked | beyond(side))
    }

    /// The spaces that links lead to from this one, itself included.
    pub fn reach(self, from: Hex) -> Field {
        let mut reached = Field::from(from);
        loop {
            let beyond = |all, side| all | (self.linked_on(side) & reached).shifted(side);
            let grown = Direction::ALL.into_iter().fold(reached, beyond);
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    pub fn cells(self) -> Field {
        Direction::ALL.into_iter().fold(Field::EMPTY, |cells, side| cells | self.linked_on(side))
    }

    /// Every link once: a space, and the side on which it leaves.
    pub fn links(self) -> impl Iterator<Item = (Hex, Direction)> {
        let ways = self.0.into_iter().zip(Direction::FORWARD);
        ways.flat_map(|(starts, side)| starts.iter().map(move |start| (start, side)))
    }

    pub fn link_count(self) -> usize {
        self.0.into_iter().map(Field::len).sum()
    }

    /// The links that both layouts have.
    pub fn common(self, other: Self) -> Self {
        Self(std::array::from_fn(|way| self.0[way] & other.0[way]))
    }

    /// The links that either layout has.
    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|way| self.0[way] | other.0[way]))
    }

    /// The layout with each space put where `place` says, which must keep touching spaces together.
    pub fn moved(self, place: impl Fn(Hex) -> Hex) -> Self {
        self.links().fold(Self::EMPTY, |layout, (from, side)| {
            let [a, b] = [from, from.step(side)].map(&place);
            a.direction_to(b).map_or(layout, |side| layout.toggled(a, side))
        })
    }

    /// The links that only one of the layouts has.
    pub fn difference(self, other: Self) -> Self {
        Self(std::array::from_fn(|way| self.0[way] ^ other.0[way]))
    }

    /// The cell that a space is in [`Self::map`], if it holds one.
    pub fn cell(self, hex: Hex) -> Option<Cell> {
        let cells = self.cells();
        cells.contains(hex).then(|| Cell::new(cells.rank(hex)))
    }

    /// The map, with its cells numbered in reading order.
    pub fn map(self) -> Result<Map, MapError> {
        let cells = self.cells();
        check_count(cells.len())?;
        let mut graph = Graph::unlinked(cells.len());
        for (starts, side) in self.0.into_iter().zip(Direction::FORWARD) {
            // A shift keeps the reading order, so the starts and the ends pair off.
            for (from, to) in cells.ranks(starts).zip(cells.ranks(starts.shifted(side))) {
                graph.link(Cell::new(from), side, Cell::new(to));
            }
        }
        Map::of_graph(cells.iter().collect(), graph)
    }

    /// Bit `i` tells whether the `i`-th of the places for a link holds one.
    pub fn bits(self) -> u128 {
        let is_link = |(from, side)| self.linked_on(side).contains(from);
        let places = Self::full().links().zip(0..);
        places.fold(0, |bits, (place, bit)| bits | u128::from(is_link(place)) << bit)
    }

    /// The reverse of [`Self::bits`]. It ignores the bits from [`Self::PLACES`] up.
    pub fn from_bits(bits: u128) -> Self {
        let links = Self::full().links().zip(0..).filter(|&(_, bit)| bits >> bit & 1 == 1);
        links.fold(Self::EMPTY, |layout, ((from, side), _)| layout.toggled(from, side))
    }

    fn full() -> Self {
        Self(Direction::FORWARD.map(|side| Field::WHOLE.shifted(side.opposite())))
    }
}

/// What to add to each cell to put a map on the field. It is nothing where the map lies there
/// already, and otherwise the first shift in reading order that does.
pub fn shift_onto_the_field(map: &Map) -> Option<Hex> {
    let hexes = map.cells().iter().map(|cell| map.hex(cell));
    let fits = |shift: &Hex| hexes.clone().all(|hex| hex.plus(*shift).radius() <= RADIUS);
    let any = hexes.clone().next()?;
    let shifts = Field::WHOLE.iter().map(|space| Hex::new(space.q - any.q, space.r - any.r));
    std::iter::once(Hex::new(0, 0)).chain(shifts).find(fits)
}
