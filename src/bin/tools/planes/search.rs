//! The search for the master's tree: the fewest shots in all, over every layout.
//!
//! At each point a scout plays out the best-scoring shots by the score alone. The few that do best
//! there are then searched in earnest, with all that can follow them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;

use hex_chase::planes::{Answer, Branch, Cell, CellSet, Layout, Odds, PLANES};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::split;

/// No layout may take more shots.
pub const WORST: u32 = 16;
/// Above so many layouts the tries run side by side. Below, each must beat the last.
const PARALLEL: usize = 1000;
/// The scout plays out the shots that have one of so many best scores.
const SCOUTED: usize = 6;
/// The memory is in so many parts, so that threads seldom wait for each other.
const SHARDS: usize = 64;

pub struct Search<'a> {
    /// How many shots are tried at each point.
    width: usize,
    /// It ranks the tries. With no scout of its own, it only ever tries the best score.
    scout: Option<Box<Self>>,
    /// It counts the points that are searched in parallel.
    progress: &'a ProgressBar,
    /// By [`Point::key`]. The same shots in another order lead to the same point.
    known: [Mutex<HashMap<u64, Known>>; SHARDS],
}

/// A first shot, and the shots in all over the layouts.
type Plan = (Cell, u32);

#[derive(Clone, Copy)]
enum Known {
    Best(Plan),
    AtLeast(u32),
}

/// A point in a match.
#[derive(Clone, Copy)]
struct Point<'a> {
    layouts: &'a [Layout],
    /// The cells of no destroyed plane. One that was fired at tells nothing, and so is never tried.
    hidden: CellSet,
    heads_left: u32,
    shots_left: u32,
}

impl Point<'_> {
    /// The same point one shot later. `part` holds the layouts that give one answer.
    fn after(self, cell: Cell, part: &[Layout]) -> Point<'_> {
        let (hidden, heads) = match part.first().map(|layout| layout.answer(cell)) {
            Some(Answer::Destroyed(plane)) => (self.hidden - plane.cells(), 1),
            _ => (self.hidden, 0),
        };
        let (heads_left, shots_left) = (self.heads_left - heads, self.shots_left - 1);
        Point { layouts: part, hidden, heads_left, shots_left }
    }

    /// Whether all that is left is to shoot the heads of one layout, or of none.
    fn is_settled(self) -> bool {
        self.layouts.len() <= 1
    }

    /// Each layout takes at least a shot for each head.
    fn least_shots(self) -> u32 {
        self.layouts.len() as u32 * self.heads_left
    }

    fn key(self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.layouts, self.hidden, self.shots_left).hash(&mut hasher);
        hasher.finish()
    }

    /// The shots that tell or destroy something, best first, with their scores.
    fn ranked(self) -> Vec<(u64, Cell)> {
        let odds = Odds::of(self.layouts);
        let scored = self.hidden.iter().map(|cell| (odds.score(cell), cell));
        let mut scored: Vec<_> = scored.filter(|&(score, _)| score > 0).collect();
        scored.sort_by_key(|&(score, _)| Reverse(score));
        if odds.heads(scored[0].1) == odds.total() {
            scored.truncate(1);
        }
        scored
    }
}

impl<'a> Search<'a> {
    pub fn new(width: usize, progress: &'a ProgressBar) -> Self {
        let search = |width, scout| Self {
            width,
            scout,
            progress,
            known: std::array::from_fn(|_| Mutex::default()),
        };
        search(width, Some(Box::new(search(1, None))))
    }

    /// The shots in all, and the tree. None if no plan of this width keeps within [`WORST`].
    pub fn run(&self) -> Option<(u32, Branch)> {
        let (layouts, heads_left) = (Layout::all(), PLANES as u32);
        let start = Point { layouts, hidden: CellSet::ALL, heads_left, shots_left: WORST };
        let (cell, shots) = self.plan(start, u32::MAX)?;
        let bare = Branch { cell, children: Default::default() };
        Some((shots, self.branch(start).unwrap_or(bare)))
    }

    /// None where the best score makes just the shots of the best plan.
    fn branch(&self, point: Point) -> Option<Branch> {
        let (cell, _) = (!point.is_settled()).then(|| self.plan(point, u32::MAX))??;
        let child = |part: Vec<Layout>| self.branch(point.after(cell, &part)).map(Box::new);
        let children = split(point.layouts, cell).map(child);
        let departs = cell != point.ranked()[0].1 || children.iter().any(Option::is_some);
        departs.then_some(Branch { cell, children })
    }

    /// The fewest shots in all, if they are fewer than `bound`.
    fn shots(&self, point: Point, bound: u32) -> Option<u32> {
        let is_in_time = point.layouts.is_empty() || point.heads_left <= point.shots_left;
        let least = Some(point.least_shots()).filter(|&least| is_in_time && least < bound)?;
        if point.is_settled() { Some(least) } else { Some(self.plan(point, bound)?.1) }
    }

    fn plan(&self, point: Point, bound: u32) -> Option<Plan> {
        let key = point.key();
        let memory = || self.known[key as usize % SHARDS].lock().expect("no thread panics");
        match memory().get(&key).copied() {
            Some(Known::Best(plan)) => return Some(plan).filter(|plan| plan.1 < bound),
            Some(Known::AtLeast(least)) if least >= bound => return None,
            _ => {}
        }
        let plan = self.best_try(point, bound);
        memory().insert(key, plan.map_or(Known::AtLeast(bound), Known::Best));
        plan
    }

    /// Of equal tries the first stands, so the number of threads changes nothing.
    fn best_try(&self, point: Point, mut bound: u32) -> Option<Plan> {
        let tries = self.tries(point);
        let attempt = |&cell: &Cell, bound| Some((cell, self.opening_with(point, cell, bound)?));
        if point.layouts.len() > PARALLEL {
            let plans: Vec<Plan> = tries.par_iter().filter_map(|it| attempt(it, bound)).collect();
            self.progress.inc(1);
            return plans.into_iter().min_by_key(|plan| plan.1);
        }
        let better = |cell| attempt(cell, bound).inspect(|plan| bound = plan.1);
        tries.iter().filter_map(better).min_by_key(|plan| plan.1)
    }

    fn tries(&self, point: Point) -> Vec<Cell> {
        let ranked = point.ranked();
        let Some(scout) = &self.scout else { return vec![ranked[0].1] };
        let scouted = |&(score, cell): &(u64, Cell)| {
            (scout.opening_with(point, cell, u32::MAX).unwrap_or(u32::MAX), score, cell)
        };
        let best_scores = ranked.chunk_by(|a, b| a.0 == b.0).take(SCOUTED);
        let mut tries: Vec<_> = best_scores.flatten().map(scouted).collect();
        tries.sort_by_key(|&(shots, ..)| shots);
        // Shots that are alike in both are mirror images, or split the layouts in the same way.
        tries.dedup_by_key(|&mut (shots, score, _)| (shots, score));
        tries.into_iter().take(self.width).map(|(.., cell)| cell).collect()
    }

    fn opening_with(&self, point: Point, cell: Cell, bound: u32) -> Option<u32> {
        let parts = split(point.layouts, cell);
        let next = parts.each_ref().map(|part| point.after(cell, part));
        let least = point.layouts.len() as u32 + next.map(Point::least_shots).iter().sum::<u32>();
        // The largest parts are the misses and the hits. They come last, when the bound is tightest.
        next.into_iter().rev().try_fold(least, |shots, point| {
            let others = shots - point.least_shots();
            Some(others + self.shots(point, bound.checked_sub(others)?)?)
        })
    }
}
