//! `tools generate`: searches for rounds and writes a catalogue.

mod deep;
mod questions;
mod seeded;

use std::path::{Path, PathBuf};

use anyhow::Result;
use hex_chase::chase::DeepCatalogue;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::{Output, Threads};
use crate::choice::mix::FULL_SIZE;
use crate::note;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write [default: assets/catalogue.bin, assets/deep.bin or assets/questions.bin]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    of_seeds: seeded::Args,
    /// Climb to deep rounds instead of searching seeds
    #[arg(long)]
    deep: bool,
    /// Search for catches, builds and cuts instead
    #[arg(long, conflicts_with_all = ["of_seeds", "deep", "count"])]
    questions: bool,
    /// Deep rounds to make, 1 to 10000
    #[arg(long, value_name = "N", default_value_t = FULL_SIZE as u16, requires = "deep")]
    // clap waives `requires` beside a flag that conflicts with the required one.
    #[arg(conflicts_with = "of_seeds")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=DeepCatalogue::MAX_ROUNDS as i64))]
    count: u16,
    #[command(flatten)]
    threads: Threads,
}

/// A catalogue's file, and a few words on what it holds.
struct Made {
    bytes: Vec<u8>,
    summary: String,
}

pub fn run(args: &Args) -> Result<()> {
    // The file that a build embeds, as seen from the top of the sources.
    let built_in = match args {
        Args { deep: true, .. } => "assets/deep.bin",
        Args { questions: true, .. } => "assets/questions.bin",
        _ => "assets/catalogue.bin",
    };
    let path = args.out.as_deref().unwrap_or(Path::new(built_in));
    let output = Output::check(path, built_in)?;
    args.threads.start()?;
    let Made { bytes, summary } = match args {
        Args { deep: true, .. } => deep::search(args.count.into()),
        Args { questions: true, .. } => questions::search(),
        _ => seeded::search(&args.of_seeds),
    }?;
    output.replace(&bytes)?;
    note(&format!("wrote {}: {summary}, in {} bytes", path.display(), bytes.len()));
    Ok(())
}

fn progress_bar(name: &str, length: u64, unit: &str) -> Result<ProgressBar> {
    let template = format!("{name:>6} {{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left");
    let style = ProgressStyle::with_template(&template)?;
    Ok(ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear))
}
