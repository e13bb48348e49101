//! Which round a player is dealt, and the stars that he earns on it.

mod attempt;
mod daily;
mod deal;
mod deck;
mod ledger;
mod seats;
mod stars;

pub use self::attempt::{Attempt, Merit};
pub use self::deal::{Deal, Mode};
pub use self::deck::Deck;
pub use self::ledger::Ledger;
pub use self::seats::Seats;
pub use self::stars::{Effort, Stars};
