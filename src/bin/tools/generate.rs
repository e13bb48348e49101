//! `tools generate`: searches seeds and writes a catalogue.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use hex_chase::chase::{Catalogue, Difficulty, Entry, check_promises, generate_graded};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator, ProgressStyle};

use crate::args::{Output, Threads, seed_count, seed_range};
use crate::choice::{Candidate, Recipe, Shortlist, Taken};
use crate::{note, search};

/// The file that a build embeds, as seen from the top of the sources.
const BUILT_IN: &str = "assets/catalogue.bin";
const ADVICE: &str = "Nothing was written. Widen --seeds or lower --per-difficulty";

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE", default_value = BUILT_IN)]
    out: PathBuf,
    /// The seeds to search at each difficulty, B excluded
    #[arg(long, value_name = "A..B", default_value = "100000..600000")]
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
    let output = Output::check(&args.out, BUILT_IN)?;
    let (seeds, size) = (seed_count(&args.seeds), args.per_difficulty);
    ensure!(seeds >= size.into(), "too few seeds: {seeds} for buckets of {size}. {ADVICE}");
    args.threads.start()?;

    let mut buckets: [Vec<Entry>; 3] = Default::default();
    let mut taken = Taken::default();
    // Hard rounds are the rarest, so a range that is too short fails soonest there.
    for (bucket, difficulty) in buckets.iter_mut().zip(Difficulty::ALL).rev() {
        *bucket = shortlist(difficulty, args)?.finish(&mut taken).map_err(|lack| {
            anyhow!("too few seeds for the {difficulty} bucket: {lack}. {ADVICE}")
        })?;
    }
    let bytes = Catalogue::new(buckets)?.encode();
    output.replace(&bytes)?;
    note(&format!(
        "wrote {}: the best {} rounds of {} seeds in all, in {} bytes",
        args.out.display(),
        3 * size,
        3 * seeds,
        bytes.len()
    ));
    Ok(())
}

/// Searches every seed at one difficulty.
fn shortlist(difficulty: Difficulty, args: &Args) -> Result<Shortlist> {
    let style =
        ProgressStyle::with_template("{prefix:>6} {wide_bar} {pos}/{len} seeds, {eta} left")?;
    let progress = ProgressBar::new(seed_count(&args.seeds))
        .with_style(style)
        .with_prefix(difficulty.to_string())
        .with_finish(ProgressFinish::AndClear);

    let mut shortlist = Shortlist::new(Recipe::of(difficulty), args.per_difficulty as usize);
    let candidates = search::in_order(args.seeds.clone(), |seed| candidate(seed, difficulty));
    for candidate in candidates.progress_with(progress) {
        if let Some(candidate) = candidate? {
            shortlist.offer(candidate);
        }
    }
    Ok(shortlist)
}

fn candidate(seed: u32, difficulty: Difficulty) -> Result<Option<Candidate>> {
    let (round, grade) = generate_graded(seed, difficulty);
    check_promises(&round, &grade)
        .with_context(|| format!("the {difficulty} round of seed {seed} breaks a promise"))?;
    Ok(Candidate::of(&round, &grade))
}
