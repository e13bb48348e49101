//! The player's record on the screen: a card with five tabs.

mod lists;
mod pilot;

pub use self::pilot::portrait;
use super::Command;
use super::page::Page;
use super::record::{Career, Keeper, NameFault, check_name};
use crate::ui::font::Font;
use crate::ui::host::Key;
use crate::ui::strings::{Phrase, Term};
use crate::ui::text::Align;
use crate::ui::theme::{GAP, GOLD, TOUCH};
use crate::ui::widgets::{self, Button, ROW_GAP, TextField};

/// The field holds more than a nickname may, so that a long one is refused and not cut short.
const FIELD_CAPACITY: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Pilot,
    Stats,
    Best,
    Awards,
    Matches,
}

const TABS: [(Tab, Term); 5] = [
    (Tab::Pilot, Term::Pilot),
    (Tab::Stats, Term::Stats),
    (Tab::Best, Term::Best),
    (Tab::Awards, Term::Awards),
    (Tab::Matches, Term::Matches),
];

pub struct Logbook {
    pub tab: Tab,
    /// The index of an item on the list's page, which so outlasts a resize.
    pub place: usize,
    pub field: TextField,
    /// What came of the last attempt to save a nickname. It shows while the field still holds that.
    verdict: Option<(String, Result<(), NameFault>)>,
}

impl Logbook {
    pub fn new(nickname: &str, now: f64) -> Self {
        let mut field = TextField::new(FIELD_CAPACITY);
        field.replace(nickname, now);
        Self { tab: Tab::Pilot, place: 0, field, verdict: None }
    }

    /// Returns whether the nickname was taken.
    pub fn save_name(&mut self, keeper: &mut Keeper) -> bool {
        let typed = self.field.content();
        let verdict = check_name(typed.trim());
        if verdict.is_ok() {
            keeper.change(|record| typed.trim().clone_into(&mut record.nickname));
        }
        self.verdict = Some((typed, verdict));
        verdict.is_ok()
    }

    pub fn draw(&self, page: &mut Page, keeper: &Keeper) {
        let (view, record) = (page.view, keeper.get());
        let card = view
            .canvas
            .inset(view.gutter(), GAP)
            .at_most(if view.is_low() { 720.0 } else { 480.0 }, 520.0);
        widgets::card(&mut page.scene, card);
        let padding = if card.w >= 400.0 && !view.is_low() { 18.0 } else { 8.0 };
        let mut body = card.inset(padding, padding);
        let mut top = body.cut_top(TOUCH);
        let back = page.button(Command::Close, Phrase::Back).at(top.cut_right(if view.is_low() {
            56.0
        } else {
            68.0
        }));
        top.cut_right(ROW_GAP);
        if !view.is_low() {
            page.scene.label(
                view.say(Term::Record),
                top.inset(4.0, 0.0),
                Align::Left,
                Font::bold(22.0),
                GOLD,
            );
            body.cut_top(ROW_GAP);
            top = body.cut_top(TOUCH);
        }
        body.cut_top(GAP);
        let kind = |tab| if tab == self.tab { Button::Chosen } else { Button::Plain };
        page.row(
            &TABS.map(|(tab, name)| page.button(Command::Show(tab), name).styled(kind(tab))),
            top,
        );
        page.tell(view.say(Term::Record));
        page.tell(view.say(TABS[self.tab as usize].1));

        let career = Career::of(record);
        match self.tab {
            Tab::Pilot => self.draw_pilot(page, body, keeper, &career),
            Tab::Stats => lists::stats(page, body, &career),
            Tab::Best => lists::matches(page, body, self.place, &career.best(), true),
            Tab::Awards => lists::awards(page, body, self.place, &career.awards()),
            Tab::Matches => {
                let kept: Vec<_> =
                    record.matches().iter().rev().filter(|it| it.replay.is_some()).collect();
                lists::matches(page, body, self.place, &kept, false);
            }
        }
        page.place(&back);
        page.key(Key::Escape, Command::Close);
    }
}
