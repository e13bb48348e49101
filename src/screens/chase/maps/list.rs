//! The way into the editor, and the list of kept maps.

use super::name::{shown, titled};
use crate::pack;
use crate::screens::chase::board::thumbnail;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::workshop::{Export, Workshop};
use crate::screens::download::Download;
use crate::screens::storage::not_saving;
use crate::store::OwnMap;

pub struct MapList;

#[derive(Clone, Copy, PartialEq)]
pub enum Begin {
    Afresh,
    FromLastRound,
    Export,
    CopyExport,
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
                let export = button(Making::ExportAsPack, Begin::Export);
                let list = grid(if page.is_low() { 2 } else { 1 }, kept);
                col![list, export, ..exported(workshop, page)].gap(APART).node()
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
            Begin::Export => {
                export(&mut chase.workshop, fx);
                return Next::Stay;
            }
            Begin::CopyExport => {
                let download = chase.workshop.export.as_ref().and_then(|it| it.download.as_ref());
                download.inspect(|download| download.copy(fx));
                return Next::Stay;
            }
        }
        Next::open(EDITOR)
    }

    fn close(&mut self, chase: &mut Chase, _: &Context) {
        chase.workshop.export = None;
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

/// The oldest comes first. A map with no solution is no round, and is left out.
fn export(workshop: &mut Workshop, fx: &mut Effects) {
    let maps = workshop.maps.get();
    let playable = |map: OwnMap| {
        let code = map.draft.code().filter(|&code| Round::of_code(code).is_some())?;
        Some(pack::Packed { round: RoundId::Mapped(code).to_string(), name: shown(map.name) })
    };
    let rounds = Vec::from_iter(maps.kept().filter_map(playable));
    let download = (!rounds.is_empty()).then(|| {
        let name = format!("hex-chase-maps-{}.txt", fx.today());
        Download::begin(
            name,
            pack::Pack { title: fx.say(Making::MyMaps), rounds: rounds.clone() }.to_text(),
            fx,
        )
    });
    workshop.export = Some(Export { download, left_out: maps.kept().count() - rounds.len() });
}

fn exported<'a>(workshop: &Workshop, page: &mut Page) -> Vec<Node<'a>> {
    let Some(Export { download, left_out }) = &workshop.export else { return Vec::new() };
    let news =
        download.as_ref().and_then(|download| download.view_with_answer(page, Begin::CopyExport));
    let omission = (*left_out > 0).then(|| page.fill(Making::MapsLeftOut, &[left_out]));
    news.into_iter().chain(omission.map(|it| text(it).color(CORAL).left().node())).collect()
}
