//! What every layout says of a round.

use super::printout::Numbered;
use super::words::Phrase;
use crate::chase::{Difficulty, Question, Round, RoundId};
use crate::ui::{Context, Language};

/// Returns the user's title, or else the game's.
pub fn title(cx: &Context, title: &str) -> String {
    if title.is_empty() { cx.say(Phrase::Title) } else { title.to_owned() }
}

/// Joins sentences into a paragraph. Chinese has no space between them.
pub fn sentences(cx: &Context, sentences: &[Phrase]) -> String {
    let space = if cx.language == Language::Chinese { "" } else { " " };
    Vec::from_iter(sentences.iter().map(|&sentence| cx.say(sentence))).join(space)
}

pub fn heading(numbered: &Numbered) -> String {
    format!("{}. {}", numbered.number, numbered.name)
}

pub fn question(question: Question) -> Phrase {
    match question {
        Question::Escape => Phrase::Escape,
        Question::Catch => Phrase::Catch,
        Question::Build => Phrase::Build,
        Question::Cut => Phrase::Cut,
    }
}

pub fn guard(round: &Round) -> Phrase {
    match round.puzzle().difficulty() {
        Difficulty::Easy => Phrase::EasyGuard,
        Difficulty::Normal => Phrase::NormalGuard,
        Difficulty::Hard => Phrase::HardGuard,
    }
}

/// Returns the name of the player's figure, and then that of the other.
pub fn figures(question: Question) -> [Phrase; 2] {
    match question.plays_guard() {
        true => [Phrase::Guard, Phrase::Thief],
        false => [Phrase::Thief, Phrase::Guard],
    }
}

/// Tells what to type in the game to open the round. A lesson cannot be typed.
pub fn origin(cx: &Context, round: &Round) -> String {
    match round.id() {
        RoundId::Mapped(code) => cx.fill(Phrase::Code, &[&code.to_string()]),
        RoundId::Seeded(seed, _) => cx.fill(Phrase::Seed, &[&seed, &guard(round)]),
        RoundId::Lesson(_) => String::new(),
    }
}

/// Returns how many moves the player may make, each of which has a box.
pub fn moves_allowed(round: &Round) -> usize {
    let spare = if round.question().plays_guard() { Question::SPARE_MOVES } else { 0 };
    usize::from(round.par()) + spare
}
