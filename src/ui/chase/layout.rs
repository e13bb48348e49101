//! Where the parts of the playing screen go, in a tall, a wide or a low window.

use super::result;
use crate::ui::geometry::{Point, Rect};
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::view::View;
use crate::ui::widgets::ROW_GAP;

const HEADER: f32 = TOUCH;
const STATUS: f32 = 52.0;

/// The room for a notice of one line.
pub const SHORT_NOTICE: f32 = 28.0;
/// The room for one of two or three.
pub const LONG_NOTICE: f32 = 56.0;

pub struct Layout {
    pub wins: Rect,
    pub seed: Rect,
    pub settings: Rect,
    /// Whose turn it is, above the moves and par.
    pub status: Rect,
    pub notice: Rect,
    pub board: Rect,
    /// One or two rows for the buttons shown during play.
    pub button_rows: Vec<Rect>,
    /// The result takes the place of those buttons and the notice.
    pub result: Rect,
    /// The board moves here, so that the result never hides it.
    pub board_by_result: Rect,
    pub moon: Option<Rect>,
}

impl Layout {
    pub fn new(view: &View, notice: f32) -> Self {
        let mut body = view.canvas.inset(view.gutter(), 0.0);
        if !view.is_low() {
            body.cut_bottom(view.gutter());
            return Self::stacked(body, notice);
        }
        if view.canvas.h < 340.0 && view.canvas.w >= 640.0 {
            // The board needs all the height to keep its cells wide enough for a finger.
            let mut board = view.canvas.inset(GAP, 0.0);
            let mut column = board.cut_right((board.w * 0.35).clamp(220.0, 300.0));
            let (wins, seed) = (board.cut_left(96.0).cut_top(HEADER), column.cut_top(HEADER));
            column.cut_bottom(GAP);
            return Self::low(wins, seed, board.inset(4.0, 2.0), column);
        }
        body.cut_bottom(GAP);
        let (wins, seed) = header(body.cut_top(HEADER));
        let column = body.cut_right((body.w * 0.44).clamp(220.0, 300.0));
        body.cut_right(GAP);
        Self::low(wins, seed, body, column)
    }

    /// The board, and everything else in a column on its right.
    fn low(wins: Rect, mut seed: Rect, board: Rect, mut column: Rect) -> Self {
        let settings = cut_settings(&mut seed);
        // In a squat window the result takes the status's place too.
        let result = { column }.cut_bottom(result::FULL_HEIGHT);
        let status = column.cut_top(STATUS);
        let button_rows = column.cut_bottom(2.0 * TOUCH + ROW_GAP).rows(2, ROW_GAP).collect();
        let notice = column.inset(2.0, 2.0).at_most(column.w, 1.5 * LONG_NOTICE);
        Self {
            wins,
            seed,
            settings,
            status,
            notice,
            board,
            button_rows,
            result,
            board_by_result: board,
            moon: None,
        }
    }

    /// The status above the board and the buttons below. The result comes below or beside it.
    fn stacked(mut body: Rect, notice: f32) -> Self {
        let (width, spare) = (body.w, (body.h - 600.0).max(0.0));
        let (wins, mut seed, status) = if width >= 700.0 {
            body.cut_top(12.0);
            let (mut top, side) = (body.cut_top(STATUS), ((width - 260.0) / 2.0).min(240.0));
            let sides = [top.cut_left(side), top.cut_right(side)];
            let [wins, seed] = sides.map(|side| Rect { y: side.y - 7.0, h: HEADER, ..side });
            (wins, seed, top)
        } else {
            let (wins, seed) = header(body.cut_top(HEADER));
            body.cut_top(spare * 0.15);
            (wins, seed, body.cut_top(STATUS))
        };

        let settings = cut_settings(&mut seed);

        let mut beside = body.at_most(1000.0, body.h);
        let result = if width > 600.0 && width > body.h * 1.3 {
            beside.cut_right(300.0).at_most(280.0, result::ROOMY_HEIGHT)
        } else {
            let height = match beside.h {
                ..440.0 => result::SHORT_HEIGHT,
                ..640.0 => result::FULL_HEIGHT,
                _ => result::ROOMY_HEIGHT,
            };
            beside.cut_bottom(height).at_most(400.0, height)
        };

        let notice = body.cut_top(notice).at_most(640.0, notice);
        let button_rows = vec![body.cut_bottom(TOUCH).at_most(600.0, TOUCH)];
        body.cut_bottom(GAP);
        let board = body.inset(0.0, (spare * 0.15).min(GAP));
        let moon = if width >= 700.0 {
            Rect::square(Point::new(body.right() - 84.0, status.bottom() + 76.0), 72.0)
        } else {
            Rect::square(Point::new(body.right() - 24.0, status.y + 18.0), 26.0)
        };
        let board_by_result = beside.inset(0.0, GAP);
        Self {
            wins,
            seed,
            settings,
            status,
            notice,
            board,
            button_rows,
            result,
            board_by_result,
            moon: Some(moon),
        }
    }
}

/// Splits the top line between the count of wins and the longer seed.
fn header(mut line: Rect) -> (Rect, Rect) {
    let wins = line.cut_left(line.w * 0.36);
    line.cut_left(GAP);
    (wins, line)
}

/// The button has no face, so it may reach into the gutter.
fn cut_settings(seed: &mut Rect) -> Rect {
    seed.w += GAP;
    seed.cut_right(TOUCH)
}
