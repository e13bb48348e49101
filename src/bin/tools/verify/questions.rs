//! Checks the order and the mix of a catalogue of questions. Reading it has graded every round.

use hex_chase::chase::QuestionCatalogue;

use crate::choice::likeness::Met;
use crate::choice::question_mix::Mix;

/// Reports each fault, and returns the number of rounds.
pub fn check(catalogue: &QuestionCatalogue, mut report: impl FnMut(String)) -> usize {
    let mut met = Met::default();
    let mut rounds = Vec::new();
    for (question, level, entries) in catalogue.buckets() {
        if !entries.is_sorted() {
            report(format!("the {level} {question} bucket does not run from gentle to deep"));
        }
        for code in entries.iter().map(|entry| entry.code()) {
            let puzzle = code.puzzle();
            if !met.insert(puzzle.map()) {
                report(format!("map {code}: it is an earlier one, or that with a small change"));
            }
            rounds.push(puzzle);
        }
    }
    Mix::of(&rounds).faults().into_iter().for_each(report);
    rounds.len()
}
