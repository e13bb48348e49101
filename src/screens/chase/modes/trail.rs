//! A round of the trail keeps its best stars, and leads on to the next that is open.

use super::rated::Rated;
use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub const MODE: Mode = Mode::Trail;

/// A round that is only on the old trail has no stage. It earns its stars, and leads back to that list.
pub struct OnTrail;

pub fn attempt(stage: Stage) -> Attempt {
    Attempt::new(MODE, stage.round())
}

pub fn claim(round: RoundId) -> Option<Mode> {
    Stage::of(round).or_else(|| Stage::of_old(round)).map(|_| MODE)
}

pub fn progress(dealer: &Dealer) -> Trail {
    let marks = &dealer.profile.get().trail;
    Trail::new(|code| marks.stars(code))
}

/// Returns the stage that was played last, unless only a link has led so far.
pub fn last(dealer: &Dealer, trail: &Trail) -> Option<Stage> {
    Stage::of(dealer.latest(MODE)?.round).filter(|&stage| trail.has_reached(stage))
}

/// Returns the stage to continue with, or `None` once every round has been solved.
pub fn next(dealer: &Dealer, trail: &Trail) -> Option<Stage> {
    last(dealer, trail).filter(|&last| trail.stars(last) == 0).or_else(|| trail.next(None))
}

/// Returns each round that has left the trail, with its stars.
pub fn old_rounds(dealer: &Dealer) -> Vec<(Stage, u8)> {
    let marks = &dealer.profile.get().trail;
    let current = Vec::from_iter(Stage::all().map(|stage| stage.code));
    let left = Stage::all_old().filter(|old| !current.contains(&old.code));
    left.map(|old| (old, marks.stars(old.code))).collect()
}

/// Whether the player knew the old trail, and has yet to set out on this one.
pub fn is_news(dealer: &Dealer, trail: &Trail) -> bool {
    let has_set_out = trail.done_in(0) > 0 || last(dealer, trail).is_some();
    !has_set_out && old_rounds(dealer).iter().any(|&(_, stars)| stars > 0)
}

impl ModeRules for OnTrail {
    fn slot(&self) -> Slot {
        Slot::PerRound
    }

    /// Past the end of the trail lies rated play.
    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt> {
        let trail = progress(dealer);
        let stage = match after {
            Some(after) => trail.next(Stage::of(after.id())),
            None => next(dealer, &trail),
        };
        stage.map(attempt).or_else(|| Rated(None).deal(dealer, None, today))
    }

    fn record(&self, at: InPlay, _: Standing) {
        let stars = at.attempt.stars().map_or(0, Stars::count);
        if stars > self.best(at)
            && let RoundId::Mapped(code) = at.attempt.id()
        {
            at.dealer.profile.change(|profile| profile.trail.note(&code.to_string(), stars));
        }
    }

    fn best(&self, at: InPlay) -> u8 {
        let RoundId::Mapped(code) = at.attempt.id() else { return 0 };
        at.dealer.profile.get().trail.stars(&code.to_string())
    }

    fn name(&self, InPlay { attempt, cx, .. }: InPlay) -> String {
        match (Stage::of(attempt.id()), Stage::of_old(attempt.id())) {
            (Some(stage), _) => describe::stage(&cx, stage),
            (_, Some(old)) => format!("{} {}", cx.say(Story::OldTrail), describe::stage(&cx, old)),
            _ => cx.say(Phrase::Trail),
        }
    }

    /// Every round of the trail has the hard guard, so it goes by its question.
    fn kind(&self, at: InPlay) -> Option<String> {
        Stage::of(at.attempt.id()).map(|_| at.cx.say(look(at.attempt.play.question()).name))
    }

    fn shared_name(&self, at: InPlay) -> Option<String> {
        let stage = Stage::of(at.attempt.id())?;
        Some(format!("{} {}", at.cx.say(Phrase::Trail), describe::stage(&at.cx, stage)))
    }

    /// A chapter opens with a few words, and the first catch tells why the player changes sides.
    fn advice(&self, at: InPlay, _: &Page) -> Option<String> {
        if at.attempt.play.question().plays_guard() && self.is_first_of_its_question(at) {
            return Some(at.cx.say(Story::AsTheGuard));
        }
        let first = Stage::of(at.attempt.id()).filter(|stage| stage.place() == 0)?;
        Some(at.cx.say(CHAPTERS[first.chapter()].advice))
    }

    fn is_first_of_its_question(&self, at: InPlay) -> bool {
        let trail = progress(at.dealer);
        let mut solved = Stage::all().filter(|&stage| trail.stars(stage) > 0);
        !solved.any(|stage| stage.id().question() == at.attempt.play.question())
    }

    fn news(&self, at: InPlay) -> Option<String> {
        let trail = progress(at.dealer);
        let stage = Stage::of(at.attempt.id())?;
        let next = stage.chapter() + 1;
        if trail.ends_chapter(stage) {
            let phrase = if next == Stage::CHAPTERS { Story::LastGate } else { Story::ChapterEnds };
            return Some(at.cx.fill(phrase, &[&next]));
        }
        if trail.next(None).is_none() {
            return Some(at.cx.fill(Story::TrailDone, &[&trail.total()]));
        }
        let has_opened = next < Stage::CHAPTERS && trail.done_in(next - 1) == Trail::TO_OPEN;
        let is_new = has_opened && trail.done_in(next) == 0;
        is_new.then(|| at.cx.fill(Story::ChapterOpens, &[&(next + 1)]))
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        let trail = progress(at.dealer);
        match Stage::of(at.attempt.id()) {
            Some(stage) if at.attempt.stars().is_some() && trail.ends_chapter(stage) => {
                (Phrase::GoOn, WayOn::Ending(stage.chapter()))
            }
            None => (Phrase::GoOn, WayOn::Open(Next::replace(OLD_TRAIL))),
            _ if trail.next(None).is_none() => (Phrase::Trail, WayOn::Open(Next::replace(TRAIL))),
            _ => at.next_in_list(),
        }
    }
}
