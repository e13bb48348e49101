//! The whole interface: it turns events into commands, carries them out, and draws a screen.

use super::backdrop;
use super::chase::{Command, Control, Score, StartPanel, Submitted, Table};
use super::geometry::Point;
use super::host::{Cursor, Event, Frame, Input, Key, Request};
use super::scene::Scene;
use super::strings::Language;
use super::view::View;
use super::widgets::Interaction;
use crate::chase::{Catalogue, Deck, Difficulty, Play, Round, generate};

/// How the game opens.
pub struct Launch {
    /// Where random rounds come from. Without one they are generated live.
    pub catalogue: Option<Catalogue>,
    pub language: Language,
    pub difficulty: Difficulty,
    /// With a seed, the game opens straight into that round.
    pub seed: Option<u32>,
    /// Any number that differs from one launch to the next.
    pub entropy: u64,
}

pub struct App {
    language: Language,
    deck: Deck,
    panel: StartPanel,
    /// The round on the screen. Without one, the start panel shows.
    table: Option<Table>,
    /// The round that was left for the start panel.
    set_aside: Option<Table>,
    score: Score,
    interaction: Interaction<Command>,
    /// The latest request of each kind, so that none is sent twice.
    requested: [Option<Request>; 2],
}

impl App {
    pub fn new(launch: Launch) -> Self {
        Self {
            language: launch.language,
            deck: Deck::new(launch.catalogue, launch.entropy),
            panel: StartPanel::new(launch.difficulty),
            table: launch.seed.map(|seed| Table::new(generate(seed, launch.difficulty))),
            set_aside: None,
            score: Score::default(),
            interaction: Interaction::new(),
            requested: [None, None],
        }
    }

    /// The round on the screen, if any.
    pub fn play(&self) -> Option<&Play> {
        self.table.as_ref().map(Table::play)
    }

    /// Handles the events in order, then describes the screen.
    pub fn frame(&mut self, input: &Input) -> Frame {
        let view = |language| View::new(input.width, input.height, language, input.now);
        for event in &input.events {
            self.handle(event, &view(self.language));
        }
        let view = &view(self.language);
        self.interaction.hovered = self.interaction.pointer.and_then(|at| self.target(view, at));

        let mut scene = Scene { zoom: view.zoom, shapes: Vec::new() };
        let wake = if let Some(table) = &self.table {
            table.draw(&mut scene, view, &self.interaction, &self.score);
            table.wake(view)
        } else {
            self.panel.draw(&mut scene, view, &self.interaction, self.score.wins());
            self.is_editing().then(|| self.panel.field.next_blink(view.now))
        };
        backdrop::put_behind(&mut scene, view.canvas);
        Frame { scene, requests: self.requests(view), wake }
    }

    fn handle(&mut self, event: &Event, view: &View) {
        let mut point = |at: Point| *self.interaction.pointer.insert(at * (1.0 / view.zoom));
        match event {
            Event::PointerMoved(at) => {
                point(*at);
            }
            Event::PointerDown(at) => {
                let at = point(*at);
                self.interaction.press(at, self.target(view, at), view.now);
            }
            Event::PointerUp(at) => {
                let at = point(*at);
                self.release(at, view);
            }
            Event::Key(key) => self.key(*key, view),
            Event::Text(_) | Event::FieldContent(_) if self.table.is_some() => {}
            Event::Text(text) => {
                self.interaction.focus = Some(Command::EditSeed);
                self.panel.field.insert(text, view.now);
            }
            Event::FieldContent(text) => self.panel.field.replace(text, view.now),
        }
    }

    fn release(&mut self, at: Point, view: &View) {
        let Some(command) = self.interaction.release(self.target(view, at)) else { return };
        match self.control_at(view, at) {
            Some((Command::EditSeed, area)) => self.panel.field.click(area, at.x, view.now),
            Some((_, area)) => self.interaction.debounce_area(area, view.now),
            None => {}
        }
        self.run(command, view);
    }

    fn key(&mut self, key: Key, view: &View) {
        if !self.interaction.accepts(key, view.now) {
            return;
        }
        let controls = self.controls(view).into_iter().map(|(command, _)| command);
        let is_button =
            |&focus: &Command| !self.is_editing() && controls.clone().any(|c| c == focus);
        let focused_button = self.interaction.focus.filter(is_button);
        let command = match (key, &self.table) {
            (Key::Tab, _) => return self.interaction.focus_next(controls),
            (Key::BackTab, _) => return self.interaction.focus_next(controls.rev()),
            (Key::Enter, _) if focused_button == Some(Command::Choose(self.panel.difficulty)) => {
                Some(Command::Start)
            }
            (Key::Enter | Key::Space, _) if focused_button.is_some() => focused_button,
            (_, Some(table)) => table.shortcut(view, key),
            (_, None) => self.panel.shortcut(key),
        };
        match command {
            // A player may well mean to go the same way twice.
            Some(command @ (Command::Step(_) | Command::Choose(_))) => self.run(command, view),
            Some(command) => {
                self.interaction.debounce_key(key, view.now);
                self.run(command, view);
            }
            None if self.table.is_none() => self.edit(key, view),
            None => {}
        }
    }

    /// Gives the seed field a key that nothing else on the panel wanted.
    fn edit(&mut self, key: Key, view: &View) {
        match key {
            Key::Escape => self.interaction.focus = None,
            Key::Backspace | Key::SelectAll => self.interaction.focus = Some(Command::EditSeed),
            _ => {}
        }
        if self.is_editing() {
            self.panel.field.key(key, view.now);
        }
    }

    fn run(&mut self, command: Command, view: &View) {
        match (command, &mut self.table) {
            (Command::SwitchLanguage, _) => self.language = self.language.other(),
            (Command::Choose(difficulty), _) => {
                self.panel.difficulty = difficulty;
                if let Some(focus @ Command::Choose(_)) = &mut self.interaction.focus {
                    *focus = command;
                }
            }
            (Command::EditSeed, _) => self.interaction.focus = Some(Command::EditSeed),
            (Command::Start, _) => match self.panel.submit(view) {
                Submitted::Seed(seed) => self.begin(generate(seed, self.panel.difficulty)),
                Submitted::Empty => self.deal(self.panel.difficulty),
                Submitted::Refused => self.interaction.focus = Some(Command::EditSeed),
            },
            (Command::Resume, _) => {
                self.table = self.set_aside.take();
                self.interaction.leave_screen();
            }
            (Command::StepTo(cell), Some(table)) => table.step_to(cell, &mut self.score, view),
            (Command::Step(direction), Some(table)) => {
                table.step(direction, &mut self.score, view);
                self.interaction.focus = None;
            }
            (Command::Retry, Some(table)) => {
                let round = table.play().round().clone();
                self.begin(round);
            }
            (Command::NewRound, Some(table)) => {
                let difficulty = table.play().round().puzzle().difficulty();
                self.deal(difficulty);
            }
            (Command::Menu, Some(table)) => {
                self.panel.can_resume = table.play().outcome().is_none();
                self.set_aside = self.table.take();
                self.interaction.leave_screen();
            }
            (_, None) => {}
        }
    }

    fn deal(&mut self, difficulty: Difficulty) {
        let last = self.table.as_ref().or(self.set_aside.as_ref());
        let round = self.deck.deal(difficulty, last.map(|table| table.play().round().seed()));
        self.score.dealt(&round);
        self.begin(round);
    }

    fn begin(&mut self, round: Round) {
        (self.table, self.set_aside) = (Some(Table::new(round)), None);
        self.interaction.leave_screen();
    }

    fn controls(&self, view: &View) -> Vec<Control> {
        self.table.as_ref().map_or_else(|| self.panel.controls(view), |table| table.controls(view))
    }

    fn control_at(&self, view: &View, at: Point) -> Option<Control> {
        self.controls(view).into_iter().find(|(_, area)| area.contains(at))
    }

    /// What a click at a point would do.
    fn target(&self, view: &View, at: Point) -> Option<Command> {
        let cell = || self.table.as_ref()?.cell_at(view, at).map(Command::StepTo);
        self.control_at(view, at).map(|(command, _)| command).or_else(cell)
    }

    fn is_editing(&self) -> bool {
        self.interaction.focus == Some(Command::EditSeed)
    }

    /// What the host should be doing now and has not been told yet.
    fn requests(&mut self, view: &View) -> Vec<Request> {
        let is_open = |cell| self.play().is_some_and(|play| play.legal_moves().contains(cell));
        let cursor = Request::SetCursor(match self.interaction.hovered {
            Some(Command::EditSeed) => Cursor::Text,
            Some(Command::StepTo(cell)) if !is_open(cell) => Cursor::Arrow,
            Some(_) => Cursor::Hand,
            None => Cursor::Arrow,
        });
        let editing = if self.is_editing() {
            let area = self.panel.field_area(view).scaled(view.zoom);
            Request::EditText { area, content: self.panel.field.content() }
        } else {
            Request::StopEditing
        };
        let wanted = [cursor, editing].into_iter().zip(&mut self.requested);
        let changed = wanted.filter(|(request, latest)| latest.as_ref() != Some(request));
        changed.map(|(request, latest)| latest.insert(request).clone()).collect()
    }
}
