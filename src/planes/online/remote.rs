//! A match that a server referees. Its player is always side one here, whatever his seat.

use crate::day::Day;
use crate::planes::career::{Entry, Replay, Rival, Score};
use crate::planes::protocol::{FiredShot, Player, Reason, Request, RoomState, Seat, Status};
use crate::planes::rules::{
    Answer, Cell, Chart, Command, Event, Layout, Outcome, Phase, Refusal, Side, Sketch, View,
};
use crate::planes::stage::{Driver, LANDING, Stage};
use crate::planes::terms::{Opponent, Options};

/// Seconds between two aims that are sent, so that a held key does not fill a slow line.
const AIM_PACE: f64 = 0.15;
/// So many seconds before the time for placing is up, three planes on the board count as ready.
const LAST_CALL: f64 = 3.0;
/// More shots than this that come at once, as after a drop, are not shown one by one.
const BACKLOG: usize = 2;
/// With fewer seconds than this on the clock, a dead connection must be noticed quickly.
const URGENT: f64 = 90.0;

pub struct RemoteMatch {
    state: RoomState,
    /// The time, and that at which the state came.
    now: f64,
    received_at: f64,
    /// Whether the connection has been lost since then. Nobody knows what its clocks show now.
    is_out_of_date: bool,
    stage: Stage,
    since: f64,
    /// How many of the shots have been shown.
    shown: usize,
    sketch: Sketch,
    is_placed_for: bool,
    /// A command that the state does not show yet.
    sent: Option<Command>,
    /// In this turn: the aim that the server knows of, and the player's own.
    aim: Option<Cell>,
    cursor: Option<Cell>,
    aimed_at: f64,
    requests: Vec<Request>,
    event: Option<Event>,
}

impl RemoteMatch {
    pub fn new(state: RoomState, now: f64) -> Self {
        let mut game = Self {
            shown: state.shots.len(),
            state,
            now,
            received_at: now,
            is_out_of_date: false,
            stage: Stage::Waiting,
            since: now,
            sketch: Sketch::default(),
            is_placed_for: false,
            sent: None,
            aim: None,
            cursor: None,
            aimed_at: f64::MIN,
            requests: Vec::new(),
            event: None,
        };
        game.stage = game.resting_stage();
        game
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    pub fn is_spectator(&self) -> bool {
        self.state.seat.is_none()
    }

    pub fn player(&self, side: Side) -> Option<&Player> {
        self.state.player(self.side(Seat(side)))
    }

    /// The seconds until the player may claim the win, while the other is away.
    pub fn claim_in(&self) -> Option<f64> {
        let left = self.left(self.player(Side::Two)?.claim_in_ms);
        left.filter(|_| !self.is_spectator() && !self.is_out_of_date)
    }

    /// For a quick match: the side's rating before it, and the change once it has been rated.
    pub fn rating(&self, side: Side) -> Option<(i32, Option<i32>)> {
        let seat = self.side(Seat(side)) as usize;
        Some((self.state.ratings?[seat], self.state.rating_changes.map(|it| it[seat])))
    }

    pub fn has_both_players(&self) -> bool {
        self.state.players.iter().all(Option::is_some)
    }

    /// For how many of the player's latest shots in a row the time ran out.
    pub fn timeouts(&self) -> usize {
        let own = self.shots().iter().rev().filter(|shot| self.side(shot.seat) == Side::One);
        own.take_while(|shot| shot.timed_out).count()
    }

    /// Whether the server has placed the player's planes, and he has not fired since.
    pub fn was_placed_for(&self) -> bool {
        self.is_placed_for && self.view().attack.shots().is_empty()
    }

    pub fn is_pointing(&self) -> bool {
        self.cursor.is_some()
    }

    /// The player's aim, which the others see while it is his turn.
    pub fn point_at(&mut self, cursor: Option<Cell>) {
        self.cursor = cursor;
    }

    /// What there has been to hear since this was last asked.
    pub fn take_event(&mut self) -> Option<Event> {
        self.event.take()
    }

    /// The match as a line of the player's history. None until it is over, and for a spectator.
    /// `utc` is the present time, which dates the match only if an older server has not.
    pub fn entry(&self, serial: u64, utc: f64, utc_offset: i32) -> Option<Entry> {
        let ended = self.state.ended.map_or(utc, |seconds| seconds as f64);
        let (state, reason) = (&self.state, self.state.reason.filter(|_| !self.is_spectator())?);
        let replay = Replay {
            options: Options::default(),
            seed: 0,
            first: self.side(state.first),
            layouts: Side::ALL.into_iter().filter_map(|side| self.disclosed(side)).collect(),
            shots: state.shots.iter().map(|shot| shot.cell).collect(),
            resigned: self.outcome().filter(|it| it.by_resignation).map(|it| it.winner.other()),
            sketches: Default::default(),
        };
        Some(Entry {
            id: self.id(),
            serial,
            day: Day::at(ended + f64::from(utc_offset)),
            opponent: Opponent::Remote,
            rival: Some(Rival { nickname: self.player(Side::Two)?.nickname.clone(), reason }),
            seconds: (state.elapsed_ms / 1000) as u32,
            score: Some(Score::of(&replay.ending()?)?),
            replay: Some(replay),
        })
    }

    /// That of its [`Self::entry`].
    pub fn id(&self) -> u32 {
        self.state.match_id as u32
    }

    /// Takes a later state of the same match.
    pub(super) fn update(&mut self, state: RoomState) {
        let has_moved = state.shots.len() != self.state.shots.len();
        self.aim.take_if(|_| has_moved);
        self.sent.take_if(|sent| match sent {
            Command::Place(_) => state.planes.is_some(),
            _ => has_moved || state.status != Status::InGame,
        });
        if state.planes.is_some() && self.state.planes.is_none() {
            // With time to spare, it was the player's other tab.
            let is_late = self.left(self.state.time_left_ms).is_some_and(|left| left < LAST_CALL);
            self.is_placed_for = is_late && self.stage == Stage::Placing;
            self.sketch = Sketch::default();
        }
        self.shown = self.shown.min(state.shots.len());
        self.state = state;
        self.received_at = self.now;
        self.is_out_of_date = false;
    }

    pub(super) fn mark_out_of_date(&mut self) {
        self.is_out_of_date = true;
    }

    /// Whether the player would soon lose a move by a dead connection.
    pub(super) fn is_urgent(&self) -> bool {
        !self.is_spectator() && self.left(self.state.time_left_ms).is_some_and(|left| left < URGENT)
    }

    pub(super) fn receive_aim(&mut self, cell: Cell) {
        // On the player's own turn it is that of his other tab, which must not be answered with ours.
        self.aim = Some(cell).filter(|_| !self.is_own_turn()).or(self.aim);
    }

    /// The last command was refused.
    pub(super) fn take_back(&mut self) {
        self.sent = None;
    }

    /// The server keeps no aim through a restart.
    pub(super) fn forget_aim(&mut self) {
        self.aim = None;
    }

    pub(super) fn set_time(&mut self, now: f64) {
        self.now = now;
    }

    /// Begins whatever is now to be shown.
    pub(super) fn go_on(&mut self) {
        if self.stage == Stage::Landing && self.elapsed() < LANDING {
            return;
        }
        let count = self.state.shots.len();
        if self.shown < count {
            self.shown = if count - self.shown > BACKLOG { count } else { self.shown + 1 };
            let fired = self.state.shots[self.shown - 1];
            let (side, shot) = (self.side(fired.seat), fired.shot());
            if let (Side::One, Answer::Destroyed(wreck)) = (side, shot.answer) {
                self.sketch.erase(|plane| plane.head() == wreck.head());
            }
            self.stage = Stage::Landing;
            self.since = self.now;
            self.event = Some(Event::Fired(side, shot));
        } else if self.stage != self.resting_stage() {
            self.stage = self.resting_stage();
            self.since = self.now;
            self.event = self.outcome().map(Event::Ended).or(self.event);
        }
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        if self.stage == Stage::Placing
            && self.time_left().is_some_and(|left| left <= LAST_CALL)
            && let Ok(layout) = Layout::new(&self.sketch.settled())
        {
            _ = self.command(Command::Place(layout));
        }
        if let Some(cell) = self.unsent_aim().filter(|_| self.now >= self.aimed_at + AIM_PACE) {
            self.aim = Some(cell);
            self.aimed_at = self.now;
            self.requests.push(Request::PrepareAttack { cell: cell.to_string() });
        }
        std::mem::take(&mut self.requests)
    }

    pub(super) fn wake(&self) -> Option<f64> {
        let landed = (self.stage == Stage::Landing).then_some(self.since + LANDING);
        let spare = self.time_left().map(|left| left - LAST_CALL);
        let last_call = spare.filter(|&it| it > 0.0 && self.stage == Stage::Placing);
        landed
            .or(last_call.map(|spare| self.now + spare))
            .or(self.unsent_aim().map(|_| self.aimed_at + AIM_PACE))
    }

    fn unsent_aim(&self) -> Option<Cell> {
        let is_news =
            |&cell: &Cell| self.aim != Some(cell) && self.view().attack.open().contains(cell);
        self.cursor.filter(|_| self.stage == Stage::Aiming).filter(is_news)
    }

    fn resting_stage(&self) -> Stage {
        match (self.state.status, self.sent) {
            (Status::Finished, _) => Stage::Over,
            (Status::InGame, Some(Command::Fire(cell))) => Stage::Sending(cell),
            (Status::InGame, _) if self.is_own_turn() => Stage::Aiming,
            (Status::InGame, _) => Stage::Watching(self.aim),
            (_, None) if !self.is_spectator() && self.state.planes.is_none() => Stage::Placing,
            _ => Stage::Waiting,
        }
    }

    fn is_own_turn(&self) -> bool {
        !self.is_spectator() && self.state.turn == self.state.seat
    }

    /// A seat's side here, and the other way round. A spectator looks from seat 0.
    pub(super) fn side(&self, Seat(side): Seat) -> Side {
        if self.state.seat == Some(Seat(Side::Two)) { side.other() } else { side }
    }

    fn shots(&self) -> &[FiredShot] {
        &self.state.shots[..self.shown]
    }

    fn outcome(&self) -> Option<Outcome> {
        let by_resignation = self.state.reason != Some(Reason::Destroyed);
        self.state.winner.map(|seat| Outcome { winner: self.side(seat), by_resignation })
    }

    fn disclosed(&self, side: Side) -> Option<Layout> {
        Layout::new(&self.state.layouts?[self.side(Seat(side)) as usize]).ok()
    }

    /// What is left now of a time in the state.
    fn left(&self, milliseconds: Option<u64>) -> Option<f64> {
        milliseconds.map(|it| (it as f64 / 1000.0 + self.received_at - self.now).max(0.0))
    }
}

impl Driver for RemoteMatch {
    fn opponent(&self) -> Opponent {
        Opponent::Remote
    }

    fn stage(&self) -> Stage {
        self.stage
    }

    fn view(&self) -> View {
        let shots = Vec::from_iter(self.shots().iter().map(|it| (self.side(it.seat), it.shot())));
        let chart =
            |side| Chart { shots: shots.iter().filter(|it| it.0 == side).map(|it| it.1).collect() };
        let next = self.state.shots.get(self.shown).map(|it| it.seat).or(self.state.turn);
        let phase =
            next.map(|seat| Phase::Turn(self.side(seat))).or(self.outcome().map(Phase::Over));
        let own = match (self.state.planes, self.sent) {
            (Some(planes), _) => Layout::new(&planes).ok(),
            (_, Some(Command::Place(layout))) => Some(layout),
            _ => self.disclosed(Side::One),
        };
        let (phase, disclosed) = (phase.unwrap_or(Phase::Placing), self.disclosed(Side::Two));
        let [attack, defence] = Side::ALL.map(chart);
        View { side: Side::One, phase, own, disclosed, shots, attack, defence }
    }

    fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    fn sketch_mut(&mut self) -> &mut Sketch {
        &mut self.sketch
    }

    fn clock(&self) -> f64 {
        let since_received = if self.is_running() { self.now - self.received_at } else { 0.0 };
        self.state.elapsed_ms as f64 / 1000.0 + since_received
    }

    fn elapsed(&self) -> f64 {
        self.now - self.since
    }

    fn time_left(&self) -> Option<f64> {
        self.left(self.state.time_left_ms).filter(|_| !self.is_out_of_date)
    }

    fn is_running(&self) -> bool {
        self.state.status == Status::InGame
    }

    fn command(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        self.requests.push(match (command, self.stage) {
            (Command::Place(layout), Stage::Placing) => {
                Request::PlacePlane { planes: layout.planes().map(|it| it.to_string()).into() }
            }
            (Command::Fire(cell), Stage::Aiming) => {
                self.view().attack.check(cell)?;
                Request::AttackPosition { cell: cell.to_string(), after: Some(self.shown) }
            }
            (Command::Resign, _) => Request::Resign,
            _ => return Err(Refusal::NotYourTurn),
        });
        self.sent = self.sent.or(Some(command).filter(|&it| it != Command::Resign));
        self.sketch.put_down();
        self.go_on();
        Ok(None)
    }
}
