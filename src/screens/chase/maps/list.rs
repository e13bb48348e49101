//! The way into the editor, and the list of kept maps.

use super::name::{shown, titled};
use crate::pack::Packed;
use crate::screens::chase::board::thumbnail;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::{describe, packs};
use crate::screens::of_pack;
use crate::screens::storage::not_saving;
use crate::store::OwnMap;

pub struct MapList;

#[derive(Clone, Copy, PartialEq)]
pub enum Begin {
    Afresh,
    FromLastRound,
    MakePack,
}

impl Message for Begin {}

impl Screen for MapList {
    type State = Chase;
    type Message = Begin;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let workshop = &chase.workshop;
        let maps = chase.workshop.maps.get();
        let has_draft = workshop.draft().cell_count() > 0;
        let afresh = button(Making::NewMap, Begin::Afresh);
        let ways = [
            has_draft.then(|| button(Making::GoOnWithDraft, Next::open(EDITOR)).main()),
            Some(if has_draft { afresh } else { afresh.main() }),
            chase
                .rounds
                .latest_not_at_stake()
                .map(|_| button(Making::FromLastRound, Begin::FromLastRound)),
        ];
        let kept = Vec::from_iter(maps.kept().rev().map(|map| entry(page, map)));
        let list = match kept.is_empty() {
            true => text(Making::NoMapsYet).color(TEXT_DIM).left().node(),
            false => {
                let as_pack = button(Making::MakePack, Begin::MakePack);
                let refusal = page.notice().map(|notice| Text::of(Some(notice)).left());
                let list = grid(if page.is_low() { 2 } else { 1 }, kept);
                col![list, as_pack, ..refusal].gap(APART).node()
            }
        };
        sheet(Making::MyMaps)
            .body(not_saving(page, chase.saves.fault()))
            .body([flow(1, ways.into_iter().flatten()).node(), list])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, begin: Begin, fx: &mut Effects) -> Next {
        match begin {
            Begin::Afresh => chase.workshop.begin(Draft::default(), None, fx),
            Begin::FromLastRound => {
                let round = chase.rounds.latest_not_at_stake().and_then(RoundId::checked_round);
                if let Some(code) = round.and_then(|round| MapCode::of(round.puzzle())) {
                    chase.workshop.begin(Draft::of(code), None, fx);
                }
            }
            Begin::MakePack => return make_pack(chase, fx),
        }
        Next::open(EDITOR)
    }
}

fn entry<'a>(cx: &Context, OwnMap { id, name, draft }: OwnMap) -> Button<'a> {
    let guard = describe::kind(cx, draft.question(), draft.difficulty);
    let name = titled(name, cx);
    let about = cx.fill(Making::CellsAndGuard, &[&draft.cell_count(), &guard]);
    let words = col![label(name.clone()).size(Size::Large).left().cut_short(), note(about).left()];
    let face = row![thumbnail(draft).wide(66.0).high(60.0), words].gap(APART).pad(GAP, TIGHT);
    button(name, Next::Open(format!("{MAP} {id}").into())).face(face)
}

/// The oldest map comes first. One with no solution is no round, and is left out.
fn make_pack(chase: &Chase, fx: &mut Effects) -> Next {
    let maps = chase.workshop.maps.get();
    let playable = |map: OwnMap| {
        let round = Round::of_code(map.draft.code()?)?;
        Some(Packed::new(round.id(), &shown(map.name)))
    };
    let rounds = Vec::from_iter(maps.kept().filter_map(playable));
    let left_out = maps.kept().count() - rounds.len();
    if left_out > 0 {
        fx.remind(fx.fill(Making::MapsLeftOut, &[&left_out]));
    }
    if rounds.is_empty() {
        return Next::Stay;
    }
    let id = packs::create(chase, Some(fx.say(Making::MyMaps)), rounds, fx);
    id.map_or(Next::Stay, |id| of_pack::open(PACK, id))
}
