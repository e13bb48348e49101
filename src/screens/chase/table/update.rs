//! What the player's acts at the table lead to.

use super::acts::Act;
use super::hints::Hints;
use super::share;
use crate::screens::chase::board::Playback;
use crate::screens::chase::modes;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::{bookmark, describe};

pub struct Table {
    pub(super) playback: Playback,
    pub(super) hints: Hints,
    pub(super) sketch: Option<Sketch>,
    /// When the last act was a move that was refused, and its cell unless a key led to none.
    pub(super) refused: Option<(f64, Option<Cell>)>,
    undone_at: f64,
    /// Set while the picture follows a walk along a sketch: whether the guard cut that short.
    walk_was_cut: Option<bool>,
}

impl Table {
    /// With no `detail`, it shows the round that has been seated.
    pub fn open(chase: &mut Chase, detail: &str, cx: &Context) -> Option<Self> {
        if let Some(kept) = bookmark::read(detail) {
            chase.resume(&chase.shelf.later_than(&kept).unwrap_or(kept));
        }
        let deal = chase.seats.table()?;
        let table = Self::at_rest(&deal.attempt);
        modes::rules(deal).greet(&mut chase.dealer);
        (chase.fault, chase.shelf.own) = (None, None);
        chase.report(cx);
        Some(table)
    }

    /// Someone else's escape shows only its start, so that the player can still find the way.
    fn at_rest(attempt: &Attempt) -> Self {
        let turns = if attempt.is_replay() { 0 } else { attempt.play().moves().len() };
        let playback = Playback::resting(attempt.play(), turns);
        let (hints, sketch, refused, walk_was_cut) = Default::default();
        Self { playback, hints, sketch, refused, undone_at: f64::NEG_INFINITY, walk_was_cut }
    }

    /// Follows another window that has played on in this round. Returns whether one has.
    pub(super) fn catch_up(&mut self, chase: &mut Chase, fx: &mut Effects) -> bool {
        let has_gone_on = chase.catch_up();
        if let Some(deal) = chase.seats.table().filter(|_| has_gone_on) {
            *self = Self::at_rest(&deal.attempt);
            fx.remind(Phrase::WentOn);
        }
        has_gone_on
    }

    /// None stays.
    pub(super) fn carry_out(
        &mut self,
        chase: &mut Chase,
        act: Act,
        fx: &mut Effects,
    ) -> Option<Next> {
        let (deal, today) = (chase.seats.table()?, fx.today());
        (self.refused, self.walk_was_cut) = (None, None);
        if let Some(reason) = act.wish().and_then(|wish| modes::rules(deal).refusal(wish)) {
            if fx.gesture == Gesture::Repeat {
                fx.remind(reason)
            } else {
                fx.refuse(reason)
            }
            return None;
        }
        let play = deal.attempt.play();
        let is_given_up = act == Act::Retry && !play.moves().is_empty();
        if is_given_up || matches!(act, Act::Hint | Act::NewRound) {
            modes::rules(deal).forfeit(&chase.dealer, fx);
        }
        match act {
            // A long press only asks where the guard would go.
            Act::StepTo(_) if fx.gesture == Gesture::LongPress => {}
            Act::StepTo(_) | Act::Step(_) => self.step(
                chase,
                act.target(play.round().puzzle().map(), play.position().thief),
                fx,
            )?,
            Act::Aim(cell) => fx.focus(Act::StepTo(cell)),
            Act::Undo => return self.undo(chase, fx),
            Act::Hint if deal.attempt.has_escaped() => {}
            Act::Hint => self.hint(chase, fx)?,
            Act::Sketch => {}
            Act::Walk => self.walk(chase, fx)?,
            Act::Share => fx.copy(share::text(chase, &*modes::rules(deal), fx)?),
            Act::Edit => {
                return chase.edit(fx).map(|()| Next::replace(EDITOR));
            }
            Act::Retry => {
                let fresh = modes::rules(deal).again(today);
                chase.seats.retry(fresh, fx.now);
                return Some(Next::open(TABLE));
            }
            Act::PlayOn if deal.attempt.is_replay() => {}
            Act::PlayOn => {
                let turn = Coach::new(play.round().puzzle()).turning_point(play)?;
                chase.dealer.ledger.note_help(deal.attempt.id(), Help::Nudge);
                return play_from(play.clone(), turn, chase, fx);
            }
            Act::PlayFrom { is_solution, turn } => {
                let line =
                    if is_solution { Play::solved(play.round().clone()) } else { play.clone() };
                return play_from(line, turn, chase, fx);
            }
            Act::NewRound => {
                let next = modes::rules(deal).next(&mut chase.dealer, today);
                return Some(chase.start_next(next, fx));
            }
        }
        None
    }

    fn hint(&mut self, chase: &mut Chase, fx: &mut Effects) -> Option<()> {
        let offer = self.hints.offer(chase.seats.table()?.attempt.play());
        offer.and_then(|turns| self.go_back_to(chase, turns, fx));
        let attempt = &chase.seats.table()?.attempt;
        chase.dealer.ledger.note_help(attempt.id(), self.hints.next_help(attempt.play()));
        self.hints.give(attempt.play());
        self.sketch = None;
        fx.sound(sounds::HINT);
        Some(())
    }

    fn step(
        &mut self,
        Chase { seats, dealer, .. }: &mut Chase,
        to: Option<Cell>,
        fx: &mut Effects,
    ) -> Option<()> {
        let attempt = &mut seats.table_mut().filter(|deal| !deal.attempt.is_over())?.attempt;
        let from = attempt.play().position().thief;
        // The second half of a double click lands on the thief himself.
        if to == Some(from) {
            return None;
        }
        if let Err(refusal) =
            to.map_or(Err(Refusal::NotLinked), |cell| attempt.step(cell, &mut dealer.ledger))
        {
            fx.refuse(describe::refusal(refusal, attempt.play().round().puzzle().map(), from, to));
            self.refused = Some((fx.now, to));
            return None;
        }
        self.playback.follow(attempt.play(), fx);
        self.hints.hide();
        fx.drop_focus();
        fx.sound(cue_of(attempt));
        seats.forget_accident();
        Some(())
    }

    /// Makes the sketch's moves for as long as the guard answers as his ghost did.
    fn walk(&mut self, chase: &mut Chase, fx: &mut Effects) -> Option<()> {
        let puzzle = chase.seats.table()?.attempt.play().round().puzzle();
        let sketch = self.sketch.take_if(|it| it.can_be_walked(puzzle))?;
        let mut is_cut = false;
        for &sketched in &sketch.line()[1..] {
            self.step(chase, Some(sketched.thief), fx)?;
            is_cut = chase.seats.table()?.attempt.play().position() != sketched;
            if is_cut {
                break;
            }
        }
        self.walk_was_cut = Some(is_cut);
        self.playback.show_every_turn();
        fx.sound(sounds::STEP);
        Some(())
    }

    /// A walk's end is heard and told when it is seen.
    pub(super) fn end_walk(&mut self, chase: &Chase, fx: &mut Effects) {
        let is_seen = !self.playback.is_running(fx);
        if let (Some(is_cut), Some(deal)) =
            (self.walk_was_cut.take_if(|_| is_seen), chase.seats.table())
        {
            fx.sound(cue_of(&deal.attempt));
            if is_cut {
                fx.remind(Phrase::WentElsewhere);
            }
        }
    }

    /// Only a press of its own goes on to the round before: not a held key, nor one tap too many.
    fn undo(&mut self, chase: &mut Chase, fx: &mut Effects) -> Option<Next> {
        let is_run = fx.now < std::mem::replace(&mut self.undone_at, fx.now) + DOUBLE_CLICK;
        let deal = chase.seats.table().filter(|deal| !deal.attempt.has_escaped())?;
        let play = deal.attempt.play();
        match play.moves().len().checked_sub(1) {
            Some(earlier) => {
                if modes::rules(deal).is_at_stake(&chase.dealer)
                    && Coach::new(play.round().puzzle()).slips(play).contains(&earlier)
                {
                    modes::rules(deal).forfeit(&chase.dealer, fx);
                    fx.remind(Phrase::SlipUndone);
                }
                self.go_back_to(chase, earlier, fx)?
            }
            None if fx.gesture == Gesture::Repeat => {}
            None if chase.seats.displaced().is_none() => fx.refuse(Phrase::NothingToUndo),
            None if is_run => fx.refuse(Phrase::PauseToTakeBack),
            None => {
                chase.seats.take_back();
                fx.confirm(Phrase::TakenBack);
                fx.sound(sounds::UNDO);
                return Some(Next::open(TABLE));
            }
        }
        None
    }

    fn go_back_to(&mut self, chase: &mut Chase, turns: usize, fx: &mut Effects) -> Option<()> {
        chase.seats.table_mut()?.attempt.go_back_to(turns, &mut chase.dealer.ledger);
        self.playback.run_to(turns, fx);
        self.hints.hide();
        fx.sound(sounds::UNDO);
        Some(())
    }
}

/// That of its last move.
fn cue_of(attempt: &Attempt) -> Cue {
    match attempt.play().outcome() {
        None => sounds::STEP,
        Some(Outcome::Escaped) => sounds::ESCAPE,
        Some(Outcome::Caught | Outcome::Trapped) => sounds::CAPTURE,
    }
}

/// Goes on after so many turns of a finished line or, from its end, after all but the last.
fn play_from(mut line: Play, turns: usize, chase: &mut Chase, fx: &mut Effects) -> Option<Next> {
    let deal = chase.seats.table().filter(|deal| deal.attempt.is_over())?;
    line.go_back_to(turns.min(line.moves().len().checked_sub(1)?));
    let mode = modes::rules(deal).again(fx.today()).mode;
    chase.seats.retry(Deal { attempt: deal.attempt.continued_from(line), mode }, fx.now);
    fx.sound(sounds::UNDO);
    Some(Next::open(TABLE))
}
