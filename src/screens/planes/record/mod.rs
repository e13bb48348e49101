//! The player's record on the screen: a card with five tabs.

mod lists;
mod pilot;

use self::pilot::{Change, Pilot};
use super::state::Planes;
use crate::screens::planes::prelude::*;

const TABS: [Phrase; 5] =
    [Phrase::Pilot, Phrase::Stats, Phrase::Best, Phrase::Awards, Phrase::Matches];

pub struct RecordScreen {
    /// An index into [`TABS`].
    tab: usize,
    pilot: Pilot,
}

impl RecordScreen {
    pub fn open(planes: &Planes, detail: &str) -> Self {
        planes.record.refresh();
        let tab = detail.parse().ok().filter(|&tab| tab < TABS.len()).unwrap_or(0);
        Self { tab, pilot: Pilot::new(&planes.record.get()) }
    }
}

impl Screen for RecordScreen {
    type State = Planes;
    type Message = Change;

    fn view(&self, planes: &Planes, page: &mut Page) {
        let (record, tab) = (planes.record.get(), TABS[self.tab]);
        page.tell(Phrase::Record);
        page.tell(tab);
        let career = record.career();
        let kept =
            || record.matches.entries().iter().rev().filter(|it| it.replay.is_some()).collect();
        let body = match tab {
            Phrase::Stats => scroll("stats", lists::stats(page, &career)),
            Phrase::Best => scroll("best", lists::matches(page, career.best(), Phrase::NoWins)),
            Phrase::Awards => scroll("awards", lists::awards(page, &career)),
            Phrase::Matches => scroll("matches", lists::matches(page, kept(), Phrase::NoMatches)),
            _ => scroll("pilot", self.pilot.view(page, &planes.record)),
        };
        let tab = |it| button(TABS[it], Change::Tab(it)).chosen_if(it == self.tab);
        let tabs = flow(1, (0..TABS.len()).map(tab));
        let back = button(Common::Back, Next::Back).in_header();
        let (top, width) = match page.is_low() {
            true => (row![tabs, back], 720.0),
            false => (col![row![title(Phrase::Record).left().pad(TIGHT, 0.0), back], tabs], 480.0),
        };
        let padding = if page.is_low() || page.canvas.w < 420.0 { GAP } else { 18.0 };
        let content =
            col![top.gap(NEAR), body.high(2.0 * TOUCH..ANY)].gap(GAP).pad(padding, padding);
        let height = (page.canvas.h - 2.0 * GAP).min(520.0 * page.text_scale());
        page.show(card(content).wide(0.0..width).high(height));
    }

    fn update(&mut self, planes: &mut Planes, change: Change, fx: &mut Effects) -> Next {
        if let Change::Tab(tab) = change {
            planes.record.refresh();
            self.tab = tab;
        }
        self.pilot.update(&planes.record, change, fx);
        Next::Stay
    }

    fn detail(&self, _: &Planes) -> String {
        self.tab.to_string()
    }
}
