//! How a round shows in a teacher's lists: its picture, its name and its question.

use super::prelude::*;
use crate::chase::{Difficulty, Question, RoundId};
use crate::screens::chase::thumbnail;

pub fn row_height(cx: &Context) -> f32 {
    56.0 * cx.text_scale()
}

pub fn question(question: Question) -> Phrase {
    [Phrase::Escape, Phrase::Catch, Phrase::Build, Phrase::Cut][question as usize]
}

pub fn difficulty(difficulty: Difficulty) -> Phrase {
    [Phrase::Easy, Phrase::Normal, Phrase::Hard][difficulty as usize]
}

/// Returns a round's question and, for a seed, its guard.
pub fn kind(packed: &Packed, cx: &Context) -> String {
    match packed.id() {
        Some(RoundId::Seeded(_, level)) => {
            format!("{} · {}", cx.say(Phrase::Escape), cx.say(difficulty(level)))
        }
        round => cx.say(round.map(|it| question(it.question()))),
    }
}

/// A button draws its face only while it is in sight, and so only then is a seed's map generated.
pub fn picture<'a>(packed: &'a Packed, class: &'a Class) -> Node<'a> {
    canvas(move |page, area| {
        if let Some(draft) = packed.id().and_then(|round| class.draft(round)) {
            thumbnail(draft).place(page, area);
        }
    })
}

/// Returns what a round's button shows.
pub fn face<'a>(packed: &'a Packed, name: String, about: Text, class: &'a Class) -> Node<'a> {
    let words = col![label(name).left().cut_short(), about.left().cut_short()];
    row![picture(packed, class).wide(54.0).high(50.0), words].gap(GAP).pad(NEAR, 0.0)
}
