//! The ideas of a round: what the thief must do to the guard along the main line.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::chase::rules::{Cell, Position};
use crate::chase::solve::Solver;

/// The deep catalogue stores an idea by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Idea {
    /// The thief turns back, and so draws the guard off his post.
    Lure,
    /// A loop of three wins a step, so that the guard picks the other way.
    Tempo,
    /// A longer loop puts the guard behind the thief.
    Lasso,
    /// No one list of moves escapes within par: the guard must commit first.
    Fork,
}

impl Idea {
    pub const ALL: [Self; 4] = [Self::Lure, Self::Tempo, Self::Lasso, Self::Fork];
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["lure", "tempo", "lasso", "fork"][*self as usize])
    }
}

/// A text that names no idea.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an idea: use lure, tempo, lasso or fork")]
pub struct UnknownIdea(String);

impl FromStr for Idea {
    type Err = UnknownIdea;

    /// Takes the name in any letter case.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named = |idea: &Self| idea.to_string().eq_ignore_ascii_case(name.trim());
        Self::ALL
            .into_iter()
            .find(named)
            .ok_or_else(|| UnknownIdea(name.chars().take(40).collect()))
    }
}

/// The loops of a main line in order, and then the fork.
pub fn along(solver: &Solver<'_>, main_line: &[Position]) -> Vec<Idea> {
    let mut ideas = loops(main_line.iter().map(|at| at.thief));
    if main_line.first().is_some_and(|&start| !solver.one_list_escapes(start)) {
        ideas.push(Idea::Fork);
    }
    ideas
}

/// The thief closes a loop by stepping on his trail, which is then cut back to that cell.
fn loops(way: impl Iterator<Item = Cell>) -> Vec<Idea> {
    let (mut trail, mut ideas, mut has_just_looped) = (Vec::with_capacity(32), Vec::new(), false);
    for cell in way {
        let length = trail.iter().rposition(|&old| old == cell).map_or(0, |at| trail.len() - at);
        ideas.extend(match length {
            0 => None,
            // A second step back belongs to the walk back that the first began.
            2 => (!has_just_looped).then_some(Idea::Lure),
            3 => Some(Idea::Tempo),
            _ => Some(Idea::Lasso),
        });
        has_just_looped = length > 0;
        trail.truncate(trail.len() - length);
        trail.push(cell);
    }
    ideas
}
