//! The picture's lag behind the game.
//!
//! A move takes effect at once, so a click is never lost and always meets the true position.
//! Only the picture lags: the player's figure slides, then the other, faster when moves pile up.

use crate::screens::chase::prelude::*;

/// Seconds for one turn: half for the move, and half for the reply.
const TURN: f64 = 0.34;
/// Seconds for one turn that is taken back.
const TURN_BACK: f64 = 0.18;
/// The most turns' worth of time that catching up takes.
const LONGEST: f32 = 1.5;

/// A run, forwards or back, through the turns of a round.
pub struct Playback {
    /// The start, and the position after each turn. Turns that were undone stay, to be run back.
    trail: Vec<Position>,
    guard_is_first: bool,
    /// The turns, and parts of a turn, that had been shown when the run began.
    from: f32,
    to: usize,
    since: f64,
    /// The most turns' worth of time that the run takes.
    longest: f32,
}

/// One instant of a turn.
pub struct Moment {
    /// The turns played, counting this one.
    pub turns: usize,
    pub before: Position,
    pub after: Position,
    /// How far each figure is from `before` to `after`, from 0 to 1.
    pub thief: f32,
    pub guard: f32,
}

impl Playback {
    /// A picture that has long shown so many of the turns.
    pub fn resting(play: &Play, turns: usize) -> Self {
        let trail = play.positions().collect();
        Self {
            trail,
            guard_is_first: play.question().plays_guard(),
            from: turns as f32,
            to: turns,
            since: f64::NEG_INFINITY,
            longest: LONGEST,
        }
    }

    /// Heads for the end of a play that has just made a move.
    pub fn follow(&mut self, play: &Play, cx: &Context) {
        let to = play.moves().len();
        let from = self.shown(cx).min(to as f32 - 1.0);
        *self = Self { from, since: cx.now, ..Self::resting(play, to) };
    }

    /// Heads for the end of so many of the known turns, from wherever the picture is now.
    pub fn run_to(&mut self, turns: usize, cx: &Context) {
        (self.from, self.to, self.since, self.longest) = (self.shown(cx), turns, cx.now, LONGEST);
    }

    /// The present run does not hurry.
    pub fn show_every_turn(&mut self) {
        self.longest = f32::INFINITY;
    }

    /// When the picture catches up.
    pub fn ends(&self) -> f64 {
        self.since + self.seconds()
    }

    pub fn is_running(&self, cx: &Context) -> bool {
        !cx.host.reduced_motion && cx.now < self.ends()
    }

    pub fn is_rewinding(&self) -> bool {
        self.from > self.to as f32
    }

    pub fn moment(&self, cx: &Context) -> Moment {
        let shown = self.shown(cx);
        let turns = (shown as usize + 1).min(self.to.max(shown.ceil() as usize));
        let turns = turns.min(self.trail.len() - 1);
        let part = shown + 1.0 - turns as f32;
        let mut halves = [eased(2.0 * part), eased(2.0 * part - 1.0)];
        halves.rotate_left(self.guard_is_first.into());
        let [thief, guard] = halves;
        Moment {
            turns,
            before: self.trail[turns.saturating_sub(1)],
            after: self.trail[turns],
            thief,
            guard,
        }
    }

    fn seconds(&self) -> f64 {
        let turn = if self.is_rewinding() { TURN_BACK } else { TURN };
        turn * f64::from((self.to as f32 - self.from).abs().min(self.longest))
    }

    fn shown(&self, cx: &Context) -> f32 {
        let progress =
            if self.is_running(cx) { cx.progress(self.since, self.seconds()) } else { 1.0 };
        self.to as f32 - (self.to as f32 - self.from) * (1.0 - progress)
    }
}
