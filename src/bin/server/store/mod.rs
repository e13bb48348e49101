//! The database, which holds all that the server must not forget, and all that its processes share.
//!
//! Only this folder has SQL. Each subject is a narrow type round a [`Session`], as in
//! `Rooms(db).lock(code)`. The SQL keeps to what SQLite and PostgreSQL have in common, but for locks.
//! Only PostgreSQL needs `channel.rs`, and only SQLite `mistyped.rs`, `orphans.rs` and `traces.rs`.

mod accounts;
pub mod channel;
mod chat;
mod complaints;
mod connections;
mod copy;
mod damage;
mod database;
mod erasing;
mod file;
mod friends;
mod invitations;
mod location;
mod locks;
mod mail;
mod matches;
mod mistyped;
mod orphans;
mod processes;
mod queue;
mod rankings;
mod requests;
mod rooms;
mod session;
mod tokens;
mod traces;
mod writers;

pub use self::accounts::{Accounts, Standing};
pub use self::chat::Chat;
pub use self::complaints::{Complaint, Complaints};
pub use self::connections::{Connected, Connections};
pub use self::copy::{Copied, copy};
pub use self::damage::Damage;
pub use self::database::Store;
pub use self::erasing::Erasing;
pub use self::friends::Friends;
pub use self::invitations::Invitations;
pub use self::location::Location;
pub use self::locks::{Locks, is_conflict};
pub use self::mail::Mail;
pub use self::matches::Matches;
pub use self::orphans::set_orphans_aside;
pub use self::processes::{Processes, StoredClock, lease_session};
pub use self::queue::{Queue, Waiting};
pub use self::rankings::Ratings;
pub use self::requests::Requests;
pub use self::rooms::{Rooms, Seats};
pub use self::session::Session;
pub use self::tokens::{Tokens, hashed};
pub use self::traces::remove_traces;
pub use self::writers::Writers;
