//! Whole flows through the interface, by clicks and keys, with no window.

mod dates;
mod feel;
mod handover;
mod hints;
mod history;
mod input;
mod kit;
mod links;
mod maps;
mod migrations;
mod modes;
mod monkey;
mod moving;
mod narration;
mod panel;
mod planes;
mod results;
mod returning;
mod review;
mod saving;
mod screens;
mod share;
mod stars;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod text_size;
mod tidy;
mod touch;
mod transfer;
mod truth;
mod tutorial;
mod undo;
