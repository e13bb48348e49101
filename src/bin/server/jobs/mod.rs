//! Everything that changes the database. A [`Job`] is one transaction, which locks the accounts and
//! the rooms that it concerns and nothing else. It tells nobody: it yields a bulletin.

mod accounts;
mod chat;
mod ending;
mod friends;
mod invitations;
mod job;
mod moves;
mod orders;
mod presence;
mod quick;
mod recovery;
mod requests;
mod seats;
mod shots;
mod transaction;
mod turns;
mod worker;

pub use self::accounts::Claim;
pub use self::job::Job;
pub use self::moves::cell;
pub use self::orders::Order;
pub use self::presence::Hello;
pub use self::recovery::join_database;
pub use self::transaction::{Key, Outcome, Rules, Who};
pub use self::turns::Subject;
pub use self::worker::{Breakdown, Worker};
