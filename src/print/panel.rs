//! One round of a worksheet: its heading, its map, its QR code and the boxes for a route.

use super::caption;
use super::centres::label;
use super::chart::Chart;
use super::pages::{BLACK, GREY, Pages, WHITE};
use super::printout::{Layout, Numbered, Printout};
use super::stamp::Stamp;
use super::words::Phrase;
use crate::chase::Question;
use crate::ui::font::Font;
use crate::ui::{Align, Context, Point, Rect};

pub const HEADING: f32 = 6.0;
/// The line that tells the question and the par.
const TASK: f32 = 5.0;
/// The line that asks for a bridge.
const BRIDGE: f32 = 6.5;
/// The line that gives a seed or a map code.
const ORIGIN: f32 = 4.0;
const GAP: f32 = 1.5;
/// A box holds a label in a child's hand. It is narrower only where the rows would not do.
const BOX_WIDTH: f32 = 6.7;
const NAME: Font = Font::regular(4.0);
const SMALL: Font = Font::regular(3.1);

pub struct Panel<'a> {
    cx: &'a Context,
    numbered: &'a Numbered<'a>,
    stamp: Option<Stamp>,
    /// A low panel has its QR code beside the map, and a tall one beside the boxes.
    is_low: bool,
}

impl<'a> Panel<'a> {
    pub fn new(cx: &'a Context, printout: &Printout, numbered: &'a Numbered<'a>) -> Self {
        let stamp = Stamp::of(printout.site, numbered.round);
        Self { cx, numbered, stamp, is_low: printout.layout == Layout::SixAPage }
    }

    pub fn draw(&self, pages: &mut Pages, area: Rect) {
        let round = self.numbered.round;
        let below_task = self.draw_head(pages, area);

        // The map gets what the other parts leave.
        let mut map = Rect { y: below_task, h: area.bottom() - below_task, ..area };
        let mut form = area;
        let mut foot = 0.0;
        match &self.stamp {
            Some(stamp) if self.is_low => {
                stamp.draw(pages, Point::new(area.right(), below_task + stamp.border()));
                map.w -= stamp.side() + stamp.border() + GAP;
            }
            Some(stamp) => {
                stamp.draw(pages, Point::new(area.right(), area.bottom() - stamp.side()));
                form.w -= stamp.side() + stamp.border() + 0.5;
                foot = stamp.side() + stamp.border();
            }
            None => {
                form.h -= ORIGIN;
                let line = Rect { y: form.bottom() + 0.5, h: ORIGIN, ..area };
                let origin = caption::origin(self.cx, round);
                pages.text(&origin, line, Align::Left, Font::regular(2.8), BLACK);
            }
        }
        let mut top = self.draw_boxes(pages, form);
        if round.question().changes_a_bridge() {
            top = self.ask_for_bridge(pages, Rect { h: top - below_task, y: below_task, ..area });
        }
        map.h = (top - GAP).min(area.bottom() - foot) - map.y;
        Chart::within(round.puzzle(), map.inset(0.0, 0.5)).draw(pages);
    }

    /// A short name shares its line with the task. Returns where the two end.
    fn draw_head(&self, pages: &mut Pages, area: Rect) -> f32 {
        let task = self.task();
        let taken = draw_heading(pages, self.numbered, area);
        if taken + 2.0 * GAP + SMALL.width(&task) <= area.w {
            pages.text(&task, Rect { h: HEADING, ..area }, Align::Right, SMALL, BLACK);
            return area.y + HEADING;
        }
        let line = Rect { y: area.y + HEADING, h: TASK, ..area };
        pages.text(&task, line, Align::Right, SMALL, BLACK);
        line.bottom()
    }

    fn task(&self) -> String {
        let round = self.numbered.round;
        let question = caption::question(round.question());
        match round.question() {
            Question::Escape => {
                self.cx.fill(Phrase::EscapeTask, &[&question, &round.par(), &caption::guard(round)])
            }
            _ => self.cx.fill(Phrase::Task, &[&question, &round.par()]),
        }
    }

    /// Draws a line for the bridge at the foot of the area: under the QR code if there is room, and
    /// else under the map. Returns how far down the map may reach.
    fn ask_for_bridge(&self, pages: &mut Pages, area: Rect) -> f32 {
        let words = self.cx.say(Phrase::WhichBridge);
        let line = Rect::new(area.x, area.bottom() - BRIDGE - GAP, 44.0, BRIDGE);
        if let Some(stamp) = &self.stamp
            && self.is_low
            && stamp.side() + 2.0 * stamp.border() + 2.0 * BRIDGE + GAP <= area.h
        {
            let line = Rect { x: area.right() - stamp.side(), w: stamp.side(), ..line };
            pages.text(&words, line.shifted(0.0, -BRIDGE), Align::Left, SMALL, BLACK);
            pages.underline(line, 0.2);
            return area.bottom();
        }
        pages.blank(&words, line, SMALL);
        line.y
    }

    /// Draws a box for the start and one for each move at the foot of the area. Returns their top.
    fn draw_boxes(&self, pages: &mut Pages, area: Rect) -> f32 {
        let round = self.numbered.round;
        let boxes = 1 + caption::moves_allowed(round);
        let most_rows = if self.is_low { 3 } else { 5 };
        let height = if self.is_low { 6.4 } else { 7.6 };
        let columns = ((area.w / BOX_WIDTH) as usize).max(boxes.div_ceil(most_rows));
        let width = area.w / columns as f32;
        let top = area.bottom() - boxes.div_ceil(columns) as f32 * height;
        for turn in 0..boxes {
            let x = area.x + (turn % columns) as f32 * width;
            let y = top + (turn / columns) as f32 * height;
            let place = Rect::new(x, y, width, height);
            if turn == 0 {
                let puzzle = round.puzzle();
                let start = label(puzzle.map(), round.question().own_cell(puzzle.start()));
                pages.rectangle(place, GREY, 0.2);
                pages.text(&start, place, Align::Centre, Font::bold(3.4), BLACK);
            } else {
                let corner = Rect { h: 2.4, ..place.inset(0.6, 0.2) };
                pages.rectangle(place, WHITE, 0.2);
                pages.text(&turn.to_string(), corner, Align::Left, Font::regular(1.8), BLACK);
            }
        }
        top
    }
}

/// Draws a round's number and name over a rule, at the top of its area. Returns their width.
pub fn draw_heading(pages: &mut Pages, numbered: &Numbered, area: Rect) -> f32 {
    let line = Rect { h: HEADING - 0.4, ..area };
    let number = format!("{}.", numbered.number);
    let font = Font::bold(4.2);
    let indent = font.width(&number) + GAP;
    pages.text(&number, line, Align::Left, font, BLACK);
    let rest = Rect { x: line.x + indent, w: line.w - indent, ..line };
    pages.text(numbered.name, rest, Align::Left, NAME, BLACK);
    pages.underline(line, 0.3);
    indent + NAME.width(numbered.name)
}
