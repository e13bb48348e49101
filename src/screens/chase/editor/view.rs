//! The editor on the screen: its verdict, its tools and its buttons, round the field.

use super::acts::Edit;
use super::field;
use super::tools::Tool;
use super::update::Editor;
use crate::screens::chase::board::{Scenery, pieces};
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::workshop::verdict;
use crate::screens::settings::gear;
use crate::screens::storage::not_saved;

/// Where there is no room for so high a field, the page scrolls.
const LEAST_FIELD: f32 = 170.0;
/// Five tools side by side need this.
const LEAST_SIDE: f32 = 5.0 * TOUCH + 4.0 * NEAR;

pub fn show(editor: &Editor, chase: &Chase, page: &mut Page) {
    let ((headline, color), detail) = match &editor.deepening {
        Some(deepening) => {
            let detail = match deepening.found() {
                Some((_, sight)) => page.fill(Making::DeepestSoFar, &[&sight]),
                None => page.say(Making::Searching),
            };
            ((page.say(Making::Deepening), TEAL), detail)
        }
        None => verdict(page, &editor.shown, &editor.appraisal),
    };
    let (notice, tip) = (page.notice(), tip(editor, page));
    page.wake_at(editor.deepening.as_ref().map(|_| page.now));
    page.tell(Making::Editor);
    page.tell(headline.clone());
    page.tell(detail.clone());
    page.tell(notice.clone().map(|it| it.0));
    page.tell(field::solution_in_words(editor, page));
    let is_still = editor.deepening.is_none();
    page.tell(is_still.then(|| field::in_words(page, &editor.shown, editor.cursor)));
    page.tell(tool_tip(editor.tool));
    page.tell(Told::EditorKeys);
    field::keys(editor, page);
    page.keys([Key::Backspace, Key::Undo], Edit::Undo);
    page.key(Key::Redo, Edit::Redo);

    let is_wide = page.is_low() || page.canvas.w > (page.canvas.h * 1.15).max(636.0);
    let back = button(Common::Back, Next::Back).in_header();
    let size = if page.canvas.w < 500.0 || page.is_low() { Size::Large } else { Size::Title };
    let headline = title(headline).size(size).color(color).shrunk();
    let is_tall_side = is_wide && (!page.is_low() || page.has_height(400.0));
    let (top, headline) = match is_tall_side {
        true => (row![back, label(Making::Editor).color(TEXT_DIM), gear()], Some(headline)),
        false => (row![back, headline, gear()], None),
    };
    // The field must not move under a stroke as these words change.
    let detail =
        Text::of(notice.or(Some((detail, TEXT)))).lines(if is_tall_side { 2.6 } else { 2.0 });
    let progress = editor.deepening.as_ref().map(|it| it.progress());
    let bar = canvas(move |page, area| {
        progress.inspect(|share| page.scene.fill(Rect { w: area.w * share, ..area }, 1.5, TEAL));
    });
    let warning = not_saved(page, chase.saves.fault());
    let top = col![top, space(TIGHT), ..headline, detail.quiet(), bar.high(3.0), ..warning];
    let tip = (page.has_height(540.0) || is_wide && !page.is_low()).then(|| note(tip).lines(2.0));
    let [first, second] = buttons(editor, chase, page);
    let rows = if is_tall_side { 2 } else { 1 };
    let controls =
        col![..tip, tools(editor, page), flow(rows, first), flow(rows, second)].gap(NEAR);

    let field = canvas(|page, area| field::show(editor, page, area));
    if is_wide {
        let side = scroll("side", col![top, controls].gap(TIGHT).pad(0.0, TIGHT));
        let share = if is_tall_side { 0.4 } else { 0.55 };
        let width = (page.canvas.w * share).clamp(LEAST_SIDE, 320.0);
        page.show(row![field.pad(0.0, TIGHT), side.wide(width)].gap(APART).wide(0.0..1040.0));
    } else {
        let all = col![top, field.high(LEAST_FIELD..ANY).pad(0.0, TIGHT), controls];
        page.show(all.wide(0.0..600.0).pad(0.0, TIGHT));
    }
}

fn tool_tip(tool: Tool) -> Making {
    match tool {
        Tool::Cells => Making::CellsTip,
        Tool::Bridges => Making::BridgesTip,
        Tool::Piece(_) => Making::PieceTip,
    }
}

fn tip(editor: &Editor, page: &Page) -> String {
    let question = editor.shown.question();
    match field::solution(editor) {
        Some(_) if question.changes_a_bridge() => page.say(Asking::BridgeSolutionTip),
        Some(_) => page.say(by_side(question, Making::SolutionTip, Asking::CatchSolutionTip)),
        None if page.by_keyboard() => page.say(Making::KeysTip),
        None => page.say(tool_tip(editor.tool)),
    }
}

fn tools<'a>(editor: &Editor, cx: &Context) -> Node<'a> {
    let names = [Making::Cells, Making::Bridges, Making::Thief, Making::Guard, Making::Gate];
    let side = if cx.has_height(600.0) { 36.0 } else { 24.0 };
    let tool = |((tool, name), key): ((Tool, Making), char)| {
        let (sprite, scale, tint) = match tool {
            Tool::Cells => (art::TILE, 1.25, Scenery::TOWN.tile),
            Tool::Bridges => (art::BRIDGE, 0.9, pieces::WOOD),
            Tool::Piece(piece) => (pieces::of(piece, editor.shown.difficulty), 1.3, Color::WHITE),
        };
        let picture =
            canvas(move |page, area| page.scene.sprite(sprite, area.centre(), side * scale, tint));
        let caption = canvas(move |page, area| {
            page.scene.label(&page.say(name), area, Align::Centre, Font::regular(11.5), TEXT);
        });
        let face = col![picture.high(side), caption.high(14.0)].pad(2.0, 3.0);
        button(name, Edit::Pick(tool)).chosen_if(editor.tool == tool).key(key).face(face)
    };
    row(Tool::ALL
        .into_iter()
        .zip(names)
        .zip(['c', 'b', 't', 'g', 'o'])
        .map(|it| tool(it).node())
        .collect())
    .node()
}

fn buttons<'a>(editor: &Editor, chase: &Chase, cx: &Context) -> [Vec<Button<'a>>; 2] {
    let (is_deepening, is_sound) = (editor.deepening.is_some(), editor.appraisal.round().is_some());
    let (is_ready, is_solving) = (is_sound || is_deepening, editor.solution_since.is_some());
    let [guard, about] = describe::difficulty(editor.shown.difficulty);
    let guard = button(guard, Edit::NextGuard)
        .caption(Making::Guard)
        .spoken(cx.fill(Told::Difficulty, &[&guard, &about]));
    let is_escape = editor.shown.question().is_escape();
    let name = look(editor.shown.question()).name;
    let question = button(name, Edit::NextQuestion)
        .caption(Asking::Ask)
        .as_wide_as(Asking::Escape)
        .spoken(cx.fill(Spoken::Named, &[&Asking::Ask, &name]));
    let deepen = match editor.appraisal {
        _ if is_deepening => button(Making::Stop, Edit::Deepen).kind(Kind::Offered),
        Appraisal::Unplayable(_) => button(Making::Deepen, Edit::Deepen).kind(Kind::Idle),
        _ => button(Making::Deepen, Edit::Deepen).idle_if(!is_escape),
    };
    let solution = button(Making::Solution, Edit::Solution).chosen_if(is_solving);
    [
        vec![
            button(Making::Undo, Edit::Undo)
                .idle_if(!chase.workshop.can_undo() && !is_deepening)
                .key('u'),
            button(Making::Redo, Edit::Redo).idle_if(editor.undone.is_empty()).key('y'),
            solution.idle_if(!is_ready && !is_solving).key('s'),
            // These two have captions, and so share a row where the buttons need two.
            question.key('q'),
            guard.idle_if(!is_escape).key('r'),
        ],
        vec![
            // It keeps its width as its label changes, so that Stop lies where the finger is.
            deepen.as_wide_as(Making::Deepen).key('p'),
            button(Making::Keep, Edit::Keep).idle_if(editor.shown.cell_count() == 0),
            button(Phrase::Share, Edit::Share).idle_if(!is_ready),
            button(Making::TryIt, Edit::Try).main().idle_if(!is_ready).key(Key::Enter),
        ],
    ]
}
