//! What the playing screen says, on the screen and to a screen reader.

use super::Table;
use crate::chase::{Cell, Outcome};
use crate::ui::chase::layout::Layout;
use crate::ui::chase::{Account, Command, Score, phrases, places, result};
use crate::ui::scene::Color;
use crate::ui::strings::{Phrase, Spoken};
use crate::ui::theme::{CORAL, GOLD, TEAL, TEXT_DIM};
use crate::ui::view::View;

impl Table {
    pub fn account(&self, view: &View, score: &Score, by_keyboard: bool) -> Account {
        let (play, buttons) = (&self.play, self.buttons(view));
        let (puzzle, position) = (play.round().puzzle(), play.position());
        let board = self.board(view, &Layout::new(view));
        let target =
            |cell: Cell| (Command::StepTo(cell), places::step(view, play, cell), board.area(cell));
        let mut targets: Vec<_> = play.legal_moves().iter().map(target).collect();

        let (headline, remark, choices) = match play.outcome() {
            Some(outcome) if self.reveal(view) >= 1.0 => (
                result::title(outcome).0,
                self.summary(view),
                view.say_with(Spoken::ResultKeys, &[&view.say(buttons[0].label)]),
            ),
            Some(_) => (self.status(view).0, String::new(), String::new()),
            None => {
                let notice = self.notice(view, by_keyboard).map(|(notice, _)| view.say(notice));
                let moves = places::list(view, targets.iter().map(|(_, name, _)| name.clone()));
                let moves = view.say_with(Spoken::LegalMoves, &[&moves]);
                (self.status(view).0, notice.unwrap_or_default().to_owned(), moves)
            }
        };
        targets.extend(buttons.iter().map(|button| button.target(view)));
        let status = vec![
            view.say(headline).to_owned(),
            remark,
            places::position(view, puzzle, position),
            choices,
            self.progress(view, play.moves().len()),
            view.say_with(Phrase::Seed, &[&play.round().seed()]),
            view.say_with(Phrase::Wins, &[&self.wins_shown(view, score)]),
        ];
        Account { status, map: places::bridges(view, puzzle.map()), targets }
    }

    pub(super) fn status(&self, view: &View) -> (Phrase, Color) {
        let shown = self.playback.moment(&self.play, view).turns;
        let escaping = self.has_escaped() && shown == self.play.moves().len();
        match self.play.outcome() {
            _ if self.playback.is_running(view) && !escaping => (Phrase::GuardClosingIn, CORAL),
            None => (Phrase::YourTurn, TEAL),
            Some(Outcome::Trapped) => (Phrase::Surrounded, CORAL),
            Some(Outcome::Escaped) => (Phrase::AtTheGate, GOLD),
            Some(Outcome::Caught) => (Phrase::RoundOver, TEXT_DIM),
        }
    }

    /// The line under the status.
    pub(super) fn progress(&self, view: &View, moves: usize) -> String {
        let round = self.play.round();
        let [difficulty, _] = phrases(round.puzzle().difficulty());
        view.say_with(Phrase::Progress, &[&view.say(difficulty), &moves, &round.par()])
    }

    pub(super) fn notice(&self, view: &View, by_keyboard: bool) -> Option<(Phrase, Color)> {
        match self.refusal(view) {
            Some(refused) => Some((refused.reason, CORAL)),
            _ if self.play.guard_missed() && !self.playback.is_running(view) => {
                Some((Phrase::GuardMissed, GOLD))
            }
            _ if !self.play.moves().is_empty() => None,
            _ if by_keyboard => Some((Phrase::OtherKeys, TEXT_DIM)),
            _ if view.host.touch_screen => Some((Phrase::HowToTap, TEXT_DIM)),
            _ => Some((Phrase::HowToMove, TEXT_DIM)),
        }
    }

    /// The line under the result's title.
    pub(super) fn summary(&self, view: &View) -> String {
        let (moves, par) = (self.play.moves().len(), self.play.round().par());
        match self.play.outcome() {
            Some(Outcome::Escaped) if self.scored => {
                view.say_with(Phrase::EscapedIn, &[&moves, &par])
            }
            Some(Outcome::Escaped) if self.replayed => {
                view.say_with(Phrase::EscapedInReplay, &[&moves])
            }
            Some(Outcome::Escaped) => view.say_with(Phrase::EscapedAgain, &[&moves]),
            _ => view.say_with(Phrase::SureEscape, &[&par]),
        }
    }

    /// The count rises when the thief is seen to arrive.
    pub(super) fn wins_shown(&self, view: &View, score: &Score) -> u32 {
        score.wins() - u32::from(self.scored && self.playback.is_running(view))
    }
}
