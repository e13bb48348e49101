//! A booklet's map, in black and white. Each piece has a shape and a word of its own.

use super::centres::{Centres, TIP_TO_TIP, crosses, hexagon, visits};
use super::pages::{BLACK, GREY, Pages, WHITE};
use super::words::Phrase;
use crate::chase::{Bridge, Cell, Position, Puzzle};
use crate::ui::font::Font;
use crate::ui::{Align, Context, Point, Rect};

/// From the middle of a cell to the next, on a map to play on. A coin of 24 mm covers neither a
/// neighbour nor the whole of a bridge.
pub const FULL_PITCH: f32 = 27.0;
/// A cell's width from side to side, in pitches.
const CELL: f32 = 22.0 / FULL_PITCH;

pub struct Board<'a> {
    puzzle: &'a Puzzle,
    centres: Centres,
    pitch: f32,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, pitch: f32) -> Self {
        Self { puzzle, centres: Centres::of(puzzle), pitch }
    }

    pub fn height(&self) -> f32 {
        (self.centres.height + CELL * TIP_TO_TIP) * self.pitch
    }

    /// Draws the map to play on.
    pub fn draw(&self, pages: &mut Pages, cx: &Context, middle: Point) {
        let Position { thief, guard } = self.puzzle.start();
        self.draw_map(pages, middle, |_| 0.13);
        let font = Font::bold(0.16 * self.pitch);
        for (cell, name, ink) in [(thief, Phrase::Thief, BLACK), (guard, Phrase::Guard, WHITE)] {
            let at = self.centre(cell, middle);
            self.draw_figure(pages, at, 0.6, cell == guard);
            pages.text(&cx.say(name), Rect::square(at, 0.5 * self.pitch), Align::Centre, font, ink);
        }
        // Under a guard, the gate still shows by its double edge and a small word.
        let gate = self.centre(self.puzzle.exit(), middle);
        let (drop, font, ink) = match self.puzzle.exit() == guard {
            true => (0.17 * self.pitch, font.scaled(0.6), WHITE),
            false => (0.0, font, BLACK),
        };
        let area = Rect::square(gate, 0.5 * self.pitch).shifted(0.0, drop);
        pages.text(&cx.say(Phrase::Gate), area, Align::Centre, font, ink);
    }

    /// Draws the map with the player's way along a line of play, which begins at the start.
    pub fn draw_solved(&self, pages: &mut Pages, cx: &Context, middle: Point, line: &[Position]) {
        let way = Vec::from_iter(line.iter().map(|&at| self.puzzle.question().own_cell(at)));
        self.draw_map(pages, middle, |link| if crosses(&way, link) { 0.26 } else { 0.06 });
        let start = self.puzzle.start();
        for cell in self.puzzle.map().cells().iter() {
            let at = self.centre(cell, middle);
            let numbers = visits(way.get(1..).unwrap_or_default(), cell);
            let initial = match cell {
                _ if cell == start.thief => Some((Phrase::ThiefInitial, BLACK)),
                _ if cell == start.guard => Some((Phrase::GuardInitial, WHITE)),
                _ => None,
            };
            // A figure and the numbers share their cell.
            let is_shared = initial.is_some() && !numbers.is_empty();
            let (apart, size) = if is_shared { (0.18 * self.pitch, 0.36) } else { (0.0, 0.56) };
            if let Some((letter, ink)) = initial {
                let at = at - Point::new(0.0, apart);
                let font = Font::bold(0.62 * size * self.pitch);
                self.draw_figure(pages, at, size, ink == WHITE);
                pages.text(&cx.say(letter), Rect::square(at, self.pitch), Align::Centre, font, ink);
            }
            let area = Rect::square(at, 0.68 * self.pitch).shifted(0.0, apart);
            let font = Font::bold(if is_shared { 0.26 } else { 0.34 } * self.pitch);
            pages.text(&numbers, area, Align::Centre, font, BLACK);
        }
    }

    /// Marks a bridge of this board as built or, where it has none, as cut.
    pub fn mark_change(&self, pages: &mut Pages, middle: Point, bridge: Bridge) {
        let [a, b] = bridge.ends();
        let at = self.centre(a, middle).towards(self.centre(b, middle), 0.5);
        draw_change(pages, at, self.pitch, self.puzzle.map().linked(a).contains(b));
    }

    /// `width` gives that of each bridge, in pitches.
    fn draw_map(&self, pages: &mut Pages, middle: Point, width: impl Fn([Cell; 2]) -> f32) {
        let map = self.puzzle.map();
        for link in map.links().map(<[Cell; 2]>::from) {
            pages.line(&link.map(|it| self.centre(it, middle)), width(link) * self.pitch, BLACK);
        }
        let edge = (0.017 * self.pitch).max(0.25);
        for cell in map.cells().iter() {
            let at = self.centre(cell, middle);
            pages.polygon(&hexagon(at, CELL * self.pitch), WHITE, edge);
            if cell == self.puzzle.exit() {
                pages.polygon(&hexagon(at, 0.85 * CELL * self.pitch), GREY, 2.0 * edge);
            }
        }
    }

    /// The guard is a disc, and the thief a ring. `size` is in pitches.
    fn draw_figure(&self, pages: &mut Pages, at: Point, size: f32, is_guard: bool) {
        pages.disc(at, size * self.pitch, BLACK);
        if !is_guard {
            pages.disc(at, 0.9 * size * self.pitch, WHITE);
        }
    }

    fn centre(&self, cell: Cell, middle: Point) -> Point {
        middle + self.centres.at(cell) * self.pitch
    }
}

/// Draws a circle with a plus for a bridge that is built, or with a cross for one that is cut.
pub fn draw_change(pages: &mut Pages, at: Point, pitch: f32, is_built: bool) {
    pages.disc(at, 0.36 * pitch, BLACK);
    pages.disc(at, 0.324 * pitch, WHITE);
    let arm = if is_built { Point::new(0.11, 0.0) } else { Point::new(0.08, 0.08) } * pitch;
    for arm in [arm, Point::new(-arm.y, arm.x)] {
        pages.line(&[at - arm, at + arm], 0.05 * pitch, BLACK);
    }
}
