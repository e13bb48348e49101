//! `tools planes attack`: a level's shots at layouts from standard input.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use hex_chase::planes::{Layout, Level};

use super::{Character, shots};
use crate::note;

/// The longest line that is read.
const MAX_LINE_BYTES: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, advanced, expert or master
    #[arg(long, value_name = "L")]
    level: Level,
    #[command(flatten)]
    character: Character,
}

pub fn run(Args { level, character }: &Args, out: &mut impl Write) -> Result<()> {
    let tree = character.tree_for(&[*level])?;
    let gunner = character.gunner(*level, tree.as_ref());
    let mut input =
        BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(io::stdin()));
    let mut any = false;
    for number in 1_u64.. {
        let place = || format!("line {number}");
        let Some(line) = next_line(&mut input).with_context(place)? else { break };
        // Joining files leaves their byte order marks between the lines.
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        let layout: Layout = line.parse().with_context(place)?;
        let cells: Vec<String> = shots(&gunner, layout).map(|cell| cell.to_string()).collect();
        writeln!(out, "{}", cells.join(" "))?;
        // A program at the other end of two pipes may be waiting for this answer.
        out.flush()?;
        any = true;
    }
    if !any {
        note("standard input holds no layouts");
    }
    Ok(())
}

fn next_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)?;
    ensure!(bytes.len() <= MAX_LINE_BYTES, "it passes the limit of {MAX_LINE_BYTES} bytes");
    ensure!(
        !bytes.contains(&0),
        "its NUL bytes suggest UTF-16 with no byte order mark: save it as UTF-8"
    );
    let line = String::from_utf8(bytes).ok().context("it is not UTF-8 text")?;
    Ok(Some(line).filter(|line| !line.is_empty()))
}
