//! The sheet that names a pack, orders its rounds, and leads to more of them.

use super::listing;
use super::prelude::*;
use crate::pack::MAX_TITLE;
use crate::screens::name_field::NameField;
use crate::text::shortened;

pub struct EditSheet {
    title: NameField,
    /// Delete has been pressed once.
    is_in_doubt: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Title,
    /// The round at this place moves by so many places.
    Move(usize, isize),
    Delete,
}

impl Message for Change {
    fn pace(&self) -> Pace {
        if let Self::Move(..) = self { Pace::Quick } else { Pace::Once }
    }
}

impl EditSheet {
    pub fn open(pack: &Pack) -> Self {
        Self { title: NameField::new(&pack.title, MAX_TITLE), is_in_doubt: false }
    }
}

impl PackScreen for EditSheet {
    type State = Class;
    type Message = Change;

    fn view(&self, Kept { id, pack }: Kept, class: &Class, page: &mut Page) {
        let sources =
            [(Phrase::Fresh, FRESH), (Phrase::Trail, FROM_TRAIL), (Phrase::MyMaps, FROM_MAPS)];
        let sources = sources.map(|(name, place)| {
            button(name, of_pack::open(place, id)).offered_if(pack.rounds.is_empty())
        });
        let entry = |cx: &Context, place: usize| {
            let name = heading_of(pack, place, cx);
            let packed = &pack.rounds[place];
            let face = listing::face(packed, name.clone(), note(listing::kind(packed, cx)), class);
            let arrow = |sign: &'static str, words: Phrase, by: isize| {
                button(sign, Change::Move(place, by))
                    .spoken(cx.fill(Spoken::Named, &[&words, &name]))
                    .idle_if(place.wrapping_add_signed(by) >= pack.rounds.len())
                    .wide(TOUCH)
            };
            let [up, down] = [arrow("↑", Phrase::MoveUp, -1), arrow("↓", Phrase::MoveDown, 1)];
            let round = button(name, Next::Open(format!("{ROUND} {id} {place}").into()));
            row![round.face(face), up, down].gap(TIGHT).node()
        };
        let pupils = class.results.get().of(id).count();
        let really = button(Phrase::ReallyDelete, Change::Delete).kind(Kind::Offered);
        let delete = match (self.is_in_doubt, pupils) {
            (false, _) => button(Phrase::DeletePack, Change::Delete),
            (true, 0) => really,
            (true, _) => {
                let warning = page.fill(Phrase::ResultsGoToo, &[&pupils]);
                let spoken = format!("{} {warning}", page.say(Phrase::ReallyDelete));
                really.caption(warning).spoken(spoken)
            }
        };
        let title = self.title.view(page, page.say(Phrase::Title), Change::Title);
        let news = page.notice();
        let news = news.unwrap_or((page.fill(Phrase::RoundCount, &[&pack.rounds.len()]), TEXT_DIM));
        let list = rows(pack.rounds.len(), listing::row_height(page), entry);
        sheet(General::EditPack)
            .body(not_saving(page, class.fault()))
            .body([col![note(Phrase::Title).left(), title].gap(TIGHT)])
            .body([col![note(Phrase::AddRounds).left(), flow(1, sources)].gap(TIGHT)])
            .body([col![Text::of(Some(news)).size(Size::Small).left(), list].gap(TIGHT)])
            .body([delete.told()])
            .show(page);
    }

    fn update(
        &mut self,
        Kept { id, .. }: Kept,
        class: &mut Class,
        change: Change,
        fx: &mut Effects,
    ) -> Next {
        let was_in_doubt = std::mem::replace(&mut self.is_in_doubt, change == Change::Delete);
        match change {
            Change::Title => {
                self.title.typed = fx.text.clone();
                class.edit(id, |pack| pack.title = shortened(&fx.text, MAX_TITLE));
            }
            Change::Move(place, by) => {
                if let Some(to) = class.edit(id, |pack| pack.shift(place, by)).flatten() {
                    // The keyboard stays with the round, so that Enter moves it again.
                    fx.focus(Change::Move(to, by));
                }
            }
            Change::Delete if was_in_doubt => {
                class.results.change(|results| results.remove_all(id, fx.utc));
                class.saves.packs.change(|packs| packs.delete(id));
                return Next::Back;
            }
            Change::Delete => {}
        }
        Next::Stay
    }
}
