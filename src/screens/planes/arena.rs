//! The layout that placing, battle and review share: a header, boards, a message and two rows.

use super::board::Grid;
use super::prelude::*;

/// The least side of a board whose cells can still be told apart.
const LEAST_BOARD: f32 = 184.0;
/// The space between two boards.
const BETWEEN: f32 = 28.0;

pub struct Arena<'a> {
    pub way_out: Button<'a>,
    /// At the other end of the header.
    pub corner: Button<'a>,
    pub status: Notice,
    /// Where this is too long, it goes without the part before its first " · ".
    pub subtitle: String,
    /// One, or two where [`has_two_boards`].
    pub boards: Vec<Node<'a>>,
    pub message: Notice,
    /// Why nothing is saved, where that is so.
    pub warning: Option<Text>,
    pub rows: [Vec<Button<'a>>; 2],
}

pub fn has_two_boards(cx: &Context) -> bool {
    !cx.is_low() && cx.canvas.w >= 680.0
}

impl Arena<'_> {
    /// It tells the message, but neither the status nor the subtitle.
    pub fn show(self, page: &mut Page) {
        let Self {
            way_out,
            corner,
            status: (status, color),
            subtitle,
            boards,
            message,
            warning,
            rows,
        } = self;
        let (font, (message, ink)) =
            (page.font(Size::Small, false), page.notice().unwrap_or(message));
        page.tell(message.clone());
        let subtitle = canvas(move |page, area| {
            let rest = subtitle.split_once(" · ").filter(|_| font.width(&subtitle) * 0.88 > area.w);
            let shown = rest.map_or(&*subtitle, |it| it.1);
            page.scene.label(shown, area, Align::Centre, font, TEXT_DIM);
        });
        let titles = col![title(status).color(color).lines(0.9), subtitle.high(font.size * 1.3)];
        let header = col![row![way_out.in_header(), titles, corner].gap(NEAR), ..warning];
        let margin = if page.has_height(660.0) { APART } else { 2.5 };
        let message = label(message).color(ink).lines(0.9 + page.text_scale()).pad(0.0, margin);
        let rows = rows.map(|row| if row.is_empty() { space(TOUCH) } else { flow(1, row).node() });
        let (width, height) = (page.canvas.w - 2.0 * page.gutter(), page.canvas.h - 2.0 * GAP);
        let caption = caption_height(page);

        let screen = if page.is_low() {
            let side = (height - caption).min(width - 262.0);
            let rest = col![header, message.high(36.0 * page.text_scale()..ANY), grid(1, rows)];
            row![row(boards).wide(side), scroll("side", rest).wide(0.0..412.0)].gap(GAP).node()
        } else if has_two_boards(page) {
            let side = (width - BETWEEN) / 2.0;
            let boards = row(boards).gap(BETWEEN).high(LEAST_BOARD + caption..side + caption);
            let block = col![boards, message, row(rows.into()).gap(2.0 * GAP).wide(0.0..780.0)];
            col![header, block.centred()].node()
        } else {
            let board = row(boards).high(LEAST_BOARD + caption..width + caption);
            col![header, col![board, message].centred(), grid(1, rows).wide(0.0..460.0)].node()
        };
        page.show(screen.pad(0.0, GAP));
    }
}

fn caption_height(cx: &Context) -> f32 {
    cx.font(Size::Body, false).size + 10.0
}

/// The largest square that fits under a caption, for `draw` to fill.
pub fn captioned<'a>(caption: Node<'a>, draw: impl Fn(&mut Page, Rect) + 'a) -> Node<'a> {
    canvas(move |page, area| {
        let height = caption_height(page);
        let side = area.w.min(area.h - height);
        let whole = area.at_most(side, side + height);
        caption.place(page, Rect { h: height, ..whole }.inset(TIGHT, 0.0));
        draw(page, Rect { y: whole.y + height, h: side, ..whole });
    })
}

/// An empty board for `draw` to go on with. `corner` lies to the right of its name.
pub fn board<'a>(
    name: String,
    corner: Vec<Node<'a>>,
    draw: impl Fn(&mut Page, Grid) + 'a,
) -> Node<'a> {
    let caption = row![label(name).left().cut_short().pad(2.0, 0.0), ..corner].gap(3.0);
    captioned(caption.node(), move |page, square| {
        page.scene.fill(square.inset(-3.0, 0.0), 10.0, GROUND.faded(0.72));
        let grid = Grid::new(Rect { w: square.w - 3.0, h: square.h - 3.0, ..square });
        grid.draw(&mut page.scene);
        draw(page, grid);
    })
}
