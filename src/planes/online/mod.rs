//! The game's side of a server, with no socket and no screen: news and the time go in, and orders
//! for a socket come out.

mod client;
mod connection;
mod remote;

pub use self::client::Client;
pub use self::connection::Trouble;
pub use self::remote::RemoteMatch;
