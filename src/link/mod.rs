//! Links to a round, such as `?seed=482913&difficulty=hard&lang=zh&moves=zed` or `?map=CODE`, and
//! to Planes. The parameters are promised to stay.

pub mod address;
pub mod room;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;

mod message;
mod query;
mod value;

use std::str::FromStr;

pub(crate) use self::message::unescaped;
use crate::chase::moves::{self, MovesError};
use crate::chase::{CodeError, Difficulty, MapCode, Play, Question, Round, RoundId};
use crate::language::Language;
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

impl Game {
    /// As in a link. The names of a game's screens begin with it.
    pub fn name(self) -> &'static str {
        ["chase", "planes"][self as usize]
    }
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

/// Why a map code opens no round.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapFault {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("this map has no sure escape")]
    NoSureEscape,
    #[error("this {0} has no solution")]
    NoSolution(Question),
    #[error("there is more than one map code")]
    Several,
}

impl MapFault {
    /// Returns why a sound code with this question has no round.
    fn unsolved(question: Question) -> Self {
        if question.is_escape() { Self::NoSureEscape } else { Self::NoSolution(question) }
    }
}

/// The round of a map code, which may stand in the middle of a message.
pub fn mapped(text: &str) -> Result<Round, MapFault> {
    let code = code(text)?;
    Round::of_code(code).ok_or(MapFault::unsolved(code.question()))
}

fn code(text: &str) -> Result<MapCode, MapFault> {
    let code = match text.parse() {
        // A wrong character within a code's length is a typing error, and no further word.
        typo @ Err(CodeError::Character(_, ..=MapCode::LEN)) => typo,
        Err(fault @ (CodeError::NotACode | CodeError::TooLong | CodeError::Character(..))) => {
            let mut codes = value::words(text).filter(|word| looks_like_a_code(word));
            match codes.next() {
                Some(code) if codes.any(|it| !it.eq_ignore_ascii_case(code)) => {
                    return Err(MapFault::Several);
                }
                Some(code) => code.parse(),
                None => Err(fault),
            }
        }
        whole => whole,
    };
    Ok(code?)
}

fn looks_like_a_code(word: &str) -> bool {
    matches!(word.as_bytes(), [b'm' | b'M', b'1'..=b'9', ..]) && word.len() >= MapCode::LEN / 2
}

/// Why a link opens no round. None repeats what the link holds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is too long: it may have {MAX_LEN} characters")]
    TooLong,
    /// It may have meant another round.
    #[error("the link is cut short: its end is missing")]
    CutShort,
    #[error("there is more than one link of the game")]
    Several,
    #[error("the link has two values for {0}")]
    Repeated(&'static str),
    #[error("the link has no seed")]
    NoSeed,
    #[error("the link has both a seed and a map")]
    SeedAndMap,
    #[error(transparent)]
    Seed(SeedError),
    #[error(transparent)]
    Map(MapFault),
    #[error("the link's difficulty must be easy, normal or hard")]
    Difficulty,
    #[error("the link's language must be zh or en")]
    Language,
    #[error("the link's game must be chase or planes")]
    Game,
    #[error(transparent)]
    Moves(MovesError),
}

/// The parameters of a link. Those that the game does not know, such as trackers, are passed over.
pub struct Link<'a> {
    values: Vec<(&'a str, String)>,
    is_cut: bool,
}

impl<'a> Link<'a> {
    /// Whether a text in the seed field is meant as a link.
    pub fn is_link(text: &str) -> bool {
        if text.contains("://") || (text.contains('=') && text.contains(['?', '&'])) {
            return true;
        }
        // Escaped or full-width marks count only round a parameter: a message may have them too.
        match Link::read(text) {
            Ok(link) if link.values.is_empty() => link.is_cut && text.starts_with('?'),
            Err(LinkError::TooLong) => false,
            _ => unescaped(text).contains(['?', '&']),
        }
    }

    /// Takes a whole address, only its query, or a message that holds either.
    pub fn read(text: &'a str) -> Result<Self, LinkError> {
        if text.chars().nth(MAX_LEN).is_some() {
            return Err(LinkError::TooLong);
        }
        let query = message::find(text)?;
        Ok(Self { is_cut: query.is_cut(), values: query.values })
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

    /// The round that the link names, if any. Every parameter but the moves must be sound.
    pub fn id(&self) -> Result<Option<RoundId>, LinkError> {
        self.check_whole()?;
        let seed = self.value("seed")?.map(seed::parse).transpose().map_err(LinkError::Seed)?;
        let (difficulty, ..) = (self.difficulty()?, self.language()?, self.game()?);
        match (seed, self.value("map")?) {
            (seed, None) => Ok(seed.map(|seed| RoundId::Seeded(seed, difficulty))),
            (None, Some(text)) => Ok(Some(RoundId::Mapped(code(text).map_err(LinkError::Map)?))),
            (Some(_), Some(_)) => Err(LinkError::SeedAndMap),
        }
    }

    /// That round with its moves made.
    pub fn play(&self) -> Result<Option<Play>, LinkError> {
        let (id, keys) = (self.id()?, self.value("moves")?.unwrap_or_default());
        let round = match id {
            Some(id) => {
                id.checked_round().ok_or(LinkError::Map(MapFault::unsolved(id.question())))?
            }
            None if keys.is_empty() => return Ok(None),
            None => return Err(LinkError::NoSeed),
        };
        moves::replay(round, keys).map(Some).map_err(LinkError::Moves)
    }

    /// The chase's parameters as they stand, for a program that does not hold the chase.
    pub fn of_the_chase(&self) -> Result<Vec<String>, LinkError> {
        self.check_whole()?;
        let mut kept = Vec::new();
        for name in ["seed", "map", "difficulty", "moves"] {
            let encoded =
                |value: &str| String::from_iter(form_urlencoded::byte_serialize(value.as_bytes()));
            kept.extend(self.value(name)?.map(|value| format!("{name}={}", encoded(value))));
        }
        Ok(kept)
    }

    /// [`Self::read`] lets a cut link pass, so that the fault can be told in the link's language.
    fn check_whole(&self) -> Result<(), LinkError> {
        if self.is_cut { Err(LinkError::CutShort) } else { Ok(()) }
    }

    fn value(&self, name: &'static str) -> Result<Option<&str>, LinkError> {
        let mut values = self.values.iter().filter(|(key, _)| *key == name).map(|(_, it)| &**it);
        let first = values.next();
        if values.all(|other| Some(other) == first) {
            Ok(first)
        } else {
            Err(LinkError::Repeated(name))
        }
    }
}

/// The parameters that open a round as it stands, less the moves beyond those that a link may
/// hold. None for a lesson, which has no link.
pub fn parameters(play: &Play) -> Option<Vec<String>> {
    let round = Some(play.round().id()).filter(|id| !matches!(id, RoundId::Lesson(_)))?;
    let mut parameters = vec![round.to_string()];
    parameters.extend(play.has_begun().then(|| format!("moves={}", moves::of(play))));
    Some(parameters)
}
