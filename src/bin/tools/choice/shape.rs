//! A map's canonical form: the same however it is rotated, reflected or shifted.

use hex_chase::chase::Map;
use hex_chase::hex::Hex;

/// The twelve ways to rotate and reflect the plane round `(0, 0)`.
pub fn symmetries() -> impl Iterator<Item = impl Fn(Hex) -> Hex> {
    let all = (0..6).flat_map(|turns| [(turns, false), (turns, true)]);
    all.map(|(turns, mirrored)| {
        move |Hex { q, r }| {
            let hex = if mirrored { Hex::new(r, q) } else { Hex::new(q, r) };
            (0..turns).fold(hex, |Hex { q, r }, _| Hex::new(-r, q + r))
        }
    })
}

/// Whether some rotation or reflection leaves a map as it is.
pub fn is_symmetrical(map: &Map) -> bool {
    symmetries().skip(1).any(|moved| is_kept_by(map, moved))
}

/// Whether this rotation or reflection leaves a map as it is, but for a shift.
pub fn is_kept_by(map: &Map, moved: impl Fn(Hex) -> Hex) -> bool {
    Shape::placed(map, moved) == Shape::placed(map, |hex| hex)
}

/// A map of at most 8 hexagons across, as bit boards of 8 by 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    /// The cells. It comes first, so that maps with one outline share it whatever their links.
    pub outline: u64,
    /// For each of the three slants of a link, the cells at its first end in reading order.
    links: [u64; 3],
}

impl Shape {
    /// The least of the map's twelve images.
    pub fn of(map: &Map) -> Self {
        symmetries().map(|moved| Self::placed(map, moved)).min().unwrap_or_default()
    }

    /// The map once `moved`, and then pushed into the corner of the board.
    fn placed(map: &Map, moved: impl Fn(Hex) -> Hex) -> Self {
        let hexes: Vec<Hex> = map.cells().iter().map(|cell| moved(map.hex(cell))).collect();
        let left = hexes.iter().map(|hex| hex.q).min().unwrap_or(0);
        let top = hexes.iter().map(|hex| hex.r).min().unwrap_or(0);
        let bit = |hex: Hex| 1 << (8 * (hex.r - top) + hex.q - left);

        let mut links = [0; 3];
        for (a, b) in map.links() {
            let (a, b) = (hexes[a.index()], hexes[b.index()]);
            let (first, second) = (a.min(b), a.max(b));
            links[(second.q - first.q + 1) as usize] |= bit(first);
        }
        Self { outline: hexes.into_iter().map(bit).sum(), links }
    }
}

#[cfg(test)]
mod tests {
    use hex_chase::chase::{Difficulty, Setup, generate};

    use super::*;

    fn shape(setup: &Setup) -> Shape {
        Shape::of(setup.validate().unwrap().map())
    }

    #[test]
    fn moving_a_map_keeps_its_shape_and_dropping_a_link_does_not() {
        for seed in 0..20 {
            let setup = Setup::of(generate(seed, Difficulty::Hard).puzzle());
            let moves: [fn([i32; 2]) -> [i32; 2]; 4] = [
                |[q, r]| [q + 40, r - 7],
                |[q, r]| [q + r, -q],
                |[q, r]| [-q, -r],
                |[q, r]| [-q - r, r],
            ];
            for moved in moves {
                let cells = setup.cells.iter().copied().map(moved).collect();
                assert_eq!(shape(&Setup { cells, ..setup.clone() }), shape(&setup));
            }

            let fewer_links = (0..setup.links.len()).find_map(|dropped| {
                let mut fewer = setup.clone();
                fewer.links.remove(dropped);
                fewer.validate().is_ok().then(|| shape(&fewer))
            });
            assert_eq!(fewer_links.unwrap().outline, shape(&setup).outline);
            assert_ne!(fewer_links.unwrap(), shape(&setup));
        }
    }
}
