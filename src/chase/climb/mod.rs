//! The climber, which changes a map a little at a time until it holds a deep round.
//!
//! Random maps hardly ever need thought, so no search of seeds finds such rounds. The climber keeps
//! each change that leaves the map about as near its goal, and begins anew when it is stuck. Once
//! the goal is met, it may polish the round, and then strips it.
//!
//! [`compose()`] searches with the same changes for the exact, and often small, rounds of the trail,
//! and a [`Deepener`] from a player's own map.

mod brief;
mod changes;
mod compose;
mod deepen;
mod goal;
mod interest;
pub mod promises;
mod score;
mod site;
mod strip;
mod symmetry;

use std::mem;

pub use self::brief::Brief;
pub(super) use self::changes::Changes;
pub use self::compose::compose;
pub use self::deepen::Deepener;
pub use self::goal::Goal;
use self::score::{MAX_SETBACK, PATIENCE, PROGRESS, Verdict};
pub(super) use self::site::Site;
pub use self::symmetry::Symmetry;
use crate::chase::rules::{MapCode, Position};
use crate::rng::Rng;

/// A search that is made one step at a time, so that its caller can show it or stop it.
///
/// ```
/// use hex_chase::chase::{Climber, Depth, Goal, Idea};
///
/// let mut climber = Climber::new(Goal::new(4, &[Idea::Lure], 26), &[7]);
/// let code = (0..100_000).find_map(|_| climber.step()).unwrap();
/// assert!(Depth::of(&code.puzzle()).ideas.contains(&Idea::Lure));
/// ```
pub struct Climber {
    goal: Goal,
    rng: Rng,
    steps: u64,
    site: Site,
    stage: Stage,
    changes: Changes,
    /// How long the stage goes on.
    steps_left: u32,
}

#[derive(Clone, Copy)]
enum Stage {
    /// The site is new, and has not been judged.
    Fresh,
    /// `best` is the lowest shortfall of this climb.
    Climbing { now: Verdict, best: f64 },
    /// The goal is met, and stays so.
    Polishing { start: Position, interest: i32 },
}

impl Climber {
    /// What it finds is a function of the goal and the seed alone, on every platform.
    pub fn new(goal: Goal, seed: &[u64]) -> Self {
        let mut rng = Rng::keyed(seed);
        let site = Site::random(&mut rng, goal.cells);
        Self {
            goal,
            rng,
            steps: 0,
            site,
            changes: Changes::default(),
            stage: Stage::Fresh,
            steps_left: PATIENCE,
        }
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// How many steps it has made in all.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Tries one change. The step that finishes a round returns it, and further steps climb from a
    /// new map.
    pub fn step(&mut self) -> Option<MapCode> {
        self.steps += 1;
        self.steps_left -= 1;
        let changed = self.changes.next(&self.site, self.goal.cells, &mut self.rng);
        match self.stage {
            Stage::Fresh => self.climb(changed, None, f64::INFINITY),
            Stage::Climbing { now, best } => self.climb(changed, Some(now), best),
            Stage::Polishing { start, interest } => self.polish(changed, start, interest),
        }
        if self.steps_left > 0 {
            return None;
        }
        let site = mem::replace(&mut self.site, Site::random(&mut self.rng, self.goal.cells));
        (self.changes, self.steps_left) = (Changes::default(), PATIENCE);
        match mem::replace(&mut self.stage, Stage::Fresh) {
            Stage::Polishing { start, .. } => {
                MapCode::of(&strip::stripped(site, start, &self.goal))
            }
            _ => None,
        }
    }

    fn climb(&mut self, changed: Site, old: Option<Verdict>, mut best: f64) {
        let setback = score::setback(MAX_SETBACK, &mut self.rng);
        let limit = old.map_or(f64::INFINITY, |old| old.shortfall + setback);
        let Some(now) = self.judge(&changed, old.map(|old| old.start), limit) else { return };
        self.site = changed;
        if now.shortfall < best - PROGRESS {
            (best, self.steps_left) = (now.shortfall, PATIENCE);
        }
        self.stage = Stage::Climbing { now, best };

        // The score leaves out players who seldom matter, so the full grades have the last word.
        if now.shortfall == 0.0 && self.goal.is_met_by(&self.site.puzzle(now.start)) {
            let interest = interest::of(self.site.rules(), now.start);
            self.stage = Stage::Polishing { start: now.start, interest };
            self.steps_left = self.goal.polish;
        }
    }

    fn polish(&mut self, changed: Site, old_start: Position, old_interest: i32) {
        let Some(Verdict { start, .. }) = self.judge(&changed, Some(old_start), 0.0) else {
            return;
        };
        let interest = interest::of(changed.rules(), start);
        if interest >= old_interest && self.goal.is_met_by(&changed.puzzle(start)) {
            (self.site, self.stage) = (changed, Stage::Polishing { start, interest });
        }
    }

    fn judge(&self, changed: &Site, old_start: Option<Position>, limit: f64) -> Option<Verdict> {
        let old_start = old_start.and_then(|at| changed.same_position(&self.site, at));
        score::judge(changed.rules(), &self.goal, old_start, limit)
    }
}
