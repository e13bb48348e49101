//! `tools grade`: the par, feints and chances of a pack's rounds.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use hex_chase::pack::{Reader, file_name, open};

use crate::{json, note};

#[derive(clap::Args)]
pub struct Args {
    /// A pack, its link, or any JSON rounds, one after another or in an array; - for standard input
    file: PathBuf,
    /// Add the setup, the sight, the ideas, the tourer's chance and the map code
    #[arg(long)]
    depth: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let name = file_name(&args.file);
    let input = open(&args.file).with_context(|| format!("cannot read {name}"))?;
    let mut reader = Reader::new(input);
    let mut any = false;
    while let Some(found) = reader.next_round().with_context(|| name.clone())? {
        writeln!(out, "{}", json::grade(&found.puzzle, args.depth)?)?;
        // A program at the other end of two pipes may be waiting for this answer.
        out.flush()?;
        any = true;
    }
    if !any {
        note(&format!("{name} holds no rounds"));
    }
    Ok(())
}
