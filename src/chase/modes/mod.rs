//! Which round a player is dealt, and the stars that he earns on it.

mod daily;
mod deck;
mod lesson;
mod rating;

pub use self::deck::Deck;
pub use self::lesson::Lesson;
pub use self::rating::{Effort, Rating};
