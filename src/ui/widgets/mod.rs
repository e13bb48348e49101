//! The parts that screens are made of. `C` is the type of command that a screen's controls give.

mod button;
mod field;
mod interaction;

pub use button::{Button, card, option};
pub use field::TextField;
pub use interaction::{DOUBLE_CLICK, Interaction, Look};
