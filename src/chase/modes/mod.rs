//! Which round a player is dealt, and the stars that he earns on it.

mod attempt;
mod daily;
mod deck;
mod key;
mod name;
mod pool;
mod rating;
mod stars;
mod topic;
mod trail;

pub use self::attempt::{Attempt, Command, FirstTry, Setback, Standing};
pub use self::daily::DailyKind;
pub use self::deck::Deck;
pub use self::key::{Mode, RoundKey};
pub use self::pool::rating_of;
pub use self::rating::{FirstAttempt, History};
pub use self::stars::Stars;
pub use self::topic::Topic;
pub use self::trail::Trail;
