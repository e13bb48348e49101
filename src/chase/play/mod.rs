//! A round, its moves so far, and what the coach can say of them.

mod coach;
mod game;
mod lesson;
pub mod moves;
mod round;
mod state;

pub use self::coach::{Coach, Hint, Verdict};
pub use self::game::{Game, Refusal};
pub use self::lesson::Lesson;
pub use self::round::{Round, RoundId};
pub use self::state::Play;
