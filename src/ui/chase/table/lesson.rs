//! What the tutorial says, as the player's own moves call for it.

use crate::chase::{Coach, Lesson, Play};
use crate::ui::strings::Phrase;

/// A lesson's name, and the thought that its result leaves.
pub fn phrases(lesson: Lesson) -> [Phrase; 2] {
    match lesson {
        Lesson::Bridges => [Phrase::Bridges, Phrase::BridgesLearnt],
        Lesson::Guard => [Phrase::TheGuard, Phrase::GuardLearnt],
        Lesson::Lure => [Phrase::TheLure, Phrase::LureLearnt],
    }
}

pub fn advice(lesson: Lesson, play: &Play) -> Phrase {
    let (puzzle, at) = (play.round().puzzle(), play.position());
    let [thief, guard] =
        [at.thief, at.guard].map(|cell| puzzle.map().distance(cell, puzzle.exit()));
    match (lesson, play.moves().is_empty()) {
        _ if Coach::new(puzzle).hint(at).is_none() => Phrase::LessonAstray,
        (Lesson::Bridges, true) => Phrase::BridgesOpening,
        (Lesson::Bridges, false) => Phrase::BridgesLater,
        (Lesson::Guard, true) => Phrase::GuardOpening,
        (Lesson::Guard, false) => Phrase::GuardLater,
        (Lesson::Lure, true) => Phrase::LureOpening,
        (Lesson::Lure, false) if thief < guard => Phrase::LureBehind,
        (Lesson::Lure, false) if play.moves().len() == 1 => Phrase::LureTaken,
        (Lesson::Lure, false) => Phrase::LureAhead,
    }
}
