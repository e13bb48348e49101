//! The JSON forms of a round and of a grade. Their field names are promised to stay.

use hex_chase::chase::{
    AskedGrade, Chances, Depth, Grade, Idea, MapCode, Play, Puzzle, Question, Setup, Tactic,
};
use hex_chase::ui::Language;
use serde::Serialize;

use crate::report::{Grades, Report};

#[derive(Serialize)]
struct RoundJson<'a> {
    seed: Option<u32>,
    #[serde(flatten)]
    setup: Setup,
    par: Option<u16>,
    feints: Option<u16>,
    relaxed: u8,
    chances: ChancesJson,
    solution: Vec<[usize; 2]>,
    #[serde(flatten)]
    depth: Option<DepthJson<'a>>,
    /// Only the trail says of an escape that it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    ask: Option<Question>,
    #[serde(flatten)]
    label: LabelJson<'a>,
}

/// Where a round stands on the trail, and what it is called.
#[derive(Serialize)]
struct LabelJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    chapter: Option<usize>,
    #[serde(skip_serializing_if = "str::is_empty")]
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name_zh: Option<&'a str>,
}

impl<'a> LabelJson<'a> {
    fn new(report: &'a Report) -> Self {
        Self {
            chapter: report.stage.map(|stage| stage.chapter() + 1),
            name: &report.name,
            name_zh: report.stage.map(|stage| stage.name(Language::Chinese)),
        }
    }
}

#[derive(Serialize)]
struct GradeJson<'a> {
    par: Option<u16>,
    feints: Option<u16>,
    chances: ChancesJson,
    #[serde(flatten)]
    depth: Option<DepthJson<'a>>,
}

#[derive(Serialize)]
struct ChancesJson {
    wanderer: f64,
    runner: f64,
    dodger: f64,
    router: f64,
    backer: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tourer: Option<f64>,
}

impl ChancesJson {
    fn new(chances: Chances, depth: Option<&Depth>) -> Self {
        Self {
            wanderer: rounded(chances.wanderer),
            runner: rounded(chances.runner),
            dodger: rounded(chances.dodger),
            router: rounded(chances.router),
            backer: rounded(chances.backer),
            tourer: depth.map(|depth| rounded(depth.tourer.chance)),
        }
    }
}

#[derive(Serialize)]
struct DepthJson<'a> {
    setup: Option<u16>,
    sight: Option<u16>,
    ideas: &'a [Idea],
    map: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    tourer_cut_short: bool,
}

impl<'a> DepthJson<'a> {
    fn new(puzzle: &Puzzle, depth: &'a Depth) -> Self {
        Self {
            setup: depth.setup,
            sight: depth.sight,
            ideas: &depth.ideas,
            map: MapCode::of(puzzle).map(|code| code.to_string()),
            tourer_cut_short: !depth.tourer.is_exact,
        }
    }
}

#[derive(Serialize)]
struct AskedRoundJson<'a> {
    seed: Option<u32>,
    #[serde(flatten)]
    setup: Setup,
    ask: Question,
    #[serde(flatten)]
    grade: AskedGradeJson<'a>,
    solution: Vec<[usize; 2]>,
    #[serde(flatten)]
    label: LabelJson<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum AskedGradeJson<'a> {
    Catch {
        par: Option<u16>,
        ideas: &'a [Tactic],
        chances: GuardsJson,
        map: Option<String>,
    },
    Bridge {
        /// Only a whole round has this field, and not a grade.
        #[serde(skip_serializing_if = "Option::is_none")]
        par: Option<Option<u16>>,
        answers: Vec<[usize; 2]>,
        map: Option<String>,
    },
}

#[derive(Serialize)]
struct GuardsJson {
    hound: f64,
    sentry: f64,
}

impl<'a> AskedGradeJson<'a> {
    fn new(puzzle: &Puzzle, grade: &'a AskedGrade, is_whole_round: bool) -> Self {
        let par = grade.par();
        let map = MapCode::of(puzzle).map(|code| code.to_string());
        match grade {
            AskedGrade::Catch(grade) => {
                let chances =
                    GuardsJson { hound: rounded(grade.hound), sentry: rounded(grade.sentry) };
                Self::Catch { par, ideas: &grade.ideas, chances, map }
            }
            AskedGrade::Bridge(grade) => {
                let answers = grade.answers.iter().map(|it| it.ends().map(|end| end.index()));
                Self::Bridge { par: is_whole_round.then_some(par), answers: answers.collect(), map }
            }
        }
    }
}

fn rounded(chance: f64) -> f64 {
    f64::from(millionths(chance)) / 1e6
}

/// A chance to six decimals, so that a quarter reads 0.25 and not 0.25000000000000006. An exact
/// half of the last place goes up, on whichever side of it the sums fell.
pub fn millionths(chance: f64) -> u32 {
    (chance * 1e6 + 1e-7).round() as u32
}

/// A round with its grade and solution, on one line.
pub fn round(report: &Report) -> serde_json::Result<String> {
    let turns = report.solution.iter().flat_map(Play::positions).skip(1);
    let solution = turns.map(|at| [at.thief.index(), at.guard.index()]).collect();
    let (&Grade { par, feints, chances }, depth) = match &report.grades {
        Grades::Escape(grade, depth) => (grade, depth.as_ref()),
        Grades::Asked(grade) => {
            return serde_json::to_string(&AskedRoundJson {
                seed: report.seed,
                setup: Setup::of(&report.puzzle),
                ask: report.puzzle.question(),
                grade: AskedGradeJson::new(&report.puzzle, grade, true),
                solution,
                label: LabelJson::new(report),
            });
        }
    };
    serde_json::to_string(&RoundJson {
        seed: report.seed,
        setup: Setup::of(&report.puzzle),
        par,
        feints,
        relaxed: report.relaxed,
        chances: ChancesJson::new(chances, depth),
        solution,
        depth: depth.map(|depth| DepthJson::new(&report.puzzle, depth)),
        ask: report.stage.map(|_| Question::Escape),
        label: LabelJson::new(report),
    })
}

/// A puzzle's grade, on one line.
pub fn grade(puzzle: &Puzzle, with_depth: bool) -> serde_json::Result<String> {
    let (Grade { par, feints, chances }, depth) = match Grades::of(puzzle, with_depth) {
        Grades::Escape(grade, depth) => (grade, depth),
        Grades::Asked(grade) => {
            return serde_json::to_string(&AskedGradeJson::new(puzzle, &grade, false));
        }
    };
    serde_json::to_string(&GradeJson {
        par,
        feints,
        chances: ChancesJson::new(chances, depth.as_ref()),
        depth: depth.as_ref().map(|depth| DepthJson::new(puzzle, depth)),
    })
}
