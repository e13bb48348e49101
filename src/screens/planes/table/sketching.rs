//! The preview, buttons and keys that placing and the pencil share.

use super::update::{Act, Table};
use crate::screens::planes::board::{self, Grid};
use crate::screens::planes::describe;
use crate::screens::planes::prelude::*;

/// Lets a board take clicks, and drags that begin on a sketch's planes.
pub fn offer_cells(page: &mut Page, grid: Grid, sketch: Option<&Sketch>) {
    for cell in CellSet::ALL.iter() {
        let control = page.cell(Act::Pick(cell).into(), cell.to_string(), grid.area(cell), 0.0);
        (control.rank, control.is_draggable) =
            (Control::LAST, sketch.is_some_and(|it| it.covers(cell)));
    }
}

/// Why no plane can lie there. A pencil mark must also agree with the shots on its `chart`.
fn objection(sketch: &Sketch, chart: Option<&Chart>, pose: Pose) -> Option<Phrase> {
    match sketch.fit(pose) {
        Ok(plane) => chart.filter(|chart| !chart.allows(plane)).map(|_| Phrase::RuledOut),
        Err(error) => Some(describe::placement_error(error)),
    }
}

/// The held plane or the mouse's preview, and the cursor.
pub fn draw(
    table: &Table,
    sketch: &Sketch,
    chart: Option<&Chart>,
    name: &str,
    page: &mut Page,
    grid: Grid,
) {
    let pointed =
        if let Some(Act::Pick(cell)) = page.pointed() { sketch.preview(cell) } else { None };
    if let Some(pose) = sketch.held().or(pointed).filter(|_| !table.is_carried_off) {
        let share = if sketch.held().is_some() { 1.0 } else { 0.5 };
        page.scene.faded(share, |scene| {
            grid.preview(scene, pose, objection(sketch, chart, pose).is_none())
        });
    }
    let place = match (sketch.held(), table.cursor) {
        (Some(pose), _) => page.fill(Told::Holding, &[&describe::pose(page, pose)]),
        (_, Some(cell)) => {
            grid.sight(&mut page.scene, cell, TEXT, 1.0);
            page.fill(Told::Cursor, &[&cell])
        }
        _ => String::new(),
    };
    page.tell(place);
    page.tell(describe::planes(page, name, sketch.planes()));
    offer_cells(page, grid, Some(sketch));
}

/// A plane under the pointer, on its way to a board or away from it.
pub fn draw_carried(table: &Table, page: &mut Page) {
    if let Some(at) = page.pointer().filter(|_| table.is_carried_off) {
        let side = 0.3 * page.canvas.w.min(page.canvas.h);
        board::flying(&mut page.scene, Rect::square(at, side), 0.0, TEAL.faded(0.7));
    }
}

pub fn message(
    table: &Table,
    sketch: &Sketch,
    chart: Option<&Chart>,
    hint: Phrase,
    cx: &Context,
) -> Notice {
    let (phrase, color) =
        match (table.refusal, sketch.held().map(|pose| objection(sketch, chart, pose))) {
            (Some(reason), _) | (_, Some(Some(reason))) => (reason, CORAL),
            (_, Some(None)) => (Phrase::Fits, TEAL),
            (_, None) => (hint, TEXT),
        };
    (cx.say(phrase), color)
}

/// While a plane is held, its headings and Drop take the places of `first_row` and `last`.
pub fn buttons<'a>(
    sketch: &Sketch,
    first_row: Vec<Button<'a>>,
    last: Button<'a>,
) -> [Vec<Button<'a>>; 2] {
    let (first_row, last) = sketch.held().map_or((first_row, last), |held| {
        let face = |heading| {
            let button = button(describe::heading(heading), Act::Edit(Edit::Face(heading)));
            button.idle_if(sketch.fit(Pose { heading, ..held }).is_err())
        };
        (
            Heading::ALL.map(face).into(),
            button(Phrase::Drop, Act::Confirm).main().idle_if(sketch.fit(held).is_err()),
        )
    });
    let rotate = button(Phrase::Rotate, Act::Edit(Edit::Rotate)).key('r');
    [first_row, vec![rotate, button(Phrase::Remove, Act::Edit(Edit::Remove)), last]]
}

pub fn keys(table: &Table, sketch: &Sketch, page: &mut Page) {
    let from = sketch.held().map(|pose| pose.head).or(table.cursor);
    cursor_keys(page, from);
    page.key(Key::Space, from.map_or(Act::Edit(Edit::Take), Act::Pick));
    page.keys([Key::Backspace, Key::Delete], Act::Edit(Edit::Remove));
    page.key(Key::Enter, Act::Confirm);
    if sketch.held().is_some() {
        page.key(Key::Escape, Act::Edit(Edit::Cancel));
    }
}

/// The arrows step from a cell, a letter picks the column, and a digit the row.
pub fn cursor_keys(page: &mut Page, from: Option<Cell>) {
    let (column, row) = from.map_or((4, 4), |cell| (cell.column(), cell.row()));
    let mut point = |key, column, row| {
        // At the edge the key still belongs to the board, and scrolls nothing.
        Cell::at(column, row).or(from).inspect(|&cell| page.key(key, Act::Point(cell)));
    };
    for (key, heading) in [Key::Up, Key::Right, Key::Down, Key::Left].into_iter().zip(Heading::ALL)
    {
        let (dx, dy) = heading.ahead(from.is_some().into());
        point(key, column + dx, row + dy);
    }
    for ((index, letter), digit) in (0..SIDE).zip('a'..).zip("1234567890".chars()) {
        point(Key::Letter(letter), index, row);
        point(Key::Letter(digit), column, index);
    }
}
