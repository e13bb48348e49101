//! The table on the screen: its board, its buttons and its keys.

use std::f32::consts::TAU;

use super::acts::Act;
use super::facts::{Facts, cell_of};
use super::{result, sketching};
use crate::hex::Direction;
use crate::screens::chase::arena::Arena;
use crate::screens::chase::board::{Board, Highlights, Route};
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::screens::settings::language_button;
use crate::screens::storage::not_saved;

/// Seconds for the result to come in. Its buttons work only after that.
const REVEAL: f64 = 0.3;
/// Seconds in which an escape's route is drawn.
const TRACE: f64 = 0.6;
/// Seconds that a refused move flashes.
const FLASH: f64 = 0.45;
/// A narrower window leaves the language to the settings.
const ROOM_FOR_LANGUAGE: f32 = 460.0;

pub fn show(facts: &Facts, page: &mut Page) {
    let &Facts { table, chase, attempt, play, is_moving, .. } = facts;
    let (round, moves, ends) = (play.round(), play.moves().len(), table.playback.ends());
    let reveal = if attempt.is_over() { page.animate(ends, REVEAL) } else { 0.0 };
    let (status, score) = (facts.status(page), facts.rules.score(&chase.dealer, page));
    let notice = facts.answer(page).or_else(|| facts.tip(page)).filter(|_| !attempt.is_over());
    page.wake_at(is_moving.then_some(page.now));
    keys(facts, page);

    if reveal < 1.0 {
        tell_play(facts, [Some(&status), notice.as_ref()], page);
    }
    let result = result::card_of(facts, ends + REVEAL / 2.0, reveal >= 1.0, page);
    page.tell(facts.progress(moves, page));
    page.tell(score.clone().filter(|_| !attempt.is_over()));
    let cost = facts.cost_of_help().filter(|_| facts.has_help() || attempt.is_over());
    page.tell(cost.filter(|&cost| notice.as_ref().is_none_or(|it| it.0 != page.say(cost))));
    page.describe(describe::bridges(page, round.puzzle().map()));

    // The count rises when the thief is seen to arrive.
    let is_arriving = attempt.was_counted() == Some(true) && is_moving;
    let wins = chase.dealer.ledger.wins() - u32::from(is_arriving);
    let progress = facts.progress(table.playback.moment(page).turns.min(moves), page);
    let subtitle = label(progress).color(TEXT_DIM).lines(1.0).node();
    let (is_wordy, buttons) =
        (facts.rules.advice(&chase.dealer, page).is_some(), buttons(facts, score, page));
    let warning = not_saved(page, chase.saves.fault());
    let arena =
        Arena { round, wins, warning, status, subtitle, notice, is_wordy, buttons, result, reveal };
    arena.show(page, &|page, board| draw_board(facts, board, page));
}

/// Six sentences, in the same places as those of the result.
fn tell_play(facts: &Facts, shown: [Option<&Notice>; 2], page: &mut Page) {
    let (play, cx) = (facts.play, &{ **page });
    let (puzzle, at) = (play.round().puzzle(), facts.position());
    let step = |to| describe::step(cx, puzzle, at, to);
    shown.into_iter().for_each(|line| page.tell(line.map(|(words, _)| words.clone())));
    page.tell(facts.table.hints.marks_in_words(play, cx));
    let others = facts.table.sketch.as_ref().map(|it| it.other_replies(puzzle)).unwrap_or_default();
    page.tell(match &facts.preview {
        Some((to, answers)) if answers.is_empty() => step(*to),
        Some((to, answers)) => describe::answers(cx, play, *to, answers),
        None if others.is_empty() => String::new(),
        None => cx.fill(Told::OtherReplies, &[&describe::places(cx, puzzle.map(), others)]),
    });
    page.tell(describe::position(cx, puzzle, at));
    let moves = cx.list(facts.legal_moves().iter().map(step));
    page.tell((!moves.is_empty()).then(|| cx.fill(Told::LegalMoves, &[&moves])));
}

/// A sketch's buttons lie in the room of the usual ones, so that the board stays still under a drag.
fn buttons<'a>(facts: &Facts<'a>, score: Option<String>, cx: &Context) -> Node<'a> {
    let usual = usual_buttons(facts, score, cx);
    let Some(sketch) = &facts.table.sketch else { return usual };
    layers![usual.faded(0.0), sketching::buttons(sketch, facts.play.round().puzzle())].node()
}

fn usual_buttons<'a>(facts: &Facts<'a>, score: Option<String>, cx: &Context) -> Node<'a> {
    let has_moves = !facts.play.moves().is_empty();
    let undo = button(Phrase::Undo, Act::Undo);
    let hint =
        facts.priced(button(Phrase::Hint, Act::Hint), facts.table.hints.next_help(facts.play));
    let (sketch, retry) = (button(Phrase::Sketch, Act::Sketch), button(Phrase::Retry, Act::Retry));
    let mut buttons = match facts.has_help() {
        true => vec![
            if has_moves {
                facts.priced(undo, Help::Undo)
            } else {
                undo.idle_if(facts.chase.seats.displaced().is_none())
            },
            facts.go_back_or(facts.staked(hint)),
            sketch,
            if has_moves { facts.staked(retry) } else { retry },
            match facts.rules.is_try_out() {
                true => button(Making::Edit, Act::Edit),
                false => facts.staked(button(facts.rules.skip_label(), Act::NewRound)),
            },
        ],
        false => vec![sketch],
    };
    buttons.push(facts.way_out());
    buttons.extend((cx.canvas.w >= ROOM_FOR_LANGUAGE).then(language_button));
    let Some(score) = score else { return flow(if cx.is_low() { 2 } else { 1 }, buttons).node() };
    let plate = canvas(|page, area| page.scene.fill(area, CONTROL_RADIUS, GROUND));
    let score = title(score).size(Size::Large).high(TOUCH).pad(GAP, 0.0).over(plate);
    match cx.is_low() {
        true => col![score, flow(1, buttons)].gap(NEAR).node(),
        false => row![score, flow(1, buttons).wide(0.0..cx.canvas.w.min(600.0) * 0.42)].node(),
    }
}

fn keys(facts: &Facts, page: &mut Page) {
    page.keys(['u'.into(), Key::Backspace, Key::Undo], Act::Undo);
    page.key('h', Act::Hint);
    page.key('p', if facts.attempt.is_over() { Act::PlayOn } else { Act::Sketch });
    page.key('r', Act::Retry);
    if !facts.rules.is_try_out() {
        page.key('n', Act::NewRound);
    }
    Direction::ALL.into_iter().for_each(|way| page.key(Key::Place(way.key()), Act::Step(way)));
    for (key, sense) in [(Key::Left, -1.0), (Key::Right, 1.0)] {
        let next = next_aim(facts, cell_of(page.focused()), sense);
        next.inspect(|&cell| page.key(key, Act::Aim(cell)));
    }
}

/// The next legal move clockwise, or with a `sense` of -1 the other way round.
fn next_aim(facts: &Facts, aim: Option<Cell>, sense: f32) -> Option<Cell> {
    let map = facts.play.round().puzzle().map();
    let (x, y) = map.hex(facts.position().thief).centre();
    let angle = |cell: Cell| {
        let (to_x, to_y) = map.hex(cell).centre();
        (to_y - y).atan2(to_x - x) * sense
    };
    // From just past the present aim or, without one, from straight up.
    let from = aim.map_or(-sense * TAU / 4.0, angle) + 0.1;
    let turn = |&cell: &Cell| (angle(cell) - from).rem_euclid(TAU);
    facts.legal_moves().iter().min_by(|a, b| turn(a).total_cmp(&turn(b)))
}

fn draw_board(facts: &Facts, board: Board, page: &mut Page) {
    let (&Facts { table, attempt, play, .. }, open) = (facts, facts.legal_moves());
    let (puzzle, at) = (play.round().puzzle(), facts.position());
    let shake = table.refused.map_or(0.0, |(since, _)| 1.0 - page.animate(since, FLASH));
    // With no motion the mark does not fade, and stays as long as the reason.
    let strength = if page.host.reduced_motion { page.notice().is_some().into() } else { shake };
    let refused = table.refused.and_then(|it| it.1.zip((strength > 0.0).then_some(strength)));
    let hovered = cell_of(page.focused()).or(cell_of(page.hovered()));
    let mut highlights = Highlights { hovered, refused, shake, ..Default::default() };
    if !facts.is_moving {
        let keys = Direction::ALL.map(|way| (way, page.key_cap(way.key())));
        highlights.open = open;
        highlights.keys.extend(keys.into_iter().filter(|_| page.by_keyboard()));
        highlights.answers = facts.preview.clone().map(|it| it.1).unwrap_or_default();
    }
    table.hints.highlight(play, &mut highlights);
    if let Some(sketch) = &table.sketch {
        highlights = sketching::highlights(sketch, puzzle, highlights);
    } else if attempt.has_escaped() && !attempt.is_replay() {
        let steps = play.moves().len() as f32 * page.animate(table.playback.ends(), TRACE);
        highlights
            .routes
            .push(Route::of_thief(&Vec::from_iter(play.positions()), GOLD).up_to(steps));
    }
    let moment = table.playback.moment(page);
    board.draw(&mut page.scene, &moment, &highlights);
    let thieves = [at.thief, play.position().thief];
    for cell in puzzle.map().cells().iter().filter(|_| !attempt.is_over()) {
        let name = page.say(open.contains(cell).then(|| describe::step(page, puzzle, at, cell)));
        let control = page.cell(Act::StepTo(cell).into(), name, board.area(cell), board.reach());
        (control.rank, control.grip) = (Control::FIRST, board.grip());
        control.is_draggable = thieves.contains(&cell);
    }
}
