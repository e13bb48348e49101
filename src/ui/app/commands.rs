//! Carrying commands out.

use super::App;
use crate::chase::{Play, generate};
use crate::seed::{self, SeedError};
use crate::ui::chase::{Action, Command, Fault, Review, Sheet, share_text};
use crate::ui::host::Cue;
use crate::ui::link::{Game, Link, LinkError};
use crate::ui::strings::Phrase;
use crate::ui::view::View;

impl App {
    /// Returns whether it led to another screen or round.
    pub(super) fn run(&mut self, command: Command, view: &View) -> bool {
        let place =
            |app: &Self| (app.session.seats().changes(), app.review.is_some(), app.sheets.len());
        let before = place(self);
        self.cue = self.carry_out(command, view).or(self.cue);
        if self.session.seats().changes() != before.0 {
            self.review = None;
            self.sheets.clear();
            self.panel.forget_fault();
        }
        let has_left = place(self) != before;
        if has_left {
            self.interaction.leave_screen();
            self.held = None;
        }
        has_left
    }

    fn carry_out(&mut self, command: Command, view: &View) -> Option<Cue> {
        match command {
            Command::Play(action) => {
                if let Action::Step(_) | Action::Aim { .. } = action {
                    self.interaction.focus = None;
                }
                return self.session.run(action, self.panel.difficulty, &mut self.keeper, view);
            }
            Command::Leap(leap) => return self.review.as_mut()?.leap(leap, view),
            Command::OpenReview => {
                self.review = Some(Review::new(self.play()?));
                self.session.note_help(&mut self.keeper);
            }
            Command::Share => self.copy = share_text(view, self.session.table()?, &self.site),

            Command::Choose(difficulty) => {
                self.panel.difficulty = difficulty;
                self.keeper.change(|profile| profile.difficulty = difficulty);
                if let Some(focus @ Command::Choose(_)) = &mut self.interaction.focus {
                    *focus = command;
                }
            }
            Command::OpenPlanes => self.open_planes(None),
            Command::EditSeed => self.interaction.focus = Some(Command::EditSeed),
            Command::Start => match self.start() {
                Ok(()) => self.panel.clear(view),
                Err(fault) => {
                    self.panel.refuse(fault);
                    self.interaction.focus = Some(Command::EditSeed);
                    return Some(Cue::Refusal);
                }
            },

            Command::Open(sheet) => {
                self.keeper.refresh();
                self.sheets.push(sheet);
            }
            Command::Close => match self.sheets.pop() {
                Some(Sheet::Storage) => self.keeper.acknowledge(),
                Some(_) => {}
                None => self.review = None,
            },

            Command::SwitchLanguage => {
                let language = self.language.other();
                (self.language, self.language_chosen) = (language, true);
                self.keeper.change(|profile| profile.language = Some(language));
            }
            Command::SwitchMotion => {
                self.keeper.change(|profile| profile.motion = Some(view.host.reduced_motion));
            }
            Command::SwitchSound if view.host.silent => self.tell(Phrase::NoSound, view),
            Command::SwitchSound => {
                let sound = !self.keeper.get().sound;
                self.keeper.change(|profile| profile.sound = sound);
                self.tell(if sound { Phrase::SoundOn } else { Phrase::SoundOff }, view);
                return Some(Cue::Hint);
            }
        }
        None
    }

    /// Says something in passing, if a round is what shows.
    fn tell(&mut self, words: Phrase, view: &View) {
        if let Some(table) = self.session.table_mut().filter(|_| self.sheets.is_empty()) {
            table.confirm(words, view);
        }
    }

    /// Opens the round that the seed field asks for: by a link, by a seed, or at random.
    fn start(&mut self) -> Result<(), Fault> {
        let (text, difficulty) = (self.panel.field.content(), self.panel.difficulty);
        if Link::is_link(&text) {
            return self.follow(&text).map_err(Fault::Link);
        }
        match seed::parse(&text) {
            Ok(seed) => {
                self.session.open(Play::new(generate(seed, difficulty)), None, &mut self.keeper)
            }
            Err(SeedError::Empty) => self.session.open_at_random(difficulty, &mut self.keeper),
            Err(fault) => return Err(Fault::Seed(fault)),
        }
        self.keeper.change(|profile| profile.difficulty = difficulty);
        Ok(())
    }

    fn follow(&mut self, pasted: &str) -> Result<(), LinkError> {
        let link = Link::read(pasted)?;
        match (link.play()?, link.game()?) {
            (_, Game::Planes) => self.open_planes(None),
            (Some(play), _) => self.session.open(play, None, &mut self.keeper),
            (None, _) => return Err(LinkError::NoSeed),
        }
        self.adopt_settings(&link);
        Ok(())
    }

    /// They hold for this launch, and are not remembered: they are someone else's.
    pub(super) fn adopt_settings(&mut self, link: &Link) {
        if let Ok(Some(language)) = link.language() {
            (self.language, self.language_chosen) = (language, true);
        }
        if link.sets_difficulty() {
            self.panel.difficulty = link.difficulty().unwrap_or(self.panel.difficulty);
        }
    }
}
