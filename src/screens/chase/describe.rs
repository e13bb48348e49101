//! The chase in words. A cell is named by its row from the top, and its turn in that row from the
//! left.

use super::prelude::*;
use crate::hex::Direction;

/// A difficulty's name, and the line about its guard.
pub fn difficulty(difficulty: Difficulty) -> [Phrase; 2] {
    match difficulty {
        Difficulty::Easy => [Phrase::Easy, Phrase::EasyGuard],
        Difficulty::Normal => [Phrase::Normal, Phrase::NormalGuard],
        Difficulty::Hard => [Phrase::Hard, Phrase::HardGuard],
    }
}

/// A daily of a seed goes by its guard, and the main one by its question.
pub fn daily(cx: &Context, round: RoundId) -> String {
    match round {
        RoundId::Seeded(_, level) => cx.say(difficulty(level)[0]),
        _ => cx.say(look(round.question()).name),
    }
}

pub fn idea(idea: Idea) -> Phrase {
    [Phrase::Lure, Phrase::Tempo, Phrase::Lasso, Phrase::Fork][idea as usize]
}

pub fn tactic(tactic: Tactic) -> Asking {
    [Asking::Herd, Asking::Wait, Asking::Retreat][tactic as usize]
}

pub fn topic(cx: &Context, topic: Topic) -> String {
    match topic {
        Topic::Question(question) => cx.say(look(question).name),
        Topic::Idea(it) => cx.say(idea(it)),
    }
}

/// An escape goes by its guard. Any other round has the hard one, and goes by its question.
pub fn kind(cx: &Context, question: Question, guard: Difficulty) -> String {
    if question.is_escape() { cx.say(difficulty(guard)[0]) } else { cx.say(look(question).name) }
}

/// Returns its number and its name, as `2-5 Two Lanes`.
pub fn stage(cx: &Context, stage: Stage) -> String {
    let name = stage.name(cx.language);
    format!("{}-{} {name}", stage.chapter() + 1, stage.place() + 1).trim_end().to_owned()
}

/// Returns `None` while the round goes on.
pub fn outcome(cx: &Context, play: &Play) -> Option<Notice> {
    let (as_thief, as_guard) = match play.outcome()? {
        Outcome::Escaped if play.position().thief == play.puzzle().exit() => {
            (Phrase::Escaped, Asking::HeGotOut)
        }
        Outcome::Escaped => (Phrase::Escaped, Asking::DawnCame),
        Outcome::Caught => (Phrase::Caught, Asking::YouCaught),
        Outcome::Trapped => (Phrase::Trapped, Asking::YouTrapped),
    };
    Some((
        cx.say(by_side(play.question(), as_thief, as_guard)),
        if play.is_solved() { GOLD } else { CORAL },
    ))
}

/// As `★★☆`.
pub fn stars(stars: u8) -> String {
    (0..3).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

/// Where the thief stands, and how far the guard and the gate are from him.
pub fn position(cx: &Context, puzzle: &Puzzle, Position { thief, guard }: Position) -> String {
    let map = puzzle.map();
    let [here, there, gate] = [thief, guard, puzzle.exit()].map(|cell| place(cx, map, cell));
    let [to_guard, to_gate] = [guard, puzzle.exit()].map(|cell| map.distance(thief, cell));
    cx.fill(Told::Position, &[&here, &there, &to_guard, &gate, &to_gate])
}

/// A legal move, with what can be seen at its end.
pub fn step(cx: &Context, puzzle: &Puzzle, at: Position, to: Cell) -> String {
    let words = way(cx, puzzle.map(), puzzle.question().own_cell(at), to);
    if to == at.thief {
        cx.fill(Told::ToThief, &[&words])
    } else if to == puzzle.exit() {
        cx.fill(Told::ToGate, &[&words])
    } else if !puzzle.question().plays_guard() && puzzle.map().linked(at.guard).contains(to) {
        cx.fill(Told::ByGuard, &[&words])
    } else {
        words
    }
}

/// Why the player cannot go to a cell, or a way that leads to none.
pub fn refusal(refusal: Refusal, map: &Map, from: Cell, to: Option<Cell>) -> Phrase {
    match refusal {
        Refusal::GuardInTheWay => Phrase::GuardInTheWay,
        _ if to.is_some_and(|to| map.direction(from, to).is_some()) => Phrase::NoBridge,
        _ => Phrase::NotLinked,
    }
}

/// A line for each cell, which tells where its bridges lead.
pub fn bridges(cx: &Context, map: &Map) -> Vec<String> {
    let line = |from| {
        let ways = cx.list(map.linked(from).iter().map(|to| way(cx, map, from, to)));
        cx.fill(Told::Bridges, &[&place(cx, map, from), &ways])
    };
    map.cells().iter().map(line).collect()
}

/// Where the other figure may go after a move, and how likely each is.
pub fn answers(cx: &Context, play: &Play, step: Cell, answers: &[(Cell, u8)]) -> String {
    let map = play.puzzle().map();
    let chance =
        |&(cell, percent): &(Cell, u8)| cx.fill(Told::Chance, &[&place(cx, map, cell), &percent]);
    let way = way(cx, map, play.own_cell(), step);
    let phrase = if play.question().plays_guard() { Told::ThiefAnswers } else { Told::Answers };
    cx.fill(phrase, &[&way, &cx.list(answers.iter().map(chance))])
}

/// Whole numbers that add up to 100. Each is rounded down, and then those that lost most go up.
pub fn in_percent(chances: Vec<(Cell, f64)>) -> Vec<(Cell, u8)> {
    // Chances such as 42.5% lie on an edge, and must not hang on floating-point noise.
    let exact = Vec::from_iter(chances.iter().map(|it| (it.1 * 1e6).round() as u32));
    let missing = 100 - exact.iter().map(|it| it / 10_000).sum::<u32>() as usize;
    let claim = |index: usize| (exact[index] % 10_000, exact[index], index);
    let rounded = |(index, (cell, _)): (usize, (Cell, f64))| {
        let stronger = (0..exact.len()).filter(|&other| claim(other) > claim(index)).count();
        (cell, (exact[index] / 10_000) as u8 + u8::from(stronger < missing))
    };
    chances.into_iter().enumerate().map(rounded).collect()
}

/// As `W E A D Z X`, on the player's own keyboard.
pub fn move_keys(cx: &Context) -> String {
    ['w', 'e', 'a', 'd', 'z', 'x'].map(|place| cx.key_cap(place)).join(" ")
}

/// Of three phrases for keys, a finger and a mouse, the one for what the player has in hand. A blank
/// in it is for the move keys.
pub fn for_device(page: &Page, [keys, finger, mouse]: [Phrase; 3]) -> String {
    let pointer = if page.host.touch_screen { finger } else { mouse };
    page.fill(if page.by_keyboard() { keys } else { pointer }, &[&move_keys(page)])
}

pub fn how_to_move(page: &Page) -> String {
    for_device(page, [Phrase::HowToPress, Phrase::HowToTap, Phrase::HowToMove])
}

/// How to see the guard's answers.
pub fn how_to_ask(page: &Page) -> String {
    for_device(page, [Phrase::HowToAim, Phrase::HowToHold, Phrase::HowToPoint])
}

/// The key, direction and end of a bridge.
pub fn way(cx: &Context, map: &Map, from: Cell, to: Cell) -> String {
    let key = map.direction(from, to).map(|side| cx.key_cap(side.key()));
    cx.fill(Told::Way, &[&key, &heading(cx, map, from, to), &place(cx, map, to)])
}

/// The direction of a bridge.
pub fn heading(cx: &Context, map: &Map, from: Cell, to: Cell) -> String {
    cx.say(map.direction(from, to).map(direction))
}

pub fn direction(side: Direction) -> Phrase {
    match side {
        Direction::UpLeft => Phrase::UpLeft,
        Direction::UpRight => Phrase::UpRight,
        Direction::Left => Phrase::Left,
        Direction::Right => Phrase::Right,
        Direction::DownLeft => Phrase::DownLeft,
        Direction::DownRight => Phrase::DownRight,
    }
}

/// Returns where a bridge lies, or would.
pub fn bridge(cx: &Context, map: &Map, bridge: Bridge) -> String {
    let [a, b] = bridge.ends().map(|end| place(cx, map, end));
    cx.fill(Told::Between, &[&a, &b])
}

/// Returns what the player would do by picking a candidate.
pub fn candidate(cx: &Context, puzzle: &Puzzle, candidate: Bridge) -> String {
    let phrase = if puzzle.question() == Question::Cut { Told::CutThere } else { Told::BuildThere };
    cx.fill(phrase, &[&bridge(cx, puzzle.map(), candidate)])
}

/// Returns which bridge the player has changed, if any.
pub fn change(cx: &Context, play: &Play) -> Option<String> {
    let phrase = if play.question() == Question::Cut { Told::WasCut } else { Told::Built };
    Some(cx.fill(phrase, &[&bridge(cx, play.puzzle().map(), play.bridge()?)]))
}

pub fn places(cx: &Context, map: &Map, cells: CellSet) -> String {
    cx.list(cells.iter().map(|cell| place(cx, map, cell)))
}

fn place(cx: &Context, map: &Map, cell: Cell) -> String {
    let hex = map.hex(cell);
    let hexes = map.cells().iter().map(|cell| map.hex(cell));
    let top = hexes.clone().map(|other| other.r).min().unwrap_or(hex.r);
    let turn = hexes.filter(|other| other.r == hex.r && other.q <= hex.q).count();
    cx.fill(Told::Place, &[&(hex.r - top + 1), &turn])
}
