//! What rated play can practise.

use serde::{Deserialize, Serialize};

use crate::chase::grade::{Idea, UnknownIdea};
use crate::chase::rules::Question;

/// It is stored as its name alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Topic {
    Question(Question),
    /// The rounds are deep escapes that have this idea.
    Idea(Idea),
}

impl From<Topic> for String {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::Question(question) => question.to_string(),
            Topic::Idea(idea) => idea.to_string(),
        }
    }
}

impl TryFrom<String> for Topic {
    type Error = UnknownIdea;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse().map(Self::Question).or_else(|_| name.parse().map(Self::Idea))
    }
}
