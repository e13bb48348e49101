//! The player's record in Planes, as it is stored.
//!
//! Every figure is derived from the list of matches. So two windows' records join without loss:
//! the list is the union of theirs.

mod career;
mod entry;

use serde::{Deserialize, Serialize};

pub use self::career::{Award, Career};
pub use self::entry::{Entry, Options, Replay, Score};
use crate::planes::{Habits, Layout, Level};
use crate::ui::font::Font;
use crate::ui::scene::Sprite;
use crate::ui::store::Document;

/// So many finished matches keep their replay, and so many unfinished ones are kept at all.
const REPLAYS: usize = 100;
/// The longest nickname, in characters.
pub const MAX_NAME: usize = 12;
/// A stored avatar is an index of these, so a new one goes last.
pub const AVATARS: [Sprite; 6] =
    [Sprite::Plane, Sprite::Thief, Sprite::Guard, Sprite::Gate, Sprite::Moon, Sprite::Burst];

pub type Keeper = crate::ui::keeper::Keeper<Record>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    version: u64,
    /// Empty until the player gives one.
    pub nickname: String,
    pub avatar: u32,
    /// None for two players.
    pub opponent: Option<Level>,
    pub options: Options,
    pub tutorial_played: bool,
    /// In the order in which they were last played.
    matches: Vec<Entry>,
    told_of: Vec<u32>,
}

/// Why a nickname is refused.
#[derive(Clone, Copy, PartialEq)]
pub enum NameFault {
    TooLong,
    /// The font has not this character, which is the nth.
    Lacks(usize, char),
}

pub fn check_name(name: &str) -> Result<(), NameFault> {
    let lacking = (1..).zip(name.chars()).find(|&(_, it)| !Font::regular(1.0).covers(it));
    match lacking {
        Some((place, character)) => Err(NameFault::Lacks(place, character)),
        None if name.chars().count() > MAX_NAME => Err(NameFault::TooLong),
        None => Ok(()),
    }
}

impl Default for Record {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            nickname: String::new(),
            avatar: 0,
            opponent: Some(Level::Beginner),
            options: Options::default(),
            tutorial_played: false,
            matches: Vec::new(),
            told_of: Vec::new(),
        }
    }
}

impl Record {
    /// The nickname, if there is one that can be drawn.
    pub fn name(&self) -> Option<&str> {
        Some(self.nickname.trim()).filter(|name| !name.is_empty() && check_name(name).is_ok())
    }

    pub fn portrait(&self) -> Sprite {
        AVATARS[self.avatar as usize % AVATARS.len()]
    }

    pub fn matches(&self) -> &[Entry] {
        &self.matches
    }

    pub fn find(&self, id: u32) -> Option<&Entry> {
        self.matches.iter().rfind(|entry| entry.id == id)
    }

    /// The match that was last played of those that can be resumed.
    pub fn unfinished(&self) -> Option<&Entry> {
        self.matches.iter().rfind(|entry| entry.score.is_none() && entry.replay.is_some())
    }

    /// The serial that puts a match last.
    pub fn next_serial(&self) -> u32 {
        self.matches.last().map_or(0, |last| last.serial).saturating_add(1)
    }

    /// From the finished matches against the AI: it has not seen the planes of any other.
    pub fn habits(&self) -> Habits {
        let seen = self.matches.iter().filter(|it| it.level.is_some() && it.score.is_some());
        let own = |entry: &Entry| entry.replay.as_ref()?.layouts.first().copied();
        Habits::of(&seen.filter_map(own).collect::<Vec<Layout>>())
    }

    /// Adds each match, or its later state.
    pub fn note(&mut self, entries: &[Entry]) {
        for entry in entries {
            match self.matches.iter().rposition(|known| known.id == entry.id) {
                Some(at) if entry.progress() <= self.matches[at].progress() => continue,
                Some(at) => drop(self.matches.remove(at)),
                None => {}
            }
            let is_earlier = |it: &Entry| (it.serial, it.id) < (entry.serial, entry.id);
            let at = self.matches.iter().rposition(is_earlier).map_or(0, |at| at + 1);
            self.matches.insert(at, entry.clone());
        }
        // Of the matches that never got past placing, one is enough.
        let (mut finished, mut begun, mut placing) = (REPLAYS, REPLAYS, 1_usize);
        for entry in self.matches.iter_mut().rev() {
            let room = match entry.length() {
                0 => &mut placing,
                usize::MAX => &mut finished,
                _ => &mut begun,
            };
            entry.replay.take_if(|_| *room == 0);
            *room = room.saturating_sub(1);
        }
        self.matches.retain(|entry| entry.score.is_some() || entry.replay.is_some());
    }
}

impl Document for Record {
    const NAMES: [&str; 3] = ["planes.json", "planes-2.json", "planes-3.json"];
    const VERSION: u64 = 1;

    fn absorb(&mut self, other: &Self) {
        self.tutorial_played |= other.tutorial_played;
        if self.matches.is_empty() {
            return self.matches.clone_from(&other.matches);
        }
        // Two copies of a long list differ only near its end.
        let alike = self.matches.iter().zip(&other.matches).take_while(|(a, b)| a == b).count();
        self.note(&other.matches[alike..]);
    }

    fn told_of(&self) -> &[u32] {
        &self.told_of
    }

    fn set_told_of(&mut self, checksums: Vec<u32>) {
        self.told_of = checksums;
    }
}
