//! The searches for a catalogue of catches, builds and cuts.

use anyhow::{Result, bail};
use hex_chase::chase::{Order, QuestionCatalogue, QuestionEntry, Theme};

use super::{Made, progress_bar};
use crate::choice::question_mix::{self, Mix};
use crate::poses;

/// Sets the catalogue's searches apart from those of `tools climb`, whose seeds have 32 bits.
const KEY: u64 = u64::from_be_bytes(*b"question");
/// The most tries for one round. The hardest order takes a small part of this.
const PASSES: usize = 500;
/// An order gains a cell after each so many tries, and loses its symmetry after so many in all.
const TRIES_PER_CELL: usize = 3;
const SYMMETRICAL_TRIES: usize = 9;
/// Some ideas hardly ever go with some rings, so a build or a cut gives its idea up after so many.
const THEMED_TRIES: usize = 2;
/// After so many, it takes a ring of any size.
const RINGED_TRIES: usize = 7;

pub fn search() -> Result<Made> {
    let orders = question_mix::orders();
    let progress = progress_bar("ask", orders.len() as u64, "rounds")?;
    let eased = |order: &Order, pass: usize| Order {
        cells: (order.cells + pass / TRIES_PER_CELL).min(*Order::CELLS.end()),
        symmetry: order.symmetry.filter(|_| pass < SYMMETRICAL_TRIES),
        theme: if order.question.changes_a_bridge() && pass >= THEMED_TRIES {
            Theme::Any
        } else {
            order.theme.clone()
        },
        ring: if pass < RINGED_TRIES { order.ring.clone() } else { 0..=usize::MAX },
        ..order.clone()
    };
    let mut entries = Vec::new();
    poses::run(&orders, eased, KEY, PASSES, |code| {
        entries.push(QuestionEntry::new(code)?);
        progress.inc(1);
        Ok(())
    })?;
    let rounds = Vec::from_iter(entries.iter().map(|entry| entry.code().puzzle()));
    if let Some(fault) = Mix::of(&rounds).faults().first() {
        bail!("the searches gave a wrong mix: {fault}. Nothing was written");
    }
    let summary = format!("{} catches, builds and cuts", entries.len());
    Ok(Made { bytes: QuestionCatalogue::of(entries).encode(), summary })
}

#[cfg(test)]
mod tests {
    use hex_chase::chase::{Question, pose};

    use super::*;

    /// The whole search is too slow for a test, but any change to it moves its first rounds too.
    #[test]
    fn first_tries_at_each_question_find_rounds_of_the_committed_file() {
        let orders = question_mix::orders();
        for question in Question::BEYOND_ESCAPE {
            let own = (0..).zip(&orders).filter(|(_, order)| order.question == question);
            let mut found =
                own.filter_map(|(index, order)| pose(order, &[KEY, index, 0], poses::EFFORT));
            assert!(
                found.any(|code| QuestionCatalogue::built_in().iter().any(|it| it.code() == code))
            );
        }
    }
}
