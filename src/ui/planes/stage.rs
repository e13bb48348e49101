//! The layout that placing, battle and review share: a header, boards, a message and two rows.

use super::Command;
use super::board::Grid;
use super::page::Page;
use crate::planes::{Chart, PLANES};
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::scene::{Color, Sprite};
use crate::ui::strings::Phrase;
use crate::ui::text::Align;
use crate::ui::theme::{EDGE, GAP, GROUND, TEXT, TEXT_DIM, TOUCH};
use crate::ui::view::View;
use crate::ui::widgets::ROW_GAP;

const CAPTION: f32 = 22.0;
const MESSAGE: f32 = 42.0;
const ROWS: f32 = 2.0 * TOUCH + ROW_GAP;

/// The place of one board.
#[derive(Clone, Copy)]
pub struct Bay {
    pub caption: Rect,
    pub square: Rect,
}

pub struct Stage {
    header: Rect,
    pub bay: Bay,
    /// Only where two fit side by side.
    pub second_bay: Option<Bay>,
    pub message: Rect,
    pub rows: [Rect; 2],
}

impl Stage {
    pub fn new(view: &View) -> Self {
        let body = view.canvas.inset(view.gutter(), GAP);
        let stage = if view.is_low() {
            Self::low(body)
        } else if view.canvas.w >= 680.0 {
            Self::wide(body)
        } else {
            Self::upright(body)
        };
        // Clear of the focus ring of the buttons below.
        Self { message: stage.message.inset(0.0, 2.5), ..stage }
    }

    /// For its header alone, which then spans the screen.
    pub fn without_board(view: &View) -> Self {
        Self::upright(view.canvas.inset(view.gutter(), GAP))
    }

    fn upright(mut body: Rect) -> Self {
        let (header, rows) = (body.cut_top(TOUCH), stacked(body.cut_bottom(ROWS)));
        let side = body.w.min(body.h - CAPTION - MESSAGE);
        let mut block = body.at_most(body.w, CAPTION + side + MESSAGE + 24.0);
        let bay = Bay::new(block.cut_top(CAPTION + side).at_most(side, f32::MAX));
        Self { header, bay, second_bay: None, message: block, rows }
    }

    fn wide(mut body: Rect) -> Self {
        const BETWEEN: f32 = 28.0;
        let header = body.cut_top(TOUCH);
        let side = ((body.w - BETWEEN) / 2.0).min(body.h - CAPTION - MESSAGE - TOUCH - 2.0 * GAP);
        let mut block = body.at_most(body.w, CAPTION + side + MESSAGE + TOUCH + 36.0);
        let mut line = block.cut_bottom(TOUCH).at_most(780.0, TOUCH);
        let first_row = line.cut_left((line.w - 2.0 * GAP) / 2.0);
        let mut both = block.cut_top(CAPTION + side).at_most(2.0 * side + BETWEEN, f32::MAX);
        let (bay, second_bay) =
            (Bay::new(both.cut_left(side)), Some(Bay::new(both.cut_right(side))));
        Self {
            header,
            bay,
            second_bay,
            message: block,
            rows: [first_row, line.cut_right(first_row.w)],
        }
    }

    /// The board at the left, and all else in a column.
    fn low(body: Rect) -> Self {
        let side = body.h.min(body.w - 260.0);
        let mut column = body.at_most(side + 420.0, body.h);
        let square = column.cut_left(side).at_most(side, side);
        column.cut_left(GAP);
        let (header, rows) = (column.cut_top(TOUCH), stacked(column.cut_bottom(ROWS)));
        let bay = Bay { caption: column.cut_top(CAPTION), square };
        Self { header, bay, second_bay: None, message: column, rows }
    }

    /// `way_out` also takes Escape. Call this last, so that Tab comes to the header last.
    pub fn header_buttons(&self, page: &mut Page, (way_out, label): (Command, Phrase)) {
        let mut header = self.header;
        page.place(&page.button(way_out, label).at(header.cut_left(56.0)));
        page.gear(header.cut_right(TOUCH));
        page.key(Key::Escape, way_out);
    }

    /// Draws the title, and returns the place of the line below it.
    pub fn title(&self, page: &mut Page, title: &str, color: Color) -> Rect {
        let mut middle = self.header.inset(58.0, 0.0);
        // It is off centre where it needs all the room up to the gear.
        middle.w += if self.header.w < 340.0 { 13.0 } else { 0.0 };
        page.line(title, middle.cut_top(26.0), Font::bold(20.0), color);
        middle
    }

    /// Where it is too long, it goes without its first part.
    pub fn subtitle(page: &mut Page, text: &str, area: Rect) {
        let font = Font::regular(13.0);
        let rest = text.split_once(" · ").filter(|_| font.width(text) * 0.88 > area.w);
        page.scene.label(rest.map_or(text, |it| it.1), area, Align::Centre, font, TEXT_DIM);
    }
}

impl Bay {
    fn new(mut area: Rect) -> Self {
        Self { caption: area.cut_top(CAPTION), square: area }
    }

    /// Draws an empty board under its name, and the planes that its `chart` has left flying.
    pub fn draw(self, page: &mut Page, name: &str, fleet: Option<(&Chart, Color)>) -> Grid {
        let (scene, mut caption) = (&mut page.scene, self.caption.inset(4.0, 0.0));
        if let Some((chart, color)) = fleet {
            for index in 0..PLANES {
                let at = caption.cut_right(21.0).centre();
                let is_down = index < chart.destroyed().count();
                scene.sprite(Sprite::Plane, at, 18.0, if is_down { EDGE } else { color });
                if is_down {
                    scene.sprite(Sprite::Cross, at, 12.0, TEXT_DIM);
                }
            }
        }
        scene.label(name, caption, Align::Left, Font::regular(14.0), TEXT);
        scene.fill(self.square.inset(-3.0, 0.0), 10.0, GROUND.faded(0.72));
        let grid =
            Grid::new(Rect { w: self.square.w - 3.0, h: self.square.h - 3.0, ..self.square });
        grid.draw(scene);
        grid
    }
}

fn stacked(area: Rect) -> [Rect; 2] {
    let mut area = area.at_most(460.0, area.h);
    [area.cut_top(TOUCH), area.cut_bottom(TOUCH)]
}
