//! The one owner of the round in hand. It opens, steps, saves and leaves it, and asks the round's
//! mode what is allowed and what to record.

mod escapes;
mod hand;

use std::rc::Rc;

use self::escapes::Escapes;
use self::hand::{Hand, to_kept};
use super::dealer::Dealer;
use super::modes::{self, InPlay};
use super::prelude::*;
use crate::store::{KeptRound, Slot, Store};

pub struct Rounds {
    pub dealer: Dealer,
    escapes: Escapes,
    /// This is the round on the table or, behind it, the one that this window has left waiting.
    hand: Option<Hand>,
    /// This is the round from which a lesson was opened.
    behind_lesson: Option<KeptRound>,
}

pub type Bookmark = (Option<KeptRound>, Vec<KeptRound>);

/// Why a command was not carried out.
#[derive(Clone, Copy, PartialEq)]
pub enum Denial {
    /// Another window has played on, and the round in hand has followed it.
    WentOn,
    Illegal(Refusal),
    Forbidden(Phrase),
    /// The command means nothing just now.
    Idle,
}

impl Rounds {
    /// `tab` keeps what lasts only as long as the tab or the window.
    pub fn new(dealer: Dealer, tab: Rc<dyn Store>) -> Self {
        Self { dealer, escapes: Escapes::load(tab), hand: None, behind_lesson: None }
    }

    pub fn in_hand(&self) -> Option<&Attempt> {
        self.hand.as_ref().map(|hand| &hand.attempt)
    }

    pub fn in_play<'a>(&'a self, cx: &Context) -> Option<InPlay<'a>> {
        Some(InPlay { attempt: self.in_hand()?, dealer: &self.dealer, cx: *cx })
    }

    /// Returns the round in hand as it is stored, which [`Self::restore`] takes.
    pub fn kept(&self) -> Option<&KeptRound> {
        self.hand.as_ref().map(|hand| &hand.kept)
    }

    pub fn escapes(&self) -> u32 {
        self.escapes.count()
    }

    /// Returns the round that Resume goes back to: this window's own, or else the latest that waits.
    pub fn waiting(&self) -> Option<KeptRound> {
        let progress = self.dealer.progress.get();
        self.kept().into_iter().chain(progress.rounds()).find(|it| it.waits).cloned()
    }

    /// Returns the round that was played last, of those whose solution may be shown.
    pub fn latest_not_at_stake(&self) -> Option<RoundId> {
        let progress = self.dealer.progress.get();
        let is_secret = |round| progress.rounds().any(|it| it.round == round && is_at_stake(it));
        let for_stars = progress.rounds().filter(|it| modes::rules(it.mode).earns_stars());
        for_stars.map(|it| it.round).find(|&round| !is_secret(round))
    }

    /// Returns what a reload must bring back where nothing can be saved: the round of each mode that
    /// has a single place and, if it waits, the round in hand.
    pub fn bookmark(&self) -> Bookmark {
        let progress = self.dealer.progress.get();
        let single = progress.rounds().filter(|it| it.slot == Slot::PerMode);
        let single = single.map(|it| KeptRound { left: Vec::new(), ..it.clone() });
        (self.kept().filter(|it| it.waits).cloned(), single.collect())
    }

    pub fn take_bookmark(&mut self, (in_hand, single): Bookmark, cx: &Context) {
        self.dealer.progress.hold(|progress| single.iter().for_each(|it| progress.note(it)));
        if let Some(kept) = in_hand.filter(|_| self.hand.is_none()) {
            self.restore(&kept, cx);
        }
    }

    /// Takes a round in hand, unless the player must go on with one that waits in its place.
    pub fn open(&mut self, wanted: Attempt, cx: &Context) -> Next {
        self.dealer.progress.refresh();
        let progress = self.dealer.progress.get();
        let asked = to_kept(&wanted);
        // A round that is at stake cannot be tried out in another mode.
        let at_stake = |it: &&KeptRound| it.round == asked.round && is_at_stake(it);
        let in_place = progress.in_place_of(&asked).filter(|it| leads_back_to(it, &asked));
        let waiting = progress.rounds().find(at_stake).or(in_place).and_then(Hand::of_kept);
        let hand = match self.own_solution(&wanted, cx) {
            Some(solved) => Hand::new(solved, &progress),
            None => waiting.unwrap_or_else(|| Hand::new(wanted, &progress)),
        };
        self.take_in_hand(hand, cx)
    }

    /// Opens a round that the player has named, in the mode that it belongs to.
    pub fn open_named(&mut self, play: Play, cx: &Context) -> Next {
        self.dealer.progress.refresh();
        let mode = modes::claim(play.round().id(), &self.dealer, cx.today());
        let mut wanted = Attempt::of_link(mode, play);
        let asked = to_kept(&wanted);
        let is_it = |it: &&KeptRound| it.round == asked.round && leads_back_to(it, &asked);
        if let Some(kept) = self.dealer.progress.get().rounds().find(is_it) {
            wanted.mode = kept.mode;
        }
        self.open(wanted, cx)
    }

    /// Goes on in a mode: with the round that waits there, or else with a new one.
    pub fn go_on(&mut self, mode: Mode, cx: &Context) -> Next {
        let Some(dealt) = modes::rules(mode).deal(&mut self.dealer, None, cx.today()) else {
            return Next::Stay;
        };
        let next = self.open(dealt, cx);
        if self.in_hand().is_some_and(Attempt::is_solved) {
            _ = self.deal_next(cx);
        }
        next
    }

    /// Goes back to the round that [waits](Self::waiting).
    pub fn resume(&mut self, cx: &Context) -> Next {
        self.dealer.progress.refresh();
        self.catch_up();
        let hand = self.waiting().as_ref().and_then(Hand::of_kept);
        hand.map_or(Next::Stay, |hand| self.take_in_hand(hand, cx))
    }

    /// Opens a lesson in front of the round in hand.
    pub fn open_lesson(&mut self, lesson: Attempt, cx: &Context) -> Next {
        self.behind_lesson = self.kept().cloned();
        self.open(lesson, cx)
    }

    /// Goes back to that round. After a reload, it takes the latest that waits with the question.
    pub fn leave_lesson(&mut self, question: Question, cx: &Context) -> Next {
        let progress = self.dealer.progress.get();
        let waiting = progress.rounds().find(|it| it.waits && it.round.question() == question);
        let Some(kept) = self.behind_lesson.take().or(waiting.cloned()) else { return Next::Back };
        self.restore(&kept, cx);
        Next::open(TABLE)
    }

    /// Takes up a round after a reload or Forward, as it stands now.
    pub fn restore(&mut self, kept: &KeptRound, cx: &Context) {
        if let Some(mut hand) = Hand::of_kept(kept) {
            self.dealer.progress.refresh();
            hand.follow(&self.dealer.progress.get());
            self.take_in_hand(hand, cx);
        }
    }

    /// Leaves the round in hand for the one that its mode deals next.
    pub fn deal_next(&mut self, cx: &Context) -> Result<Next, Denial> {
        self.carry_out(Command::GiveUp, cx)?;
        let Hand { attempt, kept } = self.hand.as_ref().ok_or(Denial::Idle)?;
        let dealt = modes::rules(attempt.mode).deal(&mut self.dealer, Some(attempt), cx.today());
        let dealt = dealt.ok_or(Denial::Idle)?;
        if kept.slot == Slot::PerMode && dealt.mode == kept.mode {
            let hand = Hand::new(dealt, &self.dealer.progress.get());
            return Ok(self.take_in_hand(hand, cx));
        }
        if kept.slot == Slot::Passing {
            self.escapes.count_again(dealt.id());
        }
        Ok(self.open(dealt, cx))
    }

    /// Opens a round from the start panel. One passing round gives up the one before.
    pub fn start(&mut self, play: Play, cx: &Context) -> Next {
        let progress = self.dealer.progress.get();
        let is_passing = |it: &&KeptRound| it.waits && it.slot == Slot::Passing;
        let waiting = self.kept().into_iter().chain(progress.rounds()).find(is_passing).cloned();
        let next = self.open_named(play, cx);
        let new = self.kept().filter(|it| it.slot == Slot::Passing);
        if let Some(old) = waiting.filter(|old| new.is_some_and(|new| !new.shares_place(old))) {
            let given_up = KeptRound { waits: false, serial: old.serial.saturating_add(1), ..old };
            self.dealer.progress.change(|progress| progress.note(&given_up));
        }
        next
    }

    /// Changes the round in hand and saves it, in one visit to the store.
    pub fn carry_out(&mut self, command: Command, cx: &Context) -> Result<(), Denial> {
        let hand = self.hand.as_mut().ok_or(Denial::Idle)?;
        let known = hand.attempt.standing;
        let mut setback = None;
        let before = self.dealer.progress.change(|progress| {
            if hand.follow(progress) {
                return Err(Denial::WentOn);
            }
            let before = hand.attempt.standing;
            check(&hand.attempt, command)?;
            setback = hand.attempt.carry_out(command).map_err(Denial::Illegal)?;
            let is_given_up = command == Command::GiveUp;
            if !(is_given_up && hand.would_hide_play(progress)) {
                hand.save(progress, is_given_up, cx.utc);
            }
            Ok(before)
        });
        if before != Ok(known) {
            // A window that has played this round may have added to the records too.
            self.dealer.profile.refresh();
        }
        let before = before?;
        let is_escape = matches!(command, Command::Step(_)) && hand.attempt.is_solved();
        if is_escape && modes::rules(hand.attempt.mode).earns_stars() {
            self.escapes.note(hand.attempt.id());
        }
        self.record(before, cx);
        if let Some(setback) = setback {
            self.record_setback(setback, cx);
        }
        Ok(())
    }

    pub fn record_setback(&self, setback: Setback, cx: &Context) {
        if let Some(at) = self.in_play(cx) {
            at.rules().record_setback(at, setback);
        }
    }

    /// Follows what another window or an import has made of the round in hand. Returns whether
    /// that has changed the board.
    pub fn catch_up(&mut self) -> bool {
        self.hand.as_mut().is_some_and(|hand| hand.follow(&self.dealer.progress.get()))
    }

    /// Takes the round off the table. It stays in hand if there is more of it to play.
    pub fn leave(&mut self) {
        self.hand.take_if(|hand| !hand.kept.waits);
    }

    fn take_in_hand(&mut self, mut hand: Hand, cx: &Context) -> Next {
        if !hand.would_hide_play(&self.dealer.progress.get()) {
            self.dealer.progress.change(|progress| hand.save(progress, false, cx.utc));
        }
        let standing = hand.attempt.standing;
        self.hand = Some(hand);
        self.record(standing, cx);
        Next::open(TABLE)
    }

    fn record(&self, before: Standing, cx: &Context) {
        if let Some(at) = self.in_play(cx) {
            at.rules().record(at, before);
        }
    }

    /// Returns the player's own first solution, if the round was asked for with its moves.
    fn own_solution(&self, wanted: &Attempt, cx: &Context) -> Option<Attempt> {
        let at = InPlay { attempt: wanted, dealer: &self.dealer, cx: *cx };
        let first = at.rules().first_solution(at)?;
        let standing =
            Standing { has_moved: true, is_hinted: !first.stars.no_hint, ..Standing::default() };
        let is_asked_for = wanted.is_solved() && first.moves == moves::of(&wanted.play);
        is_asked_for.then(|| Attempt { mode: wanted.mode, play: wanted.play.clone(), standing })
    }
}

fn is_at_stake(kept: &KeptRound) -> bool {
    kept.waits && modes::is_at_stake(kept.mode, kept.standing)
}

/// Whether asking for a round leads back to the one that is kept in its place.
fn leads_back_to(kept: &KeptRound, asked: &KeptRound) -> bool {
    let is_same_line = kept.round == asked.round && kept.moves == asked.moves;
    match kept.slot {
        _ if !kept.waits => kept.standing.has_moved && is_same_line && !asked.moves.is_empty(),
        Slot::PerMode => true,
        Slot::PerRound if kept.is_half_played() => true,
        _ => is_same_line || kept.is_half_played() && kept.moves.starts_with(&asked.moves),
    }
}

fn check(attempt: &Attempt, command: Command) -> Result<(), Denial> {
    let counts_first_try = modes::rules(attempt.mode).counts_first_try();
    let is_at_stake = modes::is_at_stake(attempt.mode, attempt.standing);
    let denial = match command {
        // A bridge is not settled until the first move.
        Command::Undo
            if attempt.play.has_begun()
                && attempt.play.moves().is_empty()
                && !attempt.is_over() =>
        {
            return Ok(());
        }
        Command::Undo if counts_first_try => Denial::Forbidden(Phrase::NoUndoHere),
        Command::Undo if attempt.is_solved() => Denial::Idle,
        Command::Undo if !attempt.play.has_begun() => Denial::Forbidden(Phrase::NothingToUndo),
        Command::Retry | Command::GoBack(_) | Command::PlayFrom { .. } if is_at_stake => {
            Denial::Forbidden(Phrase::FirstTryCounts)
        }
        Command::Step(_) | Command::Hint if attempt.is_over() => Denial::Idle,
        _ => return Ok(()),
    };
    Err(denial)
}
