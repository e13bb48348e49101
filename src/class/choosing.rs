//! The jobs that find rounds for a pack, and tell what they are.

use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::chase::{
    AnyIdea, DeepCatalogue, Difficulty, Draft, MapCode, Play, Question, QuestionCatalogue, RoundId,
    Seeds, Stage, generate,
};
use crate::language::Language;
use crate::pack::Packed;
use crate::rng::Rng;

/// Each round is solved to find its ideas, and the game waits meanwhile.
const MOST_TRIED: usize = 300;

/// Draws rounds from the built-in catalogues. It gives fewer where too few are found.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fresh {
    pub question: Question,
    pub idea: Option<AnyIdea>,
    /// With `None`, the rounds are deep escapes.
    pub difficulty: Option<Difficulty>,
    pub count: usize,
    /// These rounds are not fresh. They are written as in a link.
    pub known: Vec<String>,
    pub luck: u32,
}

impl Fresh {
    /// The gentlest comes first.
    fn candidates(&self) -> Vec<RoundId> {
        match (self.question, self.difficulty) {
            (_, None) => {
                let deep = DeepCatalogue::built_in().iter();
                deep.map(|(_, entry)| RoundId::Mapped(entry.code())).collect()
            }
            (Question::Escape, Some(level)) => {
                Seeds::built_in(level).map(|(seed, ..)| RoundId::Seeded(seed, level)).collect()
            }
            (question, Some(level)) => QuestionCatalogue::built_in()
                .iter()
                .filter(|it| (it.code().question(), it.level()) == (question, level))
                .map(|entry| RoundId::Mapped(entry.code()))
                .collect(),
        }
    }

    fn has_idea(&self, round: RoundId) -> bool {
        self.idea.is_none_or(|idea| idea.is_in(Play::solved(round.round()).puzzle()))
    }
}

impl Job for Fresh {
    const NAME: &str = "fresh";
    type Answer = Vec<Packed>;

    fn work(self) -> Self::Answer {
        let candidates = self.candidates();
        let places = Rng::keyed(&[self.luck.into()]).shuffled(0..candidates.len());
        let unknown =
            places.into_iter().filter(|&it| !self.known.contains(&candidates[it].to_string()));
        let wanted = unknown.take(MOST_TRIED).filter(|&place| self.has_idea(candidates[place]));
        let mut chosen = Vec::from_iter(wanted.take(self.count));
        chosen.sort_unstable();
        chosen.into_iter().map(|place| Packed::new(candidates[place], "")).collect()
    }
}

/// Lists the rounds of the trail in their order, with their names.
#[derive(Serialize, Deserialize)]
pub struct TrailRounds(pub Language);

impl Job for TrailRounds {
    const NAME: &str = "trail";
    type Answer = Vec<Packed>;

    fn work(self) -> Self::Answer {
        Stage::all().map(|stage| Packed::new(stage.id(), stage.name(self.0))).collect()
    }
}

/// Tells whether a round has a solution.
#[derive(Serialize, Deserialize)]
pub struct Solves(pub RoundId);

impl Job for Solves {
    const NAME: &str = "solves";
    type Answer = bool;

    fn work(self) -> bool {
        self.0.checked_round().is_some()
    }
}

/// Gives the map of a seed's round, to be drawn.
#[derive(Serialize, Deserialize)]
pub struct Thumbnail(pub u32, pub Difficulty);

impl Job for Thumbnail {
    const NAME: &str = "thumbnail";
    type Answer = Option<Draft>;

    fn work(self) -> Self::Answer {
        MapCode::of(generate(self.0, self.1).puzzle()).map(Draft::of)
    }
}
