//! The game's side of a server, with no socket and no screen: news and the time go in, and orders
//! for a socket come out.

mod client;
mod connection;
mod people;
mod remote;
mod replies;
mod seats;
mod timing;

pub use self::client::{AccountChange, Client};
pub use self::connection::Trouble;
pub use self::people::{FriendOutcome, People};
pub use self::remote::RemoteMatch;
