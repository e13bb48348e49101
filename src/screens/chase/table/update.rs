//! What the player's acts at the table lead to.

use super::acts::Act;
use super::hints::Hints;
use super::share;
use crate::screens::chase::board::Playback;
use crate::screens::chase::describe;
use crate::screens::chase::modes::{WayOn, primer};
use crate::screens::chase::prelude::*;
use crate::screens::chase::rounds::{Denial, Rounds};
use crate::screens::chase::state::Chase;
use crate::store::parse;

pub struct Table {
    pub(super) playback: Playback,
    pub(super) hints: Hints,
    pub(super) sketch: Option<Sketch>,
    /// If the last act was a move that was refused, this is its time, and its cell unless a key led to none.
    pub(super) refused: Option<(f64, Option<Cell>)>,
    /// This count shows until the picture has caught up with an escape.
    pub(super) escapes_before: u32,
    /// While the picture follows a walk along a sketch, this tells whether the guard cut that short.
    walk_was_cut: Option<bool>,
}

impl Table {
    /// With no `detail`, it shows the round in hand.
    pub fn open(chase: &mut Chase, detail: &str, cx: &Context) -> Option<Self> {
        if let Ok(kept) = parse(detail.as_bytes()) {
            chase.rounds.restore(&kept, cx);
        }
        let table = Self::at_rest(&chase.rounds)?;
        chase.fault = None;
        Some(table)
    }

    /// Someone else's escape shows only its start, so that the player can still find the way.
    fn at_rest(rounds: &Rounds) -> Option<Self> {
        let attempt = rounds.in_hand()?;
        let turns = if attempt.is_someone_elses() { 0 } else { attempt.play.moves().len() };
        Some(Self {
            playback: Playback::resting(&attempt.play, turns),
            hints: Hints::default(),
            sketch: None,
            refused: None,
            escapes_before: rounds.escapes(),
            walk_was_cut: None,
        })
    }

    pub(super) fn follow_other_window(&mut self, rounds: &Rounds, fx: &mut Effects) {
        if let Some(table) = Self::at_rest(rounds) {
            *self = table;
            fx.remind(Phrase::WentOn);
        }
    }

    /// Returns the next screen, or `None` to stay on this one.
    pub(super) fn carry_out(
        &mut self,
        chase: &mut Chase,
        act: Act,
        fx: &mut Effects,
    ) -> Option<Next> {
        self.refused = None;
        self.walk_was_cut = None;
        let rounds = &mut chase.rounds;
        let play = &rounds.in_hand()?.play;
        match act {
            // A long press only asks where the guard would go.
            Act::StepTo(_) if fx.gesture == Gesture::LongPress => {}
            Act::StepTo(_) | Act::Step(_) if play.awaits_bridge() => fx.refuse(Asking::BridgeFirst),
            Act::StepTo(_) | Act::Step(_) => {
                let to = act.target(play.puzzle().map(), play.own_cell());
                self.step(rounds, to, fx)?;
            }
            Act::Aim(cell) => fx.focus(Act::StepTo(cell)),
            Act::Change(bridge) => self.change(rounds, bridge, fx)?,
            Act::AimAt(bridge) => fx.focus(Act::Change(bridge)),
            Act::Lesson => return Some(rounds.open_lesson(primer::attempt(play.question()), fx)),
            Act::Undo => self.go_back(rounds, Command::Undo, fx)?,
            Act::Hint => self.hint(rounds, fx)?,
            Act::Sketch => {}
            Act::Walk => self.walk(rounds, fx)?,
            Act::Share => fx.copy(share::text(chase, chase.rounds.in_play(fx)?)?),
            Act::Retry => {
                self.command(rounds, Command::Retry, fx)?;
                return Some(Next::open(TABLE));
            }
            Act::PlayFrom { is_solution, turn } => {
                self.play_from(rounds, Command::PlayFrom { is_solution, turn }, fx)?;
            }
            Act::GiveUp => {
                self.command(rounds, Command::GiveUp, fx)?;
                fx.refuse(Phrase::GivenUp);
            }
            Act::Onward => return self.go_onward(chase, fx),
        }
        None
    }

    /// Returns `None` if the command was denied, and tells the player why.
    fn command(&mut self, rounds: &mut Rounds, command: Command, fx: &mut Effects) -> Option<()> {
        rounds.carry_out(command, fx).map_err(|denial| self.explain(denial, rounds, fx)).ok()
    }

    fn explain(&mut self, denial: Denial, rounds: &Rounds, fx: &mut Effects) {
        match denial {
            Denial::WentOn => self.follow_other_window(rounds, fx),
            // A held Undo simply stops at the start.
            Denial::Forbidden(Phrase::NothingToUndo) if fx.gesture == Gesture::Repeat => {}
            Denial::Forbidden(reason) if fx.gesture == Gesture::Repeat => fx.remind(reason),
            Denial::Forbidden(reason) => fx.refuse(reason),
            Denial::Illegal(_) | Denial::Idle => {}
        }
    }

    fn step(&mut self, rounds: &mut Rounds, to: Option<Cell>, fx: &mut Effects) -> Option<()> {
        let from = rounds.in_hand().filter(|attempt| !attempt.is_over())?.play.own_cell();
        // The second half of a double click lands on the player's own figure.
        if to == Some(from) {
            return None;
        }
        let result = match to {
            Some(cell) => rounds.carry_out(Command::Step(cell), fx),
            None => Err(Denial::Illegal(Refusal::NotLinked)),
        };
        let play = &rounds.in_hand()?.play;
        if let Err(Denial::Illegal(refusal)) = result {
            fx.refuse(describe::refusal(refusal, play.puzzle().map(), from, to));
            self.refused = Some((fx.now, to));
        }
        result.map_err(|denial| self.explain(denial, rounds, fx)).ok()?;
        self.playback.follow(play, fx);
        self.hints.follow(play, from);
        fx.drop_focus();
        fx.sound(self.playback.incident().cue(play.question()));
        Some(())
    }

    fn change(&mut self, rounds: &mut Rounds, bridge: Bridge, fx: &mut Effects) -> Option<()> {
        self.command(rounds, Command::Change(bridge), fx)?;
        self.playback = Playback::resting(&rounds.in_hand()?.play, 0);
        self.hints.hide();
        fx.drop_focus();
        fx.sound(sounds::BRIDGE);
        Some(())
    }

    fn hint(&mut self, rounds: &mut Rounds, fx: &mut Effects) -> Option<()> {
        if let Some(turn) = self.hints.offer(&rounds.in_hand()?.play) {
            return self.go_back(rounds, Command::GoBack(turn), fx);
        }
        self.command(rounds, Command::Hint, fx)?;
        self.hints.give(&rounds.in_hand()?.play);
        self.sketch = None;
        fx.sound(sounds::HINT);
        Some(())
    }

    fn go_back(&mut self, rounds: &mut Rounds, command: Command, fx: &mut Effects) -> Option<()> {
        self.command(rounds, command, fx)?;
        self.playback.run_to(rounds.in_hand()?.play.moves().len(), fx);
        self.hints.hide();
        self.sketch = None;
        fx.sound(sounds::UNDO);
        Some(())
    }

    /// Where the position is lost, the table says so at once, and offers the way back for free.
    fn play_from(&mut self, rounds: &mut Rounds, command: Command, fx: &mut Effects) -> Option<()> {
        self.command(rounds, command, fx)?;
        *self = Self::at_rest(rounds)?;
        let play = &rounds.in_hand()?.play;
        if Plan::of(play).is_none() {
            self.hints.give(play);
        }
        fx.sound(sounds::UNDO);
        Some(())
    }

    fn go_onward(&mut self, chase: &mut Chase, fx: &mut Effects) -> Option<Next> {
        let at = chase.rounds.in_play(fx)?;
        if at.is_at_stake() {
            fx.refuse(Phrase::FirstTryCounts);
            return None;
        }
        match at.rules().way_on(at).1 {
            WayOn::Open(next) => Some(next),
            WayOn::Ending(chapter) => {
                fx.sound(sounds::FANFARE);
                Some(Next::Replace(ending(chapter).into()))
            }
            WayOn::Edit => {
                let code = MapCode::of(at.attempt.play.round().puzzle())?;
                chase.workshop.begin(Draft::of(code), None, fx);
                Some(Next::replace(EDITOR))
            }
            WayOn::Return => Some(chase.rounds.leave_lesson(at.attempt.play.question(), fx)),
            WayOn::Deal => {
                let next = chase.rounds.deal_next(fx);
                next.map_err(|denial| self.explain(denial, &chase.rounds, fx)).ok()
            }
        }
    }

    /// Makes the sketch's moves for as long as the other figure answers as his ghost did.
    fn walk(&mut self, rounds: &mut Rounds, fx: &mut Effects) -> Option<()> {
        let question = rounds.in_hand()?.play.question();
        let sketch = self.sketch.take_if(|it| it.can_be_walked())?;
        let mut is_cut = false;
        for &sketched in &sketch.line()[1..] {
            self.step(rounds, Some(question.own_cell(sketched)), fx)?;
            is_cut = rounds.in_hand()?.play.position() != sketched;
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
    pub(super) fn end_walk(&mut self, rounds: &Rounds, fx: &mut Effects) {
        let is_seen = !self.playback.is_running(fx);
        if let Some(is_cut) = self.walk_was_cut.take_if(|_| is_seen)
            && let Some(attempt) = rounds.in_hand()
        {
            fx.sound(self.playback.incident().cue(attempt.play.question()));
            if is_cut {
                fx.remind(Phrase::WentElsewhere);
            }
        }
    }
}
