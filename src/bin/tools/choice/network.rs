//! A map as a bare network, whichever way it is drawn.
//!
//! Separate climbs sometimes end in one puzzle, bent into two shapes. Their links lie apart, but
//! the distances between their cells give them away.

use std::hash::{DefaultHasher, Hash, Hasher};

use hex_chase::chase::{Cell, CellSet, Map};

/// Maps share a print when their networks are the same, or differ only in their tails, or become
/// the same once either or both lose a link.
pub fn prints(map: &Map) -> Vec<u64> {
    let without_a_link = map.links().map(|(a, b)| {
        let is_an_end = |cell| cell == a || cell == b;
        print(map.cells(), |cell| {
            if is_an_end(cell) { map.linked(cell) - a - b } else { map.linked(cell) }
        })
    });
    without_a_link.chain(whole(map)).collect()
}

/// Maps share one of these when their networks are the same, or differ only in their tails.
pub fn whole(map: &Map) -> [u64; 2] {
    let parts = [map.cells(), map.cells() - map.tails()];
    parts.map(|cells| print(cells, |cell| map.linked(cell) & cells))
}

/// A hash of how many cells lie 0, 1, 2, ... links from each cell, whatever their numbers.
fn print(cells: CellSet, linked: impl Fn(Cell) -> CellSet) -> u64 {
    let ring_sizes = |centre: Cell| {
        let (mut sizes, mut seen, mut ring) =
            (Vec::new(), CellSet::default(), CellSet::from(centre));
        while !ring.is_empty() {
            sizes.push(ring.len());
            seen |= ring;
            ring = ring.iter().fold(CellSet::default(), |next, cell| next | linked(cell)) - seen;
        }
        sizes
    };
    let mut views: Vec<_> = cells.iter().map(ring_sizes).collect();
    views.sort_unstable();
    let mut hasher = DefaultHasher::new();
    views.hash(&mut hasher);
    hasher.finish()
}
