//! The player's name and picture.

use super::prelude::*;
use crate::store::Record;

pub const AVATARS: [Sprite; protocol::AVATARS as usize] =
    [Sprite::Plane, Sprite::Thief, Sprite::Guard, Sprite::Gate, Sprite::Moon, Sprite::Burst];

pub fn nickname(cx: &Context, record: &Record) -> Text {
    label(record.name().unwrap_or_else(|| cx.say(Phrase::Pilot))).cut_short()
}

pub fn portrait<'a>(avatar: u32) -> Node<'a> {
    let sprite = AVATARS[avatar as usize % AVATARS.len()];
    let tint = if sprite == Sprite::Plane { TEAL } else { Color::WHITE };
    // The chase's figures leave room round themselves for its bridges.
    let share =
        if matches!(sprite, Sprite::Thief | Sprite::Guard | Sprite::Gate) { 0.92 } else { 0.7 };
    canvas(move |page, area| {
        page.scene.sprite(sprite, area.centre(), area.w.min(area.h) * share, tint)
    })
}
