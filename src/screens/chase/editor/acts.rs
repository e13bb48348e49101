//! What a player can do in the editor.

use super::tools::Tool;
use crate::hex::Hex;
use crate::screens::chase::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Pick(Tool),
    /// A space of the field, pressed or dragged over.
    Space(Hex),
    /// The place of a bridge between two cells.
    Gap(Hex, Hex),
    /// Move the keyboard's cursor.
    Aim(Hex),
    Remove(Hex),
    NextGuard,
    NextQuestion,
    Undo,
    Redo,
    Solution,
    /// Make it deeper, or stop that.
    Deepen,
    Try,
    Share,
    Keep,
}

impl Message for Edit {
    fn pace(&self) -> Pace {
        match self {
            Self::Undo | Self::Redo | Self::Aim(_) => Pace::Held,
            Self::Deepen | Self::Try | Self::Share | Self::Keep => Pace::Once,
            _ => Pace::Quick,
        }
    }
}
