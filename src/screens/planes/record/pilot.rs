//! The record's first tab: level, nickname and avatar.

use crate::screens::planes::panel;
use crate::screens::planes::portrait::{AVATARS, nickname, portrait};
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;
use crate::screens::storage::not_saving;
use crate::store::Record;

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Tab(usize),
    Avatar(u32),
    Name,
    SaveName,
}

impl Message for Change {}

pub struct Pilot {
    typed: String,
    /// Whether that has been edited since it was saved.
    is_draft: bool,
    /// What came of the last attempt to save that.
    verdict: Option<Result<(), Phrase>>,
}

/// Returns a typed nickname as it is kept, or why it is refused.
fn check(typed: &str, planes: &Planes) -> Result<String, Phrase> {
    let name = nickname::clean(typed).or(Err(Phrase::NameTooLong))?;
    if nickname::is_fit_to_show(&name) {
        Ok(name)
    } else if !typed.trim().is_empty() {
        Err(Phrase::NameUnfit)
    } else if planes.logbook.record.get().name().is_some() && planes.online.identity.has_account() {
        // The server would go on showing the old one.
        Err(Phrase::NameNeeded)
    } else {
        Ok(name)
    }
}

impl Pilot {
    pub fn new(planes: &Planes, draft: Option<String>) -> Self {
        let verdict = draft.as_deref().and_then(|draft| check(draft, planes).err()).map(Err);
        let is_draft = draft.is_some();
        Self {
            typed: draft.or(planes.logbook.record.get().name()).unwrap_or_default(),
            is_draft,
            verdict,
        }
    }

    pub fn draft(&self) -> Option<&str> {
        self.is_draft.then_some(&self.typed)
    }

    /// "Saved" goes once another tab has saved another name.
    pub fn follow(&mut self, record: &Record) {
        let name = record.name().unwrap_or_default();
        if !self.is_draft && nickname::clean(&self.typed).as_ref() != Ok(&name) {
            (self.typed, self.verdict) = (name, None);
        }
    }

    pub fn save(&mut self, planes: &Planes, cx: &Context) {
        let record = &planes.logbook.record;
        let keep = |name| record.change_settings(cx.utc, |record| record.nickname = name);
        let saved = check(&self.typed, planes).map(keep);
        self.is_draft = saved.is_err();
        self.verdict = Some(saved);
    }

    pub fn view(&self, page: &mut Page, planes: &Planes, career: &Career) -> Node<'_> {
        let (record, limit) = (planes.logbook.record.get(), nickname::MAX_LEN);
        let chosen = record.avatar % AVATARS.len() as u32;
        let head = panel::pilot(page, chosen, nickname(page, &record), career.experience());
        let message = match (self.verdict, not_saving(page, planes.save_fault())) {
            (Some(Err(fault)), _) => note(page.fill(fault, &[&limit])).color(CORAL),
            (_, Some(warning)) => warning.size(Size::Small),
            (Some(Ok(())), _) => note(Phrase::NameSaved).color(TEAL),
            (None, _) => note(page.fill(Phrase::NameHint, &[&limit])),
        };
        page.tell(page.fill(Told::Chosen, &[&page.fill(Told::Avatar, &[&(chosen + 1)])]));
        let avatar = |it: u32| {
            let button = button(page.fill(Told::Avatar, &[&(it + 1)]), Change::Avatar(it));
            button.chosen_if(it == chosen).face(portrait(it).high(TOUCH))
        };
        let name = field(Phrase::Nickname, &self.typed, Change::Name);
        let save = button(Phrase::Save, Change::SaveName).main().snug();
        let form = col![
            row![name.faulty_if(matches!(self.verdict, Some(Err(_)))), save],
            message.told().left().about(2.3).pad(2.0, 2.0),
            row![..(0..AVATARS.len() as u32).map(avatar)].gap(3.0),
        ];
        match page.is_low() {
            true => row![head, form.wide(300.0)].gap(GAP).node(),
            false => col![head, form].gap(APART).node(),
        }
    }

    pub fn update(&mut self, planes: &Planes, change: Change, fx: &mut Effects) {
        let record = &planes.logbook.record;
        match change {
            Change::Tab(_) => {}
            Change::Avatar(index) => record.change_settings(fx.utc, |record| record.avatar = index),
            Change::Name if fx.text == self.typed => {}
            Change::Name => {
                (self.typed, self.is_draft, self.verdict) = (fx.text.clone(), true, None)
            }
            Change::SaveName => {
                self.save(planes, fx);
                if self.is_draft {
                    fx.focus(Change::Name);
                    fx.sound(Cue::REFUSAL);
                } else {
                    fx.drop_focus();
                    fx.sound(sounds::HINT);
                }
            }
        }
    }
}
