//! A sound, as the notes that a host plays.

/// It holds when the note starts and how long it lasts in seconds, its pitch in hertz, and its loudness.
pub type Note = (f32, f32, f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue(pub &'static [Note]);

impl Cue {
    pub const REFUSAL: Self = Self(&[(0.0, 0.07, 196.0, 0.22), (0.08, 0.09, 185.0, 0.22)]);
}
