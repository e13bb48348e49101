//! The parts that screens are made of. `C` is the type of command that a screen's controls give.

mod button;
mod field;
mod interaction;
mod row;
mod sheet;

pub use button::{Button, card, option};
pub use field::TextField;
pub use interaction::{DOUBLE_CLICK, Interaction, Look, SLOP};
pub use row::{CommandButton, ROW_GAP, row, row_with_gap, rows};
pub use sheet::{Paragraph, SheetLayout};
