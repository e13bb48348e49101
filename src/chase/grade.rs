//! How hard a puzzle is: its par, its feints, and how the scripted players fare.

use super::players::{Player, Players};
use super::puzzle::Puzzle;
use super::rules::{PerPosition, Position, Rules};
use super::solver::Solver;

/// Feints are counted over escapes of up to this many moves, or par if that is more.
const FEINT_HORIZON: u16 = 9;

/// Each scripted player's chance of escaping within 30 moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub wanderer: f64,
    pub runner: f64,
    pub dodger: f64,
    pub router: f64,
    /// The best of backing off for one, two and three moves.
    pub backer: f64,
}

impl Chances {
    /// The chance that the best of the direct players has.
    pub fn obvious(&self) -> f64 {
        self.runner.max(self.dodger).max(self.router)
    }
}

/// The measures of a puzzle. `par` and `feints` are none where there is no sure escape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// The fewest moves that escape whatever the guard rolls.
    pub par: Option<u16>,
    /// How many moves that the router would not choose the guard can force on a sure escape.
    pub feints: Option<u16>,
    pub chances: Chances,
}

impl Grade {
    /// Solves and grades a puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let players = Players::new(rules);
        let chance = |player| players.chance(player, puzzle.start);
        let par = Solver::new(rules).par(puzzle.start);
        Self {
            par,
            feints: par
                .and_then(|par| feints(rules, &players, par.max(FEINT_HORIZON))[puzzle.start]),
            chances: Chances {
                wanderer: chance(Player::Wanderer),
                runner: chance(Player::Runner),
                dodger: chance(Player::Dodger),
                router: chance(Player::Router),
                backer: (1..=3).map(|turns| chance(Player::Backer(turns))).fold(0.0, f64::max),
            },
        }
    }
}

/// For each position, the fewest feints that surely escape within `horizon` moves.
///
/// A minimax with one pass a move: the thief takes the step that costs least, and the guard the
/// reply that costs most.
fn feints(rules: Rules<'_>, players: &Players<'_>, horizon: u16) -> PerPosition<Option<u16>> {
    let mut fewest = PerPosition::<Option<u16>>::default();
    for _ in 0..horizon {
        let later = fewest.clone();
        let forced_after = |at: Position| {
            if at.thief == rules.exit {
                return Some(0);
            }
            let mut replies = rules.replies(at).possible().iter();
            replies.try_fold(0, |most: u16, guard| Some(most.max(later[Position { guard, ..at }]?)))
        };
        for at in rules.positions() {
            let cost = |thief| {
                let forced = forced_after(Position { thief, ..at })?;
                Some(forced + u16::from(!players.choices(Player::Router, 0, at).contains(thief)))
            };
            fewest[at] = rules.moves(at).iter().filter_map(cost).min();
        }
    }
    fewest
}
