//! The board in words. A cell is named by its row from the top, and its turn in that row from the
//! left.

use crate::chase::{Cell, Map, Play, Position, Puzzle};
use crate::hex::Direction;
use crate::ui::strings::Spoken;
use crate::ui::view::View;

/// Where the thief stands, and how far the guard and the gate are from him.
pub fn position(view: &View, puzzle: &Puzzle, Position { thief, guard }: Position) -> String {
    let map = puzzle.map();
    let [here, there, gate] = [thief, guard, puzzle.exit()].map(|cell| place(view, map, cell));
    let [to_guard, to_gate] = [guard, puzzle.exit()].map(|cell| map.distance(thief, cell));
    view.say_with(Spoken::Position, &[&here, &there, &to_guard, &gate, &to_gate])
}

/// A legal move, with what can be seen at its end.
pub fn step(view: &View, play: &Play, to: Cell) -> String {
    let (puzzle, at) = (play.round().puzzle(), play.position());
    let words = way(view, puzzle.map(), at.thief, to);
    if to == puzzle.exit() {
        view.say_with(Spoken::ToGate, &[&words])
    } else if puzzle.map().linked(at.guard).contains(to) {
        view.say_with(Spoken::ByGuard, &[&words])
    } else {
        words
    }
}

/// A line for each cell, which tells where its bridges lead.
pub fn bridges(view: &View, map: &Map) -> Vec<String> {
    let line = |from| {
        let ways = list(view, map.linked(from).iter().map(|to| way(view, map, from, to)));
        view.say_with(Spoken::Bridges, &[&place(view, map, from), &ways])
    };
    map.cells().iter().map(line).collect()
}

pub fn list(view: &View, items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(view.say(Spoken::Separator))
}

/// The key, direction and end of a bridge.
fn way(view: &View, map: &Map, from: Cell, to: Cell) -> String {
    let Some(direction) = map.direction(from, to) else { return String::new() };
    let name = match direction {
        Direction::UpLeft => Spoken::UpLeft,
        Direction::UpRight => Spoken::UpRight,
        Direction::Left => Spoken::Left,
        Direction::Right => Spoken::Right,
        Direction::DownLeft => Spoken::DownLeft,
        Direction::DownRight => Spoken::DownRight,
    };
    let key = direction.key().to_ascii_uppercase();
    view.say_with(Spoken::Way, &[&key, &view.say(name), &place(view, map, to)])
}

fn place(view: &View, map: &Map, cell: Cell) -> String {
    let (hex, hexes) = (map.hex(cell), map.cells().iter().map(|cell| map.hex(cell)));
    let top = hexes.clone().map(|other| other.r).min().unwrap_or(hex.r);
    let turn = hexes.filter(|other| other.r == hex.r && other.q <= hex.q).count();
    view.say_with(Spoken::Place, &[&(hex.r - top + 1), &turn])
}
