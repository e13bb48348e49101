//! Which round a player is dealt, and the stars that he earns on it.

mod attempt;
mod daily;
mod deal;
mod deck;
mod ledger;
mod pool;
mod rating;
mod seats;
mod stars;
mod trail;

pub use self::attempt::{Attempt, Merit};
pub use self::daily::DailyKind;
pub use self::deal::{Deal, Mode};
pub use self::deck::Deck;
pub use self::ledger::Ledger;
pub use self::pool::rating_of;
pub use self::rating::{FirstAttempt, History};
pub use self::seats::Seats;
pub use self::stars::{Effort, Help, Stars};
pub use self::trail::Trail;
