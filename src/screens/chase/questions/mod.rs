//! How each question looks and reads.

pub mod words;

use self::words::Asking;
use crate::chase::Question;
use crate::ui::kit::*;

/// All that sets a question apart at a glance.
pub struct Look {
    pub name: Asking,
    /// This is the status while the player thinks.
    pub call: Asking,
    /// This line states the task before the first move.
    pub task: Asking,
    pub color: Color,
    /// It gives the colours of the sky at its top and at its bottom.
    pub sky: [Color; 2],
}

pub fn look(question: Question) -> Look {
    let (name, call, task, color, sky) = match question {
        Question::Escape => {
            (Asking::Escape, Asking::NowEscape, Asking::EscapeTask, TEAL, [SKY_TOP, SKY_BOTTOM])
        }
        Question::Catch => (
            Asking::Catch,
            Asking::CatchCall,
            Asking::CatchTask,
            CORAL,
            [0x1d1226, 0x4a2440].map(Color::hex),
        ),
        Question::Build => (
            Asking::Build,
            Asking::BuildCall,
            Asking::BuildTask,
            Color::hex(0x9be36a),
            [0x0c1c1f, 0x1b423c].map(Color::hex),
        ),
        Question::Cut => (
            Asking::Cut,
            Asking::CutCall,
            Asking::CutTask,
            Color::hex(0xd6a2ff),
            [0x171232, 0x3a2a6b].map(Color::hex),
        ),
    };
    Look { name, call, task, color, sky }
}

/// Returns the words for a player who moves the thief, or those for one who moves the guard.
pub fn by_side(
    question: Question,
    as_thief: impl Words + 'static,
    as_guard: Asking,
) -> Box<dyn Words> {
    if question.plays_guard() { Box::new(as_guard) } else { Box::new(as_thief) }
}
