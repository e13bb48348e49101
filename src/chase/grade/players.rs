//! The scripted players that rounds are graded against. Each chooses evenly among its steps.

use crate::chase::rules::{Pairs, Policy, Rules, Slope, bands};

/// The backer backs off for 1 to this many moves, whichever does best.
pub const LONGEST_BACKING: usize = 3;

/// The ways to make for the exit without thinking ahead.
pub struct Players {
    /// Heads straight for the exit.
    pub runner: Policy,
    /// Heads for the exit, but keeps out of the guard's reach where it can.
    pub dodger: Policy,
    /// Dodges, and follows the shortest way round the guard.
    pub router: Policy,
    /// The moves to the exit, or to a cell that is not linked to the guard's.
    safe: Policy,
}

impl Players {
    pub fn new(rules: Rules<'_>) -> Self {
        let graph = rules.map.graph();
        let in_reach = Pairs::from_rows(graph.cells() - rules.exit, |cell| graph.linked(cell));
        let direct = rules.map.pursuit().slope.as_with_other_on(rules.exit);
        let round_the_guard = Slope::new(graph, &bands(graph, rules.on_exit(), graph.together()));

        let legal = rules.legal_moves();
        let safe = legal.without(&Policy::between(graph, graph.all_pairs(), in_reach));
        let careful = safe.or(&legal);
        Self {
            runner: direct.lowest(&legal),
            dodger: direct.lowest(&careful),
            router: direct.lowest(&round_the_guard.lowest(&careful)),
            safe,
        }
    }

    /// How the backer opens: with the safe moves that the router shuns, where there are any.
    pub fn backing_off(&self) -> Policy {
        self.safe.without(&self.router).or(&self.router)
    }
}
