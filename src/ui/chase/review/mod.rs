//! The review of a finished round: its moves one by one, or those of the solution.

mod screen;

use super::playback::Playback;
use crate::chase::{Coach, Play};
use crate::ui::host::Cue;
use crate::ui::view::View;

/// Seconds that each move of the solution stays, as it plays by itself.
const PACE: f64 = 1.1;

/// A way to move through a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leap {
    Earlier,
    Later,
    EarlierSlip,
    LaterSlip,
    First,
    Last,
    /// Stop the solution where it is.
    Pause,
    /// From the player's moves to the solution, or back.
    OtherLine,
}

pub struct Review {
    /// The moves that show, and the others.
    line: Play,
    other_line: Play,
    is_solution: bool,
    /// The turns of `line` that gave up the sure escape.
    slips: Vec<usize>,
    /// The turns behind the position that shows. The move after them is the one under review.
    turn: usize,
    playback: Playback,
    /// When the solution makes its next move.
    due: Option<f64>,
}

impl Review {
    /// Opens on the first move that gave up the sure escape, or else on the first of all.
    pub fn new(play: &Play) -> Self {
        let mut solution = Play::new(play.round().clone());
        for position in play.round().solution() {
            solution.step(position.thief).expect("the solution's moves are legal");
        }
        Self::of(play.clone(), solution)
    }

    fn of(line: Play, other_line: Play) -> Self {
        let slips = Coach::new(line.round().puzzle()).slips(&line);
        let turn = slips.first().copied().unwrap_or(0);
        let playback = Playback::resting(&line, turn);
        Self { line, other_line, is_solution: false, slips, turn, playback, due: None }
    }

    pub fn leap(&mut self, leap: Leap, view: &View) -> Option<Cue> {
        let (last, mut slips) = (self.line.moves().len(), self.slips.iter().copied());
        self.due = None;
        let turn = match leap {
            Leap::Earlier => self.turn.checked_sub(1),
            Leap::Later => Some(last.min(self.turn + 1)),
            Leap::EarlierSlip => slips.rfind(|&slip| slip < self.turn),
            Leap::LaterSlip => slips.find(|&slip| slip > self.turn),
            Leap::Pause => None,
            Leap::First => Some(0),
            Leap::Last => Some(last),
            Leap::OtherLine => {
                let is_solution = !self.is_solution;
                let (line, other_line) = (self.other_line.clone(), self.line.clone());
                let due = is_solution.then_some(view.now + PACE);
                *self = Self { is_solution, due, ..Self::of(line, other_line) };
                None
            }
        };
        let before = std::mem::replace(&mut self.turn, turn?);
        self.playback.run_to(self.turn, view);
        (self.turn != before).then_some(if self.turn > before { Cue::Step } else { Cue::Undo })
    }

    /// Lets the solution play on.
    pub fn tick(&mut self, view: &View) -> Option<Cue> {
        self.due.filter(|&due| due <= view.now)?;
        let cue = self.leap(Leap::Later, view);
        self.due = (self.turn < self.line.moves().len()).then_some(view.now + PACE);
        cue
    }
}
