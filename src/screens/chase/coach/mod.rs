//! The coach's words, and which of them go with a hint.

pub mod spoken;
pub mod words;

pub(super) mod wording;
