//! `tools grade`: the par, feints and chances of rounds given as JSON.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::reader::Reader;
use crate::{json, note};

#[derive(clap::Args)]
pub struct Args {
    /// JSON rounds, one after another or in an array; - for standard input
    file: PathBuf,
    /// Add the setup, the sight, the ideas, the tourer's chance and the map code
    #[arg(long)]
    depth: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let (name, input): (String, Box<dyn Read>) = if args.file.as_os_str() == "-" {
        ("standard input".to_owned(), Box::new(io::stdin()))
    } else {
        let name = args.file.display().to_string();
        let file = File::open(&args.file).with_context(|| format!("cannot read {name}"))?;
        (name, Box::new(file))
    };
    let mut reader = Reader::new(input);
    let mut any = false;
    while let Some(puzzle) = reader.next_puzzle().with_context(|| name.clone())? {
        writeln!(out, "{}", json::grade(&puzzle, args.depth)?)?;
        // A program at the other end of two pipes may be waiting for this answer.
        out.flush()?;
        any = true;
    }
    if !any {
        note(&format!("{name} holds no rounds"));
    }
    Ok(())
}
