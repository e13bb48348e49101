//! Hints in steps: the idea, then its place, then the move.

use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Idea,
    Place,
    Move,
}

#[derive(Default)]
pub struct Hints {
    /// The last one that was given. A later hint of the same plan goes on from there.
    given: Option<(Plan, Step)>,
    /// Whether one was asked for in this position.
    is_shown: bool,
}

impl Hints {
    /// None where no sure escape is left.
    fn next(&self, play: &Play) -> Option<(Plan, Step)> {
        let plan = Plan::of(play)?;
        let step = match self.given.filter(|(earlier, _)| plan.repeats(*earlier)) {
            None => Step::Idea,
            Some((_, Step::Idea)) => Step::Place,
            Some(_) => Step::Move,
        };
        Some((plan, step))
    }

    pub fn give(&mut self, play: &Play) {
        (self.given, self.is_shown) = (self.next(play), true);
    }

    pub fn hide(&mut self) {
        self.is_shown = false;
    }

    fn shown(&self) -> Option<(Plan, Step)> {
        self.given.filter(|_| self.is_shown)
    }

    /// The cells that it marks.
    pub fn place(&self) -> CellSet {
        self.shown().filter(|it| it.1 == Step::Place).map(|it| it.0.place).unwrap_or_default()
    }

    pub fn best(&self, play: &Play) -> Option<Hint> {
        self.shown().filter(|it| it.1 == Step::Move)?;
        Coach::new(play.round().puzzle()).hint(play.position())
    }

    /// The turn that it offers to go back to, having found no sure escape.
    pub fn offer(&self, play: &Play) -> Option<usize> {
        let has_found_none = self.is_shown && self.given.is_none();
        has_found_none.then(|| Coach::new(play.round().puzzle()).last_sure_turn(play))
    }

    pub fn notice(&self, play: &Play, cx: &Context) -> Option<Notice> {
        match self.offer(play) {
            Some(0) => return Some((cx.say(Phrase::OfferToStartOver), CORAL)),
            Some(turns) => return Some((cx.fill(Phrase::OfferToGoBack, &[&turns]), CORAL)),
            None => {}
        }
        if let Some(Hint { step, moves }) = self.best(play) {
            let heading =
                describe::heading(cx, play.round().puzzle().map(), play.position().thief, step);
            return Some((cx.fill(Phrase::BestMove, &[&heading, &moves]), GOLD));
        }
        let (plan, step) = self.shown()?;
        let [idea, place] = match plan.approach {
            Approach::Idea(Idea::Lure) => [Phrase::HintLure, Phrase::WhereLure],
            Approach::Idea(Idea::Tempo) => [Phrase::HintTempo, Phrase::WhereLoop],
            Approach::Idea(Idea::Lasso) => [Phrase::HintLasso, Phrase::WhereLoop],
            Approach::Idea(Idea::Fork) => [Phrase::HintFork, Phrase::WhereFork],
            Approach::LongWay => [Phrase::HintLongWay, Phrase::WhereWay],
            Approach::Run => [Phrase::HintRun, Phrase::WhereWay],
        };
        let words = if step == Step::Idea { idea } else { place };
        Some((cx.fill(Phrase::HintStep, &[&(step as u8 + 1), &words]), GOLD))
    }

    /// What the board's marks show, for a screen reader.
    pub fn marks_in_words(&self, play: &Play, cx: &Context) -> Option<String> {
        let (map, cells) = (play.round().puzzle().map(), self.place());
        match self.best(play) {
            Some(hint) => Some(cx.fill(
                Told::HintedWay,
                &[&describe::step(cx, play.round().puzzle(), play.position(), hint.step)],
            )),
            None if cells.is_empty() => None,
            None => Some(cx.fill(Told::Marked, &[&describe::places(cx, map, cells)])),
        }
    }
}
