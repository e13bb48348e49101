//! `tools generate`: searches seeds and writes a catalogue.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use hex_chase::chase::{Catalogue, Difficulty, Entry, Grade, check_promises, generate};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::{Threads, seed_range};
use crate::{note, search};

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE", default_value = "assets/catalogue.bin")]
    out: PathBuf,
    /// The seeds to search at each difficulty, B excluded
    #[arg(long, value_name = "A..B", default_value = "100000..1000000")]
    #[arg(value_parser = seed_range, allow_hyphen_values = true)]
    seeds: RangeInclusive<u32>,
    /// Rounds to keep at each difficulty, 1 to 100000
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=Catalogue::MAX_PER_DIFFICULTY as i64))]
    per_difficulty: u32,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Result<()> {
    let cannot_write = || format!("cannot write {}", args.out.display());
    // A trial run refuses a bad path now. Holding the file open instead would leave it behind
    // when the search is interrupted.
    open(&args.out).and_then(|file| Ok(file.discard()?)).with_context(cannot_write)?;
    args.threads.start()?;

    let mut buckets: [Vec<Entry>; 3] = Default::default();
    for (bucket, difficulty) in buckets.iter_mut().zip(Difficulty::ALL) {
        *bucket = fill(difficulty, args.seeds.clone(), args.per_difficulty as usize)?;
    }
    let bytes = Catalogue::new(buckets)?.encode();
    write(&args.out, &bytes).with_context(cannot_write)?;
    let (count, size) = (args.per_difficulty, bytes.len());
    note(&format!("wrote {}: {count} rounds a difficulty, {size} bytes", args.out.display()));
    Ok(())
}

/// The first rounds that suit the difficulty. Other fair rounds make up any shortfall.
fn fill(difficulty: Difficulty, seeds: RangeInclusive<u32>, wanted: usize) -> Result<Vec<Entry>> {
    let style =
        ProgressStyle::with_template("{prefix:>6} {wide_bar} {pos}/{len} rounds, {eta} left")?;
    let progress = ProgressBar::new(wanted as u64)
        .with_style(style)
        .with_prefix(difficulty.to_string())
        .with_finish(ProgressFinish::AndClear);

    let (mut kept, mut spare) = (Vec::new(), Vec::new());
    for entry in search::in_order(seeds, |seed| graded(seed, difficulty)) {
        match entry? {
            Some(entry) if suits(difficulty, &entry) => kept.push(entry),
            Some(entry) if spare.len() < wanted => spare.push(entry),
            _ => {}
        }
        progress.set_position(kept.len() as u64);
        if kept.len() == wanted {
            break;
        }
    }
    kept.extend(spare);
    kept.truncate(wanted);
    ensure!(
        kept.len() == wanted,
        "too few seeds: they give {} {difficulty} rounds, not {wanted}. Widen --seeds or lower \
         --per-difficulty. Nothing was written",
        kept.len()
    );
    Ok(kept)
}

/// The seed's round, validated and graded. None if it is relaxed.
fn graded(seed: u32, difficulty: Difficulty) -> Result<Option<Entry>> {
    let round = generate(seed, difficulty);
    let grade = Grade::of(round.puzzle());
    check_promises(&round, &grade)
        .with_context(|| format!("the {difficulty} round of seed {seed} breaks a promise"))?;
    Ok(grade.feints.filter(|_| round.relaxed() == 0).map(|feints| Entry::new(&round, feints)))
}

/// An easy round should be short and need one idea at most. The others should need a feint.
fn suits(difficulty: Difficulty, entry: &Entry) -> bool {
    match difficulty {
        Difficulty::Easy => entry.par <= 7 && entry.feints <= 1,
        Difficulty::Normal | Difficulty::Hard => entry.feints >= 1,
    }
}

/// A temporary file that takes the place of `path` only when it is committed.
fn open(path: &Path) -> Result<AtomicWriteFile> {
    ensure!(path.is_file() || !path.exists(), "it is not a regular file");
    Ok(AtomicWriteFile::open(path)?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = open(path)?;
    file.write_all(bytes)?;
    Ok(file.commit()?)
}
