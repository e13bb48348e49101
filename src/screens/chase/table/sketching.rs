//! Sketching a route at the table, by a drag, by taps or by keys.

use super::acts::Act;
use crate::screens::chase::board::{Ghost, Highlights, Route};
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

/// Returns whether the act was one of sketching.
pub fn update(sketch: &mut Option<Sketch>, play: &Play, act: Act, fx: &mut Effects) -> bool {
    let puzzle = play.puzzle();
    match (act, fx.gesture, &mut *sketch) {
        _ if play.outcome().is_some() => return act == Act::Sketch,
        (Act::Sketch, _, Some(_)) => *sketch = None,
        (Act::StepTo(cell), Gesture::Lift, Some(it)) if it.own_cell() == cell => {}
        (Act::Sketch, ..) | (_, Gesture::Lift, _) => *sketch = Some(Sketch::new(play)),
        (Act::StepTo(cell), Gesture::Carry, Some(it)) => drag(it, puzzle.map(), cell),
        (_, Gesture::Drop | Gesture::Cancel, _) => _ = sketch.take_if(|it| it.moves() == 0),
        (_, Gesture::Carry | Gesture::CarryOff, _) => {}
        (Act::Undo, _, Some(it)) => {
            if it.take_back() {
                fx.sound(sounds::UNDO);
            }
        }
        (Act::StepTo(_) | Act::Step(_), _, Some(it)) => {
            let from = it.own_cell();
            let to = act.target(puzzle.map(), from);
            match to.map_or(Err(Refusal::NotLinked), |to| it.step(to)) {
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
fn drag(sketch: &mut Sketch, map: &Map, to: Cell) {
    let from = sketch.own_cell();
    let is_between =
        |&cell: &Cell| map.direction(from, cell).and_then(|way| map.follow(cell, way)) == Some(to);
    for cell in map.linked(from).iter().find(is_between).into_iter().chain([to]) {
        _ = sketch.step(cell);
    }
}

pub fn notice(sketch: &Sketch, play: &Play, page: &Page) -> Notice {
    let question = play.question();
    let (phrase, color): (Box<dyn Words>, Color) = match (sketch.outcome(), sketch.moves()) {
        (Some(end), _) if question.is_solved_by(end) => {
            (by_side(question, Phrase::SketchEscapes, Asking::SketchCatches), GOLD)
        }
        (Some(_), _) => (Box::new(Phrase::SketchFails), CORAL),
        (None, Sketch::MAX_MOVES) => (Box::new(Phrase::SketchIsFull), CORAL),
        _ if play.awaits_bridge() => (Box::new(Asking::SketchNeedsBridge), TEXT),
        (None, 0) => (by_side(question, Phrase::SketchBegins, Asking::SketchBegins), TEXT),
        _ if !sketch.other_replies(play).is_empty() => (Box::new(Phrase::SketchForks), TEXT),
        _ => (Box::new(Phrase::SketchGoesOn), TEXT_DIM),
    };
    (page.fill(phrase, &[&sketch.moves()]), color)
}

pub fn highlights(sketch: &Sketch, play: &Play, usual: Highlights) -> Highlights {
    let question = play.question();
    let routes = [
        Route::of_replies(question, sketch.line()),
        Route::of_player(question, sketch.line(), TEXT),
    ];
    Highlights {
        open: sketch.legal_moves(),
        mover: Some(sketch.own_cell()),
        doubtful: sketch.other_replies(play),
        routes: routes.map(|it| it.with(Ghost::AtEnd)).into(),
        ..usual
    }
}

pub fn buttons<'a>(sketch: &Sketch) -> Node<'a> {
    let buttons = [
        button(Phrase::StepBack, Act::Undo).idle_if(sketch.moves() == 0),
        button(Phrase::WalkIt, Act::Walk).main().idle_if(!sketch.can_be_walked()),
        button(Common::Back, Act::Sketch).key(Key::Escape),
    ];
    flow(1, buttons).node()
}
