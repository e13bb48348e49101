//! The picture's lag behind the game.
//!
//! A move takes effect at once, so a click is never lost and always meets the true position.
//! Only the picture lags: the player's figure hops, then the other, faster when moves pile up.

use super::incident::Incident;
use crate::screens::chase::prelude::*;

/// Seconds for one turn: half for the move, and half for the reply.
const TURN: f64 = 0.34;
/// Seconds for one turn that is taken back.
const TURN_BACK: f64 = 0.18;
/// The most turns' worth of time that catching up takes.
const LONGEST: f32 = 1.5;
/// The figures react to an incident for so many seconds.
const REACTION: f64 = 0.5;
/// A win is run through again so many seconds after it, at so many a turn, and in at most so many.
const REPLAY_WAIT: f64 = 0.75;
const REPLAY_TURN: f64 = 0.2;
const LONGEST_REPLAY: f64 = 3.6;

/// A run, forwards or back, through the turns of a round.
pub struct Playback {
    /// The start, and the position after each turn. Turns that were undone stay, to be run back.
    trail: Vec<Position>,
    /// It has one for each of those positions.
    incidents: Vec<Incident>,
    guard_is_first: bool,
    /// The turns, and parts of a turn, that had been shown when the run began.
    from: f32,
    to: usize,
    since: f64,
    /// The most turns' worth of time that the run takes.
    longest: f32,
}

/// One instant of a turn.
pub struct Moment<'a> {
    /// It runs from the start to the end of this turn.
    pub(super) line: &'a [Position],
    incidents: &'a [Incident],
    /// How far each figure is through its step, from 0 to 1.
    pub(super) thief: f32,
    pub(super) guard: f32,
    /// How far the figures are through their reaction to the turn, from 0 to 1.
    pub(super) reaction: f32,
    /// Whether the way that the player has come is marked.
    pub(super) has_footsteps: bool,
}

impl Moment<'_> {
    /// Returns the turns played, counting this one.
    pub fn turns(&self) -> usize {
        self.line.len() - 1
    }

    /// Returns the positions before and after the turn.
    pub(super) fn ends(&self) -> [Position; 2] {
        [self.turns().saturating_sub(1), self.turns()].map(|turn| self.line[turn])
    }

    /// Returns the position and the incident of the last turn that both figures have finished.
    pub(super) fn last_whole_turn(&self) -> (Position, Incident) {
        let turn = self.turns().saturating_sub((self.thief.min(self.guard) < 1.0).into());
        (self.line[turn], self.incidents[turn])
    }

    /// Returns how far the guard is in stepping on the thief, from 0 to 1.
    pub(super) fn capture(&self) -> f32 {
        let [_, after] = self.ends();
        if after.thief == after.guard { self.guard } else { 0.0 }
    }
}

impl Playback {
    /// A picture that has long shown so many of the turns.
    pub fn resting(play: &Play, turns: usize) -> Self {
        let trail = play.positions().collect();
        Self {
            trail,
            incidents: Incident::along(play),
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

    /// Returns the incident of the turn that it heads for.
    pub fn incident(&self) -> Incident {
        self.incidents[self.to]
    }

    /// Returns the turns that show, counting one that has begun.
    pub fn turns(&self, cx: &Context) -> usize {
        (self.shown(cx).ceil() as usize).min(self.trail.len() - 1)
    }

    /// It asks for frames for as long as anything moves.
    pub fn moment(&self, page: &mut Page) -> Moment<'_> {
        page.wake_at(self.is_running(page).then_some(page.now));
        let turns = self.turns(page);
        let part = self.shown(page) + 1.0 - turns as f32;
        let mut strides = [eased(2.0 * part), eased(2.0 * part - 1.0)];
        strides.rotate_left(self.guard_is_first.into());
        let reacts = !self.is_rewinding() && self.incident() != Incident::None;
        let reaction = if reacts { page.animate(self.ends(), REACTION) } else { 1.0 };
        self.moment_of(turns, strides, reaction)
    }

    /// This is for a round that the player has won. Both figures run through it once more, and
    /// leave its way marked.
    pub fn moment_of_a_win(&self, page: &mut Page) -> Moment<'_> {
        let begins = self.ends() + REPLAY_WAIT;
        let seconds = (REPLAY_TURN * self.to as f64).min(LONGEST_REPLAY);
        let shown = self.to as f32 * page.animate(begins, seconds);
        if shown == 0.0 {
            return self.moment(page);
        }
        let turns = shown.ceil() as usize;
        let stride = shown + 1.0 - turns as f32;
        let reaction = page.animate(begins + seconds, REACTION);
        Moment { has_footsteps: true, ..self.moment_of(turns, [stride; 2], reaction) }
    }

    fn moment_of(&self, turns: usize, [thief, guard]: [f32; 2], reaction: f32) -> Moment<'_> {
        Moment {
            line: &self.trail[..=turns],
            incidents: &self.incidents,
            thief,
            guard,
            reaction,
            has_footsteps: false,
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
