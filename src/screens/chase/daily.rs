//! The sheet of a day's main round, with the three of seeds beneath it. Today's also has the half-played ones of other dates.

use super::board::pieces;
use super::dealer::Dealer;
use super::describe;
use super::modes::daily;
use super::prelude::*;
use super::state::Chase;
use crate::screens::storage::not_saving;
use crate::store::{Daily, Escape};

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
        let dealer = &chase.rounds.dealer;
        let dailies = &dealer.profile.get().dailies;
        let next = DailyKind::ALL.into_iter().find(|&kind| dailies.get(day, kind).escape.is_none());
        let [main, seeded @ ..] = DailyKind::ALL.map(|kind| {
            let button = daily_button(dealer, page, Pick(day, kind), dailies.get(day, kind));
            match kind {
                _ if Some(kind) != next => button,
                DailyKind::Main => button.main(),
                DailyKind::Seeded(_) => button.kind(Kind::Offered).key(Key::Enter),
            }
        });
        let question = daily::round_of(dealer, day, DailyKind::Main).question();
        let picture =
            canvas(move |page, area| pieces::of_question(&mut page.scene, area, question));
        let task = text(look(question).of_the_day).left();
        let (for_the_run, color) = for_the_run(dealer, page, day);
        let weekday = page.say(page.say(Phrase::Weekdays).split(' ').nth(day.weekday()));
        let seeded = col![note(Phrase::ShortDailies).left(), row![..seeded.map(Button::told)]];
        let sheet = sheet(Phrase::Daily)
            .body([
                note(page.fill(Phrase::DailyAbout, &[&day, &weekday])).left().told().node(),
                row![picture.wide(48.0).high(40.0), task].gap(APART).node(),
                main.told().high(58.0 * page.text_scale()),
                seeded.gap(TIGHT).node(),
                text(for_the_run).color(color).left().node(),
            ])
            .body(not_saving(page, chase.saves.fault()));
        if self.0.is_some() {
            return sheet.show(page);
        }
        sheet
            .body([note(time_to_next(page)).left().told()])
            .body(of_other_dates(chase, page).into_iter().map(Button::told))
            .body([button(Phrase::Calendar, Next::open(CALENDAR))])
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
fn for_the_run(dealer: &Dealer, cx: &Context, day: Day) -> Notice {
    let dailies = &dealer.profile.get().dailies;
    let today = cx.today();
    let run = dailies.figures(today).run;
    let in_time = DailyKind::ALL.into_iter().filter(|&kind| !dailies.is_late(day, kind, today));
    let names =
        Vec::from_iter(in_time.map(|kind| describe::daily(cx, daily::round_of(dealer, day, kind))));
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
    let go_on = |(day, round)| {
        let label = cx.fill(Phrase::DailyLeft, &[&day, &describe::daily(cx, round)]);
        button(label, Pick(day, DailyKind::of(round)))
    };
    let half_played = daily::half_played(&chase.rounds.dealer).into_iter();
    half_played.filter(|&(day, _)| day != cx.today()).map(go_on).collect()
}

/// Its caption tells how far the player has come.
fn daily_button<'a>(dealer: &Dealer, cx: &Context, pick: Pick, daily: Daily) -> Button<'a> {
    let Pick(day, kind) = pick;
    let name = describe::daily(cx, daily::round_of(dealer, day, kind));
    let (caption, spoken) = match daily.escape {
        Some(Escape { moves, stars }) => (
            describe::stars(stars.count()),
            cx.fill(Told::DailyWithStars, &[&stars.count(), &moves::count(&moves)]),
        ),
        None => {
            let state = if daily.attempts == 0 { Phrase::DailyFresh } else { Phrase::DailyTried };
            (cx.say(state), cx.say(state))
        }
    };
    button(name.clone(), pick).caption(caption).spoken(format!("{name} · {spoken}"))
}
