//! A player's matches. Every figure is derived from this list, so two copies join without loss.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use crate::planes::ai::Habits;
use crate::planes::rules::Layout;

/// So many finished matches keep their replay, and so many unfinished ones are kept at all.
const REPLAYS: usize = 100;

/// In the order in which they were last played.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct History(Vec<Entry>);

impl History {
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn find(&self, id: u32) -> Option<&Entry> {
        self.0.iter().rfind(|entry| entry.id == id)
    }

    /// The match that was last played of those that can be resumed.
    pub fn unfinished(&self) -> Option<&Entry> {
        self.0.iter().rfind(|entry| entry.score.is_none() && entry.replay.is_some())
    }

    /// The serial that puts a match last.
    pub fn next_serial(&self) -> u32 {
        self.0.last().map_or(0, |last| last.serial).saturating_add(1)
    }

    /// From the finished matches against the AI: it has not seen the planes of any other.
    pub fn habits(&self) -> Habits {
        let seen = self.0.iter().filter(|it| it.opponent.level().is_some() && it.score.is_some());
        let own = |entry: &Entry| entry.replay.as_ref()?.layouts.first().copied();
        Habits::of(&seen.filter_map(own).collect::<Vec<Layout>>())
    }

    /// Adds each match, or its later state.
    pub fn note(&mut self, entries: &[Entry]) {
        for entry in entries {
            match self.0.iter().rposition(|known| known.id == entry.id) {
                Some(at) if entry.progress() <= self.0[at].progress() => continue,
                Some(at) => drop(self.0.remove(at)),
                None => {}
            }
            let is_earlier = |it: &Entry| (it.serial, it.id) < (entry.serial, entry.id);
            let at = self.0.iter().rposition(is_earlier).map_or(0, |at| at + 1);
            self.0.insert(at, entry.clone());
        }
        // Of the matches that never got past placing, one is enough.
        let (mut finished, mut begun, mut placing) = (REPLAYS, REPLAYS, 1_usize);
        for entry in self.0.iter_mut().rev() {
            let room = match entry.length() {
                0 => &mut placing,
                usize::MAX => &mut finished,
                _ => &mut begun,
            };
            entry.replay.take_if(|_| *room == 0);
            *room = room.saturating_sub(1);
        }
        self.0.retain(|entry| entry.score.is_some() || entry.replay.is_some());
    }

    /// Takes in the matches of another copy.
    pub fn join(&mut self, other: &Self) {
        if self.0.is_empty() {
            return self.clone_from(other);
        }
        // Two copies of a long list differ only near its end.
        let alike = self.0.iter().zip(&other.0).take_while(|(a, b)| a == b).count();
        self.note(&other.0[alike..]);
    }
}
