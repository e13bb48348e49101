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
    /// This is the last hint that was given. A later hint of the same plan goes on from there.
    given: Option<(Plan, Step)>,
    /// The moves that had been made when one was last asked for.
    asked_after: Option<usize>,
    /// How often the position has changed since then.
    changes: usize,
}

impl Hints {
    pub fn give(&mut self, play: &Play) {
        let earlier = self.given.take();
        self.given = Plan::of(play).map(|plan| {
            let step = match earlier.filter(|(earlier, _)| plan.repeats(earlier)) {
                None => Step::Idea,
                Some((_, Step::Idea)) => Step::Place,
                Some(_) => Step::Route,
            };
            (plan, step)
        });
        self.asked_after = Some(play.moves().len());
        self.changes = 0;
    }

    /// The table calls this once for each move, and for each return to an earlier position. It hides
    /// the hint, unless the player is following its marks.
    pub fn hide(&mut self) {
        self.changes += 1;
    }

    fn is_fresh(&self) -> bool {
        self.asked_after.is_some() && self.changes == 0
    }

    /// What is left of the marks, if every change since the hint was a move that followed them.
    fn guide(&self, play: &Play) -> Option<Guide> {
        let turns = play.moves().len();
        let asked_after = self.asked_after.filter(|asked| asked + self.changes == turns)?;
        let guide = match self.given.as_ref()? {
            (_, Step::Idea) => return None,
            (plan, Step::Place) => plan.outline.clone(),
            (plan, Step::Route) => plan.route.clone(),
        };
        let map = play.round().puzzle().map();
        (asked_after..turns).try_fold(guide, |guide, turn| {
            guide.after(map, play.position_after(turn).thief, play.position_after(turn + 1))
        })
    }

    pub fn highlight(&self, play: &Play, highlights: &mut Highlights) {
        highlights.guide = self.guide(play).map(|guide| (guide, play.own_cell()));
    }

    /// The turn that it offers to go back to, having found no sure escape.
    pub fn offer(&self, play: &Play) -> Option<usize> {
        let has_found_none = self.is_fresh() && self.given.is_none();
        has_found_none.then(|| Coach::new(play.round().puzzle()).last_sure_turn(play))
    }

    pub fn notice(&self, play: &Play, cx: &Context) -> Option<Notice> {
        match self.offer(play) {
            Some(0) => return Some((cx.say(Advice::OfferToStartOver), CORAL)),
            Some(turns) => return Some((cx.fill(Advice::OfferToGoBack, &[&turns]), CORAL)),
            None => {}
        }
        let (plan, step) = self.given.as_ref()?;
        let words = match step {
            Step::Idea => self.is_fresh().then(|| wording::idea(cx, plan))?,
            Step::Place => wording::outline(cx, &self.guide(play)?),
            Step::Route => wording::route(cx, &self.guide(play)?, plan.moves - self.changes),
        };
        Some((cx.fill(Advice::HintStep, &[&(*step as u8 + 1), &words]), GOLD))
    }

    /// What the board's marks show, for a screen reader.
    pub fn marks_in_words(&self, play: &Play, cx: &Context) -> Option<String> {
        let map = play.round().puzzle().map();
        Some(wording::marks(cx, map, play.own_cell(), &self.guide(play)?))
    }
}
