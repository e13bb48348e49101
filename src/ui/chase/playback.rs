//! The picture's lag behind the game.
//!
//! A move takes effect at once, so a click is never lost and always meets the true position.
//! Only the picture lags: the thief slides, then the guard, faster when moves pile up.

use crate::chase::{Play, Position};
use crate::ui::view::{View, eased};

/// Seconds for one turn: half for the thief, and half for the guard.
const TURN: f64 = 0.34;
/// The most turns' worth of time that catching up takes.
const LONGEST: f32 = 1.5;

/// A run through the turns that have not been shown yet.
#[derive(Clone, Copy)]
pub struct Playback {
    /// The turns, and parts of a turn, that had been shown when the run began.
    from: f32,
    to: usize,
    since: f64,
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
    /// A picture that has long shown so many turns.
    pub fn resting(turns: usize) -> Self {
        Self { from: turns as f32, to: turns, since: f64::NEG_INFINITY }
    }

    /// Heads for the end of so many turns, from wherever the picture is now.
    pub fn run_to(&mut self, turns: usize, view: &View) {
        *self = Self { from: self.shown(view), to: turns, since: view.now };
    }

    /// When the picture catches up.
    pub fn ends(&self) -> f64 {
        self.since + self.seconds()
    }

    pub fn is_running(&self, view: &View) -> bool {
        !view.host.reduced_motion && view.now < self.ends()
    }

    pub fn moment(&self, play: &Play, view: &View) -> Moment {
        let shown = self.shown(view);
        let turns = self.to.min(shown as usize + 1);
        let part = shown + 1.0 - turns as f32;
        Moment {
            turns,
            before: play.position_after(turns.saturating_sub(1)),
            after: play.position_after(turns),
            thief: eased(2.0 * part),
            guard: eased(2.0 * part - 1.0),
        }
    }

    fn seconds(&self) -> f64 {
        TURN * f64::from((self.to as f32 - self.from).min(LONGEST))
    }

    fn shown(&self, view: &View) -> f32 {
        let progress =
            if self.is_running(view) { view.progress(self.since, self.seconds()) } else { 1.0 };
        self.to as f32 - (self.to as f32 - self.from) * (1.0 - progress)
    }
}
