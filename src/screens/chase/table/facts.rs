//! What the table knows as it is laid out, and what it says during play.

use super::update::{Act, Table};
use crate::screens::chase::describe;
use crate::screens::chase::modes::{ModeRules, Wish};
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;

pub struct Facts<'a> {
    pub table: &'a Table,
    pub chase: &'a Chase,
    pub rules: &'a dyn ModeRules,
    pub attempt: &'a Attempt,
    pub play: &'a Play,
    /// Whether the picture still lags behind the game.
    pub is_moving: bool,
    /// A legal move that the player points at, and where the guard may then go, with the chances
    /// in percent.
    pub preview: Option<(Cell, Vec<(Cell, u8)>)>,
}

pub fn cell_of(act: Option<Act>) -> Option<Cell> {
    if let Some(Act::StepTo(cell)) = act { Some(cell) } else { None }
}

impl<'a> Facts<'a> {
    pub fn new(table: &'a Table, chase: &'a Chase, rules: &'a dyn ModeRules, page: &Page) -> Self {
        let (attempt, is_moving) = (rules.attempt(), table.playback.is_running(page));
        let (play, pointed) = (attempt.play(), cell_of(page.focused()).or(cell_of(page.pointed())));
        let answers = |step| {
            (
                step,
                describe::in_percent(Coach::answers(play.round().puzzle(), play.position(), step)),
            )
        };
        let preview =
            pointed.filter(|&it| play.legal_moves().contains(it) && !is_moving).map(answers);
        Self { table, chase, rules, attempt, play, is_moving, preview }
    }

    pub fn has_help(&self) -> bool {
        self.rules.refusal(Wish::Help).is_none()
    }

    /// Whether a hint, an undo or the review would now lower the stars that can still be won.
    pub fn help_costs(&self) -> bool {
        let is_helped = self.chase.dealer.ledger.effort(self.attempt.id()).helped;
        self.rules.has_stars() && !is_helped && self.attempt.merit().stars.is_none()
    }

    /// A button for help, which says what that costs.
    pub fn priced(&self, button: Button<'a>) -> Button<'a> {
        if self.help_costs() { button.caption(Phrase::OneStarAtMost) } else { button }
    }

    pub fn status(&self, cx: &Context) -> Notice {
        let (playback, moves) = (&self.table.playback, self.play.moves().len());
        let (phrase, color) = match self.play.outcome() {
            _ if self.attempt.is_replay() => (Phrase::Challenge, GOLD),
            Some(Outcome::Escaped) if playback.moment(cx).turns == moves => {
                (Phrase::AtTheGate, GOLD)
            }
            _ if self.is_moving && !playback.is_rewinding() => (Phrase::GuardClosingIn, CORAL),
            None => return (cx.say(General::YourTurn), TEAL),
            Some(Outcome::Trapped) => (Phrase::Surrounded, CORAL),
            Some(_) => (Phrase::RoundOver, TEXT_DIM),
        };
        (cx.say(phrase), color)
    }

    /// The line under the status.
    pub fn progress(&self, moves: usize, cx: &Context) -> String {
        cx.fill(Phrase::Progress, &[&self.rules.name(cx), &moves, &self.play.round().par()])
    }

    /// The answer to the last act, or to a request for a hint.
    pub fn answer(&self, page: &mut Page) -> Option<Notice> {
        let (map, at) = (self.play.round().puzzle().map(), self.play.position());
        page.notice().or_else(|| match self.table.offer(self.attempt) {
            Some(0) => Some((page.say(Phrase::OfferToStartOver), CORAL)),
            Some(turns) => Some((page.fill(Phrase::OfferToGoBack, &[&turns]), CORAL)),
            None => self.table.hint(self.attempt).map(|hint| {
                let heading = describe::heading(page, map, at.thief, hint.step);
                (page.fill(Phrase::BestMove, &[&heading, &hint.moves]), GOLD)
            }),
        })
    }

    /// The most pressing thing to say when nothing was asked.
    pub fn tip(&self, page: &Page) -> Option<Notice> {
        let preview = self.preview.as_ref().filter(|(_, answers)| !answers.is_empty());
        let risk = preview.and_then(|(step, answers)| answers.iter().find(|it| it.0 == *step));
        if let Some((_, percent)) = risk {
            return Some((page.fill(Phrase::MayCatch, &[percent]), CORAL));
        }
        let (by_key, by_finger) = (page.by_keyboard(), page.host.touch_screen);
        let has_left_one = self.chase.seats.displaced().is_some_and(|it| it.attempt.is_under_way());
        let (phrase, color) = match (self.rules.advice(), self.play.moves().len()) {
            (Some(advice), _) => (advice, TEXT),
            _ if self.play.guard_missed() && !self.is_moving => (Phrase::GuardMissed, GOLD),
            (_, 0) if has_left_one => (Phrase::CanTakeBack, TEXT),
            _ if preview.is_some() => (Phrase::MayAnswer, TEXT_DIM),
            (_, 0) if by_key && self.has_help() => (Phrase::OtherKeys, TEXT_DIM),
            (_, 0) if by_finger => (Phrase::HowToTap, TEXT_DIM),
            (_, 0) => {
                return Some((
                    page.fill(Phrase::HowToMove, &[&describe::move_keys(page)]),
                    TEXT_DIM,
                ));
            }
            (_, 1) if by_key => (Phrase::HowToAim, TEXT_DIM),
            (_, 1) if by_finger => (Phrase::HowToHold, TEXT_DIM),
            (_, 1) => (Phrase::HowToPoint, TEXT_DIM),
            (_, 2) if self.has_help() && self.help_costs() => (Phrase::CostOfHelp, TEXT_DIM),
            _ => return None,
        };
        Some((page.say(phrase), color))
    }

    /// This button or, once a hint has found no sure escape, the one that goes back to the last.
    pub fn go_back_or(&self, usual: Button<'a>) -> Button<'a> {
        let go_back = |_| button(Phrase::GoBack, Act::Hint).kind(Kind::Offered);
        self.table.offer(self.attempt).map_or(usual, go_back)
    }
}
