//! Many climbs on all threads, whose rounds come in order and unlike each other.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use hex_chase::chase::{Climber, MapCode};

use crate::choice::likeness::Met;
use crate::search;

/// Hands `take` one round from each of `count` climbers. It fails at the first climber that has
/// found none after `effort` steps. The steps of polish come on top.
pub fn run(
    count: usize,
    climber: impl Fn(usize) -> Climber + Sync,
    effort: u64,
    mut take: impl FnMut(MapCode) -> Result<()>,
) -> Result<()> {
    let climb = |climber: &mut Climber, is_over: &AtomicBool| {
        (climber.steps()..effort + u64::from(climber.goal().polish()))
            .take_while(|_| !is_over.load(Relaxed))
            .find_map(|_| climber.step())
    };
    let first_find = |index, is_over: &AtomicBool| {
        let mut climber = climber(index);
        (index, climb(&mut climber, is_over), climber)
    };
    let mut met = Met::default();
    search::as_ready(count, first_find, |(index, mut found, mut climber)| {
        while found.is_some_and(|code| !met.insert(code.puzzle().map())) {
            found = climb(&mut climber, &AtomicBool::new(false));
        }
        take(found.with_context(|| {
            let (number, goal) = (index + 1, climber.goal());
            format!("gave up on round {number} of {count}: {effort} steps found none with {goal}")
        })?)
    })
}
