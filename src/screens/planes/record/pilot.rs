//! The record's first tab: level, nickname and avatar.

use super::lists::bar;
use crate::planes::nickname::TooLong;
use crate::screens::planes::portrait::{AVATARS, nickname, portrait};
use crate::screens::planes::prelude::*;
use crate::store::{Record, Saved};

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
    /// What came of the last attempt to save that.
    verdict: Option<Result<(), TooLong>>,
}

impl Pilot {
    pub fn new(record: &Record) -> Self {
        Self { typed: record.name().unwrap_or_default(), verdict: None }
    }

    pub fn view(&self, page: &mut Page, saved: &Saved<Record>) -> Node<'_> {
        let (record, limit) = (saved.get(), nickname::MAX_LEN);
        let (career, chosen) = (record.career(), record.avatar % AVATARS.len() as u32);
        let (experience, (rank, [from, to])) = (career.experience(), career.rank());
        let head = col![
            portrait(chosen).high(0.0..120.0),
            nickname(page, &record).size(Size::Large).told(),
            text(page.fill(Phrase::Rank, &[&rank])).color(TEAL),
            bar(experience - from, to - from).high(GAP),
            note(page.fill(Phrase::Experience, &[&experience, &to])).told(),
        ];
        let message = match self.verdict {
            Some(Err(TooLong)) => note(page.fill(Phrase::NameTooLong, &[&limit])).color(CORAL),
            _ if !saved.is_saving() => note(General::NotSaving).color(CORAL),
            Some(Ok(())) => note(Phrase::NameSaved).color(TEAL),
            None => note(page.fill(Phrase::NameHint, &[&limit])),
        };
        page.tell(page.fill(Told::Chosen, &[&page.fill(Told::Avatar, &[&(chosen + 1)])]));
        let avatar = |it: u32| {
            let button = button(page.fill(Told::Avatar, &[&(it + 1)]), Change::Avatar(it));
            button.chosen_if(it == chosen).face(portrait(it).high(TOUCH))
        };
        let name = field(Phrase::Nickname, &self.typed, Change::Name);
        let save = button(Phrase::Save, Change::SaveName).main().snug();
        let form = col![
            row![name.faulty_if(self.verdict == Some(Err(TooLong))), save],
            message.told().left().about(2.3).pad(2.0, 2.0),
            row![..(0..AVATARS.len() as u32).map(avatar)].gap(3.0),
        ];
        match page.is_low() {
            true => row![head.gap(2.0).wide(0.0..200.0), form.wide(300.0)].gap(GAP).node(),
            false => col![head.gap(2.0).wide(0.0..260.0), form].gap(APART).node(),
        }
    }

    pub fn update(&mut self, record: &Saved<Record>, change: Change, fx: &mut Effects) {
        match change {
            Change::Tab(_) => {}
            Change::Avatar(index) => record.change(|record| record.avatar = index),
            Change::Name if fx.text == self.typed => {}
            Change::Name => (self.typed, self.verdict) = (fx.text.clone(), None),
            Change::SaveName => match nickname::clean(&self.typed) {
                Ok(name) => {
                    record.change(|record| record.nickname.clone_from(&name));
                    self.verdict = Some(Ok(()));
                    fx.drop_focus();
                    fx.sound(Cue::Hint);
                }
                Err(fault) => {
                    self.verdict = Some(Err(fault));
                    fx.focus(Change::Name);
                    fx.sound(Cue::Refusal);
                }
            },
        }
    }
}
