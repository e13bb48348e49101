//! `tools planes attack`: a level's shots at layouts from standard input.

use std::io::{self, BufRead, BufReader, Write};

use anyhow::{Context, Result, ensure};
use hex_chase::planes::{Layout, LayoutError, Level};
use hex_chase::text::decoded;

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
    let mut lines = Lines { input: BufReader::new(decoded(io::stdin())), after_cr: false };
    let mut any = false;
    for number in 1_u64.. {
        let place = || format!("line {number}");
        let Some(line) = lines.read().with_context(place)? else { break };
        let layout = match line.parse::<Layout>() {
            // A blank line, or a spreadsheet's empty row.
            Err(LayoutError::Count(0)) => continue,
            layout => layout.with_context(place)?,
        };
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

/// Lines that end in LF, CR or both.
struct Lines<R> {
    input: R,
    /// An LF that comes next belongs to the last line. Waiting for it would hold back the answer.
    after_cr: bool,
}

impl<R: BufRead> Lines<R> {
    fn read(&mut self) -> Result<Option<String>> {
        let mut bytes = Vec::new();
        loop {
            let Some(&byte) = self.input.fill_buf()?.first() else {
                if bytes.is_empty() {
                    return Ok(None);
                }
                break;
            };
            self.input.consume(1);
            match (byte, std::mem::replace(&mut self.after_cr, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => break,
                _ => bytes.push(byte),
            }
            ensure!(bytes.len() <= MAX_LINE_BYTES, "it passes the limit of {MAX_LINE_BYTES} bytes");
        }
        ensure!(
            !bytes.contains(&0),
            "its NUL bytes suggest UTF-16 with no byte order mark: save it as UTF-8"
        );
        String::from_utf8(bytes).ok().context("it is not UTF-8 text: save it as UTF-8").map(Some)
    }
}
