//! A match at this device: whose view shows, what the player is doing, and the pace of the AI.
//!
//! The screens are drawn from the seated side's [`View`] alone, and the AI aims from its own.

mod acts;
mod battle;
mod boards;
mod cover;
mod lesson;
mod placing;
mod saving;
mod sketching;
mod status;

pub use self::acts::Act;
use super::page::Page;
use super::record::Options;
use super::sketch::Sketch;
use crate::planes::{
    Answer, Cell, Command, Event, Gunner, Habits, Level, Match, Phase, Refusal, Side, View,
};
use crate::rng::Rng;
use crate::ui::host::Cue;
use crate::ui::strings::{Phrase, Term};

const CONFIRM: super::Command = super::Command::Act(Act::Confirm);
const MENU: (super::Command, Phrase) = (super::Command::Menu, Phrase::Menu);

/// Seconds for which a shot's answer stands alone, and for which the AI's aim shows.
const LANDING: f64 = 0.9;
const SIGHTING: f64 = 0.7;
/// A longer time between two frames means that the device slept, and is not counted in full.
const LONGEST_TICK: f64 = 120.0;

/// What is settled before a match.
#[derive(Clone, Copy)]
pub struct Terms {
    /// None for two players. Against the AI the player is side one.
    pub level: Option<Level>,
    pub options: Options,
    pub seed: u32,
    pub first: Side,
}

#[derive(Clone, Copy, PartialEq)]
enum Beat {
    /// Nothing of either side shows, until the seated one has the device.
    Cover,
    Placing,
    Aiming,
    /// The last shot is being shown.
    Landing,
    /// The AI is about to fire here.
    Sighting(Cell),
    /// Of two players, one has fired and may still look.
    HandOver,
    Over,
}

pub struct Bout {
    pub terms: Terms,
    /// None until it is first saved.
    pub id: Option<u32>,
    pub is_lesson: bool,
    /// The experience and the awards that it has brought, once it is over.
    pub reward: (u32, Vec<Term>),
    game: Match,
    habits: Habits,
    seat: Side,
    beat: Beat,
    /// The seconds that it has run, and those at which this beat began.
    clock: f64,
    since: f64,
    /// Each side's planes while it places, and then its pencil marks.
    sketches: [Sketch; 2],
    is_pencilling: bool,
    /// The aim or, in a sketch, the keyboard's cell.
    cursor: Option<Cell>,
    /// Whether the player has switched a narrow screen to his own board.
    looks_home: bool,
    /// It shows until the next act.
    notice: Option<Term>,
    is_unsaved: bool,
    /// No time passes until the next act. So a window that is only open on the match, beside the
    /// one in which it is played, takes no shots.
    is_paused: bool,
}

impl Bout {
    pub fn new(terms: Terms, habits: Habits) -> Self {
        Self::of(terms, habits, Match::new(terms.first))
    }

    fn of(terms: Terms, habits: Habits, game: Match) -> Self {
        let mut bout = Self {
            terms,
            id: None,
            is_lesson: false,
            reward: (0, Vec::new()),
            game,
            habits: if terms.options.learning { habits } else { Habits::default() },
            seat: Side::One,
            beat: Beat::Cover,
            clock: 0.0,
            since: 0.0,
            sketches: Default::default(),
            is_pencilling: false,
            cursor: None,
            looks_home: false,
            notice: None,
            is_unsaved: false,
            is_paused: false,
        };
        bout.go_on();
        bout
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        matches!(self.game.phase(), Phase::Over(_))
    }

    /// After a time away from the table, the other player may be holding the device.
    pub fn come_back(&mut self) {
        match self.beat {
            _ if self.terms.level.is_some() => {}
            // Not by `enter`: the move's time runs on from where it was.
            Beat::Aiming | Beat::Placing => self.beat = Beat::Cover,
            _ => drop(self.go_on()),
        }
        self.is_paused = false;
    }

    /// The sketch that a drag would change, if any.
    pub fn open_sketch(&mut self) -> Option<&mut Sketch> {
        self.is_sketching().then(|| &mut self.sketches[self.seat as usize])
    }

    pub fn draw(&self, page: &mut Page, carried: bool) {
        match self.beat {
            Beat::Cover => self.draw_cover(page),
            Beat::Placing => self.draw_placing(page, carried),
            _ => self.draw_battle(page, carried),
        }
    }

    /// Lets time pass at the table. At most one beat ends, so that each is seen.
    pub fn tick(&mut self, seconds: f64) -> Option<Cue> {
        if !self.is_running() {
            return None;
        }
        self.clock += seconds.min(LONGEST_TICK);
        self.time_left().filter(|&left| left <= 0.0)?;
        match self.beat {
            Beat::Sighting(cell) => self.command(Side::Two, Command::Fire(cell)).ok()?,
            Beat::Aiming => {
                let (cell, mut rng) = (self.cursor, self.rng());
                let open = self.view().attack.open();
                let any = open.iter().nth(rng.below(open.len()));
                self.notice = Some(Term::TimeIsUp);
                self.fire(cell.filter(|&cell| open.contains(cell) && !self.is_pencilling).or(any)?)
                    .ok()?
            }
            _ if self.terms.level.is_none() && !self.is_over() => {
                self.enter(Beat::HandOver);
                None
            }
            _ => self.go_on(),
        }
    }

    fn is_running(&self) -> bool {
        !self.is_paused && matches!(self.beat, Beat::Aiming | Beat::Landing | Beat::Sighting(_))
    }

    /// The seconds until this beat ends by itself.
    fn time_left(&self) -> Option<f64> {
        let length = match self.beat {
            Beat::Landing => LANDING,
            Beat::Sighting(_) => SIGHTING,
            Beat::Aiming if self.terms.options.limit > 0 => self.terms.options.limit.into(),
            _ => return None,
        };
        self.is_running().then_some(self.since + length - self.clock)
    }

    fn view(&self) -> View {
        self.game.view(self.seat)
    }

    fn sketch(&self) -> &Sketch {
        &self.sketches[self.seat as usize]
    }

    fn is_sketching(&self) -> bool {
        self.beat == Beat::Placing || self.is_pencilling
    }

    fn rng(&self) -> Rng {
        Rng::keyed(&[self.terms.seed.into(), self.clock.to_bits()])
    }

    fn enter(&mut self, beat: Beat) {
        (self.beat, self.since, self.looks_home) = (beat, self.clock, false);
        self.notice.take_if(|_| matches!(beat, Beat::Aiming | Beat::Cover));
    }

    fn fire(&mut self, cell: Cell) -> Result<Option<Cue>, Refusal> {
        let cue = self.command(self.seat, Command::Fire(cell))?;
        self.put_pencil_down();
        self.cursor = None;
        Ok(cue)
    }

    fn put_pencil_down(&mut self) {
        if std::mem::take(&mut self.is_pencilling) {
            self.sketches[self.seat as usize].put_down();
            (self.cursor, self.is_unsaved) = (None, true);
        }
    }

    /// Gives the match a command, and follows its events.
    fn command(&mut self, side: Side, command: Command) -> Result<Option<Cue>, Refusal> {
        let events = self.game.apply(side, command)?;
        self.is_unsaved = true;
        let Some(&Event::Fired(_, shot)) = events.first() else { return Ok(self.go_on()) };
        self.enter(Beat::Landing);
        Ok(Some(match shot.answer {
            Answer::Miss => Cue::Miss,
            Answer::Hit => Cue::Hit,
            Answer::Destroyed(wreck) => {
                self.sketches[side as usize].erase(|plane| plane.head() == wreck.head());
                Cue::Destroyed
            }
        }))
    }

    /// Begins whatever the match waits for.
    fn go_on(&mut self) -> Option<Cue> {
        let has_placed = self.game.view(Side::One).own.is_some();
        let side = match self.game.phase() {
            Phase::Placing => Side::ALL[usize::from(has_placed)],
            Phase::Turn(side) => side,
            Phase::Over(outcome) => {
                self.put_pencil_down();
                // The match ended when its last shot was fired, not once that had been shown.
                if self.beat == Beat::Landing {
                    self.clock = self.since;
                }
                self.enter(Beat::Over);
                let is_lost = self.terms.level.is_some() && outcome.winner == Side::Two;
                return Some(if is_lost { Cue::Capture } else { Cue::Escape });
            }
        };
        let Terms { level, options, seed, .. } = self.terms;
        match (level, side, self.game.phase()) {
            (None, ..) => {
                self.put_pencil_down();
                (self.seat, self.cursor) = (side, None);
                self.enter(Beat::Cover);
            }
            (_, Side::One, _) => self.enter(self.own_beat()),
            (_, Side::Two, Phase::Placing) => {
                let layout = if self.is_lesson {
                    lesson::target()?
                } else {
                    options.temperament.place(seed)
                };
                self.command(side, Command::Place(layout)).ok()?;
            }
            (Some(level), Side::Two, _) => {
                let (temperament, habits) = (options.temperament, self.habits.clone());
                let gunner = Gunner { temperament, habits, ..Gunner::new(level, seed) };
                self.enter(Beat::Sighting(gunner.aim(&self.game.view(side).attack)?));
            }
        }
        None
    }

    /// What the seated side is to do.
    fn own_beat(&self) -> Beat {
        if self.game.phase() == Phase::Placing { Beat::Placing } else { Beat::Aiming }
    }
}
