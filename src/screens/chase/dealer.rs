//! What the modes deal their rounds from, and keep their records in.

use super::prelude::*;
use crate::pack::MAX_NAME;
use crate::store::{KeptRound, Maps, OwnMap, Packs, Profile, Progress, Saved, Saves, Slot};
use crate::text::shortened;

pub struct Dealer {
    /// It holds the catalogue that the game was opened with.
    pub deck: Deck,
    /// Rounds that make a record come from the built-in catalogues alone.
    pub built_in_deck: Deck,
    pub profile: Saved<Profile>,
    pub progress: Saved<Progress>,
    pub maps: Saved<Maps>,
    pub packs: Saved<Packs>,
}

impl Dealer {
    pub fn new(seeds: Option<Seeds>, entropy: u64, saves: &Saves) -> Self {
        Self {
            deck: Deck::new(seeds, entropy),
            built_in_deck: Deck::new(Seeds::embedded(), !entropy),
            profile: saves.profile.clone(),
            progress: saves.progress.clone(),
            maps: saves.maps.clone(),
            packs: saves.packs.clone(),
        }
    }

    /// Returns the round of a mode that was played last.
    pub fn latest(&self, mode: Mode) -> Option<KeptRound> {
        self.progress.get().rounds().find(|it| it.mode == mode).cloned()
    }

    /// Returns the name of the player's latest kept map that is this round.
    pub fn name_of_map(&self, round: RoundId) -> Option<String> {
        let RoundId::Mapped(code) = round else { return None };
        let draft = Draft::of(code);
        let is_it = |map: &OwnMap| !map.name.is_empty() && map.draft == draft;
        self.maps.get().kept().rfind(is_it).map(|map| shortened(map.name, MAX_NAME))
    }

    /// Returns what must not be dealt by chance: the dailies of every date that it is somewhere now,
    /// and the round that waits in a mode.
    pub fn reserved(&self, today: Day) -> Vec<RoundId> {
        let dailies = today.in_any_zone().map(|day| DailyKind::ALL.map(|kind| day.daily(kind)));
        let progress = self.progress.get();
        let waiting = progress.rounds().filter(|it| it.waits && it.slot == Slot::PerMode);
        dailies.into_iter().flatten().chain(waiting.map(|it| it.round)).collect()
    }

    /// Returns those and every round that is kept, as none of them would be a first attempt.
    pub fn known(&self, today: Day) -> Vec<RoundId> {
        let mut known = self.reserved(today);
        known.extend(self.progress.get().rounds().map(|it| it.round));
        known
    }
}
