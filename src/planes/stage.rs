//! A match as whoever holds the device has it, wherever the other side is.

use super::rules::{Cell, Command, Event, Phase, Refusal, Sketch, View};
use super::terms::Opponent;

/// Seconds for which a shot's answer stands alone.
pub(super) const LANDING: f64 = 0.9;

/// What the match is doing, as the seated side sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Nothing may be shown until the seated side has the device.
    Cover,
    Placing,
    /// The other side, on another device, is placing.
    Waiting,
    Aiming,
    /// A shot is on its way to the server.
    Sending(Cell),
    /// The last shot is being shown.
    Landing,
    /// The AI is about to fire here.
    Sighting(Cell),
    /// It is the turn of a player on another device, who may be aiming.
    Watching(Option<Cell>),
    /// Of two players, one has fired and may still look.
    HandOver,
    Over,
}

/// It gives out the seated side's [`View`] and nothing more. Where a method returns an [`Event`],
/// that is a shot that has fallen or the end of the match.
pub trait Driver {
    fn opponent(&self) -> Opponent;
    fn stage(&self) -> Stage;
    fn view(&self) -> View;

    /// The seated side's planes while it places, and then its pencil marks.
    fn sketch(&self) -> &Sketch;
    fn sketch_mut(&mut self) -> &mut Sketch;

    /// The seconds that the match has run.
    fn clock(&self) -> f64;
    /// The seconds that this stage has lasted.
    fn elapsed(&self) -> f64;
    /// The seconds until this stage ends by itself.
    fn time_left(&self) -> Option<f64>;
    /// Whether its clock is going.
    fn is_running(&self) -> bool;

    /// Gives a command for the seated side.
    fn command(&mut self, command: Command) -> Result<Option<Event>, Refusal>;

    fn is_over(&self) -> bool {
        matches!(self.view().phase, Phase::Over(_))
    }

    /// Of two players at one device, the one who has fired passes it on.
    fn hand_over(&mut self) {}

    /// The seated side has the device.
    fn uncover(&mut self) {}
}
