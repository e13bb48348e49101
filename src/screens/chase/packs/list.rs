//! The list of the player's packs, and the ways to a new one.

use crate::pack::{Pack, Packed};
use crate::screens::chase::modes::pack::progress;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::of_pack::{self, EDIT, OPEN, title_of};
use crate::screens::storage::not_saving;
use crate::store::Packs;
use crate::ui::Action;

pub struct PackList;

#[derive(Clone, PartialEq)]
pub struct NewPack;

impl Message for NewPack {}

impl Screen for PackList {
    type State = Chase;
    type Message = NewPack;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let packs = chase.saves.packs.get();
        let entry = |(id, pack): (u32, &Pack)| {
            let solved = progress(&chase.rounds.dealer, pack).solved;
            let figures = page.fill(Phrase::PackSolved, &[&solved, &pack.rounds.len()]);
            entry(&packs, id, figures, of_pack::open(PACK, id).into(), page)
        };
        let entries = Vec::from_iter(packs.kept().map(entry));
        let about = entries.is_empty().then(|| text(Phrase::NoPacksYet).color(TEXT_DIM).left());
        let full = packs.is_full().then(|| text(full(page)).color(CORAL).left());
        let ways = [
            button(Phrase::NewPack, NewPack).idle_if(packs.is_full()),
            button(General::OpenPack, Next::open(OPEN)),
        ];
        sheet(Phrase::Packs)
            .body(not_saving(page, chase.saves.fault()))
            .body([col![flow(1, ways), ..about, ..full, ..entries].gap(GAP)])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, _: NewPack, fx: &mut Effects) -> Next {
        let Some(id) = create(chase, None, Vec::new(), fx) else { return Next::Stay };
        fx.send(of_pack::open(EDIT, id));
        of_pack::open(PACK, id)
    }
}

/// Returns a pack's button, which has some figures beside its title. Of packs with one title, the
/// later ones are numbered.
pub fn entry<'a>(
    packs: &Packs,
    id: u32,
    figures: String,
    action: Action,
    cx: &Context,
) -> Button<'a> {
    let mut from_it = packs.kept().skip_while(|it| it.0 != id).map(|(_, pack)| pack);
    let mut title = String::new();
    if let Some(pack) = from_it.next() {
        title = title_of(pack, cx);
        let older = from_it.filter(|it| it.title == pack.title).count();
        if older > 0 {
            title += &format!(" ({})", older + 1);
        }
    }
    let spoken = cx.fill(Spoken::Named, &[&title, &figures]);
    let face = row![label(title).left().cut_short(), note(figures).snug()];
    button(spoken, action).face(face.pad(APART, 0.0))
}

/// Returns the new pack's id, or else says that the list is full. With no title, it gets a number.
pub fn create(
    chase: &Chase,
    title: Option<String>,
    rounds: Vec<Packed>,
    fx: &mut Effects,
) -> Option<u32> {
    let id = chase.saves.packs.change(|packs| {
        let mut titles = (1_usize..).map(|number| fx.fill(Phrase::PackNumber, &[&number]));
        let free = titles.find(|title| packs.kept().all(|(_, pack)| pack.title != *title));
        packs.create(Pack { title: title.or(free)?, rounds }, fx.utc)
    });
    if id.is_none() {
        fx.refuse(full(fx));
    }
    id
}

fn full(cx: &Context) -> String {
    cx.fill(General::PacksAreFull, &[&Packs::MOST])
}
