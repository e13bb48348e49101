//! What controls and keys tell a screen.

use std::any::Any;
use std::rc::Rc;

use super::host::FileNews;

/// For this many seconds, a second click or key press is taken as part of the first.
pub const DOUBLE_CLICK: f64 = 0.5;

/// Something that a player can ask of a screen. It also names the control that sends it.
pub trait Message: Clone + PartialEq + 'static {
    fn pace(&self) -> Pace {
        Pace::Once
    }
}

impl Message for FileNews {}

/// How soon a message may come again.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// A quick second press is half of a double click, and is dropped.
    Once,
    /// Every press counts.
    Quick,
    /// Every press counts, and it goes on while its key or button is held.
    Held,
}

/// What the player did to the control that sent a message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    /// It was let go after a long time.
    LongPress,
    /// It is held, and has fired before.
    Repeat,
    /// A text field has new content.
    Edit,
    /// A drag has begun on it.
    Lift,
    /// A drag is over this cell.
    Carry,
    /// The drag that began on it is over no cell.
    CarryOff,
    /// The drag that began on it has ended, or was interrupted.
    Drop,
    Cancel,
}

/// A message of any screen's type.
#[derive(Clone)]
pub struct Action {
    message: Rc<dyn Any>,
    equals: fn(&Self, &Self) -> bool,
    pub(super) pace: Pace,
}

impl Action {
    /// The message, if it is of this type.
    pub fn get<M: Message>(&self) -> Option<M> {
        self.message.downcast_ref().cloned()
    }
}

impl<M: Message> From<M> for Action {
    fn from(message: M) -> Self {
        let equals = |a: &Self, b: &Self| a.message.downcast_ref::<M>() == b.message.downcast_ref();
        Self { pace: message.pace(), message: Rc::new(message), equals }
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}
