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
    /// This line announces it as the main daily.
    pub of_the_day: Asking,
    pub color: Color,
    /// It tints a bridge that the player may take or change, and is light enough to stand out from any tile.
    pub bridge: Color,
    /// It gives the colours of the sky at its top and at its bottom.
    pub sky: [Color; 2],
}

pub fn look(question: Question) -> Look {
    match question {
        Question::Escape => Look {
            name: Asking::Escape,
            call: Asking::NowEscape,
            task: Asking::EscapeTask,
            of_the_day: Asking::EscapeOfTheDay,
            color: TEAL,
            bridge: Color::hex(0x6ff5df),
            sky: [SKY_TOP, SKY_BOTTOM],
        },
        Question::Catch => Look {
            name: Asking::Catch,
            call: Asking::CatchCall,
            task: Asking::CatchTask,
            of_the_day: Asking::CatchOfTheDay,
            color: CORAL,
            bridge: Color::hex(0xffbfae),
            sky: [0x1d1226, 0x4a2440].map(Color::hex),
        },
        Question::Build => Look {
            name: Asking::Build,
            call: Asking::BuildCall,
            task: Asking::BuildTask,
            of_the_day: Asking::BuildOfTheDay,
            color: Color::hex(0x9be36a),
            bridge: Color::hex(0xa9f075),
            sky: [0x0c1c1f, 0x1b423c].map(Color::hex),
        },
        Question::Cut => Look {
            name: Asking::Cut,
            call: Asking::CutCall,
            task: Asking::CutTask,
            of_the_day: Asking::CutOfTheDay,
            color: Color::hex(0xd6a2ff),
            bridge: Color::hex(0xe4c0ff),
            sky: [0x171232, 0x3a2a6b].map(Color::hex),
        },
    }
}

/// Returns the words for a player who moves the thief, or those for one who moves the guard.
pub fn by_side(
    question: Question,
    as_thief: impl Words + 'static,
    as_guard: Asking,
) -> Box<dyn Words> {
    if question.plays_guard() { Box::new(as_guard) } else { Box::new(as_thief) }
}
