//! Tells when a map is an earlier one with a small change, however it is turned, shifted or bent.

use std::collections::HashSet;

use hex_chase::chase::{Layout, Map};
use hex_chase::hex::Hex;

use super::network;
use super::shape::symmetries;

/// Maps are alike when adding and removing at most so many links turns one into the other.
const SMALL_CHANGE: usize = 12;
/// A map of fewer cells is small. Nearly all of those lie within [`SMALL_CHANGE`] of each other.
const FULL_SIZE: usize = 20;
/// Two maps of 20 cells that are shifted further apart than this share too few cells to be alike.
const MAX_SHIFT: i32 = 3;

/// The maps that have been met so far. All lie on the hexagon of radius 3.
#[derive(Default)]
pub struct Met {
    /// Each with its number of links, and with what is a small change to it.
    layouts: Vec<(Layout, usize, usize)>,
    prints: HashSet<u64>,
}

impl Met {
    /// Adds a map, unless it is like an earlier one. Returns whether it did.
    pub fn insert(&mut self, map: &Map) -> bool {
        let (links, images) = (map.links().count(), images(map));
        let change = small_change(map);
        let is_alike = |&(old, old_links, old_change): &(Layout, usize, usize)| {
            images.iter().any(|&image| {
                links + old_links - 2 * old.common(image).link_count() <= change.min(old_change)
            })
        };
        let is_new = !prints(map).iter().any(|print| self.prints.contains(print))
            && !self.layouts.iter().any(is_alike);
        if is_new {
            self.add(map);
        }
        is_new
    }

    /// Adds a map, even if it is like an earlier one.
    pub fn add(&mut self, map: &Map) {
        self.layouts.push((Layout::placed(map, |hex| hex), map.links().count(), small_change(map)));
        self.prints.extend(prints(map));
    }
}

/// Returns the most links in which a map differs from one that is like it.
fn small_change(map: &Map) -> usize {
    let cells = map.cells().len();
    if cells < FULL_SIZE { cells / 2 } else { SMALL_CHANGE }
}

fn prints(map: &Map) -> Vec<u64> {
    // A small map has few loops, so that the loss of a link makes another puzzle of it.
    if map.cells().len() < FULL_SIZE { network::whole(map).into() } else { network::prints(map) }
}

/// The map rotated, reflected and shifted in each way that leaves most of it on the hexagon.
fn images(map: &Map) -> Vec<Layout> {
    let (links, reach) = (map.links().count(), -MAX_SHIFT..=MAX_SHIFT);
    let shifts = reach.clone().flat_map(|q| reach.clone().map(move |r| (q, r)));
    let images = symmetries().flat_map(|turned| {
        shifts
            .clone()
            .map(move |(q, r)| Layout::placed(map, |hex| turned(Hex::new(hex.q + q, hex.r + r))))
    });
    images.filter(|image| image.link_count() + SMALL_CHANGE >= links).collect()
}

#[cfg(test)]
mod tests {
    use hex_chase::chase::{Difficulty, MapCode, Setup, generate};

    use super::*;

    #[test]
    fn one_network_in_two_shapes_is_met_again_with_other_tails_too() {
        for pair in [
            ["m1525me47nk42cki9rdc22umm9kimy", "m1g2s567svmi5e8at42d3ynizij7ys"],
            ["m14r7u3u4jb3ky8ba5u4fwaisqjjsv", "m16k5ccnf3uswws53iy452ni6gq5tz"],
        ] {
            let mut met = Met::default();
            let is_new =
                pair.map(|code| met.insert(code.parse::<MapCode>().unwrap().puzzle().map()));
            assert_eq!(is_new, [true, false]);
        }
    }

    #[test]
    fn a_map_is_met_again_when_moved_and_changed_in_up_to_12_links() {
        let small = (0..).map(|seed| Setup::of(generate(seed, Difficulty::Hard).puzzle()));
        let mut tried = 0;
        for setup in small.filter(|setup| setup.cells.len() <= 23).take(20) {
            let hex = |cell: usize| Hex::new(setup.cells[cell][0], setup.cells[cell][1]);
            let pairs = (0..setup.cells.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
            let touching = pairs.filter(|&[a, b]| hex(a).direction_to(hex(b)).is_some());
            let spare: Vec<_> = touching.filter(|link| !setup.links.contains(link)).collect();
            for (added, is_new) in [(0, false), (12, false), (13, true)] {
                let Some(added) = spare.get(..added) else { continue };
                let links = [&setup.links, added].concat();
                let cells = setup.cells.iter().map(|&[q, r]| [-q - r + 1, r - 2]).collect();
                let mut met = Met::default();
                assert!(met.insert(setup.validate().unwrap().map()));
                let changed = Setup { cells, links, ..setup.clone() }.validate().unwrap();
                assert_eq!(met.insert(changed.map()), is_new);
                tried += usize::from(is_new);
            }
        }
        assert!(tried >= 10);
    }
}
