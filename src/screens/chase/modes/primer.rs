//! The first lesson of a catch, a build or a cut. It earns nothing, and leads back to the round
//! from which it was opened.

use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::Slot;

pub struct Primer;

pub fn attempt(question: Question) -> Attempt {
    Attempt::new(Mode::Primer, Round::of_lesson(Lesson::of(question)))
}

/// Returns the lesson's first words, and the thought that its result leaves.
fn phrases(question: Question) -> [Asking; 2] {
    match question {
        Question::Catch => [Asking::CatchOpening, Asking::CatchLearnt],
        Question::Cut => [Asking::CutOpening, Asking::CutLearnt],
        _ => [Asking::BuildOpening, Asking::BuildLearnt],
    }
}

impl ModeRules for Primer {
    fn slot(&self) -> Slot {
        Slot::Nowhere
    }

    fn earns_stars(&self) -> bool {
        false
    }

    fn deal(&self, _: &mut Dealer, _: Option<&Attempt>, _: Day) -> Option<Attempt> {
        None
    }

    fn waits(&self, _: &Attempt) -> bool {
        false
    }

    fn name(&self, at: InPlay) -> String {
        at.kind()
    }

    fn advice(&self, at: InPlay, page: &Page) -> Option<String> {
        let play = &at.attempt.play;
        let question = play.question();
        let best = Coach::new(play.puzzle()).hint_after(play, play.moves().len());
        let heading =
            best.map(|it| describe::heading(page, play.puzzle().map(), play.own_cell(), it.step));
        let finesse = |hint: Hint| Finesse::of(play.puzzle(), play.position(), hint.step);
        let must_wait = question.plays_guard()
            && best.and_then(finesse).is_some_and(|it| it.tactic == Tactic::Wait);
        Some(match best {
            _ if !play.has_begun() || must_wait => page.fill(phrases(question)[0], &[&heading]),
            Some(hint) if hint.step == play.position().thief => {
                page.fill(Asking::CatchNow, &[&heading])
            }
            Some(_) if question.plays_guard() => page.fill(Asking::CatchLater, &[&heading]),
            Some(_) => page.say(Asking::EscapeTask),
            None if Coach::has_wrong_bridge(play) => page.say(Asking::BridgeAstray),
            None => page.say(by_side(question, Phrase::LessonAstray, Asking::CatchAstray)),
        })
    }

    fn news(&self, at: InPlay) -> Option<String> {
        Some(at.cx.say(phrases(at.attempt.play.question())[1]))
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        (if at.attempt.is_solved() { Phrase::GoOn } else { Phrase::Skip }, WayOn::Return)
    }
}
