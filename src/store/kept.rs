//! Between a match at the table and its entry in the record.

use super::format::parse;
use super::logbook::Logbook;
use crate::day::Day;
use crate::planes::{Driver, Entry, Habits, MatchDriver, Opponent, Replay, Reward};

pub struct KeptMatch {
    pub driver: MatchDriver,
    /// What it has brought, once it is over.
    pub reward: Reward,
    /// Whether another window has played on since the player's last act.
    pub went_on: bool,
    /// None until it is first saved. The tutorial has none.
    id: Option<u32>,
    saved: Replay,
}

impl KeptMatch {
    pub fn new(driver: MatchDriver, id: Option<u32>) -> Self {
        Self { saved: driver.replay(), driver, reward: Reward::default(), went_on: false, id }
    }

    pub fn id(&self) -> Option<u32> {
        self.id
    }

    /// The id that it gets when it is saved, unless that is taken. None for the tutorial.
    pub fn first_id(&self) -> Option<u32> {
        Some(self.driver.terms()).filter(|it| it.opponent != Opponent::Tutor).map(|it| it.seed)
    }

    /// The match as it stands, with no place in the record.
    pub fn entry(&self) -> Entry {
        self.driver.entry(0, 0, Day::at(0.0))
    }

    /// Its id or, where the record does not hold it, the whole match.
    pub fn bookmark(&self) -> String {
        let is_tutorial = self.driver.terms().opponent == Opponent::Tutor;
        let whole = || serde_json::to_string(&(is_tutorial, self.entry())).unwrap_or_default();
        self.id.map_or_else(whole, |id| id.to_string())
    }

    /// The match of a [`Self::bookmark`] that holds it whole.
    pub fn of_bookmark(bookmark: &str, habits: Habits) -> Option<Self> {
        let (is_tutorial, entry): (bool, Entry) = parse(bookmark.as_bytes()).ok()?;
        Self::unlisted(is_tutorial, entry, habits)
    }

    /// The tutorial, if it is half played.
    pub fn tutorial(logbook: &Logbook) -> Option<Self> {
        Self::unlisted(true, logbook.tutorial()?, Habits::default())
    }

    fn unlisted(is_tutorial: bool, entry: Entry, habits: Habits) -> Option<Self> {
        let opponent = if is_tutorial { Opponent::Tutor } else { entry.opponent };
        Some(Self::new(MatchDriver::resume(&Entry { opponent, ..entry }, habits)?, None))
    }

    /// Takes in what another window has done in this match. Returns whether that has played on.
    pub fn catch_up(&mut self, logbook: &Logbook) -> bool {
        logbook.keep_up();
        let Some(entry) = self.id.and_then(|id| logbook.find(id)) else { return false };
        let Some(replay) = entry.replay.as_ref().filter(|&replay| *replay != self.saved) else {
            return false;
        };
        let lead = entry.length().cmp(&self.entry().length());
        if lead.is_eq() && self.driver.sketch().held().is_none() {
            self.driver.take_sketches(replay);
            self.saved = self.driver.replay();
        }
        let ahead = lead.is_gt().then(|| MatchDriver::resume(&entry, logbook.habits()));
        let Some(mut driver) = ahead.flatten() else { return false };
        driver.is_paused = true;
        *self = Self { went_on: true, ..Self::new(driver, self.id) };
        true
    }

    pub fn save_changes(&mut self, logbook: &Logbook, utc: f64, today: Day) {
        if self.driver.replay() != self.saved {
            self.save(logbook, utc, today);
        }
    }

    /// It saves the clock too, and works out the reward.
    pub fn save(&mut self, logbook: &Logbook, utc: f64, today: Day) {
        self.saved = self.driver.replay();
        logbook.keep_up();
        let before = self.driver.is_over().then(|| logbook.career());
        if let Some(mut id) = self.id.or(self.first_id()) {
            while self.id.is_none() && logbook.holds(id) {
                id = id.wrapping_add(1);
            }
            self.id = Some(id);
            logbook.note(self.driver.entry(id, logbook.next_serial(utc), today));
        } else {
            logbook.note_tutorial(self.entry());
        }
        if let Some(before) = before {
            let Reward { experience, awards } = logbook.career().reward_since(&before);
            self.reward.experience += experience;
            self.reward.awards.extend(awards);
        }
    }
}
