//! A streak allows no help, and no way round a loss.

use super::rules::{ModeRules, WayOn, Wish};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

pub struct Streak<'a> {
    pub deal: &'a Deal,
    /// This round's own included.
    pub wins: u32,
}

impl ModeRules for Streak<'_> {
    fn deal(&self) -> &Deal {
        self.deal
    }

    fn next(&self, dealer: &mut Dealer, today: Day) -> Deal {
        dealer.for_streak(if self.attempt().is_lost() { 0 } else { self.wins }, today)
    }

    /// The round that ended a streak can be tried again outside it.
    fn again(&self, today: Day) -> Deal {
        Deal::named(Play::new(self.attempt().play().round().clone()), today)
    }

    fn hear(&self, dealer: &mut Dealer, _: &Context) {
        if self.wins > dealer.profile.get().best_streak {
            dealer.profile.change(|it| it.best_streak = it.best_streak.max(self.wins));
        }
    }

    fn waits(&self) -> bool {
        !self.attempt().is_lost()
    }

    fn refusal(&self, wish: Wish) -> Option<Phrase> {
        let is_granted = match wish {
            Wish::Help => false,
            Wish::Retry => self.attempt().is_lost(),
            Wish::NewRound => self.attempt().is_over(),
        };
        (!is_granted).then_some(Phrase::NotInStreak)
    }

    fn name(&self, _: &Dealer, cx: &Context) -> String {
        cx.say(describe::daily(DailyKind::of(self.attempt().id())))
    }

    fn score(&self, dealer: &Dealer, cx: &Context) -> Option<String> {
        let phrase =
            if self.attempt().is_lost() { Phrase::StreakOver } else { Phrase::StreakLength };
        Some(cx.fill(phrase, &[&self.wins, &dealer.profile.get().best_streak]))
    }

    fn parting_words(&self) -> Option<(Phrase, Color)> {
        None
    }

    fn ways_on(&self, _: &Dealer, _: Day) -> Vec<WayOn> {
        match self.attempt().has_escaped() {
            true => vec![WayOn::NewRound(Phrase::NextRound)],
            false => vec![WayOn::NewRound(Phrase::StartStreak), WayOn::Retry(Phrase::Retry)],
        }
    }

    fn can_be_shared(&self) -> bool {
        self.attempt().is_over() && self.wins > 0
    }

    fn shared_name(&self, cx: &Context) -> Option<String> {
        Some(match self.attempt().is_lost() {
            true => cx.fill(Phrase::SharedStreakOver, &[&self.wins]),
            false => format!("{} {}", cx.say(Phrase::Streak), self.wins),
        })
    }
}
