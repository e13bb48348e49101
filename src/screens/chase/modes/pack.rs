//! A round of a pack keeps its best stars, and leads on to the next.

use super::free::Free;
use super::rules::{InPlay, ModeRules, WayOn};
use crate::pack::Packed;
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

/// It holds the round's place in the pack.
pub struct InPack(pub usize);

#[derive(Default)]
pub struct PackProgress {
    pub escaped: usize,
    pub stars: usize,
    /// This is the first round that is still to be escaped.
    pub next: Option<usize>,
}

pub fn attempt(dealer: &Dealer, place: usize) -> Option<Attempt> {
    Some(Attempt::new(Mode::Pack(place), dealer.pack.rounds.get(place)?.round()?))
}

pub fn claim(round: RoundId, dealer: &Dealer) -> Option<Mode> {
    let name = round.to_string();
    dealer.pack.rounds.iter().position(|it| it.round == name).map(Mode::Pack)
}

pub fn stars(dealer: &Dealer, place: usize) -> u8 {
    dealer.profile.get().packs.stars(&dealer.pack.rounds[place].round)
}

pub fn progress(dealer: &Dealer) -> PackProgress {
    let mut progress = PackProgress::default();
    for place in 0..dealer.pack.rounds.len() {
        match stars(dealer, place) {
            0 => progress.next = progress.next.or(Some(place)),
            stars => {
                progress.escaped += 1;
                progress.stars += usize::from(stars);
            }
        }
    }
    progress
}

impl InPack {
    /// Returns `None` for a round that was left in another pack, which then plays as an ordinary one.
    fn entry<'d>(&self, dealer: &'d Dealer, attempt: &Attempt) -> Option<&'d Packed> {
        dealer.pack.rounds.get(self.0).filter(|it| it.round == attempt.id().to_string())
    }

    fn is_done(&self, InPlay { attempt, dealer, .. }: InPlay) -> bool {
        let is_own = self.entry(dealer, attempt).is_some();
        attempt.is_solved() && is_own && progress(dealer).next.is_none()
    }
}

impl ModeRules for InPack {
    fn slot(&self) -> Slot {
        Slot::PerRound
    }

    /// The next round is one that is still to be escaped or, in a pack that is done, simply the next.
    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt> {
        let mut later = self.0 + 1..dealer.pack.rounds.len();
        let place = self.entry(dealer, after?).and_then(|_| {
            let open = later.clone().chain(0..=self.0).find(|&place| stars(dealer, place) == 0);
            open.or(later.next())
        });
        place.and_then(|place| attempt(dealer, place)).or_else(|| Free.deal(dealer, after, today))
    }

    fn record(&self, at: InPlay, _: Standing) {
        let stars = at.attempt.stars().map_or(0, Stars::count);
        if stars > self.best(at) {
            at.dealer.profile.change(|it| it.packs.note(&at.attempt.id().to_string(), stars));
        }
    }

    fn best(&self, at: InPlay) -> u8 {
        at.dealer.profile.get().packs.stars(&at.attempt.id().to_string())
    }

    fn name(&self, at: InPlay) -> String {
        let Some(Packed { name, .. }) = self.entry(at.dealer, at.attempt) else {
            return Free.name(at);
        };
        let number = self.0 + 1;
        let count = at.dealer.pack.rounds.len();
        match at.attempt.id() {
            RoundId::Mapped(_) if !name.is_empty() => format!("{number}/{count} {name}"),
            RoundId::Mapped(_) => at.cx.fill(Phrase::RoundOf, &[&number, &count]),
            _ => format!("{number}/{count} · {}", at.kind()),
        }
    }

    fn advice(&self, at: InPlay, _: &Page) -> Option<String> {
        Some(self.entry(at.dealer, at.attempt)?.name.clone()).filter(|name| !name.is_empty())
    }

    fn news(&self, at: InPlay) -> Option<String> {
        self.is_done(at).then(|| at.cx.say(Phrase::PackDone))
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        if self.is_done(at) {
            (Phrase::Pack, WayOn::Open(Next::replace(PACK)))
        } else {
            at.next_in_list()
        }
    }
}
