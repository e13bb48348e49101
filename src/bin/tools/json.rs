//! The JSON forms of a round and of a grade. Their field names are promised to stay.

use hex_chase::chase::{Chances, Grade, Round, Setup};
use serde::Serialize;

#[derive(Serialize)]
struct RoundJson {
    seed: u32,
    #[serde(flatten)]
    setup: Setup,
    par: Option<u16>,
    feints: Option<u16>,
    relaxed: u8,
    chances: ChancesJson,
    solution: Vec<[usize; 2]>,
}

#[derive(Serialize)]
struct GradeJson {
    par: Option<u16>,
    feints: Option<u16>,
    chances: ChancesJson,
}

#[derive(Serialize)]
struct ChancesJson {
    wanderer: f64,
    runner: f64,
    dodger: f64,
    router: f64,
    backer: f64,
}

impl From<Chances> for ChancesJson {
    fn from(chances: Chances) -> Self {
        let rounded = |chance: f64| f64::from(millionths(chance)) / 1e6;
        Self {
            wanderer: rounded(chances.wanderer),
            runner: rounded(chances.runner),
            dodger: rounded(chances.dodger),
            router: rounded(chances.router),
            backer: rounded(chances.backer),
        }
    }
}

/// A chance to six decimals, so that a quarter reads 0.25 and not 0.25000000000000006. An exact
/// half of the last place goes up, on whichever side of it the sums fell.
pub fn millionths(chance: f64) -> u32 {
    (chance * 1e6 + 1e-7).round() as u32
}

/// A round with its grade and solution, on one line.
pub fn round(round: &Round, Grade { par, feints, chances }: Grade) -> serde_json::Result<String> {
    serde_json::to_string(&RoundJson {
        seed: round.seed(),
        setup: Setup::of(round.puzzle()),
        par,
        feints,
        relaxed: round.relaxed(),
        chances: chances.into(),
        solution: round.solution().iter().map(|at| [at.thief.index(), at.guard.index()]).collect(),
    })
}

/// A grade, on one line.
pub fn grade(Grade { par, feints, chances }: Grade) -> serde_json::Result<String> {
    serde_json::to_string(&GradeJson { par, feints, chances: chances.into() })
}
