//! Text, buttons, fields and cards.

mod button;
mod field;
mod label;
mod sheet;

pub use self::button::{Button, Kind, button};
pub use self::field::field;
pub use self::label::{Text, label, note, text, title};
pub use self::sheet::{card, sheet};
