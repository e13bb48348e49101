//! The parts that screens are made of, and the shell that runs them. Nothing here knows a game, or
//! has a window: ordered events go in, and a scene of plain shapes comes out. Time is passed in, so
//! a test can click through everything.
//!
//! A [`Screen`] lays itself out on a [`Page`] with the [`kit`], and answers [`Message`]s.

pub mod font;
pub mod theme;

mod backdrop;
mod caret;
mod context;
mod control;
mod cue;
mod geometry;
mod host;
mod layout;
mod message;
mod page;
mod scene;
mod screen;
mod shell;
mod sprite;
mod text;
mod widgets;
mod words;

pub use self::backdrop::{Backdrop, Row};
pub use self::context::{Context, eased};
pub use self::control::Control;
pub use self::cue::{Cue, Note};
pub use self::geometry::{Point, Rect};
pub use self::host::{
    Cursor, Event, Field, FileNews, FileRequest, Frame, Handover, Host, Input, Keeping, Key,
    Margins, Narration,
};
pub use self::message::{Action, DOUBLE_CLICK, Gesture, Message, Pace};
pub use self::page::{Notice, Page};
pub use self::scene::{Color, Scene, Shape};
pub use self::screen::{Effects, Next, Opened, Screen, Shared};
pub use self::shell::{Router, Shell};
pub use self::sprite::Sprite;
pub use self::text::{Align, wrap};
pub use self::words::{Common, Spoken, Words};
pub use crate::language::Language;

/// All that a screen's file needs: `use crate::ui::kit::*`.
pub mod kit {
    pub use super::font::Font;
    pub use super::layout::{
        ANY, Node, Sizing, canvas, column, flow, grid, icon, layers, row, rows, scroll, space,
    };
    pub use super::theme::*;
    pub use super::widgets::{
        Button, Kind, Text, button, card, field, label, note, sheet, text, title,
    };
    pub use super::{
        Align, Backdrop, Color, Common, Context, Control, Cue, DOUBLE_CLICK, Effects, Gesture, Key,
        Message, Next, Notice, Opened, Pace, Page, Point, Rect, Scene, Screen, Shared, Spoken,
        Sprite, Words, eased,
    };
    pub use crate::{col, layers, phrases, row};
}
