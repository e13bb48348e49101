//! The whole interface: it turns events into commands, carries them out, and draws a screen.

mod commands;
mod input;
mod output;
mod planes;

use std::cell::RefCell;
use std::rc::Rc;

use super::chase::{Command, Context, Fault, Review, Screen, Session, Sheet, StartPanel};
use super::host::{Cue, Frame, Input, Key};
use super::link::{Game, Link};
use super::planes::Planes;
use super::profile::Keeper;
use super::store::Store;
use super::strings::Language;
use super::view::View;
use super::widgets::Interaction;
use crate::chase::{Catalogue, Day, Deck, Difficulty, Play};

/// How the game opens.
pub struct Launch {
    pub game: Game,
    /// Where random rounds come from. Without one they are generated live.
    pub catalogue: Option<Catalogue>,
    /// Where settings and records are kept.
    pub store: Box<dyn Store>,
    /// For a player who has chosen none.
    pub system_language: Language,
    /// These two stand in for the remembered ones, and do not replace them.
    pub language: Option<Language>,
    pub difficulty: Option<Difficulty>,
    /// A round to open straight into.
    pub play: Option<Play>,
    /// The page's address without its query, for shared links. Empty on the desktop.
    pub site: String,
    /// Seconds since 1970.
    pub utc: f64,
    /// Any number that differs from one launch to the next.
    pub entropy: u64,
}

pub struct App {
    language: Language,
    /// Whether the player or a link chose it since the launch. Only then does the address carry it.
    language_chosen: bool,
    site: String,
    keeper: Keeper,
    session: Session,
    panel: StartPanel,
    /// It lies over the session's table, and the sheets over everything, the last on top.
    review: Option<Review>,
    sheets: Vec<Sheet>,
    interaction: Interaction<Command>,
    /// The key that is down, while its repeats still mean what its press did.
    held: Option<Key>,
    /// The second game, from when it is first opened. While it is `shown` it takes every event.
    planes: Option<Box<Planes>>,
    shown: Game,
    /// When the player last went from one game to the other.
    switched: f64,
    entropy: u64,
    /// What the next frame asks of the host.
    cue: Option<Cue>,
    copy: Option<String>,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let mut keeper = Keeper::open(Rc::new(RefCell::new(launch.store)));
        let deck = Deck::new(launch.catalogue, launch.entropy);
        let mut session = Session::new(deck, Day::at(launch.utc));
        if let Some(play) = launch.play {
            session.open(play, None, &mut keeper);
        }
        let profile = keeper.get();
        let mut app = Self {
            language: launch.language.or(profile.language).unwrap_or(launch.system_language),
            language_chosen: false,
            site: launch.site,
            panel: StartPanel::new(launch.difficulty.unwrap_or(profile.difficulty)),
            keeper,
            session,
            review: None,
            sheets: Vec::new(),
            interaction: Interaction::new(),
            held: None,
            planes: None,
            shown: Game::Chase,
            switched: f64::NEG_INFINITY,
            entropy: launch.entropy,
            cue: None,
            copy: None,
        };
        if launch.game == Game::Planes {
            app.open_planes(None);
        }
        app
    }

    /// Opens what the page's address asks for, or says on the start panel why it cannot. After a
    /// reload, `bookmark` is the [`Frame::bookmark`] that came with that address.
    pub fn visit(&mut self, address: &str, bookmark: Option<&str>) {
        let followed = Link::read(address).and_then(|link| {
            // What is sound in a bad link still counts, so that its fault is told in its language.
            self.adopt_settings(&link);
            Ok((link.play()?, link.game()?))
        });
        let (play, game) = match followed {
            Ok(followed) => followed,
            Err(fault) => return self.panel.refuse(Fault::Link(fault)),
        };
        let (of_planes, bookmark) = planes::split(bookmark);
        if let Some(play) = play {
            self.session.open(play, bookmark, &mut self.keeper);
        }
        if game == Game::Planes {
            self.open_planes(of_planes);
        }
    }

    /// The round on the table, if any.
    pub fn play(&self) -> Option<&Play> {
        self.session.table().map(|table| table.play())
    }

    /// Handles the events in order, then describes the screen.
    pub fn frame(&mut self, input: &Input) -> Frame {
        self.session.set_time(input.now, Day::at(input.utc));
        for event in &input.events {
            self.dispatch(event, &self.view(input));
            self.panel.forget_old_fault();
        }
        let view = &self.view(input);
        let frame = self.planes_frame(view).unwrap_or_else(|| self.chase_frame(view));
        let (cue, copy) = (frame.cue.or(self.cue.take()), self.copy.take());
        Frame { cue: cue.filter(|_| view.sound), copy, ..frame }
    }

    fn chase_frame(&mut self, view: &View) -> Frame {
        self.pass_time(view);
        if self.keeper.news().is_some() && !self.sheets.contains(&Sheet::Storage) {
            self.run(Command::Open(Sheet::Storage), view);
        }
        self.update_hover(view);
        self.describe(view)
    }

    fn view(&self, input: &Input) -> View {
        let mut view = View::new(input, self.language);
        view.sound = self.keeper.get().sound;
        view.host.reduced_motion =
            self.keeper.get().motion.map_or(view.host.reduced_motion, |on| !on);
        view
    }

    fn screen(&self) -> &dyn Screen {
        match (self.sheets.last(), &self.review, self.session.table()) {
            (Some(sheet), ..) => sheet,
            (_, Some(review), _) => review,
            (.., Some(table)) => table,
            _ => &self.panel,
        }
    }

    fn context<'a>(&'a self, view: &'a View) -> Context<'a> {
        let Self { interaction, session, keeper, .. } = self;
        Context { view, interaction, session, keeper }
    }

    fn is_on_panel(&self) -> bool {
        self.sheets.is_empty() && self.session.table().is_none()
    }

    fn is_editing(&self) -> bool {
        self.interaction.focus == Some(Command::EditSeed)
    }
}
