//! Sifts all the starts of a map at once, as bit sets, so that few need their exact chances.
//!
//! The players here meet a keen guard, who takes no side steps, so that they fail by their own
//! fault and not by luck. On hard that is the real guard, and no good start is lost. On easy and
//! normal it is a guess, which drops a few.

use super::promises::{self, PAR};
use crate::chase::grade::{Bounds, HORIZON, LONGEST_BACKING, Players};
use crate::chase::rules::{Difficulty, Position, Rules};
use crate::chase::solve::{Rewind, within};
use crate::rng::Rng;

/// The router must be able to lose all hope within so many moves. A blunder that lies deeper is
/// seldom made often enough to hold him to his ceiling.
const BLUNDER_DEPTH: usize = 3;

/// The starts that are worth grading, in a random order. All have the promised distances and par.
/// The rare ones that leave the backer no hope come first.
pub fn starts(
    rng: &mut Rng,
    rules: Rules<'_>,
    players: &Players,
    obvious: Bounds,
) -> Vec<Position> {
    let rewind = Rewind::new(rules);
    let winnable = within((*PAR.end()).into(), |won| rewind.best_play(won));
    let mut starts = winnable & promises::well_spaced(rules);

    let keen = Rewind::new(Rules { difficulty: Difficulty::Hard, ..rules });
    let router_may_enter = |goal| keen.may_lead(&players.router, goal);
    // Where the router is out, or has any chance of getting out.
    let out = rules.on_exit();
    let hopeful = out | within(HORIZON, |hopeful| router_may_enter(hopeful | out));
    if obvious.have_a_ceiling() {
        let hopeless = rules.map.graph().all_pairs() - hopeful;
        let depth = if obvious.forbid_hope() { 0 } else { BLUNDER_DEPTH };
        starts = starts & (0..depth).fold(hopeless, |risky, _| risky | router_may_enter(risky));
    }

    let mut starts = rng.shuffled(starts.iter());
    if starts.len() > 1 {
        let backing_off = players.backing_off();
        let backer_hopes =
            within(LONGEST_BACKING, |hopes| keen.may_lead(&backing_off, hopeful | hopes));
        starts.sort_by_key(|&start| backer_hopes.contains(start));
    }
    starts
}
