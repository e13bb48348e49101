//! What the table knows as it is laid out, and what it says during play.

use super::acts::Act;
use super::sketching;
use super::update::Table;
use crate::screens::chase::describe;
use crate::screens::chase::modes::InPlay;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;

pub struct Facts<'a> {
    pub table: &'a Table,
    pub chase: &'a Chase,
    pub at: InPlay<'a>,
    pub attempt: &'a Attempt,
    pub play: &'a Play,
    /// Whether the picture still lags behind the game.
    pub is_moving: bool,
    /// A legal move that the player points at, and where the guard may then go, with the chances
    /// in percent.
    pub preview: Option<(Cell, Vec<(Cell, u8)>)>,
    /// The mode says this in place of the usual tips.
    pub advice: Option<String>,
    /// This is the mode's running score, which tells a miss by its colour too.
    pub score: Option<Notice>,
}

pub fn cell_of(act: Option<Act>) -> Option<Cell> {
    if let Some(Act::StepTo(cell)) = act { Some(cell) } else { None }
}

impl<'a> Facts<'a> {
    pub fn new(table: &'a Table, chase: &'a Chase, at: InPlay<'a>, page: &Page) -> Self {
        let play = &at.attempt.play;
        let is_moving = table.playback.is_running(page);
        let answers = |step| Coach::answers(play.round().puzzle(), play.position(), step);
        let preview = cell_of(page.focused())
            .or(cell_of(page.pointed()))
            .filter(|&it| !is_moving && table.sketch.is_none() && play.legal_moves().contains(it))
            .map(|step| (step, describe::in_percent(answers(step))));
        let advice = at.rules().advice(at, page);
        let is_missed = at.attempt.standing.first_try == FirstTry::Missed;
        let score = at.rules().score(at).map(|score| (score, if is_missed { CORAL } else { TEAL }));
        Self { table, chase, at, attempt: at.attempt, play, is_moving, preview, advice, score }
    }

    /// Where the thief and the guard stand or, in a sketch, their ghosts.
    pub fn position(&self) -> Position {
        self.table.sketch.as_ref().map_or(self.play.position(), Sketch::position)
    }

    /// Returns the moves from that position.
    pub fn legal_moves(&self) -> CellSet {
        let of_sketch = |it: &Sketch| it.legal_moves(self.play.round().puzzle());
        self.table.sketch.as_ref().map_or(self.play.legal_moves(), of_sketch)
    }

    pub fn status(&self, cx: &Context) -> Notice {
        let playback = &self.table.playback;
        let (phrase, color) = match self.play.outcome() {
            _ if self.table.sketch.is_some() => (Phrase::Sketching, TEXT),
            _ if self.attempt.is_someone_elses() => (Phrase::Challenge, GOLD),
            Some(Outcome::Escaped) if playback.moment(cx).turns == self.play.moves().len() => {
                (Phrase::AtTheGate, GOLD)
            }
            _ if self.is_moving && !playback.is_rewinding() => (Phrase::GuardClosingIn, CORAL),
            None => return (cx.say(General::YourTurn), TEAL),
            Some(Outcome::Trapped) => (Phrase::Surrounded, CORAL),
            Some(_) => (Phrase::RoundOver, TEXT_DIM),
        };
        (cx.say(phrase), color)
    }

    /// Returns the line under the status. It has the mode's name for the round, unless the header has.
    pub fn progress(&self, moves: usize, cx: &Context) -> String {
        let is_in_header = matches!(self.attempt.id(), RoundId::Mapped(_));
        let name = if is_in_header { self.at.guard() } else { self.at.rules().name(self.at) };
        cx.fill(Phrase::Progress, &[&name, &moves, &self.play.round().par()])
    }

    /// The answer to the last act, to a sketch, or to a request for a hint.
    pub fn answer(&self, page: &mut Page) -> Option<Notice> {
        page.notice().or_else(|| match &self.table.sketch {
            Some(sketch) => Some(sketching::notice(sketch, self.play.round(), page)),
            None => self.table.hints.notice(self.play, page),
        })
    }

    /// The most pressing thing to say when nothing was asked.
    pub fn tip(&self, page: &Page) -> Option<Notice> {
        let preview = self.preview.as_ref().filter(|(_, answers)| !answers.is_empty());
        let risk = preview.and_then(|(step, answers)| answers.iter().find(|it| it.0 == *step));
        if let Some((_, percent)) = risk {
            return Some((page.fill(Phrase::MayCatch, &[percent]), CORAL));
        }
        if let Some(advice) = self.advice.clone() {
            return Some((advice, TEXT));
        }
        let needs_a_plan = matches!(self.attempt.id(), RoundId::Mapped(_));
        let to_sketch = [Phrase::HowToSketchByKey, Phrase::HowToSketch, Phrase::HowToSketch];
        let (phrase, color) = match self.play.moves().len() {
            _ if self.play.guard_missed() && !self.is_moving => (Phrase::GuardMissed, GOLD),
            0 if self.at.is_at_stake() => (Phrase::FirstTryCounts, TEXT),
            _ if preview.is_some() => (Phrase::MayAnswer, TEXT_DIM),
            0 if needs_a_plan => return Some((describe::for_device(page, to_sketch), TEXT_DIM)),
            0 if page.by_keyboard() && self.undo().is_some() => (Phrase::OtherKeys, TEXT_DIM),
            0 => return Some((describe::how_to_move(page), TEXT_DIM)),
            1 => return Some((describe::how_to_ask(page), TEXT_DIM)),
            _ => return None,
        };
        Some((page.say(phrase), color))
    }

    /// Returns `None` in a mode that has no Undo.
    pub fn undo(&self) -> Option<Button<'a>> {
        let undo = button(Phrase::Undo, Act::Undo).idle_if(self.play.moves().is_empty());
        (!self.at.rules().counts_first_try()).then_some(undo)
    }

    pub fn onward(&self) -> Button<'a> {
        match self.at.is_at_stake() {
            true => button(Phrase::GiveUp, Act::GiveUp),
            false => button(self.at.rules().way_on(self.at).0, Act::Onward),
        }
    }
}
