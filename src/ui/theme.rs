//! The colours and measures that every screen shares.

use super::scene::Color;

pub const SKY_TOP: Color = Color::hex(0x111830);
pub const SKY_BOTTOM: Color = Color::hex(0x283463);
pub const GROUND: Color = Color::hex(0x0b1022);

pub const TEXT: Color = Color::hex(0xeef1fa);
pub const TEXT_DIM: Color = Color::hex(0xaab4d4);
pub const TEXT_ON_GOLD: Color = Color::hex(0x1a1a2c);

/// The thief and his moves.
pub const TEAL: Color = Color::hex(0x3fd6c0);
/// The guard.
pub const RED: Color = Color::hex(0xe2543e);
/// The guard's red, light enough to read as text.
pub const CORAL: Color = Color::hex(0xff8f7a);
/// The exit and the main button.
pub const GOLD: Color = Color::hex(0xffc857);

pub const CARD: Color = Color::hex(0x19213f);
pub const CONTROL: Color = Color::hex(0x273153);
pub const CHOSEN: Color = Color::hex(0x1c4354);
pub const EDGE: Color = Color::hex(0x46557f);

/// The height of a button, and the least size of anything to be tapped.
pub const TOUCH: f32 = 44.0;
pub const CONTROL_RADIUS: f32 = 11.0;
pub const CARD_RADIUS: f32 = 18.0;

/// The scale of spacing: between lines of a list, between buttons, between the parts of a screen,
/// and between paragraphs.
pub const TIGHT: f32 = 4.0;
pub const NEAR: f32 = 6.0;
pub const GAP: f32 = 8.0;
pub const APART: f32 = 12.0;

/// The scale of type, at a text size of 100%.
#[derive(Clone, Copy)]
pub enum Size {
    Small = 13,
    Body = 15,
    Large = 17,
    Title = 22,
    Headline = 29,
    Display = 39,
}
