//! Sketching a route at the table, by a drag, by taps or by keys.

use super::acts::Act;
use crate::screens::chase::board::{Ghost, Highlights, Route};
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

/// Returns whether the act was one of sketching.
pub fn update(sketch: &mut Option<Sketch>, play: &Play, act: Act, fx: &mut Effects) -> bool {
    let puzzle = play.round().puzzle();
    let own_cell = |sketch: &Sketch| play.round().question().own_cell(sketch.position());
    match (act, fx.gesture, &mut *sketch) {
        _ if play.outcome().is_some() => return act == Act::Sketch,
        (Act::Sketch, _, Some(_)) => *sketch = None,
        (Act::StepTo(cell), Gesture::Lift, Some(it)) if own_cell(it) == cell => {}
        (Act::Sketch, ..) | (_, Gesture::Lift, _) => *sketch = Some(Sketch::new(play.position())),
        (Act::StepTo(cell), Gesture::Carry, Some(it)) => drag(it, puzzle, own_cell(it), cell),
        (_, Gesture::Drop | Gesture::Cancel, _) => _ = sketch.take_if(|it| it.moves() == 0),
        (_, Gesture::Carry | Gesture::CarryOff, _) => {}
        (Act::Undo, _, Some(it)) => {
            if it.take_back() {
                fx.sound(sounds::UNDO);
            }
        }
        (Act::StepTo(_) | Act::Step(_), _, Some(it)) => {
            let from = own_cell(it);
            let to = act.target(puzzle.map(), from);
            match to.map_or(Err(Refusal::NotLinked), |to| it.step(puzzle, to)) {
                Ok(()) => fx.drop_focus(),
                Err(refusal) if refusal == Refusal::RoundOver || to == Some(from) => {}
                Err(refusal) => fx.refuse(describe::refusal(refusal, puzzle.map(), from, to)),
            }
        }
        _ => return false,
    }
    true
}

/// A quick stroke may jump over a cell of a straight run of bridges.
fn drag(sketch: &mut Sketch, puzzle: &Puzzle, from: Cell, to: Cell) {
    let map = puzzle.map();
    let is_between =
        |&cell: &Cell| map.direction(from, cell).and_then(|way| map.follow(cell, way)) == Some(to);
    for cell in map.linked(from).iter().find(is_between).into_iter().chain([to]) {
        _ = sketch.step(puzzle, cell);
    }
}

pub fn notice(sketch: &Sketch, round: &Round, page: &Page) -> Notice {
    let puzzle = round.puzzle();
    let (phrase, color) = match (sketch.outcome(puzzle), sketch.moves()) {
        (Some(end), _) if round.question().is_solved_by(end) => (Phrase::SketchEscapes, GOLD),
        (Some(_), _) => (Phrase::SketchFails, CORAL),
        (None, Sketch::MAX_MOVES) => (Phrase::SketchIsFull, CORAL),
        (None, 0) => (Phrase::SketchBegins, TEXT),
        _ if !sketch.other_replies(puzzle).is_empty() => (Phrase::SketchForks, TEXT),
        _ => (Phrase::SketchGoesOn, TEXT_DIM),
    };
    (page.fill(phrase, &[&sketch.moves()]), color)
}

pub fn highlights(sketch: &Sketch, round: &Round, usual: Highlights) -> Highlights {
    let puzzle = round.puzzle();
    let line = sketch.line();
    Highlights {
        open: sketch.legal_moves(puzzle),
        mover: Some(round.question().own_cell(sketch.position())),
        doubtful: sketch.other_replies(puzzle),
        routes: [Route::of_thief(line, TEXT), Route::of_guard(line)]
            .map(|it| it.with(Ghost::AtEnd))
            .into(),
        ..usual
    }
}

pub fn buttons<'a>(sketch: &Sketch, puzzle: &Puzzle) -> Node<'a> {
    let buttons = [
        button(Phrase::StepBack, Act::Undo).idle_if(sketch.moves() == 0),
        button(Phrase::WalkIt, Act::Walk).main().idle_if(!sketch.can_be_walked(puzzle)),
        button(Common::Back, Act::Sketch).key(Key::Escape),
    ];
    flow(1, buttons).node()
}
