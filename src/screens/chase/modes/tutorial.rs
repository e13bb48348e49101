//! The tutorial answers each move, and leads from lesson to lesson onto the trail.

use super::rules::{InPlay, ModeRules, WayOn};
use super::trail::{self, OnTrail};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub const MODE: Mode = Mode::Tutorial;

pub struct Tutorial;

/// Whether the player has neither finished the tutorial nor begun the trail.
pub fn is_due(dealer: &Dealer) -> bool {
    let trail = trail::progress(dealer);
    let has_begun_trail = trail::last(dealer, &trail).is_some() || trail.done_in(0) > 0;
    !dealer.profile.get().tutorial_played && !has_begun_trail
}

fn lesson(attempt: &Attempt) -> Lesson {
    if let RoundId::Lesson(lesson) = attempt.id() { lesson } else { Lesson::Bridges }
}

/// Returns the lesson's name, and the thought that its result leaves.
fn phrases(attempt: &Attempt) -> [Phrase; 2] {
    match lesson(attempt) {
        Lesson::Bridges => [Phrase::Bridges, Phrase::BridgesLearnt],
        Lesson::Guard => [Phrase::TheGuard, Phrase::GuardLearnt],
        Lesson::Lure => [Phrase::TheLure, Phrase::LureLearnt],
        _ => [Phrase::Straying, Phrase::StrayLearnt],
    }
}

/// It is taken from the hint, and so never contradicts that.
fn lure_advice(play: &Play, best: Cell, cx: &Context) -> String {
    let puzzle = play.puzzle();
    let at = play.position();
    let came_from = play.moves().len().checked_sub(1).map(|turns| play.position_after(turns).thief);
    let to_the_exit = |cell| puzzle.map().distance(cell, puzzle.exit());
    let phrase = match Plan::of(play).map(|plan| plan.approach) {
        Some(Approach::Run) if to_the_exit(at.thief) < to_the_exit(at.guard) => Phrase::LureBehind,
        _ if came_from == Some(best) => Phrase::LureTaken,
        Some(Approach::Idea(_)) => Phrase::LureOpening,
        _ => Phrase::LureAhead,
    };
    cx.fill(phrase, &[&describe::heading(cx, puzzle.map(), at.thief, best)])
}

impl ModeRules for Tutorial {
    fn slot(&self) -> Slot {
        Slot::PerMode
    }

    fn earns_stars(&self) -> bool {
        false
    }

    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt> {
        let Some(next) = after.map_or(Some(Lesson::Bridges), |it| lesson(it).next()) else {
            dealer.profile.change(|profile| profile.tutorial_played = true);
            return OnTrail.deal(dealer, None, today);
        };
        Some(Attempt::new(MODE, Round::of_lesson(next)))
    }

    fn waits(&self, attempt: &Attempt) -> bool {
        !attempt.is_solved() || lesson(attempt).next().is_some()
    }

    fn record(&self, at: InPlay, _: Standing) {
        if !self.waits(at.attempt) {
            at.dealer.profile.change(|profile| profile.tutorial_played = true);
        }
    }

    fn name(&self, at: InPlay) -> String {
        at.cx.say(phrases(at.attempt)[0])
    }

    fn advice(&self, at: InPlay, page: &Page) -> Option<String> {
        let play = &at.attempt.play;
        let Some(hint) = Coach::new(play.puzzle()).hint(play.position()) else {
            return Some(page.say(Phrase::LessonAstray));
        };
        let and = |first: Phrase, then: String| page.fill(first, &[&then]);
        Some(match (lesson(at.attempt), play.moves().len()) {
            (Lesson::Bridges, 0) => and(Phrase::BridgesOpening, describe::how_to_move(page)),
            (Lesson::Bridges, _) => page.say(Phrase::BridgesLater),
            (Lesson::Guard, 0) => and(Phrase::GuardOpening, describe::how_to_ask(page)),
            (Lesson::Guard, _) => page.say(Phrase::GuardLater),
            (Lesson::Lure, _) => lure_advice(play, hint.step, page),
            (Lesson::Stray, 0) => and(Phrase::StrayOpening, describe::how_to_ask(page)),
            (Lesson::Stray, _) if play.guard_strayed() => page.say(Phrase::StraySeen),
            _ => page.say(Phrase::StrayLater),
        })
    }

    fn news(&self, at: InPlay) -> Option<String> {
        Some(at.cx.say(phrases(at.attempt)[1]))
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        match lesson(at.attempt).next() {
            _ if !at.attempt.is_solved() => (Phrase::Skip, WayOn::Deal),
            Some(_) => (Phrase::NextLesson, WayOn::Deal),
            None => (Phrase::StartTrail, WayOn::Open(Next::replace(TRAIL))),
        }
    }
}
