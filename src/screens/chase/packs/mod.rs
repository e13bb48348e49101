//! Packs as a pupil uses them: their list, one pack's sheet, and handing in.

mod add;
mod hand_in;
mod list;
mod one;

pub use self::add::AddSheet;
pub use self::hand_in::HandInSheet;
pub use self::list::{PackList, create};
pub use self::one::PackSheet;
