//! Hints in steps: the idea, then its place, then the route.

use crate::screens::chase::board::Highlights;
use crate::screens::chase::coach::wording;
use crate::screens::chase::coach::words::Advice;
use crate::screens::chase::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Idea,
    Place,
    Route,
}

#[derive(Default)]
pub struct Hints {
    /// This is the last hint that was given. A later one of the same plan goes on from there.
    given: Option<(Plan, Step)>,
    /// This is what is left of its marks, for as long as the player follows them.
    guide: Option<Guide>,
    /// Whether one was asked for in this very position.
    is_fresh: bool,
}

impl Hints {
    pub fn give(&mut self, play: &Play) {
        let plan = Plan::of(play);
        let is_repeat =
            |(earlier, _): &&(Plan, Step)| plan.as_ref().is_some_and(|it| it.repeats(earlier));
        let step = match self.given.as_ref().filter(is_repeat) {
            None => Step::Idea,
            Some((_, Step::Idea)) => Step::Place,
            Some(_) => Step::Route,
        };
        self.show(plan, step);
        self.is_fresh = true;
    }

    fn show(&mut self, plan: Option<Plan>, step: Step) {
        self.guide = plan.as_ref().and_then(|plan| match step {
            Step::Idea => None,
            Step::Place => Some(plan.outline.clone()),
            Step::Route => Some(plan.route.clone()),
        });
        self.given = plan.map(|plan| (plan, step));
    }

    /// Takes in a move from a cell. Whoever has followed the marks to their end gets the next ones.
    pub fn follow(&mut self, play: &Play, from: Cell) {
        self.is_fresh = false;
        self.guide =
            self.guide.take().and_then(|guide| guide.after(play.puzzle(), from, play.position()));
        let (Some(guide), Some((plan, step))) = (&self.guide, &mut self.given) else { return };
        plan.moves = plan.moves.saturating_sub(1);
        if guide.is_done(play.own_cell()) {
            let step = *step;
            self.show(Plan::of(play), step);
        }
    }

    pub fn hide(&mut self) {
        self.guide = None;
        self.is_fresh = false;
    }

    pub fn highlight(&self, play: &Play, highlights: &mut Highlights) {
        highlights.starred.extend(self.guide.as_ref().and_then(|guide| guide.bridge));
        highlights.guide = self.guide.clone().map(|guide| (guide, play.own_cell()));
    }

    /// Returns the turn that it offers to go back to, having found no sure win.
    pub fn offer(&self, play: &Play) -> Option<usize> {
        let has_found_none = self.is_fresh && self.given.is_none();
        has_found_none.then(|| Coach::new(play.puzzle()).last_sure_turn(play).unwrap_or(0))
    }

    pub fn notice(&self, play: &Play, cx: &Context) -> Option<Notice> {
        let question = play.question();
        if let Some(turns) = self.offer(play) {
            let offer = match turns {
                0 if Coach::has_wrong_bridge(play) => Box::new(Asking::OfferOtherBridge),
                0 => by_side(question, Advice::OfferToStartOver, Asking::OfferToStartOver),
                _ => by_side(question, Advice::OfferToGoBack, Asking::OfferToGoBack),
            };
            return Some((cx.fill(offer, &[&turns]), CORAL));
        }
        let (plan, step) = self.given.as_ref()?;
        let words = match step {
            Step::Idea => self.is_fresh.then(|| wording::idea(cx, plan))?,
            Step::Place => wording::outline(cx, plan, self.guide.as_ref()?),
            Step::Route => wording::route(cx, plan, self.guide.as_ref()?),
        };
        Some((cx.fill(Advice::HintStep, &[&(*step as u8 + 1), &words]), GOLD))
    }

    /// Returns what the board's marks show, for a screen reader.
    pub fn marks_in_words(&self, play: &Play, cx: &Context) -> Option<String> {
        let map = play.puzzle().map();
        Some(wording::marks(cx, map, play.own_cell(), self.guide.as_ref()?))
    }
}
