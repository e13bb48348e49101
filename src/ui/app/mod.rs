//! The whole interface: it turns events into commands, carries them out, and draws a screen.

mod input;
mod output;

use super::chase::{Command, Fault, Score, StartPanel, Table};
use super::host::{Frame, Input};
use super::link::{Link, LinkError};
use super::strings::Language;
use super::view::View;
use super::widgets::Interaction;
use crate::chase::{Catalogue, Deck, Difficulty, Play, generate};
use crate::seed::{self, SeedError};

/// How the game opens.
pub struct Launch {
    /// Where random rounds come from. Without one they are generated live.
    pub catalogue: Option<Catalogue>,
    pub language: Language,
    pub difficulty: Difficulty,
    /// A round to open straight into.
    pub play: Option<Play>,
    /// Any number that differs from one launch to the next.
    pub entropy: u64,
}

pub struct App {
    language: Language,
    /// Whether the player or a link chose it. Only then do links from here carry it.
    language_chosen: bool,
    deck: Deck,
    panel: StartPanel,
    /// The round on the screen. Without one, the start panel shows.
    table: Option<Table>,
    /// The round that was left for the start panel.
    set_aside: Option<Table>,
    score: Score,
    interaction: Interaction<Command>,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        Self {
            language: launch.language,
            language_chosen: false,
            deck: Deck::new(launch.catalogue, launch.entropy),
            panel: StartPanel::new(launch.difficulty),
            table: launch.play.map(Table::new),
            set_aside: None,
            score: Score::default(),
            interaction: Interaction::new(),
        }
    }

    /// Opens what the page's address asks for, or says on the start panel why it cannot.
    pub fn visit(&mut self, address: &str) {
        let followed = Link::read(address).and_then(|link| {
            // What is sound in a bad link still counts, so that its fault is told in its language.
            self.adopt_settings(&link);
            link.play()
        });
        match followed {
            Ok(play) => self.table = play.map(Table::new),
            Err(fault) => self.panel.refuse(Fault::Link(fault)),
        }
    }

    /// The round on the screen, if any.
    pub fn play(&self) -> Option<&Play> {
        self.table.as_ref().map(Table::play)
    }

    /// Handles the events in order, then describes the screen.
    pub fn frame(&mut self, input: &Input) -> Frame {
        for event in &input.events {
            self.handle(event, &View::new(input, self.language));
            self.panel.forget_old_fault();
        }
        let view = &View::new(input, self.language);
        self.interaction.hovered = self.interaction.pointer.and_then(|at| self.target(view, at));
        self.describe(view)
    }

    fn run(&mut self, command: Command, view: &View) {
        match (command, &mut self.table) {
            (Command::SwitchLanguage, _) => self.choose_language(self.language.other()),
            (Command::Choose(difficulty), _) => {
                self.panel.difficulty = difficulty;
                if let Some(focus @ Command::Choose(_)) = &mut self.interaction.focus {
                    *focus = command;
                }
            }
            (Command::EditSeed, _) => self.interaction.focus = Some(Command::EditSeed),
            (Command::Start, _) => match self.start() {
                Ok(()) => self.panel.clear(view),
                Err(fault) => {
                    self.panel.refuse(fault);
                    self.interaction.focus = Some(Command::EditSeed);
                }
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
                self.begin(Play::new(round));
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

    /// Opens the round that the seed field asks for: by a link, by a seed, or at random.
    fn start(&mut self) -> Result<(), Fault> {
        let (text, difficulty) = (self.panel.field.content(), self.panel.difficulty);
        if Link::is_link(&text) {
            return self.follow(&text).map_err(Fault::Link);
        }
        match seed::parse(&text) {
            Ok(seed) => self.begin(Play::new(generate(seed, difficulty))),
            Err(SeedError::Empty) => self.deal(difficulty),
            Err(fault) => return Err(Fault::Seed(fault)),
        }
        Ok(())
    }

    fn follow(&mut self, pasted: &str) -> Result<(), LinkError> {
        let link = Link::read(pasted)?;
        self.begin(link.play()?.ok_or(LinkError::NoSeed)?);
        self.adopt_settings(&link);
        Ok(())
    }

    fn adopt_settings(&mut self, link: &Link) {
        if let Ok(Some(language)) = link.language() {
            self.choose_language(language);
        }
        self.panel.difficulty = link.difficulty().unwrap_or(self.panel.difficulty);
    }

    fn choose_language(&mut self, language: Language) {
        (self.language, self.language_chosen) = (language, true);
    }

    fn deal(&mut self, difficulty: Difficulty) {
        let last = self.table.as_ref().or(self.set_aside.as_ref());
        let round = self.deck.deal(difficulty, last.map(|table| table.play().round().seed()));
        self.score.dealt(&round);
        self.begin(Play::new(round));
    }

    fn begin(&mut self, play: Play) {
        (self.table, self.set_aside) = (Some(Table::new(play)), None);
        self.interaction.leave_screen();
    }

    fn is_editing(&self) -> bool {
        self.interaction.focus == Some(Command::EditSeed)
    }
}
