//! A daily keeps its first solution. Any later one is a replay.

use super::free::Free;
use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::{Daily, Escape, KeptRound, Slot};

pub struct OfDay(pub Day);

/// One that is done opens on its solution, to be shared or reviewed.
pub fn attempt(dealer: &Dealer, day: Day, kind: DailyKind) -> Attempt {
    // A round that was begun goes on, even if a release has since changed the catalogue.
    let progress = dealer.progress.get();
    let is_it = |it: &&KeptRound| it.mode == Mode::Daily(day) && DailyKind::of(it.round) == kind;
    let begun = progress.rounds().filter(|it| it.is_half_played()).find(is_it);
    let round = begun.and_then(|it| it.round.checked_round());
    let round = round.unwrap_or_else(|| day.daily(kind).round());
    let first = dealer.profile.get().dailies.get(day, kind).escape;
    let solved = first.and_then(|it| moves::replay(round.clone(), &it.moves).ok());
    let play = solved.filter(Play::is_solved).unwrap_or(Play::new(round));
    Attempt::of_link(Mode::Daily(day), play)
}

/// A daily is that however it was opened, also for a friend whose date differs.
pub fn claim(round: RoundId, today: Day) -> Option<Mode> {
    Day::of_daily(round, today).map(Mode::Daily)
}

/// Returns the dailies that have been begun and not solved, the latest first.
pub fn half_played(dealer: &Dealer) -> Vec<(Day, DailyKind)> {
    let progress = dealer.progress.get();
    let begun = progress.rounds().filter(|it| it.is_half_played()).filter_map(|it| match it.mode {
        Mode::Daily(day) => Some((day, DailyKind::of(it.round))),
        _ => None,
    });
    let dailies = &dealer.profile.get().dailies;
    begun.filter(|&(day, kind)| dailies.get(day, kind).escape.is_none()).collect()
}

fn solution_of(attempt: &Attempt) -> Option<Escape> {
    Some(Escape { stars: attempt.stars()?, moves: moves::of(&attempt.play) })
}

impl OfDay {
    /// Says that the first solution stands, unless that is the one on the table.
    fn replay_notice(&self, at: InPlay) -> Option<String> {
        let first = self.first_solution(at)?;
        let notice =
            at.cx.fill(Phrase::FirstResultStands, &[&describe::stars(first.stars.count())]);
        (solution_of(at.attempt) != Some(first)).then_some(notice)
    }
}

impl ModeRules for OfDay {
    fn slot(&self) -> Slot {
        Slot::PerRound
    }

    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt> {
        Free.deal(dealer, after, today)
    }

    fn record(&self, InPlay { attempt, dealer, cx }: InPlay, before: Standing) {
        let kind = DailyKind::of(attempt.id());
        let dailies = &dealer.profile.get().dailies;
        let known = dailies.get(self.0, kind);
        let is_begun = |standing: Standing| standing.has_moved || standing.is_hinted;
        let is_first_act = known.attempts == 0 && attempt.standing != before;
        let has_begun = is_begun(attempt.standing) && (!is_begun(before) || is_first_act);
        let daily = Daily {
            attempts: known.attempts.saturating_add(has_begun.into()),
            escape: solution_of(attempt),
            late: dailies.is_late(self.0, kind, cx.today()),
        };
        // Only news is saved: the profile grows with the years, and a move must not cost more.
        let is_opened_in_time = !daily.late && !dailies.is_opened(self.0, kind);
        if known.escape.is_none() && (is_opened_in_time || has_begun || daily.escape.is_some()) {
            dealer.profile.change(|profile| profile.dailies.note(self.0, kind, &daily));
        }
    }

    fn first_solution(&self, at: InPlay) -> Option<Escape> {
        at.dealer.profile.get().dailies.get(self.0, DailyKind::of(at.attempt.id())).escape
    }

    /// No replay changes a daily's stars, so it has no best to tell of.
    fn best(&self, _: InPlay) -> u8 {
        0
    }

    fn name(&self, InPlay { attempt, cx, .. }: InPlay) -> String {
        let kind = describe::daily(DailyKind::of(attempt.id()));
        match self.0 == cx.today() {
            true => cx.fill(Phrase::DailyAt, &[&kind]),
            false => format!("{} {}", self.0, cx.say(kind)),
        }
    }

    fn shared_name(&self, at: InPlay) -> Option<String> {
        Some(format!("{} {}", at.cx.say(Phrase::Daily), self.0))
    }

    fn advice(&self, at: InPlay, _: &Page) -> Option<String> {
        self.replay_notice(at)
    }

    fn news(&self, at: InPlay) -> Option<String> {
        self.replay_notice(at)
    }

    /// A solution leads to the rest of its own day, and then to the dailies of today.
    fn way_on(&self, at: InPlay) -> (Phrase, WayOn) {
        let today = at.cx.today();
        let dailies = &at.dealer.profile.get().dailies;
        let has_more = |&day: &Day| dailies.done_on(day) < DailyKind::ALL.len();
        let sheet = match [self.0.min(today), today].into_iter().find(has_more) {
            Some(day) if at.attempt.is_solved() && day == today => Next::open(DAILY),
            Some(day) if at.attempt.is_solved() => Next::Replace(past_day(day).into()),
            _ => return Free.way_on(at),
        };
        (Phrase::MoreDailies, WayOn::Open(sheet))
    }
}
