//! The top line of a screen: the count of wins, and which round this is.

use super::layout::Layout;
use super::table::{Mode, Table};
use crate::chase::Lesson;
use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::scene::Scene;
use crate::ui::strings::Phrase;
use crate::ui::text::Align;
use crate::ui::theme::{TEXT, TEXT_DIM};
use crate::ui::view::View;

pub fn draw_wins(scene: &mut Scene, view: &View, area: Rect, wins: u32) {
    scene.label(&view.say_with(Phrase::Wins, &[&wins]), area, Align::Left, Font::bold(17.0), TEXT);
}

pub fn draw(scene: &mut Scene, view: &View, layout: &Layout, table: &Table, wins: u32) {
    draw_wins(scene, view, layout.wins, wins);
    scene.label(&round_name(view, table), layout.seed, Align::Right, Font::regular(16.0), TEXT_DIM);
}

/// The seed or, for a lesson, which has none, its number.
pub fn round_name(view: &View, table: &Table) -> String {
    match table.mode() {
        Mode::Lesson(lesson) => {
            view.say_with(Phrase::LessonOf, &[&(lesson as usize + 1), &Lesson::ALL.len()])
        }
        _ => view.say_with(Phrase::Seed, &[&table.play().round().seed()]),
    }
}
