//! What the chase's screens share.

use super::dealer::Dealer;
use super::fault::Fault;
use super::modes;
use super::prelude::*;
use crate::store::{Profile, Saved};

pub struct Chase {
    pub dealer: Dealer,
    pub seats: Seats,
    /// The page's address, for shared links.
    pub site: String,
    /// Whether that address has been read.
    pub is_visited: bool,
    /// The content of the seed field, and why that or the page's address opened no round.
    pub typed: String,
    pub fault: Option<Fault>,
}

impl Chase {
    /// Without a `level`, the start panel shows the one that was chosen last.
    pub fn new(
        deck: Deck,
        saved: &Saved<Profile>,
        level: Option<Difficulty>,
        site: String,
    ) -> Self {
        let (difficulty, profile) = (level.unwrap_or(saved.get().difficulty), saved.clone());
        let (ledger, last_seed, seats, is_visited, typed, fault) = Default::default();
        let dealer = Dealer { deck, ledger, profile, difficulty, last_seed };
        Self { dealer, seats, site, is_visited, typed, fault }
    }

    /// Puts a round on the table, and leads there.
    pub fn start(&mut self, deal: Deal, cx: &Context) -> Next {
        self.seats.seat(deal, cx.now);
        Next::open(TABLE)
    }

    /// Lets the mode hear how the round on the table stands.
    pub fn report(&mut self) {
        if let Some(deal) = self.seats.table() {
            self.dealer.last_seed = Some(deal.attempt.play().round().seed());
            modes::rules(deal).hear(&mut self.dealer);
        }
    }

    /// Whether the fault that shows is that of the link which opened the game.
    pub fn blames_address(&self) -> bool {
        self.fault.is_some() && self.typed.is_empty()
    }
}
