//! `tools planes habits`: what it gains a level to lean on a player's past layouts.

use std::io::Write;

use anyhow::Result;
use hex_chase::planes::{Gunner, Habits, Layout, Level, Temperament};
use rayon::prelude::*;

use super::{Character, shots};

/// How many players of each kind are played.
const PLAYERS: u32 = 500;

/// A kind of player. It gives the layout of one of them, in one of his matches.
type Kind = fn(u32, u32) -> Layout;

const KINDS: [(&str, Kind); 4] = [
    ("always one layout", |player, _| any(player, 0)),
    ("three layouts in turn", |player, round| any(player, round % 3)),
    ("one plane always the same", |player, round| {
        let kept = any(player, 0).planes()[player as usize % 3];
        let mut tries = (0..).map(|attempt| any(player, attempt * 16 + round));
        tries.find(|layout| layout.planes().contains(&kept)).expect("the tries have no end")
    }),
    ("no habit", any),
];

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, advanced, expert or master
    #[arg(long, value_name = "L", default_value_t = Level::Master)]
    level: Level,
    #[command(flatten)]
    character: Character,
}

pub fn run(Args { level, character }: &Args, out: &mut impl Write) -> Result<()> {
    let (tree, memory) = (character.tree_for(&[*level])?, Habits::MEMORY as u32);
    writeln!(
        out,
        "{level}: mean shots against {PLAYERS} players of each kind, after {memory} matches"
    )?;
    writeln!(out, "{:26} {:>8} {:>8}", "", "plain", "learning")?;
    for (name, kind) in KINDS {
        let mean = |remembered: u32| {
            let length = |player| {
                let past: Vec<Layout> = (0..remembered).map(|round| kind(player, round)).collect();
                let (seed, habits) = (character.seed.wrapping_add(player), Habits::of(&past));
                let gunner = Gunner { seed, habits, ..character.gunner(*level, tree.as_ref()) };
                shots(&gunner, kind(player, memory)).count()
            };
            (0..PLAYERS).into_par_iter().map(length).sum::<usize>() as f64 / f64::from(PLAYERS)
        };
        writeln!(out, "{name:26} {:8.2} {:8.2}", mean(0), mean(memory))?;
    }
    Ok(())
}

/// A layout at random, the same for the same two numbers.
fn any(player: u32, number: u32) -> Layout {
    Temperament::Analytical.place(number.wrapping_mul(PLAYERS).wrapping_add(player))
}
