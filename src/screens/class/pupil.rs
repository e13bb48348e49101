//! The sheet of one pupil's result. Each round that he has tried leads to its review.

use super::listing;
use super::prelude::*;
use crate::chase::moves;
use crate::pack::Try;
use crate::screens::of_pack::PUPILS_REVIEW;

pub struct PupilSheet {
    /// This is the key of his name.
    pupil: u32,
    /// Remove has been pressed once.
    is_in_doubt: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// It names a round by its place.
    Review(usize),
    Remove,
}

impl Message for Look {}

impl PupilSheet {
    pub fn open(class: &Class, id: u32, pupil: u32) -> Option<Self> {
        class.results.get().get(id, pupil).map(|_| Self { pupil, is_in_doubt: false })
    }
}

impl PackScreen for PupilSheet {
    type State = Class;
    type Message = Look;

    fn view(&self, Kept { id, pack }: Kept, class: &Class, page: &mut Page) {
        let results = class.results.get();
        let sheet = sheet(General::PackResults);
        let Some(pupil) = results.get(id, self.pupil) else {
            return sheet.body([text(Phrase::ResultIsGone).left()]).show(page);
        };
        let entry = |cx: &Context, place: usize| {
            let packed = &pack.rounds[place];
            let name = heading_of(pack, place, cx);
            let attempt = pupil.attempt(&packed.round);
            let (outcome, color) = outcome(attempt, cx);
            let spoken = cx.fill(Spoken::Named, &[&name, &outcome]);
            let face = listing::face(packed, name, note(outcome).color(color), class);
            let has_moves = attempt.is_some_and(|it| !it.moves.is_empty());
            button(spoken, Look::Review(place)).idle_if(!has_moves).face(face).node()
        };
        let remove = match self.is_in_doubt {
            true => button(Phrase::ReallyDelete, Look::Remove).kind(Kind::Offered),
            false => button(Phrase::RemoveResult, Look::Remove),
        };
        let when = page.fill(Phrase::HandedInAt, &[&pupil.when(page.host.utc_offset)]);
        let heading = col![
            text(pupil.name.clone()).size(Size::Large).left(),
            text(when).size(Size::Small).color(TEXT_DIM).left(),
        ];
        sheet
            .body([heading.node(), rows(pack.rounds.len(), listing::row_height(page), entry)])
            .body([remove.told()])
            .show(page);
    }

    fn update(
        &mut self,
        Kept { id, pack }: Kept,
        class: &mut Class,
        look: Look,
        fx: &mut Effects,
    ) -> Next {
        let was_in_doubt = std::mem::replace(&mut self.is_in_doubt, look == Look::Remove);
        let results = class.results.get();
        let review = |place: usize| {
            let pupil = results.get(id, self.pupil)?;
            let Try { round, moves, .. } = pupil.attempt(&pack.rounds.get(place)?.round)?;
            (!moves.is_empty()).then(|| {
                format!(
                    "{PUPILS_REVIEW} {round} {moves} {} · {}",
                    pupil.name,
                    heading_of(pack, place, fx)
                )
            })
        };
        match look {
            Look::Review(place) => review(place).map_or(Next::Stay, |it| Next::Open(it.into())),
            Look::Remove if was_in_doubt => {
                class.results.change(|results| results.remove(id, self.pupil, fx.utc));
                Next::Back
            }
            Look::Remove => Next::Stay,
        }
    }

    fn detail(&self) -> String {
        self.pupil.to_string()
    }
}

fn outcome(attempt: Option<&Try>, cx: &Context) -> Notice {
    let Some(attempt) = attempt else { return (cx.say(Phrase::NotTried), TEXT_DIM) };
    let moves = moves::count(&attempt.moves);
    match usize::from(attempt.stars.min(3)) {
        0 => (cx.fill(Phrase::NotSolved, &[&moves]), TEXT),
        stars => (
            cx.fill(Phrase::SolvedIn, &[&("★".repeat(stars) + &"☆".repeat(3 - stars)), &moves]),
            GOLD,
        ),
    }
}
