//! The sheet of one kept map: its name, its grades, and what can be done with it.

use super::name::shown;
use crate::pack::MAX_NAME;
use crate::screens::chase::board::thumbnail;
use crate::screens::chase::modes::try_out;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::workshop::{Workshop, objection, verdict};
use crate::screens::name_field::NameField;
use crate::screens::storage::not_saving;

pub struct MapSheet {
    id: u64,
    name: NameField,
    /// It has this name again while the field holds none that can be kept.
    old_name: String,
    draft: Draft,
    appraisal: Appraisal,
    /// Delete has been pressed once.
    is_in_doubt: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Rename,
    /// Leave the name's field.
    EndRenaming,
    Play,
    Edit,
    Share,
    AddToPack,
    Delete,
}

impl Message for Use {}

impl MapSheet {
    pub fn open(workshop: &Workshop, id: u64) -> Option<Self> {
        let maps = workshop.maps.get();
        let (old_name, draft) = maps.get(id).map(|it| (shown(it.name), it.draft))?;
        let name = NameField::new(&old_name, MAX_NAME);
        let appraisal = Appraisal::of(&draft);
        Some(Self { id, name, old_name, draft, appraisal, is_in_doubt: false })
    }
}

impl Screen for MapSheet {
    type State = Chase;
    type Message = Use;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let ((headline, color), detail) = verdict(page, &self.draft, &self.appraisal);
        let detail = page.notice().or(Some((detail, TEXT)));
        let is_sound = self.appraisal.round().is_some();
        let words = col![
            note(Making::Name).left(),
            self.name.view(page, page.say(Making::Name), Use::Rename),
            text(headline).size(Size::Large).bold().color(color),
            Text::of(detail).about(2.0),
        ];
        let picture =
            thumbnail(self.draft).high(if page.is_low() { 130.0..130.0 } else { 120.0..220.0 });
        let delete = match self.is_in_doubt {
            true => button(Making::ReallyDelete, Use::Delete).kind(Kind::Offered),
            false => button(Making::Delete, Use::Delete),
        };
        let buttons = [
            button(Making::Play, Use::Play).main().idle_if(!is_sound),
            button(Making::Edit, Use::Edit),
            button(Phrase::Share, Use::Share).idle_if(!is_sound),
            button(Phrase::AddToPack, Use::AddToPack).idle_if(!is_sound),
            delete,
        ];
        sheet(Making::MyMap)
            .body([grid(if page.is_low() { 2 } else { 1 }, [picture, words.gap(TIGHT).node()])])
            .body(not_saving(page, chase.saves.fault()))
            .body([flow(if page.is_low() { 1 } else { 2 }, buttons)])
            .show(page);
        if page.focused() == Some(Use::Rename) {
            page.key(Key::Enter, Use::EndRenaming);
        }
    }

    fn update(&mut self, chase: &mut Chase, act: Use, fx: &mut Effects) -> Next {
        let id = self.id;
        let maps = &chase.workshop.maps;
        let was_in_doubt = std::mem::replace(&mut self.is_in_doubt, act == Use::Delete);
        match (act, self.appraisal.round()) {
            (Use::Rename, _) => {
                self.name.typed = fx.text.clone();
                let name = self.name.name().filter(|name| !name.is_empty());
                let name = name.as_ref().unwrap_or(&self.old_name);
                // Another window may have changed the map itself.
                maps.change(|maps| maps.set(id, name, maps.get(id).map(|it| it.draft)));
            }
            (Use::EndRenaming, _) if self.name.name().is_none() => fx.sound(Cue::REFUSAL),
            (Use::EndRenaming, _) => {
                self.old_name = maps.get().get(id).map(|it| shown(it.name)).unwrap_or_default();
                self.name.typed = self.old_name.clone();
                fx.drop_focus();
                fx.confirm(Making::NameSaved);
            }
            (Use::Delete, _) if !was_in_doubt => {}
            (Use::Delete, _) => {
                maps.change(|maps| maps.set(id, "", None));
                return Next::Back;
            }
            (Use::Edit, _) => {
                chase.workshop.begin(self.draft, Some(id), fx);
                return Next::replace(EDITOR);
            }
            (Use::Play, Some(round)) => {
                chase.rounds.open(try_out::attempt(round.clone()), fx);
                return Next::replace(TABLE);
            }
            (Use::Share, Some(round)) => fx.copy(chase.invitation(round, fx)),
            (Use::AddToPack, Some(round)) => return Next::Open(add_to_pack(round.id()).into()),
            (_, None) => fx.refuse(objection(&self.appraisal, fx)),
        }
        Next::Stay
    }

    fn detail(&self, _: &Chase) -> String {
        self.id.to_string()
    }
}
