//! Hex Chase: a thief steps across a map of linked hexagons towards an exit, and a guard steps
//! after him.
//!
//! What this documentation shows is promised to stay. Hidden items are public only for the
//! package's own binaries and tests, and may change in any release.

pub mod chase;
pub mod hex;
pub mod seed;

#[doc(hidden)]
pub mod class;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod planes;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod print;
#[doc(hidden)]
pub mod qr;
#[doc(hidden)]
pub mod screens;
#[doc(hidden)]
pub mod socket;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod ui;

mod checksum;
#[doc(hidden)]
pub mod day;
mod envelope;
mod language;
mod rng;
mod serial;
