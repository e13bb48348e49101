//! Which buttons and keys a round has: during play and on its result, in each mode.

use super::{Mode, Table};
use crate::chase::{Difficulty, Lesson};
use crate::hex::Direction;
use crate::ui::chase::buttons::{CommandButton, LANGUAGE, MENU, NEW_ROUND, RETRY, UNDO};
use crate::ui::chase::layout::Layout;
use crate::ui::chase::result::ResultCard;
use crate::ui::chase::{Action, Command, Context, Sheet, common_shortcut};
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::strings::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, ROW_GAP};

const HINT: (Command, Phrase) = (Command::Play(Action::Hint), Phrase::Hint);
const REVIEW: (Command, Phrase) = (Command::OpenReview, Phrase::Review);
const SHARE: (Command, Phrase) = (Command::Share, Phrase::Share);
const MORE_DAILIES: (Command, Phrase) = (Command::Open(Sheet::Daily), Phrase::MoreDailies);
/// A single row that is narrower than this leaves the language to the settings.
const ROOM_FOR_LANGUAGE: f32 = 440.0;

impl Table {
    /// The buttons that work now.
    pub(super) fn buttons(&self, cx: &Context) -> Vec<CommandButton> {
        let (view, layout) = (cx.view, self.layout(cx.view));
        let mut buttons = match self.result(cx, &layout) {
            Some(card) if self.reveal(view) >= 1.0 => card.buttons,
            Some(_) if !self.playback.is_running(view) => Vec::new(),
            _ => self.bar(cx, &layout),
        };
        buttons.push(CommandButton::settings(view, layout.settings));
        buttons
    }

    /// The buttons that show during play.
    pub(super) fn bar(&self, cx: &Context, layout: &Layout) -> Vec<CommandButton> {
        let (view, button) = (cx.view, |choice| CommandButton::new(cx.view, choice));
        let can_undo = !self.play.moves().is_empty() || cx.session.seats().displaced().is_some();
        let undo = button(UNDO).styled(if can_undo { Button::Plain } else { Button::Idle });
        let has_room = layout.button_rows.len() > 1 || layout.button_rows[0].w >= ROOM_FOR_LANGUAGE;
        let last: Vec<_> =
            [MENU].into_iter().chain(has_room.then_some(LANGUAGE)).map(button).collect();
        let onward = match self.mode() {
            Mode::Streak(_) => return widgets::row(&last, streak_bar(layout).1),
            Mode::Lesson(_) => (NEW_ROUND.0, Phrase::Skip),
            Mode::Free | Mode::Daily(_) => NEW_ROUND,
        };
        let mut all = vec![undo, self.offer_button(view).unwrap_or_else(|| button(HINT))];
        all.extend([RETRY, onward].map(button).into_iter().chain(last));
        widgets::rows(&all, &layout.button_rows)
    }

    pub(super) fn result(&self, cx: &Context, layout: &Layout) -> Option<ResultCard> {
        self.play.outcome()?;
        let (view, has_more_dailies) = (cx.view, cx.dailies_done() < Difficulty::ALL.len());
        let onward = |label| (NEW_ROUND.0, label);
        let (main, lesser): (&[_], &[_]) = match (self.mode(), self.has_escaped()) {
            (Mode::Lesson(Lesson::Lure), true) => (&[onward(Phrase::Start)], &[REVIEW, MENU]),
            (Mode::Lesson(_), true) => (&[onward(Phrase::NextLesson)], &[REVIEW, MENU]),
            (Mode::Lesson(_), false) => (&[RETRY], &[UNDO, REVIEW, MENU]),
            (Mode::Streak(_), true) => (&[onward(Phrase::NextInStreak)], &[REVIEW, SHARE, MENU]),
            (Mode::Streak(_), false) => {
                (&[onward(Phrase::StartStreak), RETRY], &[REVIEW, SHARE, MENU])
            }
            (Mode::Daily(_), true) if has_more_dailies => {
                (&[MORE_DAILIES, onward(Phrase::PlayAgain)], &[REVIEW, SHARE, MENU])
            }
            (_, true) => (&[onward(Phrase::PlayAgain)], &[REVIEW, SHARE, MENU]),
            (_, false) => (&[RETRY, NEW_ROUND], &[UNDO, REVIEW, MENU]),
        };
        let button = |&choice| match self.offer_button(view) {
            Some(offer) if choice == UNDO => offer,
            _ => CommandButton::new(view, choice),
        };
        let applies = |&&choice: &&_| choice != SHARE || self.can_be_shared();
        let choices = [main, lesser].map(|row| row.iter().filter(applies).map(button).collect());
        Some(ResultCard::new(layout.result, choices))
    }

    pub(super) fn key_command(&self, cx: &Context, key: Key) -> Option<Command> {
        let has_result = self.reveal(cx.view) >= 1.0;
        Some(Command::Play(match key {
            Key::Letter('u') | Key::Backspace | Key::Undo => Action::Undo,
            Key::Letter('h') => Action::Hint,
            Key::Letter('r') => Action::Retry,
            Key::Letter('n') => Action::NewRound,
            Key::Letter('v') if has_result => return Some(Command::OpenReview),
            Key::Letter('c') if has_result => return Some(Command::Share),
            Key::Letter(letter) => match Direction::from_key(letter) {
                Some(direction) => Action::Step(direction),
                None => return common_shortcut(key),
            },
            Key::Left | Key::Right => Action::Aim { clockwise: key == Key::Right },
            Key::Escape => Action::Menu,
            Key::Enter | Key::Space if has_result => return Some(self.buttons(cx)[0].command),
            Key::Enter | Key::Space => Action::StepTo(self.aim?),
            _ => return None,
        }))
    }

    fn offer_button(&self, view: &View) -> Option<CommandButton> {
        let button = || CommandButton::new(view, (HINT.0, Phrase::GoBack));
        self.offer().map(|_| button().styled(Button::Offered))
    }
}

/// A streak has few buttons, and its length takes the others' place: the areas of the two.
pub fn streak_bar(layout: &Layout) -> (Rect, Rect) {
    let mut first = layout.button_rows[0];
    if let Some(&second) = layout.button_rows.get(1) {
        return (first, second);
    }
    let buttons = first.cut_right(first.w * 0.36);
    first.cut_right(ROW_GAP);
    (first, buttons)
}
