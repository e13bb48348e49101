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
    /// A legal move that the player points at, and where the other figure may then go, with the chances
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

pub fn bridge_of(act: Option<Act>) -> Option<Bridge> {
    if let Some(Act::Change(bridge)) = act { Some(bridge) } else { None }
}

impl<'a> Facts<'a> {
    pub fn new(table: &'a Table, chase: &'a Chase, at: InPlay<'a>, page: &Page) -> Self {
        let play = &at.attempt.play;
        let is_moving = table.playback.is_running(page);
        let preview = cell_of(page.focused())
            .or(cell_of(page.pointed()))
            .filter(|&it| !is_moving && table.sketch.is_none() && play.legal_moves().contains(it))
            .map(|step| (step, describe::in_percent(play.answers(step))));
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
        self.table.sketch.as_ref().map_or(self.play.legal_moves(), Sketch::legal_moves)
    }

    /// Returns the bridges that can be changed now.
    pub fn candidates(&self) -> Vec<Bridge> {
        if self.table.sketch.is_some() { Vec::new() } else { self.play.puzzle().candidates() }
    }

    pub fn status(&self, cx: &Context) -> Notice {
        let playback = &self.table.playback;
        let question = self.play.question();
        let (phrase, color) = match self.play.outcome() {
            _ if self.table.sketch.is_some() => (Phrase::Sketching, TEXT),
            _ if self.attempt.is_someone_elses() => (Phrase::Challenge, GOLD),
            _ if question.plays_guard() => return self.status_of_catch(cx),
            Some(Outcome::Escaped) if playback.turns(cx) == self.play.moves().len() => {
                (Phrase::AtTheGate, GOLD)
            }
            _ if self.is_moving && !playback.is_rewinding() => (Phrase::GuardClosingIn, CORAL),
            None if self.play.awaits_bridge() => {
                return (cx.say(look(question).call), look(question).color);
            }
            None if question.changes_a_bridge() => return (cx.say(Asking::NowEscape), TEAL),
            None => return (cx.say(General::YourTurn), TEAL),
            Some(Outcome::Trapped) => (Phrase::Surrounded, CORAL),
            Some(_) => (Phrase::RoundOver, TEXT_DIM),
        };
        (cx.say(phrase), color)
    }

    fn status_of_catch(&self, cx: &Context) -> Notice {
        let is_going_on = self.is_moving && !self.table.playback.is_rewinding();
        match self.play.outcome() {
            _ if is_going_on && !self.play.is_solved() => (cx.say(Asking::ThiefRuns), TEAL),
            Some(_) if self.play.is_solved() => (cx.say(Asking::Taken), GOLD),
            Some(_) if !is_going_on => (cx.say(Phrase::RoundOver), TEXT_DIM),
            _ => (cx.say(Asking::CatchCall), CORAL),
        }
    }

    /// Returns the line under the status. It has the mode's name for the round, unless the header has.
    pub fn progress(&self, moves: usize, cx: &Context) -> String {
        let is_in_header = matches!(self.attempt.id(), RoundId::Mapped(_));
        let name = match self.play.moves_left_after(moves) {
            Some(0) => cx.say(Asking::Dawn),
            Some(left) => cx.fill(Asking::DawnIn, &[&left]),
            None if is_in_header => self.at.rules().kind(self.at).unwrap_or_else(|| self.at.kind()),
            None => self.at.rules().name(self.at),
        };
        cx.fill(Phrase::Progress, &[&name, &moves, &self.play.round().par()])
    }

    /// The answer to the last act, to a sketch, or to a request for a hint.
    pub fn answer(&self, page: &mut Page) -> Option<Notice> {
        page.notice().or_else(|| match &self.table.sketch {
            Some(sketch) => Some(sketching::notice(sketch, self.play, page)),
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
        if let Some(tip) = self.tip_of_question(page) {
            return Some(tip);
        }
        let needs_a_plan = matches!(self.attempt.id(), RoundId::Mapped(_));
        let to_sketch = [Phrase::HowToSketchByKey, Phrase::HowToSketch, Phrase::HowToSketch];
        let (phrase, color) = match self.play.moves().len() {
            _ if self.play.guard_missed() && !self.is_moving => (Phrase::GuardMissed, GOLD),
            0 if self.at.is_at_stake() => (Phrase::FirstTryCounts, TEXT),
            _ if preview.is_some() => {
                let phrase = by_side(self.play.question(), Phrase::MayAnswer, Asking::HeWillGo);
                return Some((page.say(phrase), TEXT_DIM));
            }
            0 if needs_a_plan => return Some((describe::for_device(page, to_sketch), TEXT_DIM)),
            0 if page.by_keyboard() && self.undo().is_some() => (Phrase::OtherKeys, TEXT_DIM),
            0 => return Some((describe::how_to_move(page), TEXT_DIM)),
            1 if !self.play.question().plays_guard() => {
                return Some((describe::how_to_ask(page), TEXT_DIM));
            }
            _ => return None,
        };
        Some((page.say(phrase), color))
    }

    /// States the task of any round but an escape, and tells when a wrong bridge has led in a circle.
    fn tip_of_question(&self, page: &Page) -> Option<Notice> {
        let play = self.play;
        let is_repeat = play.positions().take(play.moves().len()).any(|at| at == play.position());
        let (phrase, color) = match play.bridge() {
            _ if play.question().is_escape() => return None,
            None if play.has_begun() => return None,
            None if play.awaits_bridge() && bridge_of(page.focused()).is_some() => {
                (Asking::PickByKey, TEXT)
            }
            // Whoever knows the question has more need of the warning that the first try counts.
            None if self.at.is_at_stake() && !self.at.rules().is_first_of_its_question(self.at) => {
                return None;
            }
            None => (look(play.question()).task, TEXT),
            Some(_) if is_repeat && !self.is_moving && Coach::has_wrong_bridge(play) => {
                (Asking::HeldOff, CORAL)
            }
            Some(_) if play.moves().is_empty() && !self.at.is_at_stake() => {
                (Asking::EscapeTask, TEXT)
            }
            Some(_) => return None,
        };
        Some((page.say(phrase), color))
    }

    /// Returns `None` in a mode that has no Undo. Even there, a bridge can be taken back until the first move.
    pub fn undo(&self) -> Option<Button<'a>> {
        let has_undo = !self.at.rules().counts_first_try();
        let is_possible = self.play.has_begun() && (has_undo || self.play.moves().is_empty());
        let is_shown =
            has_undo || self.play.question().changes_a_bridge() && !self.attempt.is_over();
        is_shown.then(|| button(Phrase::Undo, Act::Undo).idle_if(!is_possible))
    }

    /// Where there is nothing to retry, a question that may be new offers its lesson.
    pub fn retry_or_lesson(&self) -> Option<Button<'a>> {
        let question = self.play.question();
        let has_lesson = !question.is_escape() && self.at.rules().earns_stars();
        if has_lesson && (self.at.is_at_stake() || !self.play.has_begun()) {
            let is_new =
                !self.play.has_begun() && self.at.rules().is_first_of_its_question(self.at);
            return Some(button(Asking::Lesson, Act::Lesson).key('t').offered_if(is_new));
        }
        (!self.at.is_at_stake()).then(|| button(Phrase::Retry, Act::Retry))
    }

    pub fn onward(&self) -> Button<'a> {
        match self.at.is_at_stake() {
            true => button(Phrase::GiveUp, Act::GiveUp),
            false => button(self.at.rules().way_on(self.at).0, Act::Onward),
        }
    }
}
