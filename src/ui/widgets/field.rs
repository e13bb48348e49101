//! A one-line text field with a caret.

use std::ops::Range;

use super::Look;
use super::interaction::DOUBLE_CLICK;
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::scene::Scene;
use crate::ui::text::Align;
use crate::ui::theme::{CONTROL_RADIUS, CORAL, EDGE, SKY_TOP, TEAL, TEXT, TEXT_DIM};
use crate::ui::view::View;

const FONT: Font = Font::regular(17.0);
const PADDING: f32 = 13.0;
/// Seconds that the caret shows, and then hides.
const BLINK: f64 = 0.55;
/// After so many changes the caret stays on, and an idle window draws nothing.
const BLINKS: f64 = 6.0;

pub struct TextField {
    chars: Vec<char>,
    /// Anything beyond this many characters is dropped.
    capacity: usize,
    /// How many characters lie before the caret.
    caret: usize,
    all_selected: bool,
    /// When the caret last moved. It blinks from then.
    touched: f64,
    clicked: f64,
}

impl TextField {
    pub fn new(capacity: usize) -> Self {
        Self {
            chars: Vec::new(),
            capacity,
            caret: 0,
            all_selected: false,
            touched: 0.0,
            clicked: f64::NEG_INFINITY,
        }
    }

    pub fn content(&self) -> String {
        self.chars.iter().collect()
    }

    pub fn replace(&mut self, text: &str, now: f64) {
        self.all_selected = true;
        self.insert(text, now);
    }

    /// Puts text in at the caret, less the line break that comes with a copied line.
    pub fn insert(&mut self, text: &str, now: f64) {
        if self.all_selected {
            self.remove(0..self.chars.len());
        }
        let room = self.capacity - self.chars.len();
        let added: Vec<char> = text.trim_matches(char::is_control).chars().take(room).collect();
        self.chars.splice(self.caret..self.caret, added.iter().copied());
        self.move_caret(self.caret + added.len(), now);
    }

    pub fn key(&mut self, key: Key, now: f64) {
        let (before, end) = (self.caret.saturating_sub(1), self.chars.len());
        let after = end.min(self.caret + 1);
        match key {
            Key::Space => return self.insert(" ", now),
            Key::Backspace | Key::Delete if self.all_selected => self.remove(0..end),
            Key::Backspace => self.remove(before..self.caret),
            Key::Delete => self.remove(self.caret..after),
            Key::Left if !self.all_selected => self.caret = before,
            Key::Right => self.caret = after,
            Key::Left | Key::Home => self.caret = 0,
            Key::End | Key::SelectAll => self.caret = end,
            _ => return,
        }
        self.move_caret(self.caret, now);
        self.all_selected = key == Key::SelectAll;
    }

    /// Puts the caret at the gap nearest to a click. A double click selects everything.
    pub fn click(&mut self, area: Rect, x: f32, now: f64) {
        let shown = self.shown(area);
        let miss = |&gap: &usize| (area.x + PADDING + self.width(shown.start..gap) - x).abs();
        let nearest = (shown.start..=shown.end).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        let is_double = nearest == Some(self.caret) && now < self.clicked + DOUBLE_CLICK;
        self.move_caret(nearest.unwrap_or(self.caret), now);
        (self.all_selected, self.clicked) = (is_double, now);
    }

    /// When the caret next shows or hides.
    pub fn next_blink(&self, now: f64) -> Option<f64> {
        let blinks = self.blinks(now);
        (blinks < BLINKS).then_some(self.touched + (blinks + 1.0) * BLINK)
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        view: &View,
        area: Rect,
        placeholder: &str,
        faulty: bool,
        look: Look,
    ) {
        let border = match look {
            _ if faulty => (2.0, CORAL),
            Look { focused: true, .. } => (2.0, TEXT),
            Look { hovered: true, .. } => (1.0, TEXT_DIM),
            _ => (1.0, EDGE),
        };
        scene.framed(area, CONTROL_RADIUS, SKY_TOP, border);

        let (line, shown) = (area.inset(PADDING, 0.0).at_most(area.w, 22.0), self.shown(area));
        if self.chars.is_empty() {
            let font = Font::regular(15.0);
            scene.label(placeholder, line.inset(2.0, 0.0), Align::Left, font, TEXT_DIM);
        }
        if view.host.own_editor {
            return;
        }
        if look.focused && self.all_selected {
            scene.fill(Rect { w: self.width(shown.clone()), ..line }, 2.0, TEAL.faded(0.35));
        }
        scene.label(&self.slice(shown.clone()), line, Align::Left, FONT, TEXT);
        if look.focused && self.blinks(view.now) % 2.0 == 0.0 {
            let x = line.x + self.width(shown.start..self.caret);
            scene.fill(Rect { x: x - 1.0, w: 2.0, ..line }, 1.0, TEAL);
        }
    }

    /// The characters that fit the field, scrolled so that the caret is among them.
    fn shown(&self, area: Rect) -> Range<usize> {
        let fits = |range| self.width(range) <= area.w - 2.0 * PADDING;
        let starts = (0..self.caret).rev().take_while(|&start| fits(start..self.caret));
        let start = starts.last().unwrap_or(self.caret);
        let end = (self.caret..=self.chars.len()).take_while(|&end| fits(start..end)).last();
        start..end.unwrap_or(self.caret)
    }

    /// As it is drawn: a pasted line break shows as a space.
    fn slice(&self, range: Range<usize>) -> String {
        self.chars[range].iter().map(|&c| if c.is_control() { ' ' } else { c }).collect()
    }

    fn width(&self, range: Range<usize>) -> f32 {
        FONT.width(&self.slice(range))
    }

    fn blinks(&self, now: f64) -> f64 {
        ((now - self.touched) / BLINK).floor().min(BLINKS)
    }

    fn remove(&mut self, range: Range<usize>) {
        self.caret = range.start;
        self.chars.drain(range);
    }

    fn move_caret(&mut self, caret: usize, now: f64) {
        (self.caret, self.all_selected, self.touched) = (caret, false, now);
    }
}
