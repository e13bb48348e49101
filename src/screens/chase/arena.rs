//! The layout that the table and the review share, in a tall, a wide or a low window.

use std::cell::Cell;

use super::board::{Board, Scenery, pieces};
use super::modes::InPlay;
use super::prelude::*;
use crate::screens::settings::gear;

/// Where there is no room for so high a board, the page scrolls. With larger text it may scroll
/// anyway, so the board then keeps room for the odds of touching cells.
const LEAST_BOARD: f32 = 140.0;

/// What the header calls a round.
pub struct RoundName {
    pub text: String,
    /// A name may be as long as its author likes, but a seed must show whole.
    pub may_be_cut: bool,
}

pub struct Arena<'a> {
    pub name: RoundName,
    /// This is the play that the board shows.
    pub play: &'a Play,
    pub escapes: u32,
    /// Whether the header has the button that leaves the round.
    pub has_menu: bool,
    /// Why nothing is saved, where that is so.
    pub warning: Option<Text>,
    pub status: Notice,
    pub subtitle: Node<'a>,
    pub notice: Option<Notice>,
    /// Whether notices here run to several lines.
    pub is_wordy: bool,
    pub buttons: Node<'a>,
    /// A card that takes the place of the notice and the buttons, and how far it has come in.
    pub result: Option<Node<'a>>,
    pub reveal: f32,
}

pub fn escapes(cx: &Context, escapes: u32) -> Text {
    label(cx.fill(Phrase::Wins, &[&escapes])).size(Size::Large).bold().left().lines(1.0)
}

/// A seed's round keeps the design's header, and any other has its name there.
pub fn round_name(at: InPlay) -> RoundName {
    let text = match at.attempt.id() {
        RoundId::Seeded(seed, _) => at.cx.fill(Phrase::Seed, &[&seed]),
        RoundId::Mapped(_) => at.rules().name(at),
        RoundId::Lesson(it) if it.question().is_escape() => {
            at.cx.fill(Phrase::LessonOf, &[&(it as u8 + 1), &Lesson::TUTORIAL.len()])
        }
        RoundId::Lesson(it) => at.cx.fill(Asking::LessonOf, &[&look(it.question()).name]),
    };
    RoundName { text, may_be_cut: matches!(at.attempt.id(), RoundId::Mapped(_)) }
}

impl Arena<'_> {
    /// It tells a screen reader only of the header, so tell everything else first.
    pub fn show(self, page: &mut Page, draw: &dyn Fn(&mut Page, Board)) {
        let Self {
            name, play, warning, status: (status, color), subtitle, buttons, reveal, ..
        } = self;
        let question = play.question();
        let scenery = Scenery::of(play.round().id());
        page.backdrop = scenery.backdrop;
        page.tell(name.text.clone());
        let escapes = escapes(page, self.escapes).told();
        let whole = label(name.text).color(TEXT_DIM);
        let name = if name.may_be_cut { whole.cut_short() } else { whole.lines(1.0) };
        let status = title(status).color(color);
        let status = match question {
            Question::Escape => status.node(),
            _ => {
                let figure =
                    canvas(move |page, area| pieces::of_question(&mut page.scene, area, question));
                let [before, after] = [(); 2].map(|()| space(0.0).wide(0.0..ANY));
                let both = row![figure.wide(30.0).high(26.0), status.shrunk().snug()].gap(GAP);
                row![before, both, after].gap(0.0).node()
            }
        };
        let menu = match self.has_menu {
            true => {
                button(General::Menu, Next::Back).kind(Kind::Icon(art::MENU)).in_header().node()
            }
            false => space(0.0).wide(if page.is_low() { 0.0 } else { TOUCH }),
        };
        let lines = match self.is_wordy {
            true if page.canvas.w < 560.0 => 2.8,
            true => 1.0 + page.text_scale(),
            false => page.text_scale() + if page.has_height(560.0) { 0.9 } else { 0.55 },
        };
        let notice = Text::of(self.notice).lines(lines).quiet();
        // The card comes in late, so that the board and the buttons are out of its way first.
        let going = 1.0 - 2.0 * eased(reveal);
        let card = self.result.map(|card| card.faded(-going));

        if page.is_low() {
            let board =
                canvas(|page, area| draw(page, Board::fit(play, scenery, area))).pad(0.0, 2.0);
            // In the lowest windows, a long notice has room only over the board.
            let height = if self.is_wordy { 64.0 } else { 31.0 } * page.text_scale().powi(2);
            let (over, beside) = match self.is_wordy && !page.has_height(280.0) {
                true => (Some(notice.lines(2.4)), None),
                false => (None, Some(notice.high(height..ANY).pad(0.0, 2.5))),
            };
            let playing =
                col![status, subtitle, beside.unwrap_or(space(NEAR..ANY)), buttons].faded(going);
            let header = row![col![escapes, name.left()], menu, gear()].gap(0.0);
            let side = scroll("side", col![header, layers![playing, ..card], space(NEAR)]);
            let width =
                (page.canvas.w * 0.38).clamp(if self.is_wordy { 232.0 } else { 220.0 }, 300.0);
            return page.show(row![col![..warning, ..over, board], side.wide(width)].gap(GAP));
        }
        let name = name.right();
        let top = if page.canvas.w >= 736.0 {
            let [left, right] =
                [row![menu, escapes], row![name, gear()]].map(|it| it.wide(0.0..260.0));
            row![left, col![status, subtitle].wide(260.0..ANY), right].pad(0.0, NEAR)
        } else {
            let spare = (page.canvas.h - 620.0).max(0.0) * 0.15;
            let hud = row![escapes.snug(), name];
            col![
                space(TIGHT + spare / 3.0),
                hud,
                space(spare / 2.0),
                row![menu, status, gear()],
                subtitle
            ]
            .node()
        };
        // The board moves from its place in play to the one beside the card.
        let in_play = Cell::new(Rect::default());
        let slot = canvas(|_, area| in_play.set(area)).high(LEAST_BOARD * page.text_scale()..ANY);
        let playing = col![notice.wide(0.0..640.0), slot, space(GAP), buttons.wide(0.0..600.0)];
        let moved =
            |area| Board::fit(play, scenery, in_play.get()).moving_into(area, eased(1.5 * reveal));
        let board = canvas(|page, area| draw(page, moved(area))).high(LEAST_BOARD - 28.0..ANY);
        let ended = match page.canvas.w > (page.canvas.h * 1.15).max(636.0) {
            true => row![board.pad(0.0, GAP), ..card.map(|card| card.wide(280.0))].gap(APART),
            false => col![board.pad(0.0, GAP), ..card.map(|card| card.wide(0.0..400.0))],
        };
        let body = layers![playing.faded(going), ended.wide(0.0..1000.0)];
        page.show(col![top, ..warning, body, space(page.gutter())]);
    }
}
