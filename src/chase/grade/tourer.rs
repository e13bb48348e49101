//! The tourer, who picks a route that visits no cell twice and walks it whatever the guard does.
//!
//! A dense map has millions of routes. The search follows the guard's chances along each, and
//! leaves a route once it cannot beat the best so far.

use super::bounds::Bounds;
use crate::chase::rules::{Cell, CellSet, PerCell, Position, Rules};

/// The search tries at most so many steps, over all its routes.
const MAX_TOUR_STEPS: usize = 8_000;
/// A route must promise so much more than the best to be followed. It is far below the six
/// decimals that are printed, and keeps rounding noise from looking like a gain.
const WORTHWHILE: f64 = 1e-9;

/// The chance of the tourer's best route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tour {
    pub chance: f64,
    /// False where the search ran out of steps. A route that it did not try may then do better.
    pub is_exact: bool,
}

impl Tour {
    pub(crate) fn best(rules: Rules<'_>, start: Position) -> Self {
        Self::up_to(Bounds::NONE, rules, start)
    }

    /// The same, but it settles for the first route that passes the ceiling of `bounds`.
    pub(crate) fn up_to(bounds: Bounds, rules: Rules<'_>, start: Position) -> Self {
        let mut search = Search { rules, bounds, best: 0.0, steps: 0 };
        let mut guard = Whereabouts::default();
        guard.add(start.guard, 1.0);
        search.walk_on(start.thief, rules.map.cells() - start.thief, &guard);
        Self { chance: search.best, is_exact: search.steps <= MAX_TOUR_STEPS }
    }
}

/// Where the guard may stand while the thief is still free.
#[derive(Default)]
struct Whereabouts {
    cells: CellSet,
    chances: PerCell<f64>,
    /// The chance that the thief is still free.
    total: f64,
}

impl Whereabouts {
    fn add(&mut self, cell: Cell, chance: f64) {
        self.cells |= cell;
        self.chances[cell] += chance;
        self.total += chance;
    }

    /// After the thief's step and the guard's reply.
    fn after(&self, rules: Rules<'_>, thief: Cell) -> Self {
        let mut next = Self::default();
        for guard in (self.cells - thief).iter() {
            let replies = rules.replies(Position { thief, guard }).odds();
            for (reply, odds) in replies.filter(|&(reply, _)| reply != thief) {
                next.add(reply, self.chances[guard] * odds);
            }
        }
        next
    }
}

struct Search<'a> {
    rules: Rules<'a>,
    bounds: Bounds,
    best: f64,
    steps: usize,
}

impl Search<'_> {
    /// Tries every way on from `thief` through the `unvisited` cells.
    fn walk_on(&mut self, thief: Cell, unvisited: CellSet, guard: &Whereabouts) {
        let (graph, exit) = (self.rules.map.graph(), self.rules.exit);
        let mut ways_on = graph.linked(thief) & unvisited;
        if ways_on.contains(exit) {
            let others = (guard.cells - exit).iter().map(|cell| guard.chances[cell]);
            self.best = self.best.max(others.fold(0.0, |sum, chance| sum + chance));
        }
        ways_on = ways_on - exit;
        if ways_on.len() <= 1 {
            return self.try_each(ways_on, unvisited, guard);
        }
        // Short ways come first, since a good route early cuts the search short. A cell in no ring
        // is cut off from the exit.
        for ring in graph.rings_within(unvisited, exit) {
            self.try_each(ring & ways_on, unvisited, guard);
            ways_on = ways_on - ring;
            if ways_on.is_empty() {
                return;
            }
        }
    }

    fn try_each(&mut self, steps: CellSet, unvisited: CellSet, guard: &Whereabouts) {
        for step in steps.iter() {
            if guard.total <= self.best + WORTHWHILE || self.bounds.exceeded_by(self.best) {
                return;
            }
            self.steps += 1;
            if self.steps > MAX_TOUR_STEPS {
                return;
            }
            let guard = guard.after(self.rules, step);
            if guard.total > self.best + WORTHWHILE {
                self.walk_on(step, unvisited - step, &guard);
            }
        }
    }
}
