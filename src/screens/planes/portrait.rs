//! The player's name and picture.

use super::prelude::*;
use crate::store::Record;

pub const AVATARS: [Sprite; protocol::AVATARS as usize] =
    [art::PLANE, art::THIEF, art::GUARD, art::GATE, art::MOON, art::BURST];

pub fn nickname(cx: &Context, record: &Record) -> Text {
    label(record.name().unwrap_or_else(|| cx.say(Phrase::Pilot))).cut_short()
}

pub fn portrait<'a>(avatar: u32) -> Node<'a> {
    let sprite = AVATARS[avatar as usize % AVATARS.len()];
    let tint = if sprite == art::PLANE { TEAL } else { Color::WHITE };
    // The chase's figures leave room round themselves for its bridges.
    let share = if matches!(sprite, art::THIEF | art::GUARD | art::GATE) { 0.92 } else { 0.7 };
    canvas(move |page, area| {
        page.scene.sprite(sprite, area.centre(), area.w.min(area.h) * share, tint)
    })
}
