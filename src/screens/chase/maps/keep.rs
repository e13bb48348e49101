//! The sheet that names the editor's draft, and puts it in the list.

use super::name::{shown, titled};
use crate::pack::MAX_NAME;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::workshop::Workshop;
use crate::screens::name_field::NameField;
use crate::screens::storage::not_saving;
use crate::store::{Maps, Work};

pub struct KeepSheet {
    name: NameField,
    /// What it was opened for. Another window may go on to a different draft.
    work: Work,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Type,
    /// In place of the map that the draft came from.
    Over(u64),
    AsNew,
}

impl Message for Keep {}

impl KeepSheet {
    pub fn open(workshop: &Workshop) -> Option<Self> {
        let (maps, work) = (workshop.maps.get(), workshop.work());
        let name = work.source.and_then(|id| maps.get(id)).map(|it| shown(it.name));
        let name = NameField::new(&name.unwrap_or_default(), MAX_NAME);
        (work.draft.cell_count() > 0).then_some(Self { name, work })
    }
}

/// The first of `Map 1`, `Map 2` and so on that no map has.
fn free_name(maps: &Maps, cx: &Context) -> String {
    let mut names = (1_usize..).map(|number| cx.fill(Making::MapNumber, &[&number]));
    names.find(|name| maps.kept().all(|it| it.name != name)).unwrap_or_default()
}

impl Screen for KeepSheet {
    type State = Chase;
    type Message = Keep;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let maps = chase.workshop.maps.get();
        let is_full = maps.kept().count() >= Maps::MOST;
        let source = self.work.source.and_then(|id| maps.get(id));
        let buttons = match &source {
            Some(source) => {
                let over = button(Making::Replace, Keep::Over(source.id));
                let beside = button(Making::SaveAsNew, Keep::AsNew);
                // Under another name, it is meant as another map.
                let is_same = self.name.name() == Some(shown(source.name));
                let [over, beside] =
                    if is_same { [over.main(), beside] } else { [over, beside.main()] };
                vec![over, beside.idle_if(is_full)]
            }
            None => vec![button(General::Save, Keep::AsNew).main().idle_if(is_full)],
        };
        let origin = source.map(|it| text(page.fill(Making::BeganAs, &[&titled(it.name, page)])));
        let full = is_full.then(|| text(page.fill(Making::ListIsFull, &[&Maps::MOST])));
        sheet(Making::KeepThisMap)
            .body([
                text(Making::NameIt).left().node(),
                self.name.view(page, free_name(&maps, page), Keep::Type),
            ])
            .body(origin.map(|it| it.color(TEXT_DIM).left()))
            .body(full.map(|it| it.color(CORAL).left()))
            .body(not_saving(page, chase.saves.fault()))
            .buttons(buttons)
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, keep: Keep, fx: &mut Effects) -> Next {
        let (workshop, maps) = (&chase.workshop, chase.workshop.maps.get());
        let name = match (keep, self.name.name()) {
            (Keep::Type, _) => {
                self.name.typed = fx.text.clone();
                return Next::Stay;
            }
            (_, Some(name)) if keep != Keep::AsNew || maps.kept().count() < Maps::MOST => name,
            _ => {
                fx.sound(Cue::REFUSAL);
                return Next::Stay;
            }
        };
        let name = if name.is_empty() { free_name(&maps, fx) } else { name };
        let Work { draft, source } = self.work;
        workshop.maps.change(|maps| match keep {
            Keep::Over(id) => maps.set(id, &name, Some(draft)),
            _ => {
                let id = maps.add(&name, draft, fx.utc);
                // After an Undo, the draft is still that of the new map.
                let is_at_it = maps.work.last() == Some(&self.work);
                let steps = maps.work.iter_mut().rev().take_while(|it| it.source == source);
                let most = if source.is_some() { usize::MAX } else { 1 };
                steps.take(most).filter(|_| is_at_it).for_each(|it| it.source = Some(id));
            }
        });
        fx.confirm(Making::Kept);
        Next::Back
    }
}
