//! What the screens of Planes share.

use std::rc::Rc;

use super::prelude::*;
use crate::rng::Rng;
use crate::store::KeptMatch;
use crate::store::{Record, Saved, Store};

pub struct Planes {
    /// It is not read until a screen of Planes shows.
    pub record: Saved<Record>,
    pub rng: Rng,
    /// The match at the table, or the one that was last there.
    pub current: Option<KeptMatch>,
    pub is_first_visit: bool,
}

impl Planes {
    pub fn new(store: Rc<dyn Store>, entropy: u64) -> Self {
        Self {
            record: Saved::new(store),
            rng: Rng::keyed(&[entropy]),
            current: None,
            is_first_visit: true,
        }
    }

    /// The current match, if it is unfinished.
    pub fn waiting(&self) -> Option<&KeptMatch> {
        self.current.as_ref().filter(|it| !it.driver.is_over())
    }

    pub fn begin(&mut self, opponent: Opponent, options: Options, first: Side) {
        self.record.refresh();
        let seed = if opponent == Opponent::Tutor { 0 } else { self.rng.next_u32() };
        let (terms, habits) =
            (Terms { opponent, options, seed, first }, self.record.get().matches.habits());
        self.current = Some(KeptMatch::new(MatchDriver::new(terms, habits), None));
    }

    /// A real match comes before the tutorial, and before one in which nothing has been done.
    pub fn resume(&mut self) {
        self.record.refresh();
        let stored = self.record.get().matches.unfinished().map(|it| it.id);
        self.waiting().and_then(KeptMatch::id).or(stored).and_then(|id| self.take_up(id));
        self.current.iter_mut().for_each(|current| current.driver.come_back());
    }

    /// Makes the match of this id the current one. None if the record cannot bring it back.
    pub fn take_up(&mut self, id: u32) -> Option<&mut KeptMatch> {
        self.record.refresh();
        let record = self.record.get();
        if let Some(current) = self.current.as_mut().filter(|it| it.id() == Some(id)) {
            current.catch_up(&record);
            current.driver.come_back();
        } else {
            let driver = MatchDriver::resume(record.matches.find(id)?, record.matches.habits())?;
            self.current = Some(KeptMatch::new(driver, Some(id)));
        }
        self.current.as_mut()
    }
}
