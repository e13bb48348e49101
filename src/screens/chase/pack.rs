//! The sheet of the pack that the game was opened with: its progress, and its rounds by the page.

use super::describe;
use super::modes::pack;
use super::prelude::*;
use super::state::Chase;
use crate::pack::Packed;
use crate::screens::storage::not_saving;

const PER_PAGE: usize = 10;

/// It holds the page that the player has turned to, or `None` for that of the next round.
pub struct PackSheet(pub Option<usize>);

#[derive(Clone, Copy, PartialEq)]
pub enum Choose {
    Round(usize),
    Continue,
    Turn(isize),
}

impl Message for Choose {
    fn pace(&self) -> Pace {
        if let Self::Turn(_) = self { Pace::Held } else { Pace::Once }
    }
}

impl PackSheet {
    /// Returns the page that shows, and the last one.
    fn page(&self, chase: &Chase, next_round: Option<usize>) -> (usize, usize) {
        let last = (chase.rounds.dealer.pack.rounds.len() - 1) / PER_PAGE;
        (self.0.unwrap_or(next_round.unwrap_or(0) / PER_PAGE).min(last), last)
    }
}

impl Screen for PackSheet {
    type State = Chase;
    type Message = Choose;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let dealer = &chase.rounds.dealer;
        let progress = pack::progress(dealer);
        let rounds = &dealer.pack.rounds;
        let (shown, last) = self.page(chase, progress.next);
        let all = rounds.len();
        let escaped = progress.escaped;
        let figures =
            page.fill(Story::ChapterFigures, &[&escaped, &all, &progress.stars, &(3 * all)]);
        let bar = canvas(move |page, area| {
            page.scene.fill(area, area.h / 2.0, SKY_TOP);
            let done = Rect { w: (area.w * escaped as f32 / all as f32).max(area.h), ..area };
            page.scene.fill(done, area.h / 2.0, if escaped > 0 { TEAL } else { EDGE });
        });
        let onward = match progress.next {
            Some(place) => button(page.fill(Phrase::PlayRound, &[&(place + 1)]), Choose::Continue),
            None => button(Phrase::PlayPackAgain, Choose::Continue),
        };
        let turn = |arrow, name: Told, key: Key, by: isize| {
            let is_last = shown.wrapping_add_signed(by) > last;
            button(arrow, Choose::Turn(by))
                .spoken(page.say(name))
                .key(key)
                .idle_if(is_last)
                .wide(TOUCH)
        };
        let pager = (last > 0).then(|| {
            let number = label(page.fill(Phrase::PageOf, &[&(shown + 1), &(last + 1)])).told();
            row![
                turn("←", Told::EarlierPage, Key::Left, -1),
                number,
                turn("→", Told::LaterPage, Key::Right, 1)
            ]
        });
        let entry = |(place, Packed { name, .. }): (usize, &Packed)| {
            let number = place + 1;
            let stars = pack::stars(dealer, place);
            let name = match name.is_empty() {
                true => page.fill(Phrase::RoundNumber, &[&number]),
                false => format!("{number}. {name}"),
            };
            let marks =
                label(describe::stars(stars)).color(if stars > 0 { GOLD } else { TEXT_DIM });
            let face = row![label(name.clone()).left().cut_short(), marks.snug()].pad(APART, 0.0);
            let button =
                button(page.fill(Told::StageWithStars, &[&name, &stars]), Choose::Round(place));
            button.offered_if(progress.next == Some(place)).face(face)
        };
        let entries = rounds.iter().enumerate().skip(shown * PER_PAGE).take(PER_PAGE).map(entry);
        let title = Some(dealer.pack.title.clone()).filter(|title| !title.is_empty());
        let done = progress.next.is_none().then(|| text(Phrase::PackDone).color(TEAL).left());
        sheet(Phrase::Pack)
            .body(title.map(|title| text(title).size(Size::Large).left()))
            .body([col![text(figures).color(GOLD).left(), bar.high(GAP), ..done].gap(TIGHT)])
            .body(not_saving(page, chase.saves.fault()))
            .body([onward.main()])
            .body(pager)
            .body([grid(if page.is_low() { 2 } else { 1 }, entries)])
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, choice: Choose, fx: &mut Effects) -> Next {
        let next_round = pack::progress(&chase.rounds.dealer).next;
        let place = match choice {
            Choose::Turn(by) => {
                self.0 = Some(self.page(chase, next_round).0.saturating_add_signed(by));
                return Next::Stay;
            }
            Choose::Round(place) => place,
            Choose::Continue => next_round.unwrap_or(0),
        };
        self.0 = None;
        pack::attempt(&chase.rounds.dealer, place)
            .map_or(Next::Stay, |it| chase.rounds.open(it, fx))
    }

    fn detail(&self, _: &Chase) -> String {
        self.0.map(|page| page.to_string()).unwrap_or_default()
    }
}
