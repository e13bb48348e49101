//! What every screen may know: the window, the language, the size of text and the time.

use super::font::Font;
use super::geometry::Rect;
use super::host::{Host, Input};
use super::theme::Size;
use super::words::{self, Spoken, Words};
use crate::day::Day;
use crate::language::Language;

// The smallest width and height of each layout. A window that holds none shows one scaled down.
const UPRIGHT: (f32, f32) = (320.0, 440.0);
const LOW: (f32, f32) = (480.0, 320.0);
const SQUAT: (f32, f32) = (540.0, 240.0);
/// The short and long side of the largest canvas. A larger window shows it scaled up.
const LARGEST: (f32, f32) = (720.0, 900.0);
/// A window is taken to be at least this large, or a sliver would get a canvas of endless length.
const LEAST_SIDE: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Context {
    /// The whole window, in the scene's units.
    pub window: Rect,
    /// The part of it within the host's margins.
    pub canvas: Rect,
    /// The host's points for each unit.
    pub zoom: f32,
    pub host: Host,
    pub language: Language,
    pub now: f64,
    /// As [`Input::utc`].
    pub utc: f64,
}

impl Context {
    /// `host` is that of the input, with the player's settings applied.
    pub fn new(
        &Input { now, utc, width, height, .. }: &Input,
        host: Host,
        language: Language,
    ) -> Self {
        let margins = host.margins;
        let w = (width - margins.left - margins.right).max(LEAST_SIDE);
        let h = (height - margins.top - margins.bottom).max(LEAST_SIDE);
        let canvas = Rect::new(margins.left, margins.top, w, h);
        let window = Rect::new(0.0, 0.0, width.max(LEAST_SIDE), height.max(LEAST_SIDE));

        let fits = [UPRIGHT, LOW, SQUAT].map(|least| (w / least.0).min(h / least.1));
        let shrunk = fits.into_iter().fold(0.0, f32::max).min(1.0);
        let zoom = shrunk * (w.min(h) / LARGEST.0).min(w.max(h) / LARGEST.1).max(1.0);
        let [window, canvas] = [window, canvas].map(|area| area.scaled(1.0 / zoom));
        Self { window, canvas, zoom, host, language, now, utc }
    }

    /// For words that go to no screen.
    pub fn plain(language: Language) -> Self {
        Self::new(&Input::default(), Host::default(), language)
    }

    /// The date where the player is.
    pub fn today(&self) -> Day {
        Day::at(self.local_time())
    }

    /// When that next changes, on the clock of `now`.
    pub fn midnight(&self) -> f64 {
        self.now + Day::seconds_left(self.local_time())
    }

    fn local_time(&self) -> f64 {
        self.utc + f64::from(self.host.utc_offset)
    }

    /// The player's own name for the key that lies where a US keyboard has this lower-case letter.
    pub fn key_cap(&self, place: char) -> String {
        let index = (place as usize).wrapping_sub('a' as usize);
        let cap = self.host.key_caps.and_then(|caps| caps.get(index).copied());
        cap.unwrap_or(place).to_uppercase().collect()
    }

    /// The space that a screen leaves at its left and right.
    pub fn gutter(&self) -> f32 {
        if self.canvas.w < 500.0 { 10.0 } else { 18.0 }
    }

    /// Whether the canvas is too low to stack things, like a phone on its side.
    pub fn is_low(&self) -> bool {
        self.canvas.h < 479.5 && self.canvas.w > LOW.0 - 0.5
    }

    /// Whether it is as high as usual, and has room for two columns.
    pub fn is_wide(&self) -> bool {
        !self.is_low() && self.canvas.w >= 760.0 && self.canvas.w > self.canvas.h
    }

    /// Whether it is lower than a [low](Self::is_low) one, like a small phone on its side under the browser's bars.
    pub fn is_squat(&self) -> bool {
        self.canvas.h < LOW.1 - 0.5
    }

    /// How many times the usual size the reader wants text.
    pub fn text_scale(&self) -> f32 {
        1.0 + f32::from(self.host.larger_text) / 100.0
    }

    /// Whether the canvas is high enough for what needs this height at the usual size of text.
    pub fn has_height(&self, height: f32) -> bool {
        self.canvas.h >= height * self.text_scale()
    }

    /// A step of the scale of type, at the reader's size.
    pub fn font(&self, size: Size, bold: bool) -> Font {
        Font { size: f32::from(size as u8) * self.text_scale(), bold }
    }

    /// The space between a card's edge and its content.
    pub fn padding(&self) -> f32 {
        if self.canvas.w >= 360.0 && self.has_height(600.0) { 18.0 } else { 10.0 }
    }

    pub fn say(&self, words: impl Words) -> String {
        words.text(self.language).into_owned()
    }

    /// Returns a phrase with its [placeholders](words::fill) filled in.
    pub fn fill(&self, phrase: impl Words, values: &[&dyn Words]) -> String {
        let values = Vec::from_iter(values.iter().map(|value| value.text(self.language)));
        words::fill(&phrase.text(self.language), &values)
    }

    /// Items in one sentence, for a screen reader.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(&self.say(Spoken::Separator))
    }

    /// How far along, from 0 to 1, a motion is that began at `since` and lasts `seconds`.
    pub fn progress(&self, since: f64, seconds: f64) -> f32 {
        if self.host.reduced_motion {
            return 1.0;
        }
        ((self.now - since) / seconds).clamp(0.0, 1.0) as f32
    }
}

/// Turns steady progress into motion that starts and stops gently.
pub fn eased(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
