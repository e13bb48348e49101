//! How clients hear of a change, whichever process they are connected to.
//!
//! A transaction yields a [`Bulletin`]. The [`Bus`] takes each other process the part that concerns
//! its clients, and each process's [`Hub`] tells them, in the order of each room's revisions.

mod aims;
mod bulletin;
mod bus;
mod clients;
mod hub;
mod order;
mod pacing;

pub use self::aims::Aim;
pub use self::bulletin::{Bulletin, News, RoomNews, Show};
pub use self::bus::{Bus, Carrier, Packet};
pub use self::clients::Outgoing;
pub use self::hub::Hub;
