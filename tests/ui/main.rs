//! Whole flows through the interface, by clicks and keys, with no window.

mod moving;
mod panel;
mod results;
mod screens;
#[path = "../support/mod.rs"]
mod support;
