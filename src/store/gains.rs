//! What an import has brought that was not there before.

use super::maps::MapGains;
use super::progress::RoundGains;
use super::settings::SettingName;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gains {
    /// These are the stars of dailies, of the trail and of packs.
    pub stars: usize,
    pub dailies: usize,
    pub rated_rounds: usize,
    /// It is set where the other device's record is higher.
    pub best_streak: Option<u32>,
    pub rounds: RoundGains,
    pub maps: MapGains,
    /// So many packs, and so many results of pupils, were added, changed or deleted.
    pub packs: usize,
    pub results: usize,
    pub matches: usize,
    pub unfinished_matches: usize,
    /// How many of the two games' tutorials have been played only there.
    pub tutorials: usize,
    pub settings: Vec<SettingName>,
}
