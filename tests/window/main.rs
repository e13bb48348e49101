//! The real game in a real window, driven by real clicks. `.ci/window-test` runs it under Xvfb.
//!
//! A windowless twin gets the same input. It tells where to click, and which words the window must
//! then show; those are looked for in a screenshot, pixel by pixel.

#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod dropping;
mod harness;
mod input;
mod installed;
mod playing;
mod server;
mod surroundings;
mod wine;
