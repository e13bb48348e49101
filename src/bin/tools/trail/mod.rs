//! `tools trail`: proposes rounds for the trail, as lines of `assets/trail.txt`.

mod plan;
mod pose;

use std::collections::HashSet;
use std::io::Write;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use hex_chase::chase::{DeepCatalogue, MapCode, Stage, compose};
use hex_chase::seed;

use crate::args::{Threads, chapter};
use crate::choice::Shape;
use crate::choice::likeness::Met;
use crate::search;

/// Sets these searches apart from all others.
const KEY: u64 = u64::from_be_bytes(*b"thetrail");
/// The most tries for one round. The hardest brief takes a small part of this.
const TRIES: u64 = 2000;

#[derive(clap::Args)]
pub struct Args {
    /// The one chapter to propose, 1 to 8 [default: all of them]
    #[arg(long, value_name = "N", value_parser = chapter())]
    chapter: Option<usize>,
    /// The one round of that chapter to propose, 1 to 12
    #[arg(long, value_name = "N", requires = "chapter")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(1..=Stage::PER_CHAPTER as u64))]
    round: Option<usize>,
    /// How many proposals for that round, 1 to 100 [default: 1]
    #[arg(long, value_name = "N", requires = "round")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(1..=100))]
    count: Option<usize>,
    /// 0 to 4294967295. Another seed gives other proposals
    #[arg(long, value_name = "S", default_value_t = 0)]
    #[arg(value_parser = seed::parse, allow_negative_numbers = true)]
    seed: u32,
    #[command(flatten)]
    threads: Threads,
}

impl Args {
    /// The places on the whole trail that are asked for, from 0.
    fn places(&self) -> Range<usize> {
        let first = self.chapter.map_or(0, |number| (number - 1) * Stage::PER_CHAPTER);
        match (self.chapter, self.round) {
            (None, _) => 0..Stage::CHAPTERS * Stage::PER_CHAPTER,
            (_, None) => first..first + Stage::PER_CHAPTER,
            (_, Some(number)) => first + number - 1..first + number,
        }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    args.threads.start()?;
    // A proposal must suit the rounds that stay.
    let mut met = Met::default();
    for stage in Stage::all().filter(|stage| !args.places().contains(&stage.index)) {
        met.insert(stage.round().puzzle().map());
    }
    let shape = |code: MapCode| Shape::of(code.puzzle().map());
    let deep: HashSet<_> =
        DeepCatalogue::embedded()?.entries().map(|(_, it)| shape(it.code())).collect();

    let places: Vec<_> =
        args.places().flat_map(|it| repeat_n(it, args.count.unwrap_or(1))).collect();
    let first_find = |index: usize, is_over: &AtomicBool| {
        let turn = index % args.count.unwrap_or(1);
        let key = [args.seed.into(), turn as u64];
        let mut search = Search { place: places[index], key, tries: 0..TRIES };
        (search.find(is_over), search)
    };
    search::as_ready(places.len(), first_find, |(mut found, mut search)| {
        while found.is_some_and(|it| deep.contains(&shape(it)) || !met.insert(it.puzzle().map())) {
            found = search.find(&AtomicBool::new(false));
        }
        let (chapter, round) =
            (search.place / Stage::PER_CHAPTER, search.place % Stage::PER_CHAPTER);
        let code = found.with_context(|| {
            let (chapter, round) = (chapter + 1, round + 1);
            format!("gave up on round {round} of chapter {chapter}: {TRIES} tries found no new one")
        })?;
        if round == 0 && args.round.is_none() {
            let gap = if search.place == places[0] { "" } else { "\n" };
            writeln!(out, "{gap}# {}. {}", chapter + 1, plan::NAMES[chapter])?;
        }
        writeln!(out, "{code}")?;
        Ok(out.flush()?)
    })
}

/// The search for one proposal, which can go on where that is like another round.
struct Search {
    place: usize,
    key: [u64; 2],
    tries: Range<u64>,
}

impl Search {
    fn find(&mut self, is_over: &AtomicBool) -> Option<MapCode> {
        let (brief, [seed, turn]) = (plan::brief(self.place), self.key);
        self.tries.by_ref().take_while(|_| !is_over.load(Relaxed)).find_map(|number| {
            let code = compose(&brief, &[KEY, seed, self.place as u64, turn, number])?;
            pose::telling(&code.puzzle(), &brief)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_committed_round_meets_its_brief_and_is_like_no_other() {
        let mut met = Met::default();
        for stage in Stage::all() {
            let (round, brief) = (stage.round(), plan::brief(stage.index));
            assert!(brief.is_met_by(round.puzzle()), "{stage:?} misses {brief:?}");
            assert!(brief.is_shown_by(&round), "the dice of {stage:?} hide its ideas");
            assert!(met.insert(round.puzzle().map()), "{stage:?} is like an earlier round");
        }
    }
}
