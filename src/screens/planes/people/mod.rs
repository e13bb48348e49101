//! The screens of a player's account on a server, of his friends, and of the rankings.

mod account;
mod choices;
mod devices;
mod friends;
mod history;
mod parts;
mod person;
mod present;
mod rankings;

pub use self::account::AccountScreen;
pub use self::devices::{DeleteSheet, NewDeviceSheet, SignInSheet};
pub use self::friends::FriendsScreen;
pub use self::person::PersonSheet;
pub use self::present::PresentSheet;
pub use self::rankings::RankingsScreen;
