//! The sheet of today's three daily rounds, and of the half-played ones of other dates.

use super::describe;
use super::prelude::*;
use super::state::Chase;
use crate::link::Link;
use crate::screens::storage::not_saving;
use crate::store::{Daily, Escape, KeptRound};

pub struct DailySheet;

#[derive(Clone, Copy, PartialEq)]
pub struct Pick(Day, Difficulty);

impl Message for Pick {}

impl Screen for DailySheet {
    type State = Chase;
    type Message = Pick;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let (today, profile) = (page.today(), chase.dealer.profile.get());
        let next =
            Difficulty::ALL.into_iter().find(|&level| profile.daily(today, level).escape.is_none());
        let buttons = Difficulty::ALL.map(|level| {
            let button = daily_button(page, Pick(today, level), profile.daily(today, level));
            if Some(level) == next { button.main() } else { button }
        });
        sheet(Phrase::Daily)
            .body([text(page.fill(Phrase::DailyAbout, &[&today])).left()])
            .body(not_saving(page, chase.saves.fault()))
            .buttons(buttons)
            .buttons(of_other_dates(chase, page))
            .show(page);
        page.wake_at(page.midnight());
    }

    fn update(&mut self, chase: &mut Chase, pick: Pick, fx: &mut Effects) -> Next {
        chase.shelf.progress.refresh();
        let deal = chase.dealer.daily(pick.0, pick.1);
        let kept = chase.shelf.find(|it| !deal.attempt.is_over() && half_played(it) == Some(pick));
        if kept.and_then(|it| chase.resume(&it)).is_none() {
            chase.start(deal, fx.now);
        }
        Next::replace(TABLE)
    }
}

/// Which daily a kept round is, if it is a half-played one.
fn half_played(kept: &KeptRound) -> Option<Pick> {
    let Mode::Daily(day) = kept.mode else { return None };
    let difficulty = Link::read(&kept.round).ok()?.difficulty().ok()?;
    kept.is_half_played().then_some(Pick(day, difficulty))
}

/// Midnight or a trip over time zones has left these behind.
fn of_other_dates<'a>(chase: &Chase, cx: &Context) -> Vec<Button<'a>> {
    let (progress, profile) = (chase.shelf.progress.get(), chase.dealer.profile.get());
    let is_left =
        |&Pick(day, level): &Pick| day != cx.today() && profile.daily(day, level).escape.is_none();
    let go_on = |pick @ Pick(day, level)| {
        button(cx.fill(Phrase::DailyLeft, &[&day, &describe::difficulty(level)[0]]), pick)
    };
    progress.rounds().filter_map(half_played).filter(is_left).map(go_on).collect()
}

fn daily_button<'a>(cx: &Context, pick @ Pick(_, difficulty): Pick, daily: Daily) -> Button<'a> {
    let name = describe::difficulty(difficulty)[0];
    let Some(Escape { moves, stars }) = daily.escape else {
        let state =
            if daily.effort == Effort::default() { Phrase::DailyFresh } else { Phrase::DailyTried };
        return button(cx.fill(state, &[&name]), pick);
    };
    let label = cx.fill(Phrase::DailyDone, &[&name, &describe::stars(stars.count()), &moves.len()]);
    button(label, pick)
        .spoken(cx.fill(Told::DailyWithStars, &[&name, &stars.count(), &moves.len()]))
}
