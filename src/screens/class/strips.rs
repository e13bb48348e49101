//! The table of results on the screen: a row for each pupil, with a cell for each round.

use super::prelude::*;
use crate::class::Table;
use crate::screens::art;
use crate::store::Homework;

/// The screen has room for so many rounds.
pub const MOST_COLUMNS: usize = 60;
/// The numbers of the rounds come again after so many pupils, so that some are always in sight.
const ROWS_PER_HEADER: usize = 8;
/// A cell is at most so wide, and has its number of stars from this width on.
const WIDEST_CELL: f32 = 30.0;
const CELL_WITH_DIGIT: f32 = 13.0;
const CELL_HEIGHT: f32 = 20.0;
const NAME_WIDTH: f32 = 130.0;
const SCORE_WIDTH: f32 = 52.0;

pub struct Strips<'a> {
    /// This is the pack's.
    pub id: u32,
    pub table: &'a Table<'a>,
    /// These are the places of the rounds that have stumped most pupils.
    pub hardest: &'a [usize],
}

impl Strips<'_> {
    fn columns(&self) -> usize {
        self.table.pack.rounds.len().clamp(1, MOST_COLUMNS)
    }

    /// Returns the width of a sheet whose rows each fit on one line, with cells of this width.
    fn width_with(&self, cell: f32, cx: &Context) -> f32 {
        let margins = 2.0 * (cx.padding() + TIGHT + 2.0 * GAP);
        (NAME_WIDTH + SCORE_WIDTH) * cx.text_scale() + cell * self.columns() as f32 + margins
    }

    pub fn best_width(&self, cx: &Context) -> f32 {
        self.width_with(WIDEST_CELL, cx).max(440.0)
    }

    /// Where a row has no room on one line, its cells lie under its name.
    pub fn view(&self, cx: &Context) -> Node<'_> {
        let is_stacked =
            self.width_with(1.4 * CELL_WITH_DIGIT, cx) > cx.canvas.w - 2.0 * cx.gutter();
        let scale = cx.text_scale();
        let header = || {
            let numbers = canvas(|page, area| self.draw_numbers(&mut page.scene, area)).high(16.0);
            match is_stacked {
                true => numbers.pad(GAP, 0.0),
                false => in_columns(space(0.0), numbers, space(0.0), scale),
            }
        };
        let entry = move |cx: &Context, place: usize| {
            let pupil = self.table.pupils[place];
            let rounds = self.table.pack.rounds.len();
            let solved = self.table.solved(pupil);
            let name = label(pupil.name.clone()).left().cut_short();
            let score = note(format!("{solved}/{rounds}")).color(TEXT).right();
            let cells = canvas(move |page, area| self.draw_cells(pupil, &mut page.scene, area));
            let cells = cells.high(CELL_HEIGHT);
            let face = match is_stacked {
                true => col![row![name, score.snug()], cells].gap(2.0).pad(GAP, TIGHT),
                false => in_columns(name.node(), cells, score.shrunk().node(), scale),
            };
            let spoken = cx.fill(Phrase::PupilSolved, &[&pupil.name, &solved, &rounds]);
            let place = format!("{PUPIL} {} {}", self.id, pupil.key());
            button(spoken, Next::Open(place.into())).face(face).node()
        };
        let height = if is_stacked { 30.0 * scale + CELL_HEIGHT + 2.0 } else { TOUCH * scale };
        let pupils = self.table.pupils.len();
        let group = |first: usize| {
            let count = (pupils - first).min(ROWS_PER_HEADER);
            [header(), rows(count, height, move |cx, place| entry(cx, first + place))]
        };
        column((0..pupils).step_by(ROWS_PER_HEADER).flat_map(group).collect()).gap(TIGHT).node()
    }

    fn cell(&self, area: Rect, place: usize) -> Rect {
        let width = (area.w / self.columns() as f32).min(WIDEST_CELL);
        Rect { x: area.x + width * place as f32, w: width, ..area }
    }

    /// Where the cells are narrow, only every fifth has its number.
    fn draw_numbers(&self, scene: &mut Scene, area: Rect) {
        let is_narrow = self.cell(area, 0).w < 15.0;
        for place in (0..self.columns()).filter(|place| !is_narrow || (place + 1) % 5 == 0) {
            let color = if self.hardest.contains(&place) { GOLD } else { TEXT_DIM };
            let room = Rect::around(self.cell(area, place).centre(), 20.0, area.h);
            scene.label(&(place + 1).to_string(), room, Align::Centre, Font::regular(12.0), color);
        }
    }

    /// A solution is a block, a failure a cross, and a round that was not tried a dot.
    fn draw_cells(&self, pupil: &Homework, scene: &mut Scene, area: Rect) {
        for (place, stars) in self.table.stars(pupil).take(MOST_COLUMNS).enumerate() {
            let whole = self.cell(area, place);
            let cell = whole.inset((0.06 * whole.w).max(0.5), 0.0);
            match stars {
                None => scene.dot(cell.centre(), 1.5, TEXT_DIM),
                Some(0) => scene.sprite(art::CROSS, cell.centre(), cell.w.min(14.0), CORAL),
                Some(stars) => {
                    scene.fill(cell, TIGHT.min(cell.w / 4.0), TEAL);
                    if whole.w >= CELL_WITH_DIGIT {
                        let font = Font::bold(13.0);
                        scene.label(&stars.to_string(), cell, Align::Centre, font, TEXT_ON_GOLD);
                    }
                }
            }
        }
    }
}

fn in_columns<'a>(name: Node<'a>, cells: Node<'a>, score: Node<'a>, scale: f32) -> Node<'a> {
    row![name.wide(NAME_WIDTH * scale), cells, score.wide(SCORE_WIDTH * scale)]
        .gap(GAP)
        .pad(GAP, 0.0)
}
