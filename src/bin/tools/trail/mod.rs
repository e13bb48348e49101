//! `tools trail`: proposes rounds for the trail, as map codes under the headings of its chapters.

mod order;
mod pose;

use std::collections::HashSet;
use std::io::Write;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use hex_chase::chase::{DeepCatalogue, MapCode, QuestionCatalogue, Stage};
use hex_chase::seed;

use self::order::PlaceOrder;
use crate::args::{Threads, chapter};
use crate::choice::Shape;
use crate::choice::likeness::Met;
use crate::search;

/// Sets these searches apart from all others.
const KEY: u64 = u64::from_be_bytes(*b"thetrail");
/// The most tries for one round.
const TRIES: u64 = 2000;
/// After so many tries, a place's order is eased.
const EXACT_TRIES: u64 = 20;
/// Only the headings of the chapters are read from it.
const LIST: &str = include_str!("../../../../assets/trail.txt");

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
            (None, _) => 0..Stage::COUNT,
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
        met.add(stage.round().puzzle().map());
    }
    let known = known_shapes()?;
    let headings = Vec::from_iter(LIST.lines().filter(|line| line.starts_with("## ")));

    let places: Vec<_> =
        args.places().flat_map(|it| repeat_n(it, args.count.unwrap_or(1))).collect();
    let first_find = |index: usize, is_over: &AtomicBool| {
        let turn = index % args.count.unwrap_or(1);
        let key = [args.seed.into(), turn as u64];
        let mut search = Search { place: places[index], key, tries: 0..TRIES };
        (search.find(is_over), search)
    };
    search::as_ready(places.len(), first_find, |(mut found, mut search)| {
        while found.is_some_and(|it| known.contains(&shape(it)) || !met.insert(it.puzzle().map())) {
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
            writeln!(out, "{gap}{}", headings[chapter])?;
        }
        writeln!(out, "{code}")?;
        Ok(out.flush()?)
    })
}

fn shape(code: MapCode) -> Shape {
    Shape::of(code.puzzle().map())
}

/// Returns the shapes of all maps in the two catalogues of codes, and on the trail.
fn known_shapes() -> Result<HashSet<Shape>> {
    let deep = DeepCatalogue::embedded()?;
    let questions = QuestionCatalogue::embedded()?;
    let mut shapes = HashSet::from_iter(deep.entries().map(|(_, entry)| shape(entry.code())));
    shapes.extend(questions.buckets().flat_map(|it| it.2).map(|entry| shape(entry.code())));
    shapes.extend(Stage::all().map(|stage| Shape::of(stage.round().puzzle().map())));
    Ok(shapes)
}

/// The search for one proposal, which can go on where that is like another round.
struct Search {
    place: usize,
    key: [u64; 2],
    tries: Range<u64>,
}

impl Search {
    fn find(&mut self, is_over: &AtomicBool) -> Option<MapCode> {
        let [seed, turn] = self.key;
        let exact = PlaceOrder::like(Stage::all().nth(self.place)?.round().puzzle());
        let eased = exact.eased();
        self.tries.by_ref().take_while(|_| !is_over.load(Relaxed)).find_map(|number| {
            let order = if number < EXACT_TRIES { &exact } else { &eased };
            order.try_once(&[KEY, seed, self.place as u64, turn, number])
        })
    }
}

#[cfg(test)]
mod tests {
    use hex_chase::chase::Round;

    use super::*;

    #[test]
    fn each_escape_meets_the_brief_of_its_place_and_its_dice_show_its_ideas() {
        let mut escapes = 0;
        for stage in Stage::all() {
            let round = stage.round();
            if let PlaceOrder::Escape(brief) = PlaceOrder::like(round.puzzle()) {
                assert!(brief.is_met_by(round.puzzle()), "{stage:?} misses {brief:?}");
                assert!(brief.is_shown_by(&round), "the dice of {stage:?} hide its ideas");
                escapes += 1;
            }
        }
        assert!(escapes >= Stage::CHAPTERS);
    }

    /// A twin is an escape's map with one or two bridges changed, which `tests/cli/trail.rs` counts.
    #[test]
    fn no_two_maps_are_alike_but_an_escape_and_the_twin_that_follows_it() {
        let rounds = Vec::from_iter(Stage::all().map(Stage::round));
        let may_be_twins = |first: &Round, second: &Round| {
            first.question().is_escape() && second.question().changes_a_bridge()
        };
        for (later, second) in rounds.iter().enumerate() {
            let mut met = Met::default();
            for (earlier, first) in rounds[..later].iter().enumerate() {
                if earlier + 1 < later || !may_be_twins(first, second) {
                    met.add(first.puzzle().map());
                }
            }
            assert!(met.insert(second.puzzle().map()), "{} is like an earlier round", second.id());
        }
    }
}
