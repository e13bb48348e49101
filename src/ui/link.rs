//! Links to a round, such as `?seed=482913&difficulty=hard&lang=zh&moves=zed`, or to Planes. The
//! parameters are promised to stay.

use std::borrow::Cow;
use std::str::FromStr;

use super::strings::Language;
use crate::chase::moves::{self, MovesError};
use crate::chase::{Difficulty, Play, generate};
use crate::seed::{self, SeedError};

/// The longest link that is read, in characters.
pub const MAX_LEN: usize = 4000;

/// One of the app's two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Game {
    #[default]
    Chase,
    Planes,
}

impl FromStr for Game {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.trim().to_ascii_lowercase().as_str() {
            "chase" => Ok(Self::Chase),
            "planes" => Ok(Self::Planes),
            _ => Err("the games are chase and planes"),
        }
    }
}

/// Why a link opens no round. None repeats what the link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    /// A parameter has two values that differ.
    Repeated(&'static str),
    NoSeed,
    Seed(SeedError),
    Difficulty,
    Language,
    Game,
    Moves(MovesError),
}

/// The parameters of a link. Those that the game does not know, such as trackers, are passed over.
pub struct Link<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Link<'a> {
    /// Whether a text in the seed field is meant as a link.
    pub fn is_link(text: &str) -> bool {
        text.contains("://") || (text.contains('=') && text.contains(['?', '&']))
    }

    /// Takes a whole address, a shared text that ends in one, or only a query.
    pub fn read(text: &'a str) -> Result<Self, LinkError> {
        if text.chars().nth(MAX_LEN).is_some() {
            return Err(LinkError::TooLong);
        }
        let query = text.split_once('?').map_or(text, |(_, query)| query);
        let query = query.split(['#', '\n']).next().unwrap_or_default();
        Ok(Self(form_urlencoded::parse(query.trim().as_bytes()).collect()))
    }

    pub fn language(&self) -> Result<Option<Language>, LinkError> {
        self.value("lang")?.map(|tag| tag.parse().or(Err(LinkError::Language))).transpose()
    }

    pub fn game(&self) -> Result<Game, LinkError> {
        self.value("game")?.map_or(Ok(Game::Chase), |name| name.parse().or(Err(LinkError::Game)))
    }

    /// Easy where the link names none, so that it is the same round for everyone.
    pub fn difficulty(&self) -> Result<Difficulty, LinkError> {
        let name = self.value("difficulty")?;
        name.map_or(Ok(Difficulty::Easy), |name| name.parse().or(Err(LinkError::Difficulty)))
    }

    /// Whether the link settles the difficulty: by name, or by being a link to a round.
    pub fn sets_difficulty(&self) -> bool {
        ["difficulty", "seed"].into_iter().any(|name| self.value(name) != Ok(None))
    }

    /// The round with its moves made, if the link has a seed. Every parameter must be sound.
    pub fn play(&self) -> Result<Option<Play>, LinkError> {
        let seed = self.value("seed")?.map(seed::parse).transpose().map_err(LinkError::Seed)?;
        let (difficulty, ..) = (self.difficulty()?, self.language()?, self.game()?);
        match (seed, self.value("moves")?.unwrap_or_default()) {
            (None, "") => Ok(None),
            (None, _) => Err(LinkError::NoSeed),
            (Some(seed), keys) => {
                moves::replay(generate(seed, difficulty), keys).map(Some).map_err(LinkError::Moves)
            }
        }
    }

    fn value(&self, name: &'static str) -> Result<Option<&str>, LinkError> {
        // A link that was copied out of HTML has `&amp;` between its parameters.
        let is_named = |key: &str| key.trim_start_matches("amp;").trim().eq_ignore_ascii_case(name);
        let mut values = self.0.iter().filter(|(key, _)| is_named(key)).map(|(_, value)| &**value);
        let first = values.next();
        if values.all(|other| Some(other) == first) {
            Ok(first)
        } else {
            Err(LinkError::Repeated(name))
        }
    }
}

/// The query that opens a round as it stands or, without one, the start panel on `difficulty`.
/// It leaves out the moves beyond those that a link may hold.
pub fn query(play: Option<&Play>, difficulty: Difficulty, language: Option<Language>) -> String {
    let mut parameters = Vec::new();
    if let Some(round) = play.map(Play::round) {
        let (seed, difficulty) = (round.seed(), round.puzzle().difficulty());
        parameters.push(format!("seed={seed}&difficulty={difficulty}"));
    } else if difficulty != Difficulty::Easy {
        parameters.push(format!("difficulty={difficulty}"));
    }
    parameters.extend(language.map(|language| format!("lang={}", language.tag())));
    if let Some(play) = play.filter(|play| !play.moves().is_empty()) {
        let way = play.moves().iter().copied().take(moves::MAX_LEN);
        parameters.push(format!("moves={}", moves::keys(play.round().puzzle(), way)));
    }
    parameters.join("&")
}
