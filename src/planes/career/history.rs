//! A list of matches. Every figure is derived from the matches, so two lists join without loss.

use std::cmp::Ordering;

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

    pub fn last_serial(&self) -> u64 {
        self.0.last().map_or(0, |last| last.serial)
    }

    /// From the finished matches against the AI: it has not seen the planes of any other.
    pub fn habits(&self) -> Habits {
        let seen = self.0.iter().filter(|it| it.opponent.level().is_some() && it.score.is_some());
        let own = |entry: &Entry| entry.replay.as_ref()?.layouts.first().copied();
        Habits::of(&seen.filter_map(own).collect::<Vec<Layout>>())
    }

    /// Adds each match, or its later state.
    pub fn note(&mut self, entries: &[Entry]) {
        self.0.extend_from_slice(entries);
        self.sort(|a, b| a.id.cmp(&b.id).then(b.progress().cmp(&a.progress())));
        self.0.dedup_by_key(|entry| entry.id);
        self.sort(|a, b| (a.serial, a.id).cmp(&(b.serial, b.id)));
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

    pub fn retain(&mut self, is_kept: impl Fn(&Entry) -> bool) {
        self.0.retain(is_kept);
    }

    /// Through a pointer, so that the page downloads one copy of the algorithm.
    fn sort(&mut self, order: fn(&Entry, &Entry) -> Ordering) {
        self.0.sort_by(order);
    }
}
