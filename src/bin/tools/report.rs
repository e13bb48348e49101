//! A round with all that the commands print of it.

use std::fmt::Display;

use hex_chase::chase::{
    AnyIdea, AskedGrade, Depth, Grade, MapCode, Play, Puzzle, Question, Round, RoundId, Stage,
    generate_graded,
};
use hex_chase::pack::Listed;
use hex_chase::ui::Language;

pub struct Report {
    /// None for a round that has only a map code.
    pub seed: Option<u32>,
    pub relaxed: u8,
    pub puzzle: Puzzle,
    /// This is the round played to its end, if it has a solution.
    pub solution: Option<Play>,
    pub grades: Grades,
    /// It is there for a round that is printed as a part of the trail.
    pub stage: Option<Stage>,
    /// What a pack or the trail calls it, or nothing.
    pub name: String,
}

pub enum Grades {
    Escape(Grade, Option<Depth>),
    Asked(AskedGrade),
}

impl Grades {
    /// Only an escape has grades of depth to add.
    pub fn of(puzzle: &Puzzle, with_depth: bool) -> Self {
        match AskedGrade::of(puzzle) {
            Some(grade) => Self::Asked(grade),
            None => Self::Escape(Grade::of(puzzle), with_depth.then(|| Depth::of(puzzle))),
        }
    }

    pub fn par(&self) -> Option<u16> {
        match self {
            Self::Escape(grade, _) => grade.par,
            Self::Asked(grade) => grade.par(),
        }
    }
}

impl Report {
    pub fn of(round: RoundId, with_depth: bool) -> Self {
        let (round, grade) = match round {
            RoundId::Mapped(code) => return Self::of_code(code),
            RoundId::Seeded(seed, difficulty) => generate_graded(seed, difficulty),
            RoundId::Lesson(_) => (round.round(), Grade::of(round.round().puzzle())),
        };
        Self::of_seed(&round, grade, with_depth)
    }

    pub fn of_listed(listed: &Listed, with_depth: bool) -> Self {
        Self { name: listed.name.clone(), ..Self::of(listed.id, with_depth) }
    }

    pub fn of_seed(round: &Round, grade: Grade, with_depth: bool) -> Self {
        Self {
            seed: Some(round.seed()),
            relaxed: round.relaxed(),
            puzzle: round.puzzle().clone(),
            solution: Some(Play::solved(round.clone())),
            grades: Grades::Escape(grade, with_depth.then(|| Depth::of(round.puzzle()))),
            stage: None,
            name: String::new(),
        }
    }

    /// An escape always has the grades of depth here.
    pub fn of_code(code: MapCode) -> Self {
        let puzzle = code.puzzle();
        Self {
            seed: None,
            relaxed: 0,
            solution: Round::of_code(code).map(Play::solved),
            grades: Grades::of(&puzzle, true),
            stage: None,
            name: String::new(),
            puzzle,
        }
    }

    pub fn of_stage(stage: Stage) -> Self {
        let name = stage.name(Language::English).to_owned();
        Self { stage: Some(stage), name, ..Self::of(stage.id(), true) }
    }

    /// Returns the sight and the ideas. A build or a cut has those of the escape that its answer
    /// leaves, and a catch has no sight.
    pub fn sight_and_ideas(&self) -> (Option<u16>, Vec<AnyIdea>) {
        let of_depth =
            |it: &Depth| (it.sight, it.ideas.iter().copied().map(AnyIdea::OfEscape).collect());
        match (&self.grades, &self.solution) {
            (Grades::Escape(_, Some(depth)), _) => of_depth(depth),
            (Grades::Asked(AskedGrade::Catch(grade)), _) => {
                (None, grade.ideas.iter().copied().map(AnyIdea::OfCatch).collect())
            }
            (_, Some(solved)) => of_depth(&Depth::of(solved.puzzle())),
            (_, None) => (None, Vec::new()),
        }
    }
}

/// Such as `lure, fork`, or `none`.
pub fn ideas_in_words(ideas: &[impl Display]) -> String {
    let names: Vec<_> = ideas.iter().map(ToString::to_string).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}

/// An escape goes by its guard. Any other round has the hard one, and goes by its question.
pub fn guard_or_question(puzzle: &Puzzle) -> String {
    match puzzle.question() {
        Question::Escape => puzzle.difficulty().to_string(),
        question => question.to_string(),
    }
}
