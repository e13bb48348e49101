//! The player's record on the screen: a card with five tabs.

mod lists;
mod pilot;

use self::pilot::{Change, Pilot};
use super::panel;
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
    /// `detail` is the tab, and any nickname that was being typed.
    pub fn open(planes: &Planes, detail: &str) -> Self {
        planes.logbook.refresh();
        let (tab, draft) = serde_json::from_slice(detail.as_bytes())
            .unwrap_or((detail.parse().unwrap_or(0), None));
        Self {
            tab: if tab < TABS.len() { tab } else { 0 },
            pilot: Pilot::new(planes, draft.or(planes.refused_name.clone())),
        }
    }
}

impl Screen for RecordScreen {
    type State = Planes;
    type Message = Change;

    fn view(&self, planes: &Planes, page: &mut Page) {
        let tab = TABS[self.tab];
        page.tell(Phrase::Record);
        page.tell(tab);
        let career = planes.logbook.career();
        let kept = || Vec::from_iter(planes.logbook.recent().entries().iter().rev().cloned());
        let body = match tab {
            Phrase::Stats => scroll("stats", lists::stats(page, &career)),
            Phrase::Best => scroll("best", lists::matches(page, career.best(), Phrase::NoWins)),
            Phrase::Awards => scroll("awards", lists::awards(page, &career)),
            Phrase::Matches => scroll("matches", lists::matches(page, &kept(), Phrase::NoMatches)),
            _ => scroll("pilot", self.pilot.view(page, planes, &career)),
        };
        let tab = |it| button(TABS[it], Change::Tab(it)).chosen_if(it == self.tab);
        panel::show(page, Phrase::Record, (0..TABS.len()).map(tab).collect(), body);
    }

    fn update(&mut self, planes: &mut Planes, change: Change, fx: &mut Effects) -> Next {
        if let Change::Tab(tab) = change {
            planes.logbook.refresh();
            self.tab = tab;
        }
        self.pilot.update(planes, change, fx);
        Next::Stay
    }

    /// A page that is hidden may never come back.
    fn tick(&mut self, planes: &mut Planes, _: f64, fx: &mut Effects) {
        if fx.host.hidden {
            self.close(planes, fx);
        } else {
            self.pilot.follow(&planes.logbook.record.get());
        }
    }

    fn detail(&self, _: &Planes) -> String {
        serde_json::to_string(&(self.tab, self.pilot.draft())).unwrap_or_default()
    }

    fn close(&mut self, planes: &mut Planes, cx: &Context) {
        if self.pilot.draft().is_some() {
            self.pilot.save(planes, cx);
        }
        planes.refused_name = self.pilot.draft().map(str::to_owned);
    }
}
