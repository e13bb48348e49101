//! `tools verify`: holds every round of a catalogue, and their mix, to what is promised.

mod deep;
mod questions;
mod seeded;

use std::io::Write;

use anyhow::{Result, ensure};
use hex_chase::chase::AnyCatalogue;

use crate::note;
use crate::source::Source;

pub fn run(source: &Source, out: &mut impl Write) -> Result<()> {
    let mut faults = 0;
    let report = |fault: String| {
        faults += 1;
        note(&fault);
    };
    let rounds = match source.catalogue()? {
        AnyCatalogue::Seeded(catalogue) => seeded::check(&catalogue, report),
        AnyCatalogue::Deep(catalogue) => deep::check(&catalogue, report),
        AnyCatalogue::Questions(catalogue) => questions::check(&catalogue, report),
    };
    ensure!(faults == 0, "{source} is not sound (rounds: {rounds}, faults: {faults})");
    Ok(writeln!(out, "{source}: all {rounds} rounds are sound")?)
}
