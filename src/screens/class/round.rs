//! The sheet of one round of a pack: its name, its place, and taking it out.

use super::listing;
use super::prelude::*;
use crate::pack::MAX_NAME;
use crate::screens::name_field::NameField;
use crate::text::shortened;

pub struct RoundSheet {
    /// This is where it was last seen. Another window may have moved it since.
    place: usize,
    round: String,
    name: NameField,
    /// Take it out has been pressed once.
    is_in_doubt: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Amend {
    Name,
    Move(isize),
    Remove,
}

impl Message for Amend {
    fn pace(&self) -> Pace {
        if let Self::Move(_) = self { Pace::Held } else { Pace::Once }
    }
}

impl RoundSheet {
    pub fn open(pack: &Pack, place: usize) -> Option<Self> {
        let Packed { round, name } = pack.rounds.get(place)?;
        Some(Self {
            place,
            round: round.clone(),
            name: NameField::new(name, MAX_NAME),
            is_in_doubt: false,
        })
    }

    fn place_in(&self, pack: &Pack) -> Option<usize> {
        let is_there = pack.rounds.get(self.place).is_some_and(|it| it.round == self.round);
        if is_there { Some(self.place) } else { pack.place_of(&self.round) }
    }
}

impl PackScreen for RoundSheet {
    type State = Class;
    type Message = Amend;

    fn view(&self, Kept { pack, .. }: Kept, class: &Class, page: &mut Page) {
        let Some(place) = self.place_in(pack) else {
            return sheet(General::EditPack).body([text(Phrase::RoundIsGone).left()]).show(page);
        };
        let packed = &pack.rounds[place];
        let height = if page.is_low() { 130.0..130.0 } else { 120.0..220.0 };
        let moves = [(Phrase::MoveUp, -1), (Phrase::MoveDown, 1)].map(|(name, by)| {
            button(name, Amend::Move(by))
                .idle_if(place.wrapping_add_signed(by) >= pack.rounds.len())
        });
        let remove = match self.is_in_doubt {
            true => button(Phrase::ReallyDelete, Amend::Remove).kind(Kind::Offered),
            false => button(Phrase::RemoveRound, Amend::Remove),
        };
        let controls = col![
            text(listing::kind(packed, page)).color(TEXT_DIM).left(),
            self.name.view(page, page.say(Phrase::RoundName), Amend::Name),
            flow(1, moves),
            remove.told(),
        ];
        let both = [listing::picture(packed, class).high(height), controls.gap(GAP).node()];
        sheet(page.fill(General::RoundNumber, &[&(place + 1)]))
            .body([grid(if page.is_low() { 2 } else { 1 }, both)])
            .body(not_saving(page, class.fault()))
            .show(page);
        if page.focused() == Some(Amend::Name) && self.name.name().is_some() {
            page.key(Key::Enter, Next::Back);
        }
    }

    fn update(
        &mut self,
        Kept { id, .. }: Kept,
        class: &mut Class,
        amend: Amend,
        fx: &mut Effects,
    ) -> Next {
        let was_in_doubt = std::mem::replace(&mut self.is_in_doubt, amend == Amend::Remove);
        match amend {
            Amend::Name => self.name.typed = fx.text.clone(),
            Amend::Remove if !was_in_doubt => return Next::Stay,
            Amend::Move(_) | Amend::Remove => {}
        }
        class.edit(id, |pack| {
            let Some(place) = self.place_in(pack) else { return };
            match amend {
                Amend::Name => pack.rounds[place].name = shortened(&fx.text, MAX_NAME),
                Amend::Move(by) => self.place = pack.shift(place, by).unwrap_or(place),
                Amend::Remove => _ = pack.rounds.remove(place),
            }
        });
        if amend == Amend::Remove { Next::Back } else { Next::Stay }
    }

    fn detail(&self) -> String {
        self.place.to_string()
    }
}
