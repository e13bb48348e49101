//! The solution that is printed. Paper has no dice, so it is the round's main line.

use super::words::Phrase;
use crate::chase::{CatchGrade, Depth, Position, Puzzle, Round};

pub struct MainLine {
    /// The round's puzzle, after the bridge of a build or a cut has been changed.
    pub puzzle: Puzzle,
    /// The start, and the position after each turn.
    pub positions: Vec<Position>,
    pub ideas: Vec<Phrase>,
}

impl MainLine {
    pub fn of(round: &Round) -> Self {
        let puzzle = match round.answer() {
            Some(bridge) => round.puzzle().changed(bridge),
            None => round.puzzle().clone(),
        };
        if round.question().plays_guard() {
            let CatchGrade { main_line, ideas, .. } = CatchGrade::of(&puzzle);
            let names = [Phrase::Herd, Phrase::Wait, Phrase::Retreat];
            let ideas = ideas.into_iter().map(|idea| names[idea as usize]).collect();
            Self { puzzle, positions: main_line, ideas }
        } else {
            let Depth { main_line, ideas, .. } = Depth::of(&puzzle);
            let names = [Phrase::Lure, Phrase::Tempo, Phrase::Lasso, Phrase::Fork];
            let ideas = ideas.into_iter().map(|idea| names[idea as usize]).collect();
            Self { puzzle, positions: main_line, ideas }
        }
    }
}
