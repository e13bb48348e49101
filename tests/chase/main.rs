//! The rules, the solver, the grades, the generator and the seed parser.

mod generator;
mod grading;
mod guard;
mod reference;
mod rules;
mod seeds;

use hex_chase::chase::{Cell, Difficulty, Play, Round, Setup};
use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

fn cell(play: &Play, index: usize) -> Cell {
    play.round().puzzle().map().cells().iter().nth(index).unwrap()
}

/// A round on a small map that is written out in a test.
fn small_round(
    seed: u32,
    difficulty: Difficulty,
    cells: &[[i32; 2]],
    links: &[[usize; 2]],
    [thief, guard, exit]: [usize; 3],
) -> Play {
    let setup = Setup { difficulty, cells: cells.into(), links: links.into(), thief, guard, exit };
    Play::new(Round::new(seed, setup.validate().unwrap()).unwrap())
}
