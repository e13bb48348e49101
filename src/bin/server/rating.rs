//! Glicko-2. Each match is a rating period of its own, and so is each week without one.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// A rating has settled once its deviation is no larger. The SQL of the rankings and their index
/// repeat this number.
pub const SETTLED: f64 = 110.0;
const WEEK: u64 = 7 * 24 * 3600;
/// After so many weeks every deviation is at its largest.
const LONGEST_REST: u64 = 2000;

#[derive(Clone, Copy)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    /// When its last rated match ended.
    pub at_utc: u64,
}

impl Rating {
    pub fn points(self) -> i32 {
        self.glicko.rating.round() as i32
    }

    fn at(self, utc: u64) -> Glicko2Rating {
        let weeks = (utc.saturating_sub(self.at_utc) / WEEK).min(LONGEST_REST);
        (0..weeks).fold(self.glicko, |glicko, _| decay_deviation(&glicko))
    }
}

/// Both, after a match that the first has won or lost.
pub fn after([one, two]: [Rating; 2], has_first_won: bool, at_utc: u64) -> [Rating; 2] {
    let outcome = if has_first_won { Outcomes::WIN } else { Outcomes::LOSS };
    let (one, two) = glicko2(&one.at(at_utc), &two.at(at_utc), &outcome, &Glicko2Config::new());
    [one, two].map(|glicko| Rating { glicko, at_utc })
}
