//! The planners, who look a few moves ahead, and the sight that a round asks of them.

use super::bounds::Bounds;
use super::odds::{Odds, Player};
use crate::chase::rules::{CellSet, Pairs, PerCell, Position, Rules};
use crate::chase::solve::{Rewind, Setups};

/// A planner whose chance is within these bounds has not seen through the round.
const BLIND: Bounds = Bounds::at_most(0.10);

/// How a planner chooses among the moves that survive longest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Planner {
    /// Takes any of them.
    Drifter,
    /// Takes those nearest the exit.
    Seeker,
}

/// The planners of each sight, up to a greatest.
pub struct Planners<'a> {
    setups: &'a Setups,
    /// Where a move may end so that it survives 1, 2, 3, ... replies.
    surviving: Vec<Pairs>,
    to_the_exit: PerCell<u8>,
}

impl<'a> Planners<'a> {
    pub fn new(rewind: &Rewind<'_>, setups: &'a Setups, greatest_sight: usize) -> Self {
        let Rules { map, exit, .. } = rewind.rules();
        let mut to_the_exit = PerCell::default();
        for (ring, distance) in map.graph().rings(exit).zip(0..) {
            ring.iter().for_each(|cell| to_the_exit[cell] = distance);
        }
        let surviving = rewind.surviving_arrivals().take(greatest_sight).collect();
        Self { setups, surviving, to_the_exit }
    }

    /// A planner's chance of coming within sight of a clear run. None as soon as it passes the
    /// ceiling of `bounds`.
    pub fn chance_up_to(
        &self,
        bounds: Bounds,
        odds: &mut Odds<'_>,
        (planner, sight): (Planner, usize),
        start: Position,
    ) -> Option<f64> {
        let player = Sighted {
            planner,
            surviving: &self.surviving[..sight],
            to_the_exit: &self.to_the_exit,
        };
        odds.chance_to_reach(self.setups.at_most(sight), bounds, &player, start)
    }
}

/// One planner of one sight.
struct Sighted<'a> {
    planner: Planner,
    surviving: &'a [Pairs],
    to_the_exit: &'a PerCell<u8>,
}

impl Player for Sighted<'_> {
    fn moves(&self, rules: Rules<'_>, at: Position) -> CellSet {
        let legal = rules.moves(at);
        let ending_in = |arrivals: &Pairs| legal.filter(|thief| arrivals[thief].contains(at.guard));
        let mut longest_first = self.surviving.iter().rev().map(ending_in);
        let candidates = longest_first.find(|moves| !moves.is_empty()).unwrap_or(legal);
        match self.planner {
            Planner::Drifter => candidates,
            Planner::Seeker => {
                let nearest = candidates.iter().map(|cell| self.to_the_exit[cell]).min();
                candidates.filter(|cell| Some(self.to_the_exit[cell]) == nearest)
            }
        }
    }
}

/// The least sight at which a planner has a fair chance. None where there is no sure escape.
pub fn sight(rewind: &Rewind<'_>, setups: &Setups, start: Position) -> Option<usize> {
    // A planner whose sight is the start's setup has escaped before he moves.
    let enough = setups.of(start)?.max(1);
    let (planners, mut odds) = (Planners::new(rewind, setups, enough), Odds::new(rewind.rules()));
    (1..=enough).find(|&sight| {
        let sees =
            |planner| planners.chance_up_to(BLIND, &mut odds, (planner, sight), start).is_none();
        [Planner::Seeker, Planner::Drifter].into_iter().any(sees)
    })
}
