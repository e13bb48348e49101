//! The sheet of today's three daily rounds.

use super::describe;
use super::prelude::*;
use super::state::Chase;
use crate::screens::settings::not_saving;
use crate::store::{Daily, Escape};

pub struct DailySheet;

#[derive(Clone, PartialEq)]
pub struct Pick(Difficulty);

impl Message for Pick {}

impl Screen for DailySheet {
    type State = Chase;
    type Message = Pick;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let (today, profile) = (page.today(), chase.dealer.profile.get());
        let next =
            Difficulty::ALL.into_iter().find(|&level| profile.daily(today, level).escape.is_none());
        let buttons = Difficulty::ALL.map(|level| {
            let button = daily_button(page, level, profile.daily(today, level));
            if Some(level) == next { button.main() } else { button }
        });
        sheet(Phrase::Daily)
            .body([text(page.fill(Phrase::DailyAbout, &[&today])).left()])
            .body(not_saving(&chase.dealer.profile))
            .buttons(buttons)
            .show(page);
        page.wake_at(page.midnight());
    }

    fn update(&mut self, chase: &mut Chase, Pick(difficulty): Pick, fx: &mut Effects) -> Next {
        let deal = chase.dealer.daily(fx.today(), difficulty);
        let deal = chase.seats.reclaim(&deal).unwrap_or(deal);
        chase.seats.seat(deal, fx.now);
        Next::replace(TABLE)
    }
}

fn daily_button<'a>(cx: &Context, difficulty: Difficulty, daily: Daily) -> Button<'a> {
    let name = describe::difficulty(difficulty)[0];
    let Some(Escape { moves, stars }) = daily.escape else {
        let state = if daily.effort.attempts > 0 { Phrase::DailyTried } else { Phrase::DailyFresh };
        return button(cx.fill(state, &[&name]), Pick(difficulty));
    };
    let label = cx.fill(Phrase::DailyDone, &[&name, &describe::stars(stars.count()), &moves.len()]);
    button(label, Pick(difficulty))
        .spoken(cx.fill(Told::DailyWithStars, &[&name, &stars.count(), &moves.len()]))
}
