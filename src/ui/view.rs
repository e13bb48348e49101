//! What every screen needs to know to lay itself out.

use super::geometry::Rect;
use super::strings::{Language, Phrase};

/// The short and long side of the smallest canvas. A smaller window shows it scaled down.
const SMALLEST: (f32, f32) = (320.0, 480.0);
/// The short and long side of the largest canvas. A larger window shows it scaled up.
const LARGEST: (f32, f32) = (720.0, 900.0);
/// A window is taken to be at least this large, or a sliver would get a canvas of endless length.
const LEAST_SIDE: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct View {
    /// The whole window, in the scene's units.
    pub canvas: Rect,
    /// The host's points for each unit.
    pub zoom: f32,
    pub language: Language,
    pub now: f64,
}

impl View {
    pub fn new(width: f32, height: f32, language: Language, now: f64) -> Self {
        let window = Rect::new(0.0, 0.0, width.max(LEAST_SIDE), height.max(LEAST_SIDE));
        let fit = |(short, long): (f32, f32)| {
            (window.w.min(window.h) / short).min(window.w.max(window.h) / long)
        };
        let zoom = fit(SMALLEST).min(1.0) * fit(LARGEST).max(1.0);
        Self { canvas: window.scaled(1.0 / zoom), zoom, language, now }
    }

    /// Whether the canvas is too low to stack things, like a phone on its side.
    pub fn is_low(&self) -> bool {
        self.canvas.h < SMALLEST.1 - 0.5
    }

    pub fn say(&self, phrase: Phrase) -> &'static str {
        phrase.text(self.language)
    }

    /// A phrase with each `{}` filled in, in order.
    pub fn say_with(&self, phrase: Phrase, values: &[&dyn std::fmt::Display]) -> String {
        let fill = |text: String, value: &&dyn std::fmt::Display| {
            text.replacen("{}", &value.to_string(), 1)
        };
        values.iter().fold(self.say(phrase).to_owned(), fill)
    }

    /// How far along, from 0 to 1, something is that began at `since` and lasts `seconds`.
    pub fn progress(&self, since: f64, seconds: f64) -> f32 {
        ((self.now - since) / seconds).clamp(0.0, 1.0) as f32
    }
}

/// Turns steady progress into motion that starts and stops gently.
pub fn eased(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
