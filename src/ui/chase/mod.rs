//! The chase's screens, and the commands that their controls give.

mod board;
mod buttons;
mod fault;
mod header;
mod layout;
mod pieces;
mod places;
mod playback;
mod result;
mod review;
mod session;
mod share;
mod sheet;
mod start;
mod table;

pub use self::fault::Fault;
pub use self::review::{Leap, Review};
pub use self::session::Session;
pub use self::share::share_text;
pub use self::sheet::Sheet;
pub use self::start::StartPanel;
use super::geometry::{Point, Rect};
use super::host::Key;
use super::profile::Keeper;
use super::scene::Scene;
use super::strings::Phrase;
use super::view::View;
use super::widgets::Interaction;
use crate::chase::{Cell, Day, Difficulty};
use crate::hex::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Choose(Difficulty),
    EditSeed,
    Start,
    /// Go over to the second game.
    OpenPlanes,
    /// Something for the [`Session`].
    Play(Action),
    Share,
    OpenReview,
    Leap(Leap),
    Open(Sheet),
    /// Leave a sheet or the review.
    Close,
    SwitchLanguage,
    SwitchSound,
    SwitchMotion,
}

/// What a player does in a round, or to get one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Move to a cell, as a click does.
    StepTo(Cell),
    /// Move one way, as a key does.
    Step(Direction),
    /// Point at the next legal move clockwise, or the other way round.
    Aim {
        clockwise: bool,
    },
    Undo,
    /// Undo again, because its key or button is held. This never leaves the round.
    KeepUndoing,
    /// Ask for a hint or, after one that found no sure escape, go back to the last.
    Hint,
    Retry,
    NewRound,
    Menu,
    Resume,
    StartDaily(Difficulty),
    /// Go on with the streak, or begin one if none is alive.
    Streak,
    StartTutorial,
}

impl Command {
    /// What it does again while its key or button is held, if anything.
    pub fn repeated(self) -> Option<Self> {
        match self {
            Self::Play(Action::Undo) => Some(Self::Play(Action::KeepUndoing)),
            Self::Leap(Leap::Earlier | Leap::Later) => Some(self),
            _ => None,
        }
    }
}

/// What a screen may look at, beside itself.
pub struct Context<'a> {
    pub view: &'a View,
    pub interaction: &'a Interaction<Command>,
    pub session: &'a Session,
    pub keeper: &'a Keeper,
}

impl Context<'_> {
    /// When the dailies next change.
    fn midnight(&self) -> f64 {
        self.view.now + Day::seconds_left(self.view.utc)
    }

    /// How many of today's dailies have been escaped.
    fn dailies_done(&self) -> usize {
        let daily = |&level: &Difficulty| self.keeper.get().daily(self.session.today(), level);
        Difficulty::ALL.iter().filter_map(|level| daily(level).escape).count()
    }
}

pub trait Screen {
    /// What can be clicked or given the focus, in Tab order.
    fn controls(&self, cx: &Context) -> Vec<Control>;

    /// The cell at a point, while one can be stepped to.
    fn cell_at(&self, _: &Context, _: Point) -> Option<Cell> {
        None
    }

    /// What a key does, unless a focused button takes it.
    fn shortcut(&self, cx: &Context, key: Key) -> Option<Command>;

    fn draw(&self, scene: &mut Scene, cx: &Context);

    fn account(&self, cx: &Context) -> Account;

    /// When the picture next changes by itself.
    fn wake(&self, cx: &Context) -> Option<f64>;
}

pub type Control = (Command, Rect);
pub type Account = super::account::Account<Command>;

/// A difficulty's name, and the line about its guard.
fn phrases(difficulty: Difficulty) -> [Phrase; 2] {
    match difficulty {
        Difficulty::Easy => [Phrase::Easy, Phrase::EasyGuard],
        Difficulty::Normal => [Phrase::Normal, Phrase::NormalGuard],
        Difficulty::Hard => [Phrase::Hard, Phrase::HardGuard],
    }
}

/// The keys that work on every screen where letters are not typed.
fn common_shortcut(key: Key) -> Option<Command> {
    match key {
        Key::Letter('m') => Some(Command::SwitchSound),
        Key::Letter('l') => Some(Command::SwitchLanguage),
        Key::Letter('k') => Some(Command::Open(Sheet::Rules)),
        _ => None,
    }
}
