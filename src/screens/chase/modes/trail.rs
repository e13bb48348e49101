//! A round of the trail keeps its best stars, and leads on to the next that is open.

use super::rated::Rated;
use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub const MODE: Mode = Mode::Trail;

/// A round that a release has taken off the trail has no stage, and is only played to its end.
pub struct OnTrail;

pub fn attempt(stage: Stage) -> Attempt {
    Attempt::new(MODE, stage.round())
}

pub fn claim(round: RoundId) -> Option<Mode> {
    Stage::of(round).map(|_| MODE)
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

    fn name(&self, at: InPlay) -> String {
        Stage::of(at.attempt.id())
            .map_or(at.cx.say(Phrase::Trail), |it| describe::stage(&at.cx, it))
    }

    fn shared_name(&self, at: InPlay) -> Option<String> {
        let stage = Stage::of(at.attempt.id())?;
        Some(format!("{} {}", at.cx.say(Phrase::Trail), describe::stage(&at.cx, stage)))
    }

    /// A chapter opens with a few words on its idea.
    fn advice(&self, at: InPlay, _: &Page) -> Option<String> {
        let first = Stage::of(at.attempt.id()).filter(|stage| stage.place() == 0)?;
        Some(at.cx.say(describe::chapter(first.chapter())[1]))
    }

    fn news(&self, at: InPlay) -> Option<String> {
        let trail = progress(at.dealer);
        if trail.next(None).is_none() {
            return Some(at.cx.fill(Phrase::TrailDone, &[&trail.total()]));
        }
        let next = Stage::of(at.attempt.id())?.chapter() + 1;
        let has_opened = next < Stage::CHAPTERS && trail.done_in(next - 1) == Trail::TO_OPEN;
        let is_new = has_opened && trail.done_in(next) == 0;
        is_new.then(|| at.cx.fill(Phrase::ChapterOpens, &[&(next + 1)]))
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        let is_done = progress(at.dealer).next(None).is_none();
        if is_done { (Phrase::RatedPlay, WayOn::Deal) } else { at.next_in_list() }
    }
}
