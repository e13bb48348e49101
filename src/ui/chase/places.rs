//! The board in words. A cell is named by its row from the top, and its turn in that row from the
//! left.

use crate::chase::{Cell, Map, Play, Position, Puzzle};
use crate::hex::Direction;
use crate::ui::strings::{Phrase, Spoken};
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

/// Where the guard may go after a move, and how likely each is.
pub fn answers(view: &View, play: &Play, step: Cell, answers: &[(Cell, f64)]) -> String {
    let map = play.round().puzzle().map();
    let chance = |&(cell, chance): &(Cell, f64)| {
        view.say_with(Spoken::Chance, &[&place(view, map, cell), &percent(chance)])
    };
    let way = way(view, map, play.position().thief, step);
    view.say_with(Spoken::Answers, &[&way, &list(view, answers.iter().map(chance))])
}

pub fn percent(chance: f64) -> u8 {
    // Chances such as 42.5% lie on the edge, and must not hang on floating-point noise.
    (chance * 100.0 + 1e-6).round() as u8
}

/// The key, direction and end of a bridge.
pub fn way(view: &View, map: &Map, from: Cell, to: Cell) -> String {
    let key = map.direction(from, to).map_or(' ', |side| side.key().to_ascii_uppercase());
    view.say_with(Spoken::Way, &[&key, &heading(view, map, from, to), &place(view, map, to)])
}

/// The direction of a bridge.
pub fn heading(view: &View, map: &Map, from: Cell, to: Cell) -> &'static str {
    view.say(match map.direction(from, to) {
        Some(Direction::UpLeft) => Phrase::UpLeft,
        Some(Direction::UpRight) => Phrase::UpRight,
        Some(Direction::Left) => Phrase::Left,
        Some(Direction::Right) => Phrase::Right,
        Some(Direction::DownLeft) => Phrase::DownLeft,
        Some(Direction::DownRight) => Phrase::DownRight,
        None => return "",
    })
}

fn place(view: &View, map: &Map, cell: Cell) -> String {
    let (hex, hexes) = (map.hex(cell), map.cells().iter().map(|cell| map.hex(cell)));
    let top = hexes.clone().map(|other| other.r).min().unwrap_or(hex.r);
    let turn = hexes.filter(|other| other.r == hex.r && other.q <= hex.q).count();
    view.say_with(Spoken::Place, &[&(hex.r - top + 1), &turn])
}
