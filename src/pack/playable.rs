//! A pack as the game plays it, and as the game writes it.

use serde::{Deserialize, Serialize};

use crate::chase::{Round, RoundId};

/// The longest name of a round and title of a pack, in characters as a reader counts them.
pub const MAX_NAME: usize = 40;
pub const MAX_TITLE: usize = 80;

/// Every round has a solution. The title and the names may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pack {
    pub title: String,
    pub rounds: Vec<Packed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Packed {
    /// As in a link.
    pub round: String,
    pub name: String,
}

impl Packed {
    pub fn id(&self) -> Option<RoundId> {
        RoundId::parse(&self.round)
    }

    pub fn round(&self) -> Option<Round> {
        self.id()?.checked_round()
    }
}

impl Pack {
    /// Returns it as a file. After its `#`, a name is read back whatever it holds.
    pub fn to_text(&self) -> String {
        let mut file = format!("# {}\n", self.title);
        for Packed { round, name } in &self.rounds {
            let round = round.strip_prefix("map=").map_or(format!("?{round}"), str::to_owned);
            let line = if name.is_empty() { round } else { format!("{round} # {name}") };
            file = file + &line + "\n";
        }
        file
    }
}
