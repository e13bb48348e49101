//! The count of escapes, which lasts as long as the tab or the window.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::chase::RoundId;
use crate::store::{Store, parse};

const FILE: &str = "escapes.json";

pub struct Escapes {
    tab: Rc<dyn Store>,
    tally: Tally,
}

#[derive(Default, Serialize, Deserialize)]
struct Tally {
    count: u32,
    /// A round counts once, however often it is won.
    counted: Vec<RoundId>,
}

impl Escapes {
    pub fn load(tab: Rc<dyn Store>) -> Self {
        let file = tab.read(FILE).ok().flatten().unwrap_or_default();
        Self { tab, tally: parse(&file).unwrap_or_default() }
    }

    pub fn count(&self) -> u32 {
        self.tally.count
    }

    pub fn note(&mut self, round: RoundId) {
        if !self.tally.counted.contains(&round) {
            self.tally.count = self.tally.count.saturating_add(1);
            self.tally.counted.push(round);
            // Where a tab can store nothing, the count lasts until a reload.
            _ = serde_json::to_vec(&self.tally).map(|file| self.tab.write(FILE, &file));
        }
    }

    /// Lets a round count once more, as one does that a used-up catalogue deals again.
    pub fn count_again(&mut self, round: RoundId) {
        self.tally.counted.retain(|&it| it != round);
    }
}
