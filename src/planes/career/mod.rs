//! A player's matches, and the scores, experience and awards that they add up to.

mod entry;
mod figures;
mod history;

pub use self::entry::{Entry, Replay, Rival, Score};
pub use self::figures::{Award, Career, Progress, Reward};
pub use self::history::History;
