//! Sifts all the starts of a map at once, as bit sets, so that few need their exact chances.

use crate::chase::bounds::Bounds;
use crate::chase::difficulty::Difficulty;
use crate::chase::odds::HORIZON;
use crate::chase::players::{LONGEST_BACKING, Players};
use crate::chase::promises::{self, PAR};
use crate::chase::rewind::{Rewind, within};
use crate::chase::rules::{Position, Rules};
use crate::rng::Rng;

/// A trap that lies deeper is seldom sprung often enough to hold the router to his ceiling.
const TRAP_DEPTH: usize = 3;

/// The starts that are worth grading, in a random order. All have the promised distances and par.
/// The rare ones that leave the backer no chance come first.
pub fn starts(
    rng: &mut Rng,
    rules: Rules<'_>,
    players: &Players,
    obvious: Bounds,
) -> Vec<Position> {
    let rewind = Rewind::new(rules);
    let winnable = within((*PAR.end()).into(), |won| rewind.best_play(won));
    let mut starts = winnable & promises::well_spaced(rules);

    // Against a guard who takes no side steps, a player fails by his own fault and not by luck.
    let keen = Rewind::new(Rules { difficulty: Difficulty::Hard, ..rules });
    let out = rules.on_exit();
    let hopeful = out | within(HORIZON, |hopeful| keen.may_lead(&players.router, hopeful | out));
    if obvious.exceeded_by(1.0) {
        // A trap leaves the router no chance. He must start in one, or soon be able to enter one.
        let traps = rules.map.graph().all_pairs() - hopeful;
        let depth = if obvious.forbid_hope() { 0 } else { TRAP_DEPTH };
        starts =
            starts & (0..depth).fold(traps, |near, _| near | keen.may_lead(&players.router, near));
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
