//! The sheet of a day's four rounds. Today's also has the half-played ones of other dates.

use super::describe;
use super::prelude::*;
use super::state::Chase;
use crate::link::Link;
use crate::screens::storage::not_saving;
use crate::store::{Daily, Escape, KeptRound};

/// None follows today's date.
pub struct DailySheet(pub Option<Day>);

#[derive(Clone, Copy, PartialEq)]
pub struct Pick(Day, DailyKind);

impl Message for Pick {}

impl Screen for DailySheet {
    type State = Chase;
    type Message = Pick;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let (day, dailies) = (self.0.unwrap_or(page.today()), &chase.dealer.profile.get().dailies);
        let next = DailyKind::ALL.into_iter().find(|&kind| dailies.get(day, kind).escape.is_none());
        let buttons = DailyKind::ALL.map(|kind| {
            let button = daily_button(page, Pick(day, kind), dailies.get(day, kind));
            if Some(kind) == next { button.main() } else { button }
        });
        let sheet = sheet(Phrase::Daily)
            .body([text(page.fill(Phrase::DailyAbout, &[&day])).left()])
            .body(not_saving(page, chase.saves.fault()))
            .buttons(buttons);
        if self.0.is_some() {
            let is_late =
                DailyKind::ALL.into_iter().all(|kind| dailies.is_late(day, kind, page.today()));
            return sheet
                .body(is_late.then(|| text(Phrase::LateDaily).color(TEXT_DIM).left()))
                .show(page);
        }
        let run = page.fill(Phrase::DaysInARow, &[&dailies.figures(day).run]);
        sheet
            .body([col![
                text(run).color(GOLD).left(),
                text(time_to_next(page)).color(TEXT_DIM).left()
            ]])
            .buttons(of_other_dates(chase, page))
            .buttons([button(Phrase::Calendar, Next::open(CALENDAR))])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, pick: Pick, fx: &mut Effects) -> Next {
        let deal = chase.dealer.daily(pick.0, pick.1);
        let is_done = deal.attempt.is_over();
        chase.resume_or(&|it| !is_done && half_played(it) == Some(pick), |_| Some(deal), fx);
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

/// Which daily a kept round is, if it is a half-played one.
fn half_played(kept: &KeptRound) -> Option<Pick> {
    let Mode::Daily(day) = kept.mode else { return None };
    let link = Link::read(&kept.round).ok()?;
    let kind = if link.sets_difficulty() {
        DailyKind::Seeded(link.difficulty().ok()?)
    } else {
        DailyKind::Deep
    };
    kept.is_half_played().then_some(Pick(day, kind))
}

/// Midnight, a trip over time zones or the calendar has left these behind.
fn of_other_dates<'a>(chase: &Chase, cx: &Context) -> Vec<Button<'a>> {
    let (progress, profile) = (chase.shelf.progress.get(), chase.dealer.profile.get());
    let is_left = |&Pick(day, kind): &Pick| {
        day != cx.today() && profile.dailies.get(day, kind).escape.is_none()
    };
    let go_on = |pick @ Pick(day, kind)| {
        button(cx.fill(Phrase::DailyLeft, &[&day, &describe::daily(kind)]), pick)
    };
    progress.rounds().filter_map(half_played).filter(is_left).map(go_on).collect()
}

fn daily_button<'a>(cx: &Context, pick @ Pick(_, kind): Pick, daily: Daily) -> Button<'a> {
    let name = describe::daily(kind);
    let Some(Escape { moves, stars }) = daily.escape else {
        let state =
            if daily.effort == Effort::default() { Phrase::DailyFresh } else { Phrase::DailyTried };
        return button(cx.fill(state, &[&name]), pick);
    };
    let label = cx.fill(Phrase::DailyDone, &[&name, &describe::stars(stars.count()), &moves.len()]);
    button(label, pick)
        .spoken(cx.fill(Told::DailyWithStars, &[&name, &stars.count(), &moves.len()]))
}
