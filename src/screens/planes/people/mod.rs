//! The screens of a player's account on a server, of his friends, and of the rankings.

mod account;
mod devices;
mod friends;
mod history;
mod parts;
mod person;
mod rankings;

pub use self::account::AccountScreen;
pub use self::devices::{DeleteSheet, NewDeviceSheet, SignInSheet};
pub use self::friends::FriendsScreen;
pub use self::person::{PersonSheet, PresentSheet};
pub use self::rankings::RankingsScreen;
