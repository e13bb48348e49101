//! Whole flows through the interface, by clicks and keys, with no window.

mod links;
mod moving;
mod narration;
mod panel;
mod results;
mod screens;
#[path = "../support/mod.rs"]
mod support;
mod touch;
