//! The rules, the solver, the coach, the grades, the generator, the climber, the catalogues, the modes,
//! map codes and the seed parser.

mod choice;
mod climb;
mod coach;
mod codes;
mod deep_catalogue;
mod depth;
mod edit;
mod explain;
mod generator;
mod grading;
mod guard;
mod hints;
mod modes;
mod newcomers;
mod newcomers_asked;
mod questions;
mod rating;
mod reasons;
mod reference;
mod reference_catch;
mod reference_depth;
mod rules;
#[path = "../support/seeded.rs"]
mod seeded;
mod seeds;

use hex_chase::chase::{Cell, Difficulty, Play, Round, Setup};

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
