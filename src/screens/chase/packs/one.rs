//! The sheet of one pack: its progress, its rounds, and the ways to a teacher's screens.

use crate::screens::chase::describe;
use crate::screens::chase::modes::pack;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::of_pack::{self, EDIT, HAND_IN, Kept, PRINT, PackScreen, RESULTS, SEND};
use crate::screens::storage::not_saving;

pub struct PackSheet;

#[derive(Clone, Copy, PartialEq)]
pub enum Choose {
    Round(usize),
    Continue,
}

impl Message for Choose {}

impl PackScreen for PackSheet {
    type State = Chase;
    type Message = Choose;

    fn view(&self, Kept { id, pack }: Kept, chase: &Chase, page: &mut Page) {
        let dealer = &chase.rounds.dealer;
        let sheet = sheet(General::Pack)
            .body([text(of_pack::title_of(pack, page)).size(Size::Large).left()])
            .body(not_saving(page, chase.saves.fault()));
        let all = pack.rounds.len();
        if all == 0 {
            let edit = button(Phrase::AddRounds, of_pack::open(EDIT, id));
            return sheet.buttons([edit.main()]).show(page);
        }
        let pack::PackProgress { solved, stars, next } = pack::progress(dealer, pack);
        let figures = page.fill(Story::ChapterFigures, &[&solved, &all, &stars, &(3 * all)]);
        let bar = canvas(move |page, area| {
            page.scene.fill(area, area.h / 2.0, SKY_TOP);
            let done = Rect { w: (area.w * solved as f32 / all as f32).max(area.h), ..area };
            page.scene.fill(done, area.h / 2.0, if solved > 0 { TEAL } else { EDGE });
        });
        let done = next.is_none().then(|| (page.say(Phrase::PackDone), TEAL));
        let news = page.notice().or(done).map(|news| Text::of(Some(news)).left());
        let hand_in = button(Phrase::HandIn, of_pack::open(HAND_IN, id));
        let playing = match next {
            Some(place) => [
                button(page.fill(Phrase::PlayRound, &[&(place + 1)]), Choose::Continue).main(),
                hand_in,
            ],
            None => [button(Phrase::PlayPackAgain, Choose::Continue), hand_in.main()],
        };
        let teaching = [
            (General::EditPack, EDIT),
            (General::SendPack, SEND),
            (General::PrintPack, PRINT),
            (General::PackResults, RESULTS),
        ];
        let teaching = teaching.map(|(name, place)| button(name, of_pack::open(place, id)));
        let entry = |cx: &Context, place: usize| {
            let name = of_pack::heading_of(pack, place, cx);
            let stars = pack::stars(dealer, &pack.rounds[place]);
            let marks =
                label(describe::stars(stars)).color(if stars > 0 { GOLD } else { TEXT_DIM });
            let face = row![label(name.clone()).left().cut_short(), marks.snug()].pad(APART, 0.0);
            let button =
                button(cx.fill(Told::StageWithStars, &[&name, &stars]), Choose::Round(place));
            button.offered_if(next == Some(place)).face(face).node()
        };
        sheet
            .body([col![text(figures).color(GOLD).left(), bar.high(GAP), ..news].gap(TIGHT)])
            .body([col![flow(1, playing), flow(1, teaching)].gap(NEAR)])
            .body([rows(all, TOUCH * page.text_scale(), entry)])
            .show(page);
    }

    fn update(
        &mut self,
        Kept { id, pack }: Kept,
        chase: &mut Chase,
        choice: Choose,
        fx: &mut Effects,
    ) -> Next {
        let place = match choice {
            Choose::Round(place) => place,
            Choose::Continue => pack::progress(&chase.rounds.dealer, pack).next.unwrap_or(0),
        };
        // A link's maps are not solved until they are played.
        let Some(attempt) = pack::attempt(pack, place) else {
            fx.refuse(Asking::NoSolution);
            return Next::Stay;
        };
        chase.saves.packs.change(|packs| packs.last = id);
        chase.rounds.open(attempt, fx)
    }
}
