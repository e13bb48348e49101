//! The search of seeds for a catalogue.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, ensure};
use hex_chase::chase::{Catalogue, Difficulty, Entry, check_promises, generate_graded};
use indicatif::ProgressIterator;

use super::{Made, progress_bar};
use crate::args::{seed_count, seed_range};
use crate::choice::{Candidate, Recipe, Shortlist, Taken};
use crate::search;

const ADVICE: &str = "Nothing was written. Widen --seeds or lower --per-difficulty";

#[derive(clap::Args)]
#[group(id = "of_seeds", conflicts_with = "deep")]
pub struct Args {
    /// The seeds to search at each difficulty, B excluded
    #[arg(long, value_name = "A..B", default_value = "100000..600000")]
    #[arg(value_parser = seed_range, allow_hyphen_values = true)]
    seeds: RangeInclusive<u32>,
    /// Rounds to keep at each difficulty, 1 to 100000
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=Catalogue::MAX_PER_DIFFICULTY as i64))]
    per_difficulty: u32,
}

pub fn search(args: &Args) -> Result<Made> {
    let (seeds, size) = (seed_count(&args.seeds), args.per_difficulty);
    ensure!(seeds >= size.into(), "too few seeds: {seeds} for buckets of {size}. {ADVICE}");

    let mut buckets: [Vec<Entry>; 3] = Default::default();
    let mut taken = Taken::default();
    // Hard rounds are the rarest, so a range that is too short fails soonest there.
    for (bucket, difficulty) in buckets.iter_mut().zip(Difficulty::ALL).rev() {
        *bucket = shortlist(difficulty, args)?.finish(&mut taken).map_err(|lack| {
            anyhow!("too few seeds for the {difficulty} bucket: {lack}. {ADVICE}")
        })?;
    }
    Ok(Made {
        bytes: Catalogue::new(buckets)?.encode(),
        summary: format!("the best {} rounds of {} seeds in all", 3 * size, 3 * seeds),
    })
}

/// Searches every seed at one difficulty.
fn shortlist(difficulty: Difficulty, args: &Args) -> Result<Shortlist> {
    let progress = progress_bar(&difficulty.to_string(), seed_count(&args.seeds), "seeds")?;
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
