//! The rules of Planes, and its AI.

mod ai;
mod driver;
mod geometry;
mod nickname;
mod play;

use hex_chase::planes::{Cell, Layout};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn layout(text: &str) -> Layout {
    text.parse().unwrap()
}
