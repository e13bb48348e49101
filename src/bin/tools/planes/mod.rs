//! `tools planes`: searches and measures the AI of Planes. A file holds each subcommand.

mod attack;
mod generate;
mod habits;
mod search;
mod stats;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use hex_chase::planes::{Answer, Cell, Chart, Gunner, Layout, Level, Temperament, Tree};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Search the master's tree of shots, and write it
    Generate(generate::Args),
    /// Print each level's mean, worst and histogram of shots over all layouts
    Stats(stats::Args),
    /// Read layouts from standard input, one a line, and print a level's shots at each
    Attack(attack::Args),
    /// Compare the shots that players with fixed habits last, with and without learning
    Habits(habits::Args),
}

pub fn run(command: &Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Generate(args) => generate::run(args),
        Command::Stats(args) => stats::run(args, out),
        Command::Attack(args) => attack::run(args, out),
        Command::Habits(args) => habits::run(args, out),
    }
}

/// All that makes a gunner but its level.
#[derive(clap::Args)]
struct Character {
    /// Varies the shots, 0 to 4294967295
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = hex_chase::seed::parse, allow_hyphen_values = true)]
    seed: u32,
    /// aggressive, defensive, analytical or unpredictable
    #[arg(long, value_name = "T", default_value_t = Temperament::Analytical)]
    temperament: Temperament,
    /// The master's tree, made by `tools planes generate` [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
}

impl Character {
    /// The tree, if one is named or one of the levels needs it.
    fn tree_for(&self, levels: &[Level]) -> Result<Option<Tree>> {
        Ok(match &self.tree {
            Some(path) => {
                Some(Tree::read(path).with_context(|| format!("cannot read {}", path.display()))?)
            }
            None if levels.contains(&Level::Master) => Some(Tree::embedded()?.clone()),
            None => None,
        })
    }

    fn gunner<'a>(&self, level: Level, tree: Option<&'a Tree>) -> Gunner<'a> {
        Gunner { temperament: self.temperament, tree, ..Gunner::new(level, self.seed) }
    }
}

/// The shots that destroy a layout.
fn shots(gunner: &Gunner, layout: Layout) -> impl Iterator<Item = Cell> {
    let mut chart = Chart::default();
    std::iter::from_fn(move || Some(chart.fire(gunner.aim(&chart)?, layout).cell))
}

/// The layouts that give each kind of answer to a shot.
fn split(layouts: &[Layout], cell: Cell) -> [Vec<Layout>; Answer::KINDS] {
    let mut parts = [const { Vec::new() }; Answer::KINDS];
    layouts.iter().for_each(|&layout| parts[layout.answer(cell).kind()].push(layout));
    parts
}
