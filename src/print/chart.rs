//! A small map with a label on every cell, so that a route can be written down.

use super::board::draw_change;
use super::centres::{Centres, TIP_TO_TIP, crosses, hexagon, label};
use super::pages::{BLACK, GREY, Pages, WHITE};
use super::words::Phrase;
use crate::chase::{Bridge, Cell, Position, Puzzle};
use crate::ui::font::Font;
use crate::ui::{Align, Context, Point, Rect};

/// A cell's width from side to side, in pitches. It leaves room to draw or strike out a bridge.
const CELL: f32 = 0.7;
/// The width of the gate's outer edge, in pitches.
const GATE: f32 = 0.84;
const BRIDGE: f32 = 0.12;
const LARGEST_PITCH: f32 = 15.0;
const LEGEND_HEIGHT: f32 = 7.5;

pub struct Chart<'a> {
    puzzle: &'a Puzzle,
    centres: Centres,
    /// The distance from the middle of a cell to the next.
    pitch: f32,
    middle: Point,
}

impl<'a> Chart<'a> {
    /// It is as large as the area allows, and lies in its middle.
    pub fn within(puzzle: &'a Puzzle, area: Rect) -> Self {
        let centres = Centres::of(puzzle);
        let across = area.w / (centres.width + GATE);
        let down = area.h / (centres.height + GATE * TIP_TO_TIP);
        Self { puzzle, centres, pitch: across.min(down).min(LARGEST_PITCH), middle: area.centre() }
    }

    pub fn height_at(puzzle: &Puzzle, pitch: f32) -> f32 {
        (Centres::of(puzzle).height + GATE * TIP_TO_TIP) * pitch
    }

    pub fn draw(&self, pages: &mut Pages) {
        self.draw_map(pages, |_| BRIDGE);
    }

    /// The bridges that the player crosses along a line of play are thick.
    pub fn draw_solved(&self, pages: &mut Pages, line: &[Position]) {
        let way = Vec::from_iter(line.iter().map(|&at| self.puzzle.question().own_cell(at)));
        self.draw_map(pages, |link| if crosses(&way, link) { 0.24 } else { 0.05 });
    }

    /// Marks a bridge of this map as built or, where it has none, as cut.
    pub fn mark_change(&self, pages: &mut Pages, bridge: Bridge) {
        let [a, b] = bridge.ends();
        let is_built = self.puzzle.map().linked(a).contains(b);
        draw_change(pages, self.centre(a).towards(self.centre(b), 0.5), self.pitch, is_built);
    }

    /// `width` gives that of each bridge, in pitches.
    fn draw_map(&self, pages: &mut Pages, width: impl Fn([Cell; 2]) -> f32) {
        let map = self.puzzle.map();
        let Position { thief, guard } = self.puzzle.start();
        for link in map.links().map(<[Cell; 2]>::from) {
            pages.line(&link.map(|it| self.centre(it)), width(link) * self.pitch, BLACK);
        }
        let font = Font::bold((0.34 * self.pitch).min(4.0));
        for cell in map.cells().iter() {
            let at = self.centre(cell);
            if cell == self.puzzle.exit() {
                draw_gate(pages, at, self.pitch);
            } else if cell != thief && cell != guard {
                pages.polygon(&hexagon(at, CELL * self.pitch), WHITE, 0.22);
            }
            if cell == thief {
                draw_thief(pages, at, self.pitch);
            } else if cell == guard {
                // On the gate he is smaller, so that it shows round him.
                let share = if cell == self.puzzle.exit() { 0.78 } else { 1.0 };
                draw_guard(pages, at, share * self.pitch);
            }
            let ink = if cell == guard { WHITE } else { BLACK };
            pages.text(&label(map, cell), Rect::square(at, self.pitch), Align::Centre, font, ink);
        }
    }

    fn centre(&self, cell: Cell) -> Point {
        self.middle + self.centres.at(cell) * self.pitch
    }
}

/// Names the marks in one row, and returns what is left of that row.
pub fn draw_legend(pages: &mut Pages, cx: &Context) -> Rect {
    type Draw = fn(&mut Pages, Point, f32);
    const PITCH: f32 = 5.6;
    const STEP: f32 = 22.0;
    let marks: [(Draw, Phrase); 4] = [
        (draw_thief, Phrase::Thief),
        (draw_guard, Phrase::Guard),
        (draw_gate, Phrase::Gate),
        (draw_bridge, Phrase::Bridge),
    ];
    let strip = pages.take(LEGEND_HEIGHT);
    let mut x = strip.x;
    for (draw, name) in marks {
        draw(pages, Point::new(x + GATE * PITCH / 2.0, strip.centre().y), PITCH);
        let area = Rect { x: x + PITCH + 0.6, w: STEP - PITCH, ..strip };
        pages.text(&cx.say(name), area, Align::Left, Font::bold(3.2), BLACK);
        x += STEP;
    }
    Rect { x, w: strip.right() - x, ..strip }
}

fn draw_thief(pages: &mut Pages, at: Point, pitch: f32) {
    pages.disc(at, 0.78 * pitch, BLACK);
    pages.disc(at, 0.6 * pitch, WHITE);
}

fn draw_guard(pages: &mut Pages, at: Point, pitch: f32) {
    pages.disc(at, 0.78 * pitch, BLACK);
}

fn draw_gate(pages: &mut Pages, at: Point, pitch: f32) {
    pages.polygon(&hexagon(at, GATE * pitch), WHITE, 0.035 * pitch);
    pages.polygon(&hexagon(at, 0.68 * pitch), GREY, 0.025 * pitch);
}

fn draw_bridge(pages: &mut Pages, at: Point, pitch: f32) {
    let arm = Point::new(0.3 * pitch, 0.0);
    pages.line(&[at - arm, at + arm], 0.2 * pitch, BLACK);
}
