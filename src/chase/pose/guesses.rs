//! The rules of thumb by which a player might pick a bridge with no thought of the chase.

use crate::chase::rules::{Bridge, Cell, CellSet, Map, Position, Puzzle};

const RULES: usize = 13;
/// A thief can lead the guard round a ring of so many cells.
const LONG_RING: usize = 5;

pub struct Guesses<'a> {
    given: &'a Puzzle,
    options: Vec<Change<'a>>,
}

/// What can be seen of a candidate, wherever the figures stand.
struct Change<'a> {
    bridge: Bridge,
    map: &'a Map,
    /// It tells by how much the distances from its two ends change in all.
    upheaval: usize,
    /// Whether some link then lies on a long ring and on no shorter one, and did not before.
    makes_long_ring: bool,
    /// It counts the cells that are then in dead ends. A cut between two rings adds none.
    tails: usize,
}

impl<'a> Guesses<'a> {
    /// Each candidate has its changed puzzle at the same place.
    pub fn new(given: &'a Puzzle, candidates: &[Bridge], changed: &'a [Puzzle]) -> Self {
        let on_long_rings = |map: &Map| {
            let links = map.links().map(|(a, b)| Bridge::between(a, b));
            Vec::from_iter(links.filter(|link| link.ring(map) >= Some(LONG_RING)))
        };
        let remoteness = |map: &Map, end| -> usize {
            map.graph().rings(end).enumerate().map(|(distance, ring)| distance * ring.len()).sum()
        };
        let before = on_long_rings(&given.map);
        let change = |(&bridge, Puzzle { map, .. }): (&Bridge, &'a Puzzle)| Change {
            bridge,
            map,
            upheaval: bridge
                .ends()
                .map(|end| remoteness(&given.map, end).abs_diff(remoteness(map, end)))
                .iter()
                .sum(),
            tails: map.tails().len(),
            makes_long_ring: on_long_rings(map).iter().any(|link| !before.contains(link)),
        };
        Self { given, options: candidates.iter().zip(changed).map(change).collect() }
    }

    /// Each rule ranks the candidates, and picks among those that come first. Returns the fewest
    /// that any rule picks among while it may pick the answer.
    pub fn fewest_choices(&self, start: Position, answer: Bridge) -> usize {
        // A player soon learns that no answer changes the thief's distance to the exit.
        let to_the_exit = |map: &Map| map.distance(start.thief, self.given.exit);
        let distance = to_the_exit(&self.given.map);
        let plausible = self.options.iter().filter(|it| to_the_exit(it.map) == distance);
        let ranked = Vec::from_iter(plausible.map(|it| (it.bridge, self.ranks(start, it))));
        let Some((_, own)) = ranked.iter().find(|it| it.0 == answer) else { return ranked.len() };
        let choices = (0..RULES).filter_map(|rule| {
            let is_first = ranked.iter().all(|(_, other)| other[rule] >= own[rule]);
            is_first.then(|| ranked.iter().filter(|(_, other)| other[rule] == own[rule]).count())
        });
        choices.min().unwrap_or(ranked.len())
    }

    /// Returns a candidate's rank under each rule. The lowest comes first.
    fn ranks(&self, start: Position, change: &Change) -> [i32; RULES] {
        let Puzzle { map, exit, .. } = self.given;
        let ends = change.bridge.ends();
        let from = |cell: Cell| ends.iter().map(|&end| i32::from(map.distance(cell, end))).sum();
        let links: i32 = ends.iter().map(|&end| map.linked(end).len() as i32).sum();
        let detour = |end| {
            i32::from(change.map.distance(start.thief, end) + change.map.distance(end, *exit))
        };
        let guard_to = |cell| i32::from(change.map.distance(start.guard, cell));
        [
            from(start.thief),
            from(start.guard),
            from(*exit),
            links,
            -links,
            -(change.bridge.ring(map).unwrap_or(0) as i32),
            -guard_to(start.thief),
            -guard_to(*exit),
            -(change.upheaval as i32),
            -i32::from(change.makes_long_ring),
            change.tails as i32,
            ends.map(detour).iter().sum(),
            -(ground(change.map, start) as i32),
        ]
    }
}

/// Returns how many cells the thief can reach sooner than the guard.
fn ground(map: &Map, at: Position) -> usize {
    let mut guards_rings = map.graph().rings(at.guard);
    let mut guarded = CellSet::EMPTY;
    let free = map.graph().rings(at.thief).map(|ring| {
        guarded |= guards_rings.next().unwrap_or_default();
        (ring - guarded).len()
    });
    free.sum()
}
