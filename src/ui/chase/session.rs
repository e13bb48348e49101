//! The rounds of one sitting: which is on the table, which waits, and what follows each.

use serde::{Deserialize, Serialize};

use super::Action;
use super::score::Score;
use super::table::{Mode, Table};
use crate::chase::{Day, Deck, Difficulty, Effort, Lesson, Play, Round};
use crate::ui::host::Cue;
use crate::ui::profile::{Daily, Escape, Keeper};
use crate::ui::strings::Phrase;
use crate::ui::view::View;
use crate::ui::widgets::DOUBLE_CLICK;

pub struct Session {
    deck: Deck,
    score: Score,
    today: Day,
    dailies: [Round; 3],
    /// The round on the screen. Without one, the start panel shows.
    table: Option<Table>,
    /// The round that was left for the start panel.
    set_aside: Option<Table>,
    /// The round that the present one pushed off the table, perhaps by a slip of the finger.
    displaced: Option<Table>,
    /// When undo was last asked for.
    undone_at: f64,
    /// Counts the changes of table.
    sittings: u64,
}

/// What an address leaves out of a round, and a reload must not lose.
#[derive(Serialize, Deserialize)]
struct Bookmark {
    effort: Effort,
    is_attempt: bool,
    /// The wins before this round, in a streak.
    streak: Option<u16>,
}

impl Session {
    pub fn new(deck: Deck, today: Day) -> Self {
        Self {
            deck,
            score: Score::default(),
            today,
            dailies: today.rounds(),
            table: None,
            set_aside: None,
            displaced: None,
            undone_at: f64::NEG_INFINITY,
            sittings: 0,
        }
    }

    pub fn today(&self) -> Day {
        self.today
    }

    /// A daily that is being played stays that of the day on which it was opened.
    pub fn set_today(&mut self, today: Day) {
        if today != self.today {
            (self.today, self.dailies) = (today, today.rounds());
        }
    }

    pub fn wins(&self) -> u32 {
        self.score.wins()
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn table_mut(&mut self) -> Option<&mut Table> {
        self.table.as_mut()
    }

    /// A number that changes whenever another table, or none, comes to the screen.
    pub fn sitting(&self) -> u64 {
        self.sittings
    }

    /// The round behind the start panel, if it or its streak can go on.
    pub fn waiting(&self) -> Option<&Table> {
        self.set_aside
            .as_ref()
            .filter(|old| old.play().outcome().is_none() || old.has_live_streak())
    }

    /// The round that the page's address should name. A lesson has no seed to name it by.
    pub fn addressed(&self) -> Option<&Table> {
        self.table().or(self.waiting()).filter(|table| !matches!(table.mode(), Mode::Lesson(_)))
    }

    pub fn can_take_back(&self) -> bool {
        self.displaced.is_some()
    }

    /// Whether the round that can be taken back had more to come.
    pub fn may_have_slipped(&self) -> bool {
        self.displaced.as_ref().is_some_and(|old| old.is_under_way() || old.has_live_streak())
    }

    pub fn bookmark(&self) -> Option<String> {
        let table = self.addressed()?;
        let streak = match table.mode() {
            Mode::Streak(before) => before.try_into().ok(),
            _ => None,
        };
        let effort = table.rating().map_or(table.effort, |rating| rating.effort);
        serde_json::to_string(&Bookmark { effort, is_attempt: table.is_attempt(), streak }).ok()
    }

    /// Opens a round, with what a bookmark knows of it.
    pub fn open(&mut self, play: Play, bookmark: Option<&str>, keeper: &mut Keeper) {
        let mode = self.mode_of(play.round());
        let table = match bookmark.and_then(|json| serde_json::from_str(json).ok()) {
            Some(Bookmark { effort, is_attempt, streak }) => {
                let mode = streak.map_or(mode, |before| Mode::Streak(before.into()));
                let mut table = Table::new(play, mode);
                table.recall(effort, is_attempt);
                table
            }
            None => Table::new(play, mode),
        };
        self.seat(table);
        self.record(keeper);
    }

    pub fn open_at_random(&mut self, difficulty: Difficulty, keeper: &mut Keeper) {
        self.deal(difficulty);
        self.record(keeper);
    }

    /// Marks the round on the table as helped.
    pub fn note_help(&mut self, keeper: &mut Keeper) {
        self.table.iter_mut().for_each(|table| table.effort.helped = true);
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
        match (action, &mut self.table) {
            (Action::StartTutorial, _) => self.teach(Lesson::Bridges),
            (Action::StartStreak, _) => self.deal_for_streak(0),
            (Action::StartDaily(difficulty), _) => self.open_daily(difficulty),
            (Action::Resume, None) => self.resume(),
            (Action::Resume, _) | (_, None) => {}

            (Action::StepTo(cell), Some(table)) => {
                return table.step_to(cell, &mut self.score, view);
            }
            (Action::Step(side), Some(table)) => return table.step(side, &mut self.score, view),
            (Action::Aim { clockwise }, Some(table)) => table.aim(clockwise),
            (Action::Menu, Some(_)) => {
                self.set_aside = self.table.take();
                self.sittings += 1;
            }

            (Action::KeepUndoing, Some(table)) if table.streak().is_some() => {}
            (Action::Undo | Action::Hint, Some(table)) if table.streak().is_some() => {
                return table.refuse(Phrase::NotInStreak, view);
            }
            (Action::Undo | Action::KeepUndoing, Some(_)) => {
                return self.undo(action == Action::KeepUndoing, view);
            }
            (Action::Hint, Some(table)) => return table.hint(view),

            // Either would be a way round a loss.
            (Action::Retry, Some(table)) if table.has_live_streak() => {
                return table.refuse(Phrase::NotInStreak, view);
            }
            (Action::NewRound, Some(table))
                if table.streak().is_some() && table.play().outcome().is_none() =>
            {
                return table.refuse(Phrase::NotInStreak, view);
            }
            (Action::Retry, Some(_)) => self.retry(),
            (Action::NewRound, Some(table)) => match (table.mode(), table.streak()) {
                (_, Some(_)) if table.is_lost() => self.deal_for_streak(0),
                (_, Some(wins)) => self.deal_for_streak(wins),
                (Mode::Lesson(lesson), _) => match lesson.next() {
                    Some(next) => self.teach(next),
                    None => {
                        keeper.change(|profile| profile.tutorial_played = true);
                        self.deal(chosen);
                    }
                },
                _ => {
                    let difficulty = table.play().round().puzzle().difficulty();
                    self.deal(difficulty);
                }
            },
        }
        None
    }

    /// Only a press of its own goes on to the round before: not a held key, nor one tap too many.
    fn undo(&mut self, is_held: bool, view: &View) -> Option<Cue> {
        let is_run = view.now < std::mem::replace(&mut self.undone_at, view.now) + DOUBLE_CLICK;
        let table = self.table.as_mut()?;
        if !table.play().moves().is_empty() || is_held {
            return table.undo(view);
        }
        let Some(mut old) = self.displaced.take_if(|_| !is_run) else {
            return table.refuse(Phrase::NothingToUndo, view);
        };
        old.confirm(Phrase::TakenBack, view);
        self.table = Some(old);
        self.sittings += 1;
        Some(Cue::Undo)
    }

    fn retry(&mut self) {
        let Some(old) = self.table.take() else { return };
        let round = old.play().round().clone();
        let mode = if old.streak().is_some() { self.mode_of(&round) } else { old.mode() };
        self.table = Some(Table::new(Play::new(round), mode));
        self.sittings += 1;
        if !old.play().moves().is_empty() {
            self.displaced = old.is_under_way().then_some(old);
        }
    }

    fn resume(&mut self) {
        self.table = self.set_aside.take();
        self.sittings += 1;
    }

    fn open_daily(&mut self, difficulty: Difficulty) {
        let (round, mode) = (&self.dailies[difficulty as usize], Mode::Daily(self.today));
        if self.waiting().is_some_and(|old| old.mode() == mode && old.play().round() == round) {
            return self.resume();
        }
        self.seat(Table::new(Play::new(round.clone()), mode));
    }

    fn teach(&mut self, lesson: Lesson) {
        self.seat(Table::new(Play::new(lesson.round()), Mode::Lesson(lesson)));
    }

    fn deal(&mut self, difficulty: Difficulty) {
        let round = self.deck.deal(difficulty, self.last_seed());
        let mode = self.mode_of(&round);
        self.score.dealt(&round);
        self.seat(Table::new(Play::new(round), mode));
    }

    fn deal_for_streak(&mut self, wins: u32) {
        let round = self.deck.deal_for_streak(wins, self.last_seed());
        self.score.dealt(&round);
        self.seat(Table::new(Play::new(round), Mode::Streak(wins)));
        self.displaced = None;
    }

    fn seat(&mut self, table: Table) {
        let can_go_on = self.waiting().is_some();
        let waiting = self.set_aside.take().filter(|_| can_go_on);
        let old = self.table.replace(table).or(waiting);
        // After two slips running, the round to bring back is still the first.
        let is_untouched = |old: &Table| old.play().moves().is_empty() && old.streak().is_none();
        if !(old.as_ref().is_some_and(is_untouched) && self.may_have_slipped()) {
            self.displaced = old;
        }
        self.sittings += 1;
    }

    fn last_seed(&self) -> Option<u32> {
        self.table.as_ref().or(self.set_aside.as_ref()).map(|table| table.play().round().seed())
    }

    /// Today's daily is that however it was opened: from its sheet, by a link or by its seed.
    fn mode_of(&self, round: &Round) -> Mode {
        if self.dailies.contains(round) { Mode::Daily(self.today) } else { Mode::Free }
    }

    /// Brings the table, the score and the profile up to date with each other.
    fn record(&mut self, keeper: &mut Keeper) {
        let Some(table) = &mut self.table else { return };
        if let Mode::Lesson(lesson) = table.mode() {
            let is_done = table.has_escaped() && lesson.next().is_none();
            return keeper.change(|profile| profile.tutorial_played |= is_done);
        }
        table.effort = self.score.note(table.play().round(), table.effort);
        if let Some(wins) = table.streak() {
            keeper.change(|profile| profile.best_streak = profile.best_streak.max(wins));
        }
        if let Mode::Daily(day) = table.mode() {
            let difficulty = table.play().round().puzzle().difficulty();
            let moves = table.play().moves().len();
            let escape = table.rating().map(|rating| Escape { stars: rating.stars(), moves });
            keeper.refresh();
            table.effort = table.effort.join(keeper.profile().daily(day, difficulty).effort);
            if table.effort != Effort::default() {
                let daily = Daily { effort: table.effort, escape };
                keeper.change(|profile| profile.record_daily(day, difficulty, daily));
            }
        }
    }
}
