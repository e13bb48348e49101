//! The sheet that adds a round to a pack, from its result or from the player's maps.

use super::list::{create, entry};
use crate::pack::{MAX_ROUNDS, Pack, Packed};
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;

pub struct AddSheet(pub RoundId);

/// It holds the pack's id, or `None` for a new pack.
#[derive(Clone, PartialEq)]
pub struct AddTo(Option<u32>);

impl Message for AddTo {}

impl Screen for AddSheet {
    type State = Chase;
    type Message = AddTo;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let packs = chase.saves.packs.get();
        let round = self.0.to_string();
        let entry = |(id, pack): (u32, &Pack)| {
            let has_it = pack.place_of(&round).is_some();
            let figures = if has_it { Phrase::HasItAlready } else { Phrase::RoundCount };
            entry(
                &packs,
                id,
                page.fill(figures, &[&pack.rounds.len()]),
                AddTo(Some(id)).into(),
                page,
            )
            .idle_if(has_it)
        };
        let entries = Vec::from_iter(packs.kept().map(entry));
        let refusal = page.notice().map(|notice| Text::of(Some(notice)).left());
        sheet(Phrase::AddToPack)
            .body([col![button(Phrase::NewPack, AddTo(None)), ..refusal, ..entries].gap(GAP)])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, AddTo(id): AddTo, fx: &mut Effects) -> Next {
        let on_trail = Stage::of(self.0).map(|stage| stage.name(fx.language).to_owned());
        let name = on_trail.or_else(|| chase.rounds.dealer.name_of_map(self.0));
        let packed = Packed::new(self.0, &name.unwrap_or_default());
        let Some(id) = id.or_else(|| create(chase, None, Vec::new(), fx)) else {
            return Next::Stay;
        };
        match chase.saves.packs.change(|packs| packs.edit(id, |pack| pack.add(packed))).flatten() {
            Some(place) => fx.confirm(fx.fill(Phrase::AddedAs, &[&(place + 1)])),
            None => fx.refuse(fx.fill(General::PackIsFull, &[&MAX_ROUNDS])),
        }
        Next::Back
    }

    fn detail(&self, _: &Chase) -> String {
        self.0.to_string()
    }
}
