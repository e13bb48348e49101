//! A daily round keeps its attempts and its first escape in the profile.

use super::rules::{ModeRules, WayOn, usual_ways_on};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::{self, Escape};

pub struct Daily<'a> {
    pub deal: &'a Deal,
    pub day: Day,
}

impl ModeRules for Daily<'_> {
    fn deal(&self) -> &Deal {
        self.deal
    }

    fn hear(&self, Dealer { ledger, profile, .. }: &mut Dealer) {
        let (attempt, play) = (self.attempt(), self.attempt().play());
        // Only news is saved: the profile grows with the years, and a move must not cost more.
        let known = profile.get().daily(self.day, attempt.difficulty());
        ledger.recall(attempt.id(), known.effort);
        let moves = moves::keys(play.round().puzzle(), play.moves().iter().copied());
        let escape = attempt.merit().stars.map(|stars| Escape { moves, stars });
        let daily = store::Daily { effort: ledger.effort(attempt.id()), escape };
        if daily.effort != known.effort || daily.escape.is_some() && known.escape.is_none() {
            profile.change(|profile| profile.record_daily(self.day, attempt.difficulty(), &daily));
        }
    }

    fn name(&self, cx: &Context) -> String {
        let level = describe::difficulty(self.attempt().difficulty())[0];
        match self.day == cx.today() {
            true => cx.fill(Phrase::DailyAt, &[&level]),
            false => format!("{} {}", self.day, cx.say(level)),
        }
    }

    fn ways_on(&self, dealer: &Dealer, today: Day) -> Vec<WayOn> {
        let has_more = self.can_be_shared() && dealer.dailies_done(today) < Difficulty::ALL.len();
        let more = has_more.then_some(WayOn::Open(Phrase::MoreDailies, DAILY));
        more.into_iter().chain(usual_ways_on(self.attempt())).collect()
    }

    fn shared_name(&self, cx: &Context) -> Option<String> {
        Some(format!("{} {}", cx.say(Phrase::Daily), self.day))
    }
}
