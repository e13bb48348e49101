//! From the name of a place to its screen, through the game that it belongs to.

use std::rc::Rc;

use super::address::AddressSheet;
use super::of_pack::OPEN;
use super::settings::{ADDRESS, SETTINGS, Setting, Settings, SettingsSheet};
use super::transfer::TRANSFER;
use crate::chase::Play;
use crate::link::{Game, Link, LinkError};
use crate::pack::FileKind;
use crate::ui::kit::*;
use crate::ui::{Action, FileNews, Frame, Input, Router};

/// The address that a page opens at.
pub struct Visit<'a> {
    pub address: &'a str,
    pub link: Result<Link<'a>, LinkError>,
    pub bookmark: Option<&'a str>,
}

impl Visit<'_> {
    /// Whether a bookmark came with it, as after a reload.
    pub fn is_return(&self) -> bool {
        self.bookmark.is_some()
    }
}

/// A part of the app, which a page may not have fetched yet.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// It has a teacher's screens. They count as the chase's, but the page keeps them elsewhere.
    Class,
    Chase,
    Planes,
}

impl Part {
    pub fn name(self) -> &'static str {
        ["class", "chase", "planes"][self as usize]
    }
}

impl From<Game> for Part {
    fn from(game: Game) -> Self {
        [Self::Chase, Self::Planes][game as usize]
    }
}

/// What the app asks of a game's screens.
pub trait GameScreens {
    /// None if it has no such screen, or that has nothing to show now.
    fn open(&self, name: &str, detail: &str, cx: &Context) -> Opened;

    /// A place that must come up by itself, over these.
    fn wants(&self, _names: &[&str]) -> Option<String> {
        None
    }

    /// Takes in its part of an address, after the screens of any bookmark have opened. Returns the
    /// places to go to instead, if any.
    fn visit(&self, _: &Visit, _: &Context) -> Option<String> {
        None
    }

    /// Its part of the address. None while the address is bad, and should stay as it is.
    fn parameters(&self, _top_place: &str) -> Option<Vec<String>> {
        Some(Vec::new())
    }

    /// Another tab has saved something, or a save that failed is due again.
    fn take_in_other_tab(&self) {}

    /// An import may have changed what is stored.
    fn take_in_import(&self) {
        self.take_in_other_tab();
    }

    /// Whether a file beside the shared ones could not be saved.
    fn is_unsaved(&self) -> bool {
        false
    }

    /// Returns whether the news was for one of its own screens, and so not for the sheet of exports.
    fn take_file_news(&self, _: &FileNews) -> bool {
        false
    }

    /// Keeps a file that is no export, for the screen that opens packs.
    fn take_file(&self, _: &FileNews) {}

    /// Takes in the time and a server's news, before any screen has the frame.
    fn begin_frame(&self, _: &Input) {}

    /// Adds what it has for a server. `names` are those of the stack.
    fn end_frame(&self, _names: &[&str], _: &Context, _: &mut Frame) {}

    /// The round on the table.
    fn play(&self) -> Option<Play> {
        None
    }

    /// False for a part that another program holds, or that is still to be fetched.
    fn is_here(&self) -> bool {
        true
    }
}

#[derive(Clone)]
pub struct Routes {
    pub settings: Shared<Settings>,
    /// In the order of [`Part`].
    pub parts: [Rc<dyn GameScreens>; 3],
}

/// The game of the topmost screen that has one.
pub fn game_of(names: &[&str]) -> Game {
    names.iter().rev().find_map(|name| name.split('-').next()?.parse().ok()).unwrap_or_default()
}

/// The part that holds the topmost screen.
pub fn holder_of(names: &[&str]) -> Part {
    match names.last() {
        Some(&TRANSFER) => Part::Planes,
        Some(name) if name.starts_with(Part::Class.name()) => Part::Class,
        _ => game_of(names).into(),
    }
}

impl Routes {
    pub fn of(&self, part: impl Into<Part>) -> &dyn GameScreens {
        &*self.parts[part.into() as usize]
    }

    /// A file may be dropped on any screen. What an import brings applies at once.
    fn take_file_news(&self, news: &FileNews, fx: &mut Effects) {
        if let FileNews::Opened { text, .. } = news
            && FileKind::of(text) != FileKind::Export
        {
            self.of(Part::Class).take_file(news);
            return fx.send(Next::open(OPEN));
        }
        let language = || self.settings.borrow().profile.get().language;
        let language_before = language();
        if self.parts.iter().any(|screens| screens.take_file_news(news)) {
            return;
        }
        if let Some(imported) = language().filter(|&it| Some(it) != language_before) {
            self.settings.borrow_mut().chosen_language = Some(imported);
        }
        self.parts.iter().for_each(|screens| screens.take_in_import());
        fx.send(Next::open(TRANSFER));
    }
}

impl Router for Routes {
    fn open(&self, name: &str, detail: &str, names: &[&str], cx: &Context) -> Opened {
        match name {
            // Only a game's first screen can lie at the bottom.
            _ if names.is_empty() && name != game_of(&[name]).name() => None,
            SETTINGS => SettingsSheet(game_of(names)).on(&self.settings),
            ADDRESS => AddressSheet::new(&self.settings.borrow()).on(&self.settings),
            _ => self.of(holder_of(&[name])).open(name, detail, cx),
        }
    }

    fn wants(&self, names: &[&str]) -> Option<String> {
        match names {
            [] => Some(Game::Chase.name().to_owned()),
            _ if holder_of(names) == Part::Class => self.of(Part::Class).wants(names),
            _ => self.of(game_of(names)).wants(names),
        }
    }

    fn keys(&self, names: &[&str], page: &mut Page) {
        page.key('m', Setting::Sound);
        page.key('l', Setting::OtherLanguage);
        page.key('k', Next::open(["chase-rules", "planes-keys"][game_of(names) as usize]));
    }

    fn update(&self, action: &Action, fx: &mut Effects) {
        action.get().into_iter().for_each(|change| self.settings.borrow_mut().change(change, fx));
        action.get().into_iter().for_each(|news| self.take_file_news(&news, fx));
    }

    fn context(&self, input: &Input) -> Context {
        self.settings.borrow_mut().apply(input)
    }
}
