//! Something on a page that can be pressed.

use super::geometry::{Point, Rect};
use super::host::Field;
use super::message::Action;

#[derive(Clone)]
pub struct Control {
    pub action: Action,
    /// What a screen reader calls it. One with no name is not offered, and is only there to refuse.
    pub name: String,
    pub area: Rect,
    /// The part of that which no list cuts off.
    pub shown: Rect,
    pub role: Role,
    /// The order of Tab and of a screen reader. Equal ranks go as they were laid out.
    pub rank: i8,
    pub is_draggable: bool,
    /// A drag is over a cell only within this distance of its middle.
    pub grip: f32,
}

#[derive(Clone, PartialEq)]
pub enum Role {
    Button,
    /// One of a set, and whether it is the one that holds.
    Choice(bool),
    /// A part of a board, which Tab passes over. It also takes a click within this distance of its
    /// middle.
    Cell(f32),
    Field(Editor),
}

#[derive(Clone, PartialEq)]
pub struct Editor {
    pub field: Field,
    /// Whether it takes what is typed while something else has the focus.
    pub catches_typing: bool,
    /// Each place where a click can put the caret: its `x`, and the bytes after it.
    pub stops: Vec<(f32, usize)>,
}

impl Control {
    /// The ranks: a board that is offered first, the controls of a header, and a board that is
    /// offered last. All others have rank 0.
    pub const FIRST: i8 = -1;
    pub const LATE: i8 = 1;
    pub const LAST: i8 = 2;

    pub(super) fn is_field(&self) -> bool {
        matches!(self.role, Role::Field(_))
    }

    /// Whether a click at a point may be meant for it.
    pub(super) fn reaches(&self, at: Point) -> bool {
        let distance = self.area.centre().distance(at);
        let is_near = matches!(self.role, Role::Cell(reach) if distance <= reach);
        is_near && self.shown == self.area || self.shown.h > 0.0 && self.shown.contains(at)
    }

    pub(super) fn is_cell(&self) -> bool {
        matches!(self.role, Role::Cell(_))
    }
}
