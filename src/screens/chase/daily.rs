//! The sheet of a day's four rounds. Today's also has the half-played ones of other dates.

use super::describe;
use super::modes::daily;
use super::prelude::*;
use super::state::Chase;
use crate::screens::storage::not_saving;
use crate::store::{Dailies, Daily, Escape};

/// It holds its date, or `None` to follow today's.
pub struct DailySheet(pub Option<Day>);

#[derive(Clone, Copy, PartialEq)]
pub struct Pick(Day, DailyKind);

impl Message for Pick {}

impl Screen for DailySheet {
    type State = Chase;
    type Message = Pick;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let day = self.0.unwrap_or(page.today());
        let dailies = &chase.saves.profile.get().dailies;
        let next = DailyKind::ALL.into_iter().find(|&kind| dailies.get(day, kind).escape.is_none());
        let buttons = DailyKind::ALL.map(|kind| {
            let button = daily_button(page, Pick(day, kind), dailies.get(day, kind));
            if Some(kind) == next { button.main() } else { button }
        });
        let (for_the_run, color) = for_the_run(page, dailies, day);
        let sheet = sheet(Phrase::Daily)
            .body([text(page.fill(Phrase::DailyAbout, &[&day])).left()])
            .body([text(for_the_run).color(color).left()])
            .body(not_saving(page, chase.saves.fault()))
            .buttons(buttons);
        if self.0.is_some() {
            return sheet.show(page);
        }
        sheet
            .body([note(time_to_next(page)).left().told()])
            .buttons(of_other_dates(chase, page))
            .buttons([button(Phrase::Calendar, Next::open(CALENDAR))])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, Pick(day, kind): Pick, fx: &mut Effects) -> Next {
        let attempt = daily::attempt(&chase.rounds.dealer, day, kind);
        chase.rounds.open(attempt, fx);
        Next::replace(TABLE)
    }

    fn detail(&self, _: &Chase) -> String {
        self.0.map(|day| day.to_string()).unwrap_or_default()
    }
}

/// It counts minutes, so that the screen need not wake more often.
pub fn time_to_next(page: &mut Page) -> String {
    let minutes = ((page.midnight() - page.now) / 60.0).ceil() as u32;
    page.wake_at(page.midnight() - f64::from(minutes.saturating_sub(1)) * 60.0);
    page.fill(Phrase::NextDailyIn, &[&(minutes / 60), &(minutes % 60)])
}

/// Says whether a day counts for the run of days, or what would make it count.
fn for_the_run(cx: &Context, dailies: &Dailies, day: Day) -> Notice {
    let today = cx.today();
    let run = dailies.figures(today).run;
    let in_time = DailyKind::ALL.into_iter().filter(|&kind| !dailies.is_late(day, kind, today));
    let names = Vec::from_iter(in_time.map(|kind| cx.say(describe::daily(kind))));
    match dailies.counts(day) {
        true if day == today => (cx.fill(Phrase::TodayCounts, &[&run]), TEAL),
        true => (cx.say(Phrase::DayCounts), TEAL),
        false if day >= today => (cx.fill(Phrase::TodayCanCount, &[&run]), GOLD),
        false if names.is_empty() => (cx.say(Phrase::LateDaily), TEXT_DIM),
        false => (cx.fill(Phrase::DayCanCount, &[&names.join(" / ")]), GOLD),
    }
}

/// Midnight, a trip over time zones or the calendar has left these behind.
fn of_other_dates<'a>(chase: &Chase, cx: &Context) -> Vec<Button<'a>> {
    let go_on = |(day, kind)| {
        button(cx.fill(Phrase::DailyLeft, &[&day, &describe::daily(kind)]), Pick(day, kind))
    };
    let half_played = daily::half_played(&chase.rounds.dealer).into_iter();
    half_played.filter(|&(day, _)| day != cx.today()).map(go_on).collect()
}

fn daily_button<'a>(cx: &Context, pick @ Pick(_, kind): Pick, daily: Daily) -> Button<'a> {
    let name = describe::daily(kind);
    let Some(Escape { moves, stars }) = daily.escape else {
        let state = if daily.attempts == 0 { Phrase::DailyFresh } else { Phrase::DailyTried };
        return button(cx.fill(state, &[&name]), pick);
    };
    let label = cx.fill(Phrase::DailyDone, &[&name, &describe::stars(stars.count()), &moves.len()]);
    button(label, pick)
        .spoken(cx.fill(Told::DailyWithStars, &[&name, &stars.count(), &moves.len()]))
}
