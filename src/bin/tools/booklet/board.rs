//! A map in black and white. Each piece has a shape and a word of its own.

use std::f32::consts::TAU;

use hex_chase::chase::{Bridge, Cell, Position, Puzzle};
use hex_chase::ui::font::Font;
use hex_chase::ui::{Align, Context, Point, Rect};

use super::pages::{BLACK, Pages, WHITE};
use super::words::Phrase;
use crate::diagram::{Centres, visits};

/// From the middle of a cell to the next, on a map to play on. A coin of 24 mm covers neither a
/// neighbour nor the whole of a bridge.
pub const FULL_PITCH: f32 = 27.0;
/// A cell's width from side to side, in pitches.
const CELL: f32 = 22.0 / FULL_PITCH;
const FROM_TIP_TO_TIP: f32 = CELL * 1.1547;
const GATE_GREY: f32 = 0.82;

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
        (self.centres.height + FROM_TIP_TO_TIP) * self.pitch
    }

    /// To play on.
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

    /// With the player's way along a line of play, which begins at the start.
    pub fn draw_solved(&self, pages: &mut Pages, cx: &Context, middle: Point, line: &[Position]) {
        let way = Vec::from_iter(line.iter().map(|&at| self.puzzle.question().own_cell(at)));
        let is_walked = |[a, b]: [Cell; 2]| way.windows(2).any(|it| it == [a, b] || it == [b, a]);
        self.draw_map(pages, middle, |link| if is_walked(link) { 0.26 } else { 0.06 });
        for cell in self.puzzle.map().cells().iter() {
            let (at, numbers) = (self.centre(cell, middle), visits(&way[1..], cell));
            let initial = match cell {
                _ if cell == line[0].thief => Some((Phrase::ThiefInitial, BLACK)),
                _ if cell == line[0].guard => Some((Phrase::GuardInitial, WHITE)),
                _ => None,
            };
            // A figure and the numbers share their cell.
            let is_shared = initial.is_some() && !numbers.is_empty();
            let (apart, size) = if is_shared { (0.18 * self.pitch, 0.36) } else { (0.0, 0.56) };
            if let Some((letter, ink)) = initial {
                let (at, font) =
                    (at - Point::new(0.0, apart), Font::bold(0.62 * size * self.pitch));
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
        self.draw_figure(pages, at, 0.36, false);
        let is_built = self.puzzle.map().linked(a).contains(b);
        let arm =
            if is_built { Point::new(0.11, 0.0) } else { Point::new(0.08, 0.08) } * self.pitch;
        for arm in [arm, Point::new(-arm.y, arm.x)] {
            pages.line(&[at - arm, at + arm], 0.05 * self.pitch, BLACK);
        }
    }

    /// `width` gives that of each bridge, in pitches.
    fn draw_map(&self, pages: &mut Pages, middle: Point, width: impl Fn([Cell; 2]) -> f32) {
        let map = self.puzzle.map();
        for link in map.links().map(<[Cell; 2]>::from) {
            pages.line(&link.map(|it| self.centre(it, middle)), width(link) * self.pitch, BLACK);
        }
        let edge = (0.017 * self.pitch).max(0.25);
        for cell in map.cells().iter() {
            let hexagon = |share: f32| {
                let radius = share * FROM_TIP_TO_TIP * self.pitch / 2.0;
                let angles = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|corner| corner * TAU / 6.0);
                angles.map(|it| self.centre(cell, middle) + Point::new(it.sin(), it.cos()) * radius)
            };
            pages.polygon(&hexagon(1.0), WHITE, edge);
            if cell == self.puzzle.exit() {
                pages.polygon(&hexagon(0.85), GATE_GREY, 2.0 * edge);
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
