//! The sheet that adds rounds to a pack from the trail or from the player's maps.

use super::listing;
use super::prelude::*;
use crate::chase::{RoundId, Stage};
use crate::class::{Solves, TrailRounds};
use crate::pack::{MAX_NAME, MAX_ROUNDS};
use crate::store::OwnMap;
use crate::text::shortened;

pub struct PickSheet {
    title: Phrase,
    /// Each round has what it is listed as.
    offers: Vec<(Packed, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    /// It puts the offer at this place into the pack, or takes it out again.
    Toggle(usize),
    Done,
}

impl Message for Pick {}

impl PickSheet {
    pub fn of_trail(class: &Class, cx: &Context) -> Self {
        let offer = |(index, packed): (usize, Packed)| {
            let (chapter, place) = (index / Stage::PER_CHAPTER, index % Stage::PER_CHAPTER);
            let name = format!("{}-{} {}", chapter + 1, place + 1, packed.name);
            (packed, name)
        };
        let rounds = class.worker.run(&TrailRounds(cx.language));
        Self { title: Phrase::Trail, offers: rounds.into_iter().enumerate().map(offer).collect() }
    }

    pub fn of_maps(class: &Class) -> Self {
        let offer = |map: OwnMap| {
            let name = shortened(map.name, MAX_NAME);
            Some((Packed::new(RoundId::Mapped(map.draft.code()?), &name), name))
        };
        class.saves.maps.refresh();
        let offers = class.saves.maps.get().kept().rev().filter_map(offer).collect();
        Self { title: Phrase::MyMaps, offers }
    }
}

impl PackScreen for PickSheet {
    type State = Class;
    type Message = Pick;

    fn view(&self, Kept { pack, .. }: Kept, class: &Class, page: &mut Page) {
        let entry = |cx: &Context, index: usize| {
            let (packed, name) = &self.offers[index];
            let place = pack.place_of(&packed.round);
            let kind = listing::kind(packed, cx);
            let about = match place {
                Some(place) => cx.fill(Phrase::InPackAs, &[&kind, &(place + 1)]),
                None => kind,
            };
            let face = listing::face(packed, name.clone(), note(about.clone()).color(TEXT), class);
            let button = button(cx.fill(Spoken::Named, &[name, &about]), Pick::Toggle(index));
            button.chosen_if(place.is_some()).face(face).node()
        };
        let none = self.offers.is_empty().then(|| text(Phrase::NoMaps).color(TEXT_DIM).left());
        let done = match page.notice() {
            Some((refusal, _)) => refusal,
            None => page.fill(Phrase::RoundCount, &[&pack.rounds.len()]),
        };
        let spoken = page.fill(Spoken::Named, &[&Phrase::Done, &done]);
        sheet(self.title)
            .body(not_saving(page, class.fault()))
            .body(none)
            .body([rows(self.offers.len(), listing::row_height(page), entry)])
            .buttons([button(Phrase::Done, Pick::Done).main().caption(done).spoken(spoken)])
            .show(page);
    }

    fn update(
        &mut self,
        Kept { id, pack }: Kept,
        class: &mut Class,
        pick: Pick,
        fx: &mut Effects,
    ) -> Next {
        let Pick::Toggle(index) = pick else { return Next::Back };
        let packed = &self.offers[index].0;
        if pack.place_of(&packed.round).is_some() {
            class.edit(id, |pack| pack.rounds.retain(|it| it.round != packed.round));
        } else if !packed.id().is_some_and(|round| class.worker.run(&Solves(round))) {
            fx.refuse(Phrase::NoSolution);
        } else if class.edit(id, |pack| pack.add(packed.clone())) == Some(None) {
            fx.refuse(fx.fill(General::PackIsFull, &[&MAX_ROUNDS]));
        }
        Next::Stay
    }
}
