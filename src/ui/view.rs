//! What every screen needs to know to lay itself out.

use std::fmt::Display;

use super::geometry::Rect;
use super::host::{Host, Input};
use super::strings::{Language, Words};

// The smallest width and height of each layout. A window that holds none shows one scaled down.
const UPRIGHT: (f32, f32) = (320.0, 440.0);
const LOW: (f32, f32) = (480.0, 320.0);
const SQUAT: (f32, f32) = (540.0, 240.0);
/// The short and long side of the largest canvas. A larger window shows it scaled up.
const LARGEST: (f32, f32) = (720.0, 900.0);
/// A window is taken to be at least this large, or a sliver would get a canvas of endless length.
const LEAST_SIDE: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct View {
    /// The whole window, in the scene's units.
    pub window: Rect,
    /// The part of it within the host's margins.
    pub canvas: Rect,
    /// The host's points for each unit.
    pub zoom: f32,
    pub host: Host,
    pub language: Language,
    /// Whether the player wants sound.
    pub sound: bool,
    pub now: f64,
    /// As [`Input::utc`].
    pub utc: f64,
}

impl View {
    pub fn new(&Input { now, utc, width, height, host, .. }: &Input, language: Language) -> Self {
        let margins = host.margins;
        let w = (width - margins.left - margins.right).max(LEAST_SIDE);
        let h = (height - margins.top - margins.bottom).max(LEAST_SIDE);
        let canvas = Rect::new(margins.left, margins.top, w, h);
        let window = Rect::new(0.0, 0.0, width.max(LEAST_SIDE), height.max(LEAST_SIDE));

        let fits = [UPRIGHT, LOW, SQUAT].map(|least| (w / least.0).min(h / least.1));
        let shrunk = fits.into_iter().fold(0.0, f32::max).min(1.0);
        let zoom = shrunk * (w.min(h) / LARGEST.0).min(w.max(h) / LARGEST.1).max(1.0);
        let [window, canvas] = [window, canvas].map(|area| area.scaled(1.0 / zoom));
        Self { window, canvas, zoom, host, language, sound: true, now, utc }
    }

    /// The space that a screen leaves at its left and right.
    pub fn gutter(&self) -> f32 {
        if self.canvas.w < 500.0 { 10.0 } else { 18.0 }
    }

    /// Whether the canvas is too low to stack things, like a phone on its side.
    pub fn is_low(&self) -> bool {
        self.canvas.h < 479.5 && self.canvas.w > LOW.0 - 0.5
    }

    /// Whether it is lower still, like a small phone on its side under the browser's bars.
    pub fn is_squat(&self) -> bool {
        self.canvas.h < LOW.1 - 0.5
    }

    pub fn say(&self, phrase: impl Words) -> &'static str {
        phrase.text(self.language)
    }

    /// A phrase with each `{}` filled in, in order. A `{}` within a value stays as it is.
    pub fn say_with(&self, phrase: impl Words, values: &[&dyn Display]) -> String {
        filled(self.say(phrase), values)
    }

    /// How far along, from 0 to 1, a motion is that began at `since` and lasts `seconds`.
    pub fn progress(&self, since: f64, seconds: f64) -> f32 {
        if self.host.reduced_motion {
            return 1.0;
        }
        ((self.now - since) / seconds).clamp(0.0, 1.0) as f32
    }
}

fn filled(phrase: &str, values: &[&dyn Display]) -> String {
    let mut values = values.iter();
    let mut text = String::new();
    for piece in phrase.split_inclusive("{}") {
        text += piece.trim_end_matches("{}");
        text.extend(values.next().filter(|_| piece.ends_with("{}")).map(ToString::to_string));
    }
    text
}

/// Turns steady progress into motion that starts and stops gently.
pub fn eased(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
