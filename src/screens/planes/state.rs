//! What the screens of Planes share.

use std::rc::Rc;

use super::prelude::*;
use super::session::Online;
use crate::rng::Rng;
use crate::screens::transfer::Transfer;
use crate::store::{Everything, KeptMatch, Logbook, SaveFault};

pub struct Planes {
    /// It is not read until a screen of Planes shows.
    pub logbook: Rc<Logbook>,
    pub transfer: Shared<Transfer>,
    pub online: Online,
    pub rng: Rng,
    /// The match at the table, or the one that was last there.
    pub current: Option<KeptMatch>,
    pub is_first_visit: bool,
    /// A nickname that could not be saved. It waits in its field.
    pub refused_name: Option<String>,
}

impl Planes {
    pub fn new(everything: Everything, online: Online, entropy: u64) -> Self {
        Self {
            logbook: everything.logbook.clone(),
            transfer: Rc::new(Transfer::new(everything).into()),
            online,
            rng: Rng::keyed(&[entropy]),
            current: None,
            is_first_visit: true,
            refused_name: None,
        }
    }

    /// Why the last move or result is not saved.
    pub fn save_fault(&self) -> Option<SaveFault> {
        self.logbook.fault()
    }

    pub fn can_resume(&self) -> bool {
        let is_stored = || self.logbook.recent().unfinished().is_some();
        self.waiting().is_some() || self.logbook.tutorial().is_some() || is_stored()
    }

    /// The current match, if it is unfinished.
    pub fn waiting(&self) -> Option<&KeptMatch> {
        self.current.as_ref().filter(|it| !it.driver.is_over())
    }

    /// With the options as they are now.
    pub fn begin(&mut self, opponent: Opponent, first: Side) {
        self.logbook.refresh();
        let (seed, options) = match opponent {
            Opponent::Tutor => (0, Options::default()),
            _ => (self.rng.next_u32(), self.logbook.record.get().options),
        };
        let driver =
            MatchDriver::new(Terms { opponent, options, seed, first }, self.logbook.habits());
        self.current = Some(KeptMatch::new(driver, None));
    }

    /// From where it was left, if it is half played.
    pub fn begin_tutorial(&mut self) {
        self.begin(Opponent::Tutor, Side::One);
        self.current = KeptMatch::tutorial(&self.logbook).or(self.current.take());
    }

    /// A real match comes before the tutorial, and before one in which nothing has been done.
    pub fn resume(&mut self) {
        self.logbook.refresh();
        let stored = self.logbook.recent().unfinished().map(|it| it.id);
        self.waiting().and_then(KeptMatch::id).or(stored).and_then(|id| self.take_up(id));
        if self.waiting().is_none() {
            self.current = KeptMatch::tutorial(&self.logbook).or(self.current.take());
        }
        self.current.iter_mut().for_each(|current| current.driver.come_back());
    }

    /// Makes the match of this id the current one. None if the record cannot bring it back.
    pub fn take_up(&mut self, id: u32) -> Option<&mut KeptMatch> {
        self.logbook.refresh();
        if let Some(current) = self.current.as_mut().filter(|it| it.id() == Some(id)) {
            current.catch_up(&self.logbook);
            current.driver.come_back();
        } else {
            let driver = MatchDriver::resume(&self.logbook.find(id)?, self.logbook.habits())?;
            self.current = Some(KeptMatch::new(driver, Some(id)));
        }
        self.current.as_mut()
    }
}
