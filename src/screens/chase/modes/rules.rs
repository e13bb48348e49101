//! What a mode can decide.

use crate::screens::chase::dealer::Dealer;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::store::{Escape, Slot};

/// The round in hand, with all that a mode may consult about it.
#[derive(Clone, Copy)]
pub struct InPlay<'a> {
    pub attempt: &'a Attempt,
    pub dealer: &'a Dealer,
    pub cx: Context,
}

/// Where the button leads that leaves a round.
pub enum WayOn {
    /// It leads to the round that the mode deals next.
    Deal,
    Open(Next),
    /// It leads to the end of this chapter of the trail.
    Ending(usize),
    /// It takes the round's map to the editor.
    Edit,
    /// It leads back to the round from which a lesson was opened.
    Return,
}

pub trait ModeRules {
    fn slot(&self) -> Slot;

    /// Such a mode has no Undo, and no Retry until the first attempt is settled.
    fn counts_first_try(&self) -> bool {
        false
    }

    /// Whether a solution earns stars, and counts as an escape.
    fn earns_stars(&self) -> bool {
        true
    }

    /// Returns the round that follows `after` or, with none, the one to begin with.
    fn deal(&self, dealer: &mut Dealer, after: Option<&Attempt>, today: Day) -> Option<Attempt>;

    /// Whether there is something to come back to.
    fn waits(&self, attempt: &Attempt) -> bool {
        !attempt.is_over()
    }

    /// Brings the profile up to date. It is called when a round is opened, and after each command
    /// with the standing from before that.
    fn record(&self, _: InPlay, _before: Standing) {}

    /// It is called after `record` for a command that was a setback, and as the solution is shown.
    fn record_setback(&self, _: InPlay, _: Setback) {}

    /// Returns the solution that stands, in a mode where no later one can replace it.
    fn first_solution(&self, _: InPlay) -> Option<Escape> {
        None
    }

    /// Returns the most stars that the round has earned.
    fn best(&self, at: InPlay) -> u8 {
        at.attempt.standing.best
    }

    fn name(&self, at: InPlay) -> String;

    /// Returns what a shared text calls the round, beside its difficulty.
    fn shared_name(&self, _: InPlay) -> Option<String> {
        None
    }

    /// Returns what the round goes by, where that is not [its usual kind](InPlay::kind).
    fn kind(&self, _: InPlay) -> Option<String> {
        None
    }

    /// Returns a line for a shared text, which tells how the solution was reached.
    fn shared_marks(&self, _: InPlay) -> Option<String> {
        None
    }

    /// Returns a running score, which shows during play, and on the result in place of any news.
    fn score(&self, _: InPlay) -> Option<String> {
        None
    }

    /// Returns what to say during play, in place of the usual tips.
    fn advice(&self, _: InPlay, _: &Page) -> Option<String> {
        None
    }

    /// Whether the round's question is new to the player here, so that its lesson is worth a look.
    fn is_first_of_its_question(&self, _: InPlay) -> bool {
        false
    }

    /// Returns a line for the result of a solution.
    fn news(&self, _: InPlay) -> Option<String> {
        None
    }

    fn way_on(&self, at: InPlay) -> (Phrase, WayOn);
}

impl InPlay<'_> {
    /// Returns the usual way on in a list of rounds.
    pub fn next_in_list(self) -> (Phrase, WayOn) {
        (if self.attempt.is_solved() { Phrase::NextRound } else { Phrase::Skip }, WayOn::Deal)
    }

    /// Returns its [kind](Self::kind), but calls an escape of the deep catalogue deep.
    pub fn level(self) -> String {
        let round = self.attempt.id();
        let is_rated_map = matches!(round, RoundId::Mapped(_)) && rating_of(round).is_some();
        if is_rated_map && round.question().is_escape() {
            self.cx.say(Phrase::Deep)
        } else {
            self.kind()
        }
    }

    /// Returns the name of an escape's guard, or that of any other question.
    pub fn kind(self) -> String {
        let puzzle = self.attempt.play.round().puzzle();
        describe::kind(&self.cx, puzzle.question(), puzzle.difficulty())
    }
}
