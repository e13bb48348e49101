//! `tools planes generate`: searches the master's tree and writes it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hex_chase::planes::{Layout, Tree};
use indicatif::{ProgressBar, ProgressStyle};

use super::search::{Search, WORST};
use crate::args::{Output, Threads};
use crate::note;

/// The file that a build embeds, as seen from the top of the sources.
const BUILT_IN: &str = "assets/planes.bin";

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE", default_value = BUILT_IN)]
    out: PathBuf,
    /// Shots to try at each point, 1 to 3. Each one more takes ten times the time and memory
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=3))]
    width: u8,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    let output = Output::check(&args.out, BUILT_IN)?;
    args.threads.start()?;
    let style =
        ProgressStyle::with_template("{spinner} {pos} large positions searched, {elapsed}")?;
    let progress = ProgressBar::no_length().with_style(style);
    let found = Search::new(args.width.into(), &progress).run();
    progress.finish_and_clear();

    let (shots, root) = found.with_context(|| {
        format!("no tree of this width keeps within {WORST} shots. Nothing was written")
    })?;
    let bytes = Tree::new(&root).encode();
    output.replace(&bytes)?;
    let mean = f64::from(shots) / Layout::all().len() as f64;
    note(&format!(
        "wrote {}: a mean of {mean:.4} shots, in {} bytes",
        args.out.display(),
        bytes.len()
    ));
    Ok(())
}
