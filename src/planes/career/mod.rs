//! A player's matches, and the scores, experience and awards that they add up to.

mod deeds;
mod entry;
mod figures;
mod history;

pub use self::deeds::{Award, Deeds, Progress, rank_of};
pub use self::entry::{Entry, Replay, Rival, Score};
pub use self::figures::{Career, Reward};
pub use self::history::History;
