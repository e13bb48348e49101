//! The table on the screen: its board, its buttons and its keys.

use std::f32::consts::TAU;

use super::acts::Act;
use super::facts::{Facts, bridge_of, cell_of};
use super::{result, sketching};
use crate::hex::Direction;
use crate::screens::chase::arena::{Arena, round_name};
use crate::screens::chase::board::{Board, Highlights};
use crate::screens::chase::describe;
use crate::screens::chase::modes::WayOn;
use crate::screens::chase::prelude::*;
use crate::screens::chase::trail::lanterns;
use crate::screens::storage::not_saved;

/// Seconds for the result to come in. Its buttons work only after that.
const REVEAL: f64 = 0.3;
/// Seconds that a refused move flashes.
const FLASH: f64 = 0.45;

pub fn show(facts: &Facts, page: &mut Page) {
    let &Facts { table, chase, at, attempt, play, is_moving, .. } = facts;
    let moves = play.moves().len();
    // Someone else's solution must not give its bridge away.
    let unplayed = attempt.is_someone_elses().then(|| Play::new(play.round().clone()));
    let shown = unplayed.as_ref().unwrap_or(play);
    let ends = table.playback.ends();
    let reveal = if attempt.is_over() { page.animate(ends, REVEAL) } else { 0.0 };
    let status = facts.status(page);
    let score = facts.score.clone();
    let notice = facts.answer(page).or_else(|| facts.tip(page)).filter(|_| !attempt.is_over());
    keys(facts, page);

    if reveal < 1.0 {
        tell_play(facts, [Some(&status), notice.as_ref()], page);
    }
    if attempt.stars().is_some() && matches!(at.rules().way_on(at).1, WayOn::Ending(_)) {
        lanterns::release(page, ends);
    }
    let result = result::card_of(facts, ends + REVEAL / 2.0, reveal >= 1.0, page);
    page.tell(facts.progress(moves, page));
    if play.question().changes_a_bridge() {
        page.tell(describe::change(page, shown));
    }
    page.tell(score.clone().filter(|_| !attempt.is_over()).map(|(words, _)| words));
    page.describe(describe::bridges(page, shown.puzzle().map()));

    let progress = facts.progress(table.playback.turns(page).min(moves), page);
    // The lowest window has only the one line for the score.
    let (subtitle, score) = match score {
        Some((score, color)) if page.is_squat() => (label(score).color(color), None),
        score => (label(progress).color(TEXT_DIM), score),
    };
    let arena = Arena {
        name: round_name(at),
        play: shown,
        escapes: if is_moving { table.escapes_before } else { chase.rounds.escapes() },
        has_menu: true,
        warning: not_saved(page, chase.saves.fault()),
        status,
        subtitle: subtitle.lines(1.0).node(),
        notice,
        is_wordy: facts.advice.is_some(),
        buttons: buttons(facts, score, page),
        result,
        reveal,
    };
    arena.show(page, &|page, board| draw_board(facts, board, page));
}

/// Tells six sentences, in the same places as those of the result.
fn tell_play(facts: &Facts, shown: [Option<&Notice>; 2], page: &mut Page) {
    let play = facts.play;
    let cx = &facts.at.cx;
    let puzzle = play.puzzle();
    let position = facts.position();
    let step = |to| describe::step(cx, puzzle, position, to);
    shown.into_iter().for_each(|line| page.tell(line.map(|(words, _)| words.clone())));
    page.tell(facts.table.hints.marks_in_words(play, cx));
    let others = facts.table.sketch.as_ref().map(|it| it.other_replies(play)).unwrap_or_default();
    page.tell(match &facts.preview {
        Some((to, answers)) if answers.is_empty() => step(*to),
        Some((to, answers)) => describe::answers(cx, play, *to, answers),
        None if others.is_empty() => {
            cx.say(bridge_of(page.focused()).map(|it| describe::candidate(cx, puzzle, it)))
        }
        None => cx.fill(Told::OtherReplies, &[&describe::places(cx, puzzle.map(), others)]),
    });
    page.tell(describe::position(cx, puzzle, position));
    let moves = cx.list(facts.legal_moves().iter().map(step));
    page.tell(match facts.candidates().len() {
        0 => (!moves.is_empty()).then(|| cx.fill(Told::LegalMoves, &[&moves])),
        count => Some(cx.fill(Told::Candidates, &[&count])),
    });
}

/// A sketch's buttons lie in the room of the usual ones, so that the board stays still under a drag.
fn buttons<'a>(facts: &Facts<'a>, score: Option<Notice>, cx: &Context) -> Node<'a> {
    let hint = match facts.table.hints.offer(facts.play) {
        Some(_) => button(Phrase::GoBack, Act::Hint).kind(Kind::Offered),
        None => button(Phrase::Hint, Act::Hint),
    };
    let usual = [
        facts.undo(),
        Some(button(Phrase::Sketch, Act::Sketch)),
        Some(hint),
        facts.retry_or_lesson(),
        Some(facts.onward()),
    ];
    let mut buttons = flow(1, usual.into_iter().flatten()).node();
    if let Some(sketch) = &facts.table.sketch {
        let of_sketch = sketching::buttons(sketch);
        buttons = layers![buttons.faded(0.0), of_sketch].node();
    }
    let plate = canvas(|page, area| page.scene.fill(area, CONTROL_RADIUS, GROUND));
    let score =
        score.map(|(score, color)| label(score).color(color).shrunk().pad(GAP, TIGHT).over(plate));
    match cx.canvas.w >= 600.0 && !cx.is_low() {
        true => row![..score, buttons].node(),
        false => col![..score, buttons].gap(NEAR).node(),
    }
}

fn keys(facts: &Facts, page: &mut Page) {
    page.keys(['u'.into(), Key::Backspace, Key::Undo], Act::Undo);
    page.key('h', Act::Hint);
    page.key('p', Act::Sketch);
    page.key('r', Act::Retry);
    page.key('n', Act::Onward);
    Direction::ALL.into_iter().for_each(|way| page.key(Key::Place(way.key()), Act::Step(way)));
    for (key, sense) in [(Key::Left, -1.0), (Key::Right, 1.0)] {
        let next = next_aim(facts, cell_of(page.focused()), sense);
        next.inspect(|&cell| page.key(key, Act::Aim(cell)));
    }
    let candidates = facts.candidates();
    let aim = candidates.iter().position(|&it| Some(it) == bridge_of(page.focused()));
    if let Some(last) = candidates.len().checked_sub(1) {
        let earlier = aim.and_then(|it| it.checked_sub(1)).unwrap_or(last);
        let later = aim.filter(|&it| it < last).map_or(0, |it| it + 1);
        page.keys([Key::Left, Key::Up], Act::AimAt(candidates[earlier]));
        page.keys([Key::Right, Key::Down], Act::AimAt(candidates[later]));
    }
}

/// The next legal move clockwise, or with a `sense` of -1 the other way round.
fn next_aim(facts: &Facts, aim: Option<Cell>, sense: f32) -> Option<Cell> {
    let map = facts.play.puzzle().map();
    let (x, y) = map.hex(facts.play.question().own_cell(facts.position())).centre();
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
    let &Facts { table, attempt, play, .. } = facts;
    let open = facts.legal_moves();
    let puzzle = play.puzzle();
    let position = facts.position();
    let shake = table.refused.map_or(0.0, |(since, _)| 1.0 - page.animate(since, FLASH));
    // With no motion the mark does not fade, and stays as long as the reason.
    let strength = if page.host.reduced_motion { page.notice().is_some().into() } else { shake };
    let refused = table.refused.and_then(|it| it.1.zip((strength > 0.0).then_some(strength)));
    let hovered = cell_of(page.focused()).or(cell_of(page.hovered()));
    let candidates = facts.candidates();
    let aimed = bridge_of(page.focused()).or(bridge_of(page.hovered()));
    let mut highlights =
        Highlights { hovered, refused, shake, candidates, aimed, ..Default::default() };
    if !facts.is_moving {
        let keys = Direction::ALL.map(|way| (way, page.key_cap(way.key())));
        highlights.open = open;
        highlights.keys.extend(keys.into_iter().filter(|_| page.by_keyboard()));
        highlights.answers = facts.preview.clone().map(|it| it.1).unwrap_or_default();
    }
    table.hints.highlight(play, &mut highlights);
    if let Some(sketch) = &table.sketch {
        highlights = sketching::highlights(sketch, play, highlights);
    }
    let moment = match attempt.stars() {
        Some(_) => table.playback.moment_of_a_win(page),
        None => table.playback.moment(page),
    };
    board.draw(&mut page.scene, &moment, &highlights);
    let own_cells = [play.question().own_cell(position), play.own_cell()];
    for &candidate in &highlights.candidates {
        let name = describe::candidate(page, puzzle, candidate);
        let (area, reach) = board.target(candidate);
        page.cell(Act::Change(candidate).into(), name, area, reach).rank = Control::FIRST;
    }
    for cell in puzzle.map().cells().iter().filter(|_| !attempt.is_over()) {
        let name =
            page.say(open.contains(cell).then(|| describe::step(page, puzzle, position, cell)));
        // While a bridge is picked, a cell keeps only its middle, unless a sketch can begin on it.
        let (area, reach) = match highlights.candidates.is_empty() || own_cells.contains(&cell) {
            true => (board.area(cell), board.reach()),
            false => (Rect::square(board.area(cell).centre(), board.grip() / 2.0), 0.0),
        };
        let control = page.cell(Act::StepTo(cell).into(), name, area, reach);
        (control.rank, control.grip) = (Control::FIRST, board.grip());
        control.is_draggable = own_cells.contains(&cell);
    }
}
