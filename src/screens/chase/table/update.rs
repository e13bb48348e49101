//! What a player does at the table, and what that leads to.

use super::share;
use crate::hex::Direction;
use crate::screens::chase::board::Playback;
use crate::screens::chase::bookmark;
use crate::screens::chase::modes::{self, Wish};
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// Move to a cell, as a click does.
    StepTo(Cell),
    /// Move one way, as a key does.
    Step(Direction),
    /// Point at a legal move with the arrow keys.
    Aim(Cell),
    Undo,
    /// Ask for a hint or, after one that found no sure escape, go back to the last.
    Hint,
    Retry,
    NewRound,
    Share,
}

impl Message for Act {
    fn pace(&self) -> Pace {
        match self {
            Self::Undo => Pace::Held,
            Self::Step(_) | Self::Aim(_) => Pace::Quick,
            _ => Pace::Once,
        }
    }
}

pub struct Table {
    pub(super) playback: Playback,
    /// Whether a hint was asked for in this position.
    is_hinted: bool,
    /// When the last act was a move that was refused, and its cell unless a key led to none.
    pub(super) refused: Option<(f64, Option<Cell>)>,
    undone_at: f64,
}

impl Table {
    /// With no `detail`, it shows the round that has been seated.
    pub fn open(chase: &mut Chase, detail: &str, cx: &Context) -> Option<Self> {
        if let Some(kept) = bookmark::read(detail) {
            chase.resume(&chase.shelf.later_than(&kept).unwrap_or(kept));
        }
        let table = Self::at_rest(&chase.seats.table()?.attempt);
        (chase.fault, chase.shelf.own) = (None, None);
        chase.report(cx);
        Some(table)
    }

    /// Someone else's escape shows only its start, so that the player can still find the way.
    fn at_rest(attempt: &Attempt) -> Self {
        let turns = if attempt.is_replay() { 0 } else { attempt.play().moves().len() };
        let playback = Playback::resting(attempt.play(), turns);
        Self { playback, is_hinted: false, refused: None, undone_at: f64::NEG_INFINITY }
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

    pub(super) fn hint(&self, attempt: &Attempt) -> Option<Hint> {
        let play = attempt.play();
        self.is_hinted.then(|| Coach::new(play.round().puzzle()).hint(play.position()))?
    }

    /// The turn that a hint offers to go back to, having found no sure escape.
    pub(super) fn offer(&self, attempt: &Attempt) -> Option<usize> {
        let play = attempt.play();
        let last = self.is_hinted.then(|| Coach::new(play.round().puzzle()).last_sure_turn(play));
        last.filter(|&turns| turns < play.moves().len())
    }

    /// None stays.
    pub(super) fn carry_out(
        &mut self,
        chase: &mut Chase,
        act: Act,
        fx: &mut Effects,
    ) -> Option<Next> {
        let (deal, today) = (chase.seats.table()?, fx.today());
        let wish = match act {
            Act::Undo | Act::Hint => Some(Wish::Help),
            Act::Retry => Some(Wish::Retry),
            Act::NewRound => Some(Wish::NewRound),
            _ => None,
        };
        self.refused = None;
        if let Some(reason) = wish.and_then(|wish| modes::rules(deal).refusal(wish)) {
            if fx.gesture == Gesture::Repeat {
                fx.remind(reason)
            } else {
                fx.refuse(reason)
            }
            return None;
        }
        let play = deal.attempt.play();
        match act {
            // A long press only asks where the guard would go.
            Act::StepTo(_) if fx.gesture == Gesture::LongPress => {}
            Act::StepTo(cell) => self.step(chase, Some(cell), fx)?,
            Act::Step(way) => {
                let map = play.round().puzzle().map();
                let beside = map.hex(play.position().thief).step(way);
                self.step(chase, map.cells().iter().find(|&cell| map.hex(cell) == beside), fx)?
            }
            Act::Aim(cell) => fx.focus(Act::StepTo(cell)),
            Act::Undo => return self.undo(chase, fx),
            Act::Hint if deal.attempt.has_escaped() => {}
            Act::Hint => {
                chase.dealer.ledger.note_help(deal.attempt.id());
                self.offer(&deal.attempt).and_then(|turns| self.go_back_to(chase, turns, fx));
                self.is_hinted = true;
                fx.sound(Cue::Hint);
            }
            Act::Share => fx.copy(share::text(chase, &*modes::rules(deal), fx)?),
            Act::Retry => {
                let fresh = modes::rules(deal).again(today);
                chase.seats.retry(fresh, fx.now);
                return Some(Next::open(TABLE));
            }
            Act::NewRound => {
                let next = modes::rules(deal).next(&mut chase.dealer, today);
                return Some(chase.start(next, fx.now));
            }
        }
        None
    }

    fn step(
        &mut self,
        Chase { seats, dealer, .. }: &mut Chase,
        to: Option<Cell>,
        fx: &mut Effects,
    ) -> Option<()> {
        let attempt = &mut seats.table_mut().filter(|deal| !deal.attempt.is_over())?.attempt;
        // The second half of a double click lands on the thief himself.
        if to == Some(attempt.play().position().thief) {
            return None;
        }
        if let Err(refusal) =
            to.map_or(Err(Refusal::NotLinked), |cell| attempt.step(cell, &mut dealer.ledger))
        {
            let (map, thief) =
                (attempt.play().round().puzzle().map(), attempt.play().position().thief);
            let touches = |cell| map.hex(thief).direction_to(map.hex(cell)).is_some();
            match refusal {
                Refusal::GuardInTheWay => fx.refuse(Phrase::GuardInTheWay),
                _ if to.is_some_and(touches) => fx.refuse(Phrase::NoBridge),
                _ => fx.refuse(Phrase::NotLinked),
            }
            self.refused = Some((fx.now, to));
            return None;
        }
        self.playback.follow(attempt.play(), fx);
        self.is_hinted = false;
        fx.drop_focus();
        fx.sound(match attempt.play().outcome() {
            None => Cue::Step,
            Some(Outcome::Escaped) => Cue::Escape,
            Some(Outcome::Caught | Outcome::Trapped) => Cue::Capture,
        });
        seats.forget_accident();
        Some(())
    }

    /// Only a press of its own goes on to the round before: not a held key, nor one tap too many.
    fn undo(&mut self, chase: &mut Chase, fx: &mut Effects) -> Option<Next> {
        let is_run = fx.now < std::mem::replace(&mut self.undone_at, fx.now) + DOUBLE_CLICK;
        let attempt = &chase.seats.table().filter(|deal| !deal.attempt.has_escaped())?.attempt;
        match attempt.play().moves().len().checked_sub(1) {
            Some(earlier) => self.go_back_to(chase, earlier, fx)?,
            None if fx.gesture == Gesture::Repeat => {}
            None if chase.seats.displaced().is_none() => fx.refuse(Phrase::NothingToUndo),
            None if is_run => fx.refuse(Phrase::PauseToTakeBack),
            None => {
                chase.seats.take_back();
                fx.confirm(Phrase::TakenBack);
                fx.sound(Cue::Undo);
                return Some(Next::open(TABLE));
            }
        }
        None
    }

    fn go_back_to(&mut self, chase: &mut Chase, turns: usize, fx: &mut Effects) -> Option<()> {
        chase.seats.table_mut()?.attempt.go_back_to(turns, &mut chase.dealer.ledger);
        self.playback.run_to(turns, fx);
        self.is_hinted = false;
        fx.sound(Cue::Undo);
        Some(())
    }
}
