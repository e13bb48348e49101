//! A round on the table: its moves, the help that it has had, and what the last input did.

mod controls;
mod lesson;
mod screen;
mod words;

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::Action;
use super::playback::Playback;
use super::session::Score;
use crate::chase::{Cell, Coach, Day, Effort, Hint, Lesson, Outcome, Play, Rating, Refusal};
use crate::hex::Direction;
use crate::ui::host::Cue;
use crate::ui::strings::Phrase;
use crate::ui::view::View;

/// Seconds that a remark stays.
const REMARK: f64 = 2.5;

/// What a round is played for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Free,
    Daily(Day),
    /// After so many wins.
    Streak(u32),
    #[serde(skip)]
    Lesson(Lesson),
}

/// All that lasts of a table beside its moves.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Standing {
    pub mode: Mode,
    /// That of the round, over all its tables.
    pub effort: Effort,
    /// Whether the player has moved here, which makes it one of the attempts.
    pub is_attempt: bool,
    /// Whether it opened with moves made already.
    pub head_start: bool,
    /// That of an escape which the player made, outside the tutorial.
    pub rating: Option<Rating>,
}

/// A passing answer to something that the player did.
#[derive(Clone, Copy)]
struct Remark {
    words: Phrase,
    kind: RemarkKind,
    at: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum RemarkKind {
    Done,
    Refused,
    /// A move was refused: to this cell, or by a key that leads to none.
    BadMove(Option<Cell>),
}

pub struct Table {
    play: Play,
    pub standing: Standing,
    /// Whether its escape raised the count of wins. None unless the player has just made one.
    scored: Option<bool>,
    playback: Playback,
    remark: Option<Remark>,
    /// Whether a hint was asked for in this position.
    is_hinted: bool,
    /// The legal move that the arrow keys point at.
    aim: Option<Cell>,
}

impl Table {
    /// Opens on the position that `play` has reached.
    pub fn new(play: Play, mode: Mode) -> Self {
        let (effort, head_start) = (Effort::default(), !play.moves().is_empty());
        Self {
            standing: Standing { mode, effort, is_attempt: false, head_start, rating: None },
            playback: Playback::resting(&play, play.moves().len()),
            play,
            scored: None,
            remark: None,
            is_hinted: false,
            aim: None,
        }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn mode(&self) -> Mode {
        self.standing.mode
    }

    pub fn rating(&self) -> Option<Rating> {
        self.standing.rating
    }

    pub fn lesson(&self) -> Option<Lesson> {
        if let Mode::Lesson(lesson) = self.mode() { Some(lesson) } else { None }
    }

    pub fn is_unfinished(&self) -> bool {
        self.play.outcome().is_none()
    }

    pub fn has_escaped(&self) -> bool {
        self.play.outcome() == Some(Outcome::Escaped)
    }

    pub fn is_lost(&self) -> bool {
        self.play.outcome().is_some() && !self.has_escaped()
    }

    /// Whether to leave it would lose moves that led to no end yet.
    pub fn is_under_way(&self) -> bool {
        self.is_unfinished() && !self.play.moves().is_empty()
    }

    /// The wins of the streak that this round belongs to, its own included.
    pub fn streak(&self) -> Option<u32> {
        let Mode::Streak(before) = self.mode() else { return None };
        Some(before.saturating_add(self.has_escaped().into()))
    }

    pub fn has_live_streak(&self) -> bool {
        self.streak().is_some() && !self.is_lost()
    }

    /// An escape that the player made, or the end of a streak that had one.
    pub fn can_be_shared(&self) -> bool {
        self.rating().is_some() || (self.is_lost() && self.streak() > Some(0))
    }

    /// A streak allows no help, and no way round a loss.
    pub fn forbids(&self, action: Action) -> bool {
        self.streak().is_some()
            && match action {
                Action::Undo | Action::KeepUndoing | Action::Hint => true,
                Action::Retry => !self.is_lost(),
                Action::NewRound => self.is_unfinished(),
                _ => false,
            }
    }

    pub fn step(&mut self, direction: Direction, score: &mut Score, view: &View) -> Option<Cue> {
        match self.play.round().puzzle().map().follow(self.play.position().thief, direction) {
            Some(cell) => self.step_to(cell, score, view),
            None if self.play.outcome().is_some() => None,
            None => self.remark(Phrase::NotLinked, RemarkKind::BadMove(None), view),
        }
    }

    pub fn step_to(&mut self, cell: Cell, score: &mut Score, view: &View) -> Option<Cue> {
        // The second half of a double click lands on the thief himself.
        if cell == self.play.position().thief {
            return None;
        }
        if let Err(refusal) = self.play.step(cell) {
            let reason = match refusal {
                Refusal::NotLinked => Phrase::NotLinked,
                Refusal::GuardInTheWay => Phrase::GuardInTheWay,
                Refusal::RoundOver => return None,
            };
            return self.remark(reason, RemarkKind::BadMove(Some(cell)), view);
        }
        let Standing { effort, is_attempt, head_start, .. } = &mut self.standing;
        if !std::mem::replace(is_attempt, true) {
            effort.attempts = effort.attempts.saturating_add(1);
        }
        let (effort, head_start) = (*effort, *head_start);
        if self.has_escaped() && self.lesson().is_none() {
            self.standing.rating = Some(Rating::of(&self.play, effort, head_start));
            self.scored = Some(score.count(self.play.round()));
        }
        self.playback.follow(&self.play, view);
        self.leave_position();
        Some(match self.play.outcome() {
            None => Cue::Step,
            Some(Outcome::Escaped) => Cue::Escape,
            Some(Outcome::Caught | Outcome::Trapped) => Cue::Capture,
        })
    }

    pub fn aim(&mut self, clockwise: bool) {
        let map = self.play.round().puzzle().map();
        let (x, y) = map.hex(self.play.position().thief).centre();
        let angle = |cell: Cell| {
            let (to_x, to_y) = map.hex(cell).centre();
            (to_y - y).atan2(to_x - x) * if clockwise { 1.0 } else { -1.0 }
        };
        // From just past the present aim or, without one, from straight up.
        let from = self.aim.map_or(TAU / if clockwise { -4.0 } else { 4.0 }, angle) + 0.1;
        let turn = |&cell: &Cell| (angle(cell) - from).rem_euclid(TAU);
        self.aim = self.play.legal_moves().iter().min_by(|a, b| turn(a).total_cmp(&turn(b)));
    }

    pub fn drop_aim(&mut self) {
        self.aim = None;
    }

    /// Takes back a move, unless there is none or it was the escape.
    pub fn undo(&mut self, view: &View) -> Option<Cue> {
        let earlier = self.play.moves().len().checked_sub(1).filter(|_| !self.has_escaped())?;
        self.go_back_to(earlier, view);
        Some(Cue::Undo)
    }

    pub fn hint(&mut self, view: &View) -> Option<Cue> {
        if self.has_escaped() {
            return None;
        }
        if let Some(turns) = self.offer() {
            self.go_back_to(turns, view);
        }
        (self.is_hinted, self.standing.effort.helped, self.remark) = (true, true, None);
        Some(Cue::Hint)
    }

    /// Says that something was done.
    pub fn confirm(&mut self, words: Phrase, view: &View) {
        self.remark(words, RemarkKind::Done, view);
    }

    pub fn refuse(&mut self, reason: Phrase, view: &View) -> Option<Cue> {
        self.remark(reason, RemarkKind::Refused, view)
    }

    fn given_hint(&self) -> Option<Hint> {
        self.is_hinted.then(|| self.coach().hint(self.play.position()))?
    }

    /// The turn that a hint offers to go back to, having found no sure escape.
    fn offer(&self) -> Option<usize> {
        let last = self.is_hinted.then(|| self.coach().last_sure_turn(&self.play));
        last.filter(|&turns| turns < self.play.moves().len())
    }

    fn coach(&self) -> Coach<'_> {
        Coach::new(self.play.round().puzzle())
    }

    fn go_back_to(&mut self, turns: usize, view: &View) {
        self.play.go_back_to(turns);
        self.playback.run_to(turns, view);
        self.standing.effort.helped = true;
        self.leave_position();
    }

    fn leave_position(&mut self) {
        (self.remark, self.is_hinted, self.aim) = (None, false, None);
    }

    fn remark(&mut self, words: Phrase, kind: RemarkKind, view: &View) -> Option<Cue> {
        self.remark = Some(Remark { words, kind, at: view.now });
        (kind != RemarkKind::Done).then_some(Cue::Refusal)
    }

    fn fresh_remark(&self, view: &View) -> Option<Remark> {
        self.remark.filter(|remark| view.now < remark.at + REMARK)
    }
}
