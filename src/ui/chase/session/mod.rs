//! The rounds of one launch: what each action leads to, and what is recorded of it.

mod score;
mod seats;

pub use self::score::Score;
use self::seats::Seats;
use super::Action;
use super::table::{Mode, Standing, Table};
use crate::chase::{Day, Deck, Difficulty, Effort, Lesson, Play, Round, moves};
use crate::ui::host::Cue;
use crate::ui::profile::{Daily, Escape, Keeper};
use crate::ui::strings::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::DOUBLE_CLICK;

pub struct Session {
    deck: Deck,
    score: Score,
    seats: Seats,
    today: Day,
    dailies: [Round; 3],
    now: f64,
    /// When undo was last asked for.
    undone_at: f64,
}

impl Session {
    pub fn new(deck: Deck, today: Day) -> Self {
        let (score, seats, dailies) = (Score::default(), Seats::default(), today.rounds());
        Self { deck, score, seats, today, dailies, now: 0.0, undone_at: f64::NEG_INFINITY }
    }

    /// A daily that is being played stays that of the day on which it was opened.
    pub fn set_time(&mut self, now: f64, today: Day) {
        self.now = now;
        if today != self.today {
            (self.today, self.dailies) = (today, today.rounds());
        }
    }

    pub fn today(&self) -> Day {
        self.today
    }

    pub fn wins(&self) -> u32 {
        self.score.wins()
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn table(&self) -> Option<&Table> {
        self.seats.table.as_ref()
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        self.seats.table.as_mut()
    }

    /// The round that the page's address should name. A lesson has no seed to name it by.
    pub fn addressed(&self) -> Option<&Table> {
        self.table().or(self.seats.waiting()).filter(|table| table.lesson().is_none())
    }

    /// What the address leaves out of that round, and a reload must not lose.
    pub fn bookmark(&self) -> Option<String> {
        serde_json::to_string(&self.addressed()?.standing).ok()
    }

    /// Opens a round, with what a bookmark knows of it.
    pub fn open(&mut self, play: Play, bookmark: Option<&str>, keeper: &mut Keeper) {
        let mut table = self.table_for(play);
        let recalled = bookmark.and_then(|json| serde_json::from_str(json).ok());
        table.standing = recalled.unwrap_or(table.standing);
        // The address of a very long round stops short of its escape.
        table.standing.rating = table.rating().filter(|_| table.has_escaped());
        self.seats.seat(table, self.now);
        self.record(keeper);
    }

    pub fn open_at_random(&mut self, difficulty: Difficulty, keeper: &mut Keeper) {
        self.deal(difficulty);
        self.record(keeper);
    }

    /// Marks the round on the table as helped.
    pub fn note_help(&mut self, keeper: &mut Keeper) {
        self.seats.table.iter_mut().for_each(|table| table.standing.effort.helped = true);
        self.record(keeper);
    }

    /// `chosen` is the start panel's difficulty, which follows the tutorial.
    pub fn run(
        &mut self,
        action: Action,
        chosen: Difficulty,
        keeper: &mut Keeper,
        view: &View,
    ) -> Option<Cue> {
        let cue = self.act(action, chosen, keeper, view);
        if let Action::Step(_) | Action::StepTo(_) = action {
            self.seats.forget_slip();
        }
        self.record(keeper);
        cue
    }

    fn act(
        &mut self,
        action: Action,
        chosen: Difficulty,
        keeper: &mut Keeper,
        view: &View,
    ) -> Option<Cue> {
        match (action, &mut self.seats.table) {
            (Action::StartTutorial, _) => self.teach(Lesson::Bridges),
            (Action::StartDaily(difficulty), _) => self.open_daily(difficulty, keeper),
            (Action::Streak, _) => match self.seats.waiting_streak() {
                Some(streak) if !streak.has_escaped() => self.seats.resume_streak(),
                won => self.deal_for_streak(won.and_then(Table::streak).unwrap_or(0)),
            },
            (Action::Resume, None) => self.seats.resume(),
            (Action::Resume, _) | (_, None) => {}

            (_, Some(table)) if table.forbids(action) => {
                let is_held = action == Action::KeepUndoing;
                return table.refuse(Phrase::NotInStreak, view).filter(|_| !is_held);
            }
            (Action::StepTo(cell), Some(table)) => {
                return table.step_to(cell, &mut self.score, view);
            }
            (Action::Step(side), Some(table)) => return table.step(side, &mut self.score, view),
            (Action::Aim { clockwise }, Some(table)) => table.aim(clockwise),
            (Action::Hint, Some(table)) => return table.hint(view),
            (Action::Undo | Action::KeepUndoing, Some(_)) => {
                return self.undo(action == Action::KeepUndoing, view);
            }
            (Action::Menu, Some(_)) => self.seats.leave_for_panel(),
            (Action::Retry, Some(table)) => {
                let (play, mode) = (Play::new(table.play().round().clone()), table.mode());
                let fresh = match mode {
                    Mode::Streak(_) => self.table_for(play),
                    _ => Table::new(play, mode),
                };
                self.seats.retry(fresh, self.now);
            }
            (Action::NewRound, Some(table)) => match (table.streak(), table.lesson()) {
                (Some(_), _) if table.is_lost() => self.deal_for_streak(0),
                (Some(wins), _) => self.deal_for_streak(wins),
                (_, Some(lesson)) => match lesson.next() {
                    Some(next) => self.teach(next),
                    None => {
                        keeper.change(|profile| profile.tutorial_played = true);
                        self.deal(chosen);
                    }
                },
                (None, None) => {
                    let difficulty = table.play().round().puzzle().difficulty();
                    self.deal(difficulty);
                }
            },
        }
        None
    }

    /// Only a press of its own goes on to the round before: not a held key, nor one tap too many.
    fn undo(&mut self, is_held: bool, view: &View) -> Option<Cue> {
        let is_run = self.now < std::mem::replace(&mut self.undone_at, self.now) + DOUBLE_CLICK;
        let can_take_back = self.seats.displaced().is_some();
        let table = self.seats.table.as_mut()?;
        if !table.play().moves().is_empty() || is_held {
            table.undo(view)
        } else if !can_take_back {
            table.refuse(Phrase::NothingToUndo, view)
        } else if is_run {
            table.refuse(Phrase::PauseToTakeBack, view)
        } else {
            self.seats.take_back()?.confirm(Phrase::TakenBack, view);
            Some(Cue::Undo)
        }
    }

    /// One that is done opens on its escape, to be shared or reviewed.
    fn open_daily(&mut self, difficulty: Difficulty, keeper: &Keeper) {
        let (round, mode) = (&self.dailies[difficulty as usize], Mode::Daily(self.today));
        let done = || {
            let Escape { moves, rating } = keeper.get().daily(self.today, difficulty).escape?;
            let mut table = Table::new(moves::replay(round.clone(), &moves).ok()?, mode);
            table.standing = Standing { is_attempt: true, rating: Some(rating), ..table.standing };
            Some(table).filter(Table::has_escaped)
        };
        let table = self.seats.reclaim(round, mode).or_else(done);
        let table = table.unwrap_or_else(|| Table::new(Play::new(round.clone()), mode));
        self.seats.seat(table, self.now);
    }

    fn teach(&mut self, lesson: Lesson) {
        self.seats.seat(Table::new(Play::new(lesson.round()), Mode::Lesson(lesson)), self.now);
    }

    fn deal(&mut self, difficulty: Difficulty) {
        let round = self.deck.deal(difficulty, self.seats.last_seed());
        self.score.dealt(&round);
        self.seats.seat(self.table_for(Play::new(round)), self.now);
    }

    fn deal_for_streak(&mut self, wins: u32) {
        let round = self.deck.deal_for_streak(wins, self.seats.last_seed());
        self.score.dealt(&round);
        self.seats.seat_in_streak(Table::new(Play::new(round), Mode::Streak(wins)));
    }

    /// Today's daily is that however it was opened: from its sheet, by a link or by its seed.
    fn table_for(&self, play: Play) -> Table {
        let is_daily = self.dailies.contains(play.round());
        Table::new(play, if is_daily { Mode::Daily(self.today) } else { Mode::Free })
    }

    /// Brings the table, the score and the profile up to date with each other.
    fn record(&mut self, keeper: &mut Keeper) {
        let Some(table) = &mut self.seats.table else { return };
        if let Some(lesson) = table.lesson() {
            let is_done = table.has_escaped() && lesson.next().is_none();
            return keeper.change(|profile| profile.tutorial_played |= is_done);
        }
        let (play, mut effort) = (table.play(), table.standing.effort);
        effort = self.score.note(play.round(), effort);
        if let Some(wins) = table.streak() {
            keeper.change(|profile| profile.best_streak = profile.best_streak.max(wins));
        }
        if let Mode::Daily(day) = table.mode() {
            let puzzle = play.round().puzzle();
            keeper.refresh();
            effort = effort.join(keeper.get().daily(day, puzzle.difficulty()).effort);
            let moves = moves::keys(puzzle, play.moves().iter().copied());
            let daily =
                Daily { effort, escape: table.rating().map(|rating| Escape { moves, rating }) };
            if effort != Effort::default() {
                keeper.change(|profile| profile.record_daily(day, puzzle.difficulty(), &daily));
            }
        }
        table.standing.effort = effort;
    }
}
