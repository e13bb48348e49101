//! A match at one device, with no screen: whose turn it is to look, the clock, and the opponent's
//! moves.

use super::ai::{Gunner, Habits};
use super::career::{Entry, Replay, Score};
use super::rules::{
    Answer, Cell, Command, Event, Layout, Match, Phase, Refusal, Side, Sketch, View,
};
use super::stage::{Driver, LANDING, Stage};
use super::terms::{Opponent, Terms};
use super::tutorial;
use crate::day::Day;
use crate::rng::Rng;

/// Seconds for which the AI's aim shows.
const SIGHTING: f64 = 0.7;
/// A longer tick means that the device slept, and is not counted in full.
const LONGEST_TICK: f64 = 120.0;

pub struct MatchDriver {
    terms: Terms,
    game: Match,
    habits: Habits,
    /// The side that has the device.
    seat: Side,
    stage: Stage,
    /// The seconds that the match has run, and those at which this stage began.
    clock: f64,
    since: f64,
    /// Each side's planes while it places, and then its pencil marks.
    sketches: [Sketch; 2],
    /// No time passes until the player acts. So a window that is only open on the match, beside
    /// the one in which it is played, takes no shots.
    pub is_paused: bool,
}

impl MatchDriver {
    pub fn new(terms: Terms, habits: Habits) -> Self {
        let mut driver = Self::of(terms, habits, Match::new(terms.first));
        if terms.opponent == Opponent::Tutor {
            driver.sketches[0] = Sketch::of(&tutorial::placed());
        }
        driver
    }

    /// None for a match that has no replay.
    pub fn resume(entry: &Entry, habits: Habits) -> Option<Self> {
        let replay @ &Replay { options, seed, first, .. } = entry.replay.as_ref()?;
        let terms = Terms { opponent: entry.opponent, options, seed, first };
        let mut driver = Self::of(terms, habits, replay.play()?);
        (driver.clock, driver.since) = (entry.seconds.into(), entry.seconds.into());
        driver.is_paused = options.limit > 0 && driver.stage == Stage::Aiming;
        driver.take_sketches(replay);
        Some(driver)
    }

    fn of(terms: Terms, habits: Habits, game: Match) -> Self {
        let habits = if terms.options.learning { habits } else { Habits::default() };
        let (seat, stage, sketches) = (Side::One, Stage::Cover, Default::default());
        let mut driver = Self {
            terms,
            game,
            habits,
            seat,
            stage,
            clock: 0.0,
            since: 0.0,
            sketches,
            is_paused: false,
        };
        driver.go_on();
        driver
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// After a time away from the match, the other player may be holding the device.
    pub fn come_back(&mut self) {
        match self.stage {
            _ if self.terms.opponent != Opponent::SecondPlayer => {}
            // Not by `enter`: the move's time runs on from where it was.
            Stage::Aiming | Stage::Placing => self.stage = Stage::Cover,
            _ => self.hand_over(),
        }
        self.is_paused = false;
    }

    /// Lets time pass. At most one stage ends, so that each is seen. When the time for a move is
    /// up, the shot goes to `aim`, or else to any open cell.
    pub fn tick(&mut self, seconds: f64, aim: Option<Cell>) -> Option<Event> {
        if !self.is_running() {
            return None;
        }
        self.clock += seconds.min(LONGEST_TICK);
        self.time_left().filter(|&left| left <= 0.0)?;
        match self.stage {
            Stage::Sighting(cell) => self.apply(Side::Two, Command::Fire(cell)).ok()?,
            Stage::Aiming => {
                let mut rng = Rng::keyed(&[self.terms.seed.into(), self.clock.to_bits()]);
                let cell = self.view().attack.forced_shot(aim, |count| rng.below(count))?;
                self.apply(self.seat, Command::Fire(cell)).ok()?
            }
            _ if self.terms.opponent == Opponent::SecondPlayer && !self.is_over() => {
                self.enter(Stage::HandOver);
                None
            }
            _ => self.go_on(),
        }
    }

    pub fn replay(&self) -> Replay {
        let Terms { options, seed, first, .. } = self.terms;
        let resigned = match self.game.phase() {
            Phase::Over(outcome) if outcome.by_resignation => Some(outcome.winner.other()),
            _ => None,
        };
        let layouts = Side::ALL.iter().filter_map(|&side| self.game.view(side).own).collect();
        let shots = self.game.shots().map(|(_, shot)| shot.cell).collect();
        let sketches = self.sketches.each_ref().map(Sketch::settled);
        Replay { options, seed, first, layouts, shots, resigned, sketches }
    }

    /// The match as a line of the player's history.
    pub fn entry(&self, id: u32, serial: u64, day: Day) -> Entry {
        let (opponent, seconds) = (self.terms.opponent, self.clock as u32);
        let score = Score::of(&self.game.view(Side::One));
        Entry {
            id,
            serial,
            day,
            opponent,
            rival: None,
            seconds,
            score,
            replay: Some(self.replay()),
        }
    }

    /// Takes the sketches of another copy of this match.
    pub fn take_sketches(&mut self, replay: &Replay) {
        self.sketches = replay.sketches.each_ref().map(|planes| Sketch::of(planes));
    }

    fn apply(&mut self, side: Side, command: Command) -> Result<Option<Event>, Refusal> {
        let events = self.game.apply(side, command)?;
        let sketch = &mut self.sketches[side as usize];
        sketch.put_down();
        let Some(&fired @ Event::Fired(_, shot)) = events.first() else { return Ok(self.go_on()) };
        if let Answer::Destroyed(wreck) = shot.answer {
            sketch.erase(|plane| plane.head() == wreck.head());
        }
        self.enter(Stage::Landing);
        Ok(Some(fired))
    }

    /// Begins whatever the match waits for.
    fn go_on(&mut self) -> Option<Event> {
        let has_placed = self.game.view(Side::One).own.is_some();
        let side = match self.game.phase() {
            Phase::Placing => Side::ALL[usize::from(has_placed)],
            Phase::Turn(side) => side,
            Phase::Over(outcome) => {
                // The match ended when its last shot was fired, not once that had been shown.
                if self.stage == Stage::Landing {
                    self.clock = self.since;
                }
                self.enter(Stage::Over);
                return Some(Event::Ended(outcome));
            }
        };
        match (self.terms.opponent.level(), side, self.game.phase()) {
            (None, ..) => {
                self.seat = side;
                self.enter(Stage::Cover);
            }
            (_, Side::One, _) => self.enter(self.own_stage()),
            (_, Side::Two, Phase::Placing) => {
                self.apply(side, Command::Place(self.hiding_place())).ok()?;
            }
            (Some(level), Side::Two, _) => {
                let (temperament, habits) = (self.terms.options.temperament, self.habits.clone());
                let gunner = Gunner { temperament, habits, ..Gunner::new(level, self.terms.seed) };
                self.enter(Stage::Sighting(gunner.aim(&self.game.view(side).attack)?));
            }
        }
        None
    }

    fn hiding_place(&self) -> Layout {
        match self.terms.opponent {
            Opponent::Tutor => tutorial::target(),
            _ => self.terms.options.temperament.place(self.terms.seed),
        }
    }

    fn own_stage(&self) -> Stage {
        if self.game.phase() == Phase::Placing { Stage::Placing } else { Stage::Aiming }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.since) = (stage, self.clock);
    }
}

impl Driver for MatchDriver {
    fn opponent(&self) -> Opponent {
        self.terms.opponent
    }

    fn stage(&self) -> Stage {
        self.stage
    }

    fn view(&self) -> View {
        self.game.view(self.seat)
    }

    fn is_over(&self) -> bool {
        matches!(self.game.phase(), Phase::Over(_))
    }

    fn sketch(&self) -> &Sketch {
        &self.sketches[self.seat as usize]
    }

    fn sketch_mut(&mut self) -> &mut Sketch {
        &mut self.sketches[self.seat as usize]
    }

    fn clock(&self) -> f64 {
        self.clock
    }

    fn elapsed(&self) -> f64 {
        self.clock - self.since
    }

    fn is_running(&self) -> bool {
        !self.is_paused && matches!(self.stage, Stage::Aiming | Stage::Landing | Stage::Sighting(_))
    }

    fn time_left(&self) -> Option<f64> {
        let length = match self.stage {
            Stage::Landing => LANDING,
            Stage::Sighting(_) => SIGHTING,
            Stage::Aiming if self.terms.options.limit > 0 => self.terms.options.limit.into(),
            _ => return None,
        };
        self.is_running().then_some(self.since + length - self.clock)
    }

    fn command(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        match (command, self.stage) {
            (Command::Place(_), Stage::Placing) => *self.sketch_mut() = Sketch::default(),
            (Command::Fire(_), Stage::Aiming) | (Command::Resign, _) => {}
            _ => return Err(Refusal::NotYourTurn),
        }
        self.apply(self.seat, command)
    }

    fn hand_over(&mut self) {
        if self.terms.opponent == Opponent::SecondPlayer && !self.is_over() {
            self.go_on();
        }
    }

    fn uncover(&mut self) {
        if self.stage == Stage::Cover {
            // Not by `enter`: the move's time runs on from where it was.
            self.stage = self.own_stage();
        }
    }
}
