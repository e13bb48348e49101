//! A daily keeps its first solution. Any later one is a replay.

use super::free::Free;
use super::rules::{InPlay, ModeRules, WayOn};
use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::{Daily, Escape, KeptRound, Slot};

pub struct OfDay(pub Day);

/// A run of more marks than this is written as one mark and its count.
const MOST_MARKS: u32 = 8;

/// One that is done opens on its solution, to be shared or reviewed.
pub fn attempt(dealer: &Dealer, day: Day, kind: DailyKind) -> Attempt {
    let round = round_of(dealer, day, kind);
    let round = round.checked_round().unwrap_or_else(|| day.daily(kind).round());
    let solved = first_play(dealer, day, round.clone());
    Attempt::of_link(Mode::Daily(day), solved.unwrap_or(Play::new(round)))
}

/// Returns the player's round of a date. An older release may have dealt him another than this one
/// does, and he keeps what he has begun or solved there.
pub fn round_of(dealer: &Dealer, day: Day, kind: DailyKind) -> RoundId {
    let progress = dealer.progress.get();
    let is_it = |it: &&KeptRound| it.mode == Mode::Daily(day) && DailyKind::of(it.round) == kind;
    let begun = progress.rounds().filter(|it| it.is_half_played()).find(is_it);
    let is_done = dealer.profile.get().dailies.get(day, kind).escape.is_some();
    let escape = (is_done && kind == DailyKind::Main).then(|| day.deep_escape());
    let solved = escape.filter(|it| first_play(dealer, day, it.round()).is_some());
    begun.map(|it| it.round).or(solved).unwrap_or_else(|| day.daily(kind))
}

/// Returns the day's first solution of that kind, if it solves this round.
fn first_play(dealer: &Dealer, day: Day, round: Round) -> Option<Play> {
    let first = dealer.profile.get().dailies.get(day, DailyKind::of(round.id())).escape?;
    moves::replay(round, &first.moves).ok().filter(Play::is_solved)
}

/// A daily is that however it was opened, also for a friend whose date differs.
pub fn claim(round: RoundId, today: Day) -> Option<Mode> {
    Day::of_daily(round, today).map(Mode::Daily)
}

/// Returns the dailies that have been begun and not solved, the latest first.
pub fn half_played(dealer: &Dealer) -> Vec<(Day, RoundId)> {
    let progress = dealer.progress.get();
    let begun = progress.rounds().filter(|it| it.is_half_played()).filter_map(|it| match it.mode {
        Mode::Daily(day) => Some((day, it.round)),
        _ => None,
    });
    let dailies = &dealer.profile.get().dailies;
    begun.filter(|&(day, round)| dailies.get(day, DailyKind::of(round)).escape.is_none()).collect()
}

fn marks(mark: &str, count: u32) -> String {
    if count > MOST_MARKS { format!("{mark}×{count} ") } else { mark.repeat(count as usize) }
}

fn solution_of(attempt: &Attempt) -> Option<Escape> {
    Some(Escape { stars: attempt.stars()?, moves: moves::of(&attempt.play) })
}

impl OfDay {
    fn stored(&self, at: InPlay) -> Daily {
        at.dealer.profile.get().dailies.get(self.0, DailyKind::of(at.attempt.id()))
    }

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
            ..known
        };
        // Only news is saved: the profile grows with the years, and a move must not cost more.
        let is_opened_in_time = !daily.late && !dailies.is_opened(self.0, kind);
        if known.escape.is_none() && (is_opened_in_time || has_begun || daily.escape.is_some()) {
            dealer.profile.change(|profile| profile.dailies.note(self.0, kind, &daily));
        }
    }

    fn record_setback(&self, at: InPlay, setback: Setback) {
        let mut daily = self.stored(at);
        if daily.escape.is_some() {
            return;
        }
        match setback {
            Setback::Failure => daily.failures = daily.setbacks().0.saturating_add(1),
            Setback::Hint => daily.hints = daily.hints.saturating_add(1),
        }
        let kind = DailyKind::of(at.attempt.id());
        at.dealer.profile.change(|profile| profile.dailies.note(self.0, kind, &daily));
    }

    fn first_solution(&self, at: InPlay) -> Option<Escape> {
        self.stored(at).escape
    }

    /// No replay changes a daily's stars, so it has no best to tell of.
    fn best(&self, _: InPlay) -> u8 {
        0
    }

    fn name(&self, InPlay { attempt, cx, .. }: InPlay) -> String {
        let kind = describe::daily(&cx, attempt.id());
        match self.0 == cx.today() {
            true => cx.fill(Phrase::DailyAt, &[&kind]),
            false => format!("{} {kind}", self.0),
        }
    }

    fn shared_name(&self, at: InPlay) -> Option<String> {
        Some(format!("{} {}", at.cx.say(Phrase::Daily), self.0))
    }

    fn kind(&self, at: InPlay) -> Option<String> {
        Some(describe::daily(&at.cx, at.attempt.id()))
    }

    fn shared_marks(&self, at: InPlay) -> Option<String> {
        let (failures, hints) = self.stored(at).setbacks();
        Some(marks("❌", failures) + &marks("💡", hints) + "✅")
    }

    fn advice(&self, at: InPlay, _: &Page) -> Option<String> {
        self.replay_notice(at)
    }

    /// It tells what the marks of the shared text will.
    fn news(&self, at: InPlay) -> Option<String> {
        self.replay_notice(at).or_else(|| match self.stored(at).setbacks() {
            (0, 0) => Some(at.cx.say(Phrase::AtFirstTry)),
            (failures, hints) => Some(at.cx.fill(Phrase::Setbacks, &[&failures, &hints])),
        })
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
