//! The tutorial answers each move, and leads from lesson to lesson into a real round.

use super::rules::{ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::prelude::*;

pub struct Tutorial<'a> {
    pub deal: &'a Deal,
    pub lesson: Lesson,
}

impl Tutorial<'_> {
    /// The lesson's name, and the thought that its result leaves.
    fn phrases(&self) -> [Phrase; 2] {
        match self.lesson {
            Lesson::Bridges => [Phrase::Bridges, Phrase::BridgesLearnt],
            Lesson::Guard => [Phrase::TheGuard, Phrase::GuardLearnt],
            Lesson::Lure => [Phrase::TheLure, Phrase::LureLearnt],
        }
    }
}

impl ModeRules for Tutorial<'_> {
    fn deal(&self) -> &Deal {
        self.deal
    }

    fn next(&self, dealer: &mut Dealer, today: Day) -> Deal {
        self.lesson.next().map(Deal::of_lesson).unwrap_or_else(|| {
            dealer.profile.change(|profile| profile.tutorial_played = true);
            dealer.progress.change(|progress| progress.give_up(|it| it.mode == Mode::Tutorial));
            dealer.at_random(dealer.difficulty, today)
        })
    }

    fn hear(&self, dealer: &mut Dealer) {
        if !self.waits() {
            dealer.profile.change(|profile| profile.tutorial_played = true);
        }
    }

    fn waits(&self) -> bool {
        !self.attempt().has_escaped() || self.lesson.next().is_some()
    }

    fn has_stars(&self) -> bool {
        false
    }

    fn name(&self, cx: &Context) -> String {
        cx.say(self.phrases()[0])
    }

    fn advice(&self) -> Option<Phrase> {
        let play = self.attempt().play();
        let (puzzle, at) = (play.round().puzzle(), play.position());
        let [thief, guard] =
            [at.thief, at.guard].map(|cell| puzzle.map().distance(cell, puzzle.exit()));
        Some(match (self.lesson, play.moves().len()) {
            _ if Coach::new(puzzle).hint(at).is_none() => Phrase::LessonAstray,
            (Lesson::Bridges, 0) => Phrase::BridgesOpening,
            (Lesson::Bridges, _) => Phrase::BridgesLater,
            (Lesson::Guard, 0) => Phrase::GuardOpening,
            (Lesson::Guard, _) => Phrase::GuardLater,
            (Lesson::Lure, 0) => Phrase::LureOpening,
            (Lesson::Lure, _) if thief < guard => Phrase::LureBehind,
            (Lesson::Lure, 1) => Phrase::LureTaken,
            (Lesson::Lure, _) => Phrase::LureAhead,
        })
    }

    fn skip_label(&self) -> Phrase {
        Phrase::Skip
    }

    fn parting_words(&self) -> Option<(Phrase, Color)> {
        self.attempt().has_escaped().then_some((self.phrases()[1], TEXT))
    }

    fn ways_on(&self, _: &Dealer, _: Day) -> Vec<WayOn> {
        vec![match (self.attempt().has_escaped(), self.lesson.next()) {
            (true, Some(_)) => WayOn::NewRound(Phrase::NextLesson),
            (true, None) => WayOn::NewRound(Phrase::Start),
            (false, _) => WayOn::Retry(Phrase::Retry),
        }]
    }
}
