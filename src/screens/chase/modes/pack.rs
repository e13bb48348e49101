//! A round of a pack keeps its best stars and moves, and leads on to the next.

use super::free::Free;
use super::rules::{InPlay, ModeRules, WayOn};
use crate::pack::{MAX_NAME, Pack, Packed, Try};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;
use crate::store::{Packs, Slot};
use crate::text::shortened;

/// It holds the round's place. Its pack is whichever has the round there.
pub struct InPack(pub usize);

#[derive(Default)]
pub struct PackProgress {
    pub solved: usize,
    pub stars: usize,
    /// This is the first round that is still to be solved.
    pub next: Option<usize>,
}

pub fn attempt(pack: &Pack, place: usize) -> Option<Attempt> {
    Some(Attempt::new(Mode::Pack(place), pack.rounds.get(place)?.round()?))
}

pub fn claim(round: RoundId, dealer: &Dealer) -> Option<Mode> {
    let round = round.to_string();
    let packs = dealer.packs.get();
    let (_, pack) = packs.find(&|pack| pack.place_of(&round).is_some())?;
    pack.place_of(&round).map(Mode::Pack)
}

pub fn stars(dealer: &Dealer, packed: &Packed) -> u8 {
    dealer.profile.get().packs.stars(&packed.round)
}

pub fn progress(dealer: &Dealer, pack: &Pack) -> PackProgress {
    let mut progress = PackProgress::default();
    for (place, packed) in pack.rounds.iter().enumerate() {
        match stars(dealer, packed) {
            0 => progress.next = progress.next.or(Some(place)),
            stars => {
                progress.solved += 1;
                progress.stars += usize::from(stars);
            }
        }
    }
    progress
}

/// Keeps the moves so far, if they are the best attempt yet. So a line that is given up is not lost.
fn note_try(InPlay { attempt, dealer, .. }: InPlay) {
    let moves = moves::of(&attempt.play);
    // A line that is too long to be kept whole proves no solution.
    let stars = attempt.stars().filter(|_| attempt.play.moves().len() <= moves::MAX_LEN);
    let new = Try { round: attempt.id().to_string(), moves, stars: stars.map_or(0, Stars::count) };
    if dealer.packs.get().best_try(&new.round).is_none_or(|best| new.is_better_than(best)) {
        dealer.packs.change(|packs| packs.note_try(&new));
    }
}

impl InPack {
    /// Returns `None` for a round whose pack has changed or gone, which then plays as an ordinary one.
    fn pack<'p>(&self, packs: &'p Packs, attempt: &Attempt) -> Option<(u32, &'p Pack)> {
        let round = attempt.id().to_string();
        packs.find(&|pack| pack.rounds.get(self.0).is_some_and(|it| it.round == round))
    }

    /// Returns the pack's id if the round is solved, and so are all the others.
    fn finished_pack(&self, InPlay { attempt, dealer, .. }: InPlay) -> Option<u32> {
        let packs = dealer.packs.get();
        let (id, pack) = self.pack(&packs, attempt).filter(|_| attempt.is_solved())?;
        progress(dealer, pack).next.is_none().then_some(id)
    }

    /// Returns the round's name, and the number of rounds in its pack.
    fn name_and_count(&self, at: InPlay) -> Option<(String, usize)> {
        let packs = at.dealer.packs.get();
        let (_, pack) = self.pack(&packs, at.attempt)?;
        Some((shortened(&pack.rounds[self.0].name, MAX_NAME), pack.rounds.len()))
    }
}

impl ModeRules for InPack {
    fn slot(&self) -> Slot {
        Slot::PerRound
    }

    /// The next round is one that is still to be solved or, in a pack that is done, simply the next.
    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt> {
        let packs = dealer.packs.get();
        let next = self.pack(&packs, after?).and_then(|(_, pack)| {
            let later = self.0 + 1..pack.rounds.len();
            let is_open = |&place: &usize| stars(dealer, &pack.rounds[place]) == 0;
            let open = later.clone().chain(0..=self.0).filter(is_open);
            open.chain(later).find_map(|place| attempt(pack, place))
        });
        next.or_else(|| Free.deal(dealer, after, today))
    }

    fn record(&self, at: InPlay, _: Standing) {
        if at.attempt.standing.has_moved && at.attempt.play.has_begun() {
            note_try(at);
        }
        let stars = at.attempt.stars().map_or(0, Stars::count);
        if stars > self.best(at) {
            at.dealer.profile.change(|it| it.packs.note(&at.attempt.id().to_string(), stars));
        }
    }

    fn best(&self, at: InPlay) -> u8 {
        at.dealer.profile.get().packs.stars(&at.attempt.id().to_string())
    }

    fn name(&self, at: InPlay) -> String {
        let Some((name, count)) = self.name_and_count(at) else { return Free.name(at) };
        let number = self.0 + 1;
        match at.attempt.id() {
            RoundId::Mapped(_) if !name.is_empty() => format!("{number}/{count} {name}"),
            RoundId::Mapped(_) => at.cx.fill(Phrase::RoundOf, &[&number, &count]),
            _ => format!("{number}/{count} · {}", at.kind()),
        }
    }

    /// Only a seed's round needs this, as the header has its seed in place of its name.
    fn advice(&self, at: InPlay, _: &Page) -> Option<String> {
        let (name, _) = self.name_and_count(at)?;
        (!name.is_empty() && matches!(at.attempt.id(), RoundId::Seeded(..))).then_some(name)
    }

    fn news(&self, at: InPlay) -> Option<String> {
        self.finished_pack(at).map(|_| at.cx.say(Phrase::PackDone))
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        match self.finished_pack(at) {
            Some(id) => (Phrase::ToPack, WayOn::Open(Next::Replace(format!("{PACK} {id}").into()))),
            None => at.next_in_list(),
        }
    }
}
