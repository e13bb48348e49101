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

impl Daily<'_> {
    fn kind(&self) -> DailyKind {
        DailyKind::of(self.attempt().id())
    }
}

impl ModeRules for Daily<'_> {
    fn deal(&self) -> &Deal {
        self.deal
    }

    fn next(&self, dealer: &mut Dealer, today: Day) -> Deal {
        match self.kind() {
            DailyKind::Seeded(difficulty) => dealer.at_random(difficulty, today),
            DailyKind::Deep => dealer.rated(None, today),
        }
    }

    fn hear(&self, Dealer { ledger, profile, .. }: &mut Dealer, cx: &Context) {
        let (attempt, play) = (self.attempt(), self.attempt().play());
        // Only news is saved: the profile grows with the years, and a move must not cost more.
        let (dailies, kind) = (&profile.get().dailies, self.kind());
        let (known, late) =
            (dailies.get(self.day, kind), dailies.is_late(self.day, kind, cx.today()));
        ledger.recall(attempt.id(), known.effort);
        let moves = moves::keys(play.round().puzzle(), play.moves().iter().copied());
        let escape = attempt.merit().stars.map(|stars| Escape { moves, stars });
        let daily = store::Daily { effort: ledger.effort(attempt.id()), escape, late };
        let is_new = !late && !dailies.is_opened(self.day, kind);
        if is_new
            || daily.effort != known.effort
            || daily.escape.is_some() && known.escape.is_none()
        {
            profile.change(|profile| profile.dailies.note(self.day, kind, &daily));
        }
    }

    fn name(&self, _: &Dealer, cx: &Context) -> String {
        let kind = describe::daily(self.kind());
        match self.day == cx.today() {
            true => cx.fill(Phrase::DailyAt, &[&kind]),
            false => format!("{} {}", self.day, cx.say(kind)),
        }
    }

    /// To the rest of its own day, and then to those of today.
    fn ways_on(&self, dealer: &Dealer, today: Day) -> Vec<WayOn> {
        let has_more =
            |&day: &Day| dealer.profile.get().dailies.done_on(day) < DailyKind::ALL.len();
        let day = [self.day.min(today), today].into_iter().find(has_more);
        let sheet = |day| {
            if day == today { Next::open(DAILY) } else { Next::Replace(past_day(day).into()) }
        };
        let mut ways = usual_ways_on(self.attempt());
        if let Some(day) = day.filter(|_| self.can_be_shared()) {
            ways[0] = WayOn::Open(Phrase::MoreDailies, sheet(day));
        }
        ways
    }

    fn shared_name(&self, cx: &Context) -> Option<String> {
        Some(format!("{} {}", cx.say(Phrase::Daily), self.day))
    }
}
