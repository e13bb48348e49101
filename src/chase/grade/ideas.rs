//! The ideas of a round: what the thief must do to the guard along the main line.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::chase::rules::{Cell, CellSet, Position};
use crate::chase::solve::Solver;

/// The deep catalogue stores an idea by its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Idea {
    /// The thief turns back, and so draws the guard off his post.
    Lure,
    /// A loop of three loses a move. That hands the move to the guard, who picks the other way.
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
    let loops = loops(main_line.iter().map(|at| at.thief));
    let mut ideas = Vec::from_iter(loops.iter().map(|it| it.idea));
    if main_line.first().is_some_and(|&start| !solver.one_list_escapes(start)) {
        ideas.push(Idea::Fork);
    }
    ideas
}

/// A part of the thief's way that ends on the cell where it began.
pub struct Loop {
    pub idea: Idea,
    /// The places of those two visits on the way.
    pub start: usize,
    pub end: usize,
    /// It leaves out those of smaller loops on its way.
    pub cells: CellSet,
}

/// The thief closes a loop by stepping on his trail, which is then cut back to that cell.
pub fn loops(way: impl Iterator<Item = Cell>) -> Vec<Loop> {
    let mut trail = Vec::<(usize, Cell)>::with_capacity(32);
    let mut loops = Vec::new();
    let mut has_just_looped = false;
    for (end, cell) in way.enumerate() {
        let earlier = trail.iter().rposition(|old| old.1 == cell);
        if let Some(at) = earlier {
            let start = trail[at].0;
            let cells = CellSet::from_iter(trail.drain(at..).map(|it| it.1));
            let idea = match cells.len() {
                // A second step back belongs to the walk back that the first began.
                2 => (!has_just_looped).then_some(Idea::Lure),
                3 => Some(Idea::Tempo),
                _ => Some(Idea::Lasso),
            };
            loops.extend(idea.map(|idea| Loop { idea, start, end, cells }));
        }
        has_just_looped = earlier.is_some();
        trail.push((end, cell));
    }
    loops
}
