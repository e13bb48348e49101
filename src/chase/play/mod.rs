//! A round, its moves so far, and what the coach can say of them.

mod coach;
mod lesson;
pub mod moves;
mod question;
mod round;
mod state;

pub use self::coach::{Coach, Hint, Verdict};
pub use self::lesson::Lesson;
pub use self::question::Question;
pub use self::round::{Round, RoundId};
pub use self::state::{Play, Refusal};
