//! The tutorial's script: one plane to place, and three shots to make as told.

use super::rules::{Cell, Chart, Layout, Plane};

/// They leave the lower part of the board to the third.
const PLACED: [&str; 2] = ["C1:up", "H1:up"];
/// After the script, the likeliest heads find the other two in three shots.
const TARGET: &str = "C2:up J3:right F6:left";
/// A miss, a hit and a head.
const SHOTS: [&str; 3] = ["D8", "C3", "C2"];

/// The cell that the script asks for after these shots. None once it has ended.
pub fn next_shot(chart: &Chart) -> Option<Cell> {
    SHOTS.get(chart.shots().len())?.parse().ok()
}

pub(super) fn placed() -> Vec<Plane> {
    PLACED.iter().filter_map(|plane| plane.parse().ok()).collect()
}

pub(super) fn target() -> Layout {
    TARGET.parse().expect("the tutor's planes do not overlap")
}
