//! The search for a round that meets a brief, on a map of any size down to a single ring.
//!
//! It makes the climber's changes, but it moves the figures too, and judges by the full grades.
//! That is slower, so a large deep round is begun by the climber.

use std::iter::repeat_with;

use super::brief::Brief;
use super::changes::Changes;
use super::promises::{LEAST_SIGHT, PAR};
use super::score::setback;
use super::site::Site;
use super::{Climber, Goal, interest};
use crate::chase::generate::promises::CELLS;
use crate::chase::grade::Idea;
use crate::chase::rules::{Layout, MAX_CELLS, MapCode, Pairs, Position, Puzzle, Rules};
use crate::chase::solve::{Setups, Solver};
use crate::rng::Rng;

/// The most steps for meeting the brief, and the steps of polish that follow.
const STEPS: u32 = 6000;
const POLISH: u32 = 4000;
/// The most steps that the climber has for a beginning.
const HEAD_START: u32 = 200_000;
/// The most by which one step may raise the shortfall.
const MAX_SETBACK: f64 = 0.25;
/// How often a step leaves the figures where they stand, if they may stay.
const STAY_PERCENT: u8 = 75;

// Looks, in the hundredths of a point that interest is counted in.
/// What each link costs, so that those which add nothing go.
const LINK: i32 = 45;
/// What each pair of touching cells earns, so that the map does not straggle.
const TOUCH: i32 = 15;

/// One try at a brief, which may fail. What it finds is a function of the brief and the seed.
pub fn compose(brief: &Brief, seed: &[u64]) -> Option<MapCode> {
    let mut rng = Rng::keyed(seed);
    let (site, start) = beginning(brief, seed, &mut rng)?;
    let mut draft = Draft { brief, rng, changes: Changes::default(), site, start };
    draft.meet_the_brief()?;
    draft.polish()
}

fn beginning(brief: &Brief, seed: &[u64], rng: &mut Rng) -> Option<(Site, Option<Position>)> {
    let cells = most_cells(brief);
    if let Some(symmetry) = brief.symmetry {
        // A symmetrical map begins as a smaller one together with its image.
        let site = repeat_with(|| Site::random_loose(rng, cells * 2 / 3))
            .filter_map(|half| symmetry.restored(&half, Layout::EMPTY))
            .find(|site| site.layout.cells().len() <= cells)?;
        return Some((site, None));
    }
    let needs_a_loop = brief.ideas.iter().any(|&idea| idea != Idea::Fork);
    if CELLS.contains(&cells) && brief.sight >= LEAST_SIGHT && needs_a_loop {
        let mut climber = Climber::new(Goal::new(brief.sight, &brief.ideas, cells), seed);
        let puzzle = (0..HEAD_START).find_map(|_| climber.step())?.puzzle();
        Some((Site::loose_of(&puzzle)?, Some(puzzle.start)))
    } else {
        Some((Site::random_loose(rng, cells), None))
    }
}

fn most_cells(brief: &Brief) -> usize {
    MAX_CELLS.min(*brief.cells.end())
}

struct Draft<'a> {
    brief: &'a Brief,
    rng: Rng,
    changes: Changes,
    site: Site,
    /// None on a random site, until a change has been kept.
    start: Option<Position>,
}

impl Draft<'_> {
    fn meet_the_brief(&mut self) -> Option<()> {
        let judged = |at| self.brief.shortfall(&self.site.puzzle(at), f64::INFINITY);
        let mut shortfall = self.start.and_then(judged).unwrap_or(f64::INFINITY);
        for _ in 0..STEPS {
            let limit = shortfall + setback(MAX_SETBACK, &mut self.rng);
            if let Some((site, puzzle)) = self.changed()
                && let Some(now) = self.brief.shortfall(&puzzle, limit)
            {
                (self.site, self.start, shortfall) = (site, Some(puzzle.start), now);
            }
            if shortfall == 0.0 {
                return Some(());
            }
        }
        None
    }

    fn polish(mut self) -> Option<MapCode> {
        let mut best = self.site.puzzle(self.start?);
        let mut best_merit = merit(&best);
        for _ in 0..POLISH {
            if let Some((site, puzzle)) = self.changed()
                && let now = merit(&puzzle)
                && now >= best_merit
                && self.brief.is_met_by(&puzzle)
            {
                (self.site, self.start) = (site, Some(puzzle.start));
                (best, best_merit) = (puzzle, now);
            }
        }
        MapCode::of(&best)
    }

    /// A site one change away, and a start on it whose setup allows the sight, or comes nearest.
    fn changed(&mut self) -> Option<(Site, Puzzle)> {
        let cells = most_cells(self.brief);
        let mut site = self.changes.next(&self.site, cells, &mut self.rng);
        if let Some(symmetry) = self.brief.symmetry {
            let restored = symmetry.restored(&site, self.site.layout);
            site = restored.filter(|site| site.layout.cells().len() <= cells)?;
        }
        let rules = site.rules();
        let solver = Solver::complete(rules);
        let setups = Setups::new(&solver);
        let starts = apart(rules) & solver.won_within((*PAR.end()).into());
        let setup = setups.deepest(starts)?.1.min(self.brief.sight.into());
        let starts = starts - setups.at_most(setup - 1);

        let old = self.start.and_then(|at| site.same_position(&self.site, at));
        let start = match old.filter(|&at| starts.contains(at)) {
            Some(at) if self.rng.percent(STAY_PERCENT) => at,
            _ => starts.iter().nth(self.rng.below(starts.iter().count()))?,
        };
        let puzzle = site.puzzle(start);
        Some((site, puzzle))
    }
}

/// The starts that a small map has room for. They are a link closer than those of a seed.
fn apart(Rules { map, exit, .. }: Rules<'_>) -> Pairs {
    let at_least = |distance, from| map.cells() - map.graph().nearer_than(distance, from);
    Pairs::from_rows(at_least(3, exit), |thief| at_least(2, thief) - exit)
}

/// Interest and looks together. Higher is better.
fn merit(puzzle: &Puzzle) -> i32 {
    let touches = puzzle.map.patch().touches();
    interest::of(puzzle.rules(), puzzle.start) + TOUCH * touches as i32
        - LINK * puzzle.map.link_count() as i32
}
