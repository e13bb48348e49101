//! A pack as the game plays it, and as the editor writes it.

use serde::{Deserialize, Serialize};

use crate::chase::{MapCode, Round, RoundId};

/// The longest name of a round and title of a pack, in characters as a reader counts them.
pub const MAX_NAME: usize = 40;
pub const MAX_TITLE: usize = 80;

/// Every round has a solution. The title and the names may be empty.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pack {
    pub title: String,
    pub rounds: Vec<Packed>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Packed {
    /// As in a link.
    pub round: String,
    pub name: String,
}

impl Packed {
    pub fn round(&self) -> Option<Round> {
        RoundId::parse(&self.round)?.checked_round()
    }
}

/// The file of some maps and their names. After its `#`, a name is read back whatever it holds.
pub fn as_text(title: &str, maps: &[(MapCode, String)]) -> String {
    maps.iter()
        .fold(format!("# {title}\n"), |file, (code, name)| file + &format!("{code} # {name}\n"))
}
