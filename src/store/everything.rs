//! All that a player has stored in both games, and how it goes to and comes from another device.

use std::rc::Rc;

use super::export::{Contents, Exported};
use super::files::{MAX_EXPORT_BYTES, Store};
use super::flaw::{SaveFault, Trouble};
use super::gains::Gains;
use super::kept_round::{KeptRound, Slot};
use super::logbook::Logbook;
use super::profile::Profile;
use super::results::Results;
use super::saved::{Saved, Saving};
use super::saves::Saves;
use super::tokens::Tokens;

pub struct Everything {
    pub saves: Saves,
    pub results: Saved<Results>,
    pub logbook: Rc<Logbook>,
    store: Rc<dyn Store>,
}

impl Everything {
    pub fn new(saves: Saves, store: &Rc<dyn Store>) -> Self {
        Self {
            saves,
            results: Saved::new(store.clone()),
            logbook: Rc::new(Logbook::new(store)),
            store: store.clone(),
        }
    }

    pub fn of(store: Rc<dyn Store>) -> Self {
        Self::new(Saves::new(&store), &store)
    }

    /// Why something is not saved, if anything is not.
    pub fn fault(&self) -> Option<SaveFault> {
        self.saves.fault().or(self.results.fault()).or(self.logbook.fault())
    }

    /// Whether this device has the key of an online account, which no export holds.
    pub fn has_account(&self) -> bool {
        !Saved::<Tokens>::new(self.store.clone()).get().tokens.is_empty()
    }

    /// It includes what could not be saved.
    pub fn export(&self) -> Exported {
        self.export_within(MAX_EXPORT_BYTES)
    }

    /// The same with another limit, in bytes.
    pub fn export_within(&self, limit: usize) -> Exported {
        let Saves { profile, progress, maps, packs } = &self.saves;
        self.refresh();
        let contents = Contents {
            profile: Rc::unwrap_or_clone(profile.get()),
            progress: Rc::unwrap_or_clone(progress.get()),
            maps: Rc::unwrap_or_clone(maps.get()),
            packs: Rc::unwrap_or_clone(packs.get()),
            results: Rc::unwrap_or_clone(self.results.get()),
            record: Rc::unwrap_or_clone(self.logbook.record.get()),
            open: Rc::unwrap_or_clone(self.logbook.open.get()),
            volumes: self.logbook.volumes(),
        };
        contents.write(limit)
    }

    /// The files here that cannot be used. An export leaves them out, and an import saves beside them.
    pub fn troubles(&self) -> Vec<Trouble> {
        self.refresh();
        [
            self.saves.profile.troubles(),
            self.saves.progress.troubles(),
            self.saves.maps.troubles(),
            self.saves.packs.troubles(),
            self.results.troubles(),
            self.logbook.record.troubles(),
            self.logbook.open.troubles(),
        ]
        .concat()
    }

    /// Merges an export into what is here. A fault anywhere in it refuses it whole.
    pub fn import(&self, name: &str, file: &[u8]) -> Result<Gains, Trouble> {
        let other = Contents::read(name, file)?;
        let Saves { profile, progress, maps, packs } = &self.saves;
        self.refresh();
        let before = profile.get();
        let settings = profile.import(&other.profile);
        profile.mend();
        let mut gains = Gains { settings, ..gains_since(&before, &profile.get()) };

        maps.change(|own| gains.maps = own.import(&other.maps));
        packs.change(|own| gains.packs = own.import(&other.packs));
        self.results.change(|own| gains.results = own.import(&other.results));
        // The profile keeps nothing of an ordinary round.
        let may_be_over =
            |round: &KeptRound| round.slot == Slot::Passing || before.has_stars_for(round.key());
        progress.change(|own| gains.rounds = own.import(&other.progress, may_be_over));

        let planes = self.logbook.import(&other.record, &other.open, &other.volumes);
        gains.matches = planes.finished;
        gains.unfinished_matches = planes.unfinished;
        gains.tutorials += usize::from(planes.has_tutorial);
        gains.settings.extend(planes.settings);
        Ok(gains)
    }

    /// Takes in what other windows have saved.
    fn refresh(&self) {
        self.saves.profile.refresh();
        self.saves.progress.refresh();
        self.saves.maps.refresh();
        self.saves.packs.refresh();
        self.results.refresh();
        self.logbook.refresh();
    }
}

fn gains_since(before: &Profile, now: &Profile) -> Gains {
    let known = before.rated.attempts();
    let attempts = now.rated.attempts().iter();
    Gains {
        stars: now.stars().saturating_sub(before.stars()),
        dailies: now.dailies.done().saturating_sub(before.dailies.done()),
        rated_rounds: attempts.filter(|attempt| !known.contains(attempt)).count(),
        best_streak: Some(now.best_streak).filter(|&best| best > before.best_streak),
        tutorials: usize::from(now.tutorial_played && !before.tutorial_played),
        ..Gains::default()
    }
}
