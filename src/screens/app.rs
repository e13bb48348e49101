//! The whole interface: the shell, running the screens of some parts or of all.

use std::cell::RefCell;
use std::rc::Rc;

use super::absent::Absent;
use super::chase::{self, Chase};
use super::class::Class;
use super::launch::Launch;
use super::planes::{Online, Planes};
use super::routes::{GameScreens, Part, Routes, Visit, game_of, holder_of};
use super::settings::Settings;
use crate::chase::Play;
use crate::link::{Game, Link};
use crate::store::{Everything, Saves};
use crate::ui::{Event, Frame, Handover, Input, Router, Shell};

/// A save that has failed is tried again with any frame after the first so many seconds, and by
/// itself after the second.
const RETRY: [f64; 2] = [1.0, 5.0];

pub struct App {
    shell: Shell,
    routes: Routes,
    saves: Saves,
    mended_at: f64,
}

/// Makes the screens of so many parts.
type Maker<const N: usize> = fn(&mut Launch, &Saves) -> [Rc<dyn GameScreens>; N];

const CHASE: Maker<1> = |launch, saves| [Rc::new(Rc::new(RefCell::new(Chase::new(launch, saves))))];

/// A teacher's screens go with Planes, as the chase's download has no room for them.
const CLASS_AND_PLANES: Maker<2> = |launch, saves| {
    let online = Online::new(
        launch.server.take(),
        launch.site.clone(),
        saves,
        &launch.store,
        launch.entropy,
    );
    let everything = Everything::new(saves.clone(), &launch.store);
    let class = Class::new(&everything, launch);
    let planes = Planes::new(everything, online, launch.entropy);
    [Rc::new(Rc::new(RefCell::new(class))), Rc::new(Rc::new(RefCell::new(planes)))]
};

impl App {
    pub fn new(launch: Launch) -> Self {
        Self::of(launch, CHASE, CLASS_AND_PLANES)
    }

    /// A program that calls only this holds no code of the other parts. See [`Frame::handover`].
    pub fn chase_only(launch: Launch) -> Self {
        Self::of(launch, CHASE, |_, _| [absent(Part::Class), absent(Part::Planes)])
    }

    pub fn without_chase(launch: Launch) -> Self {
        Self::of(launch, |_, _| [absent(Part::Chase)], CLASS_AND_PLANES)
    }

    fn of(mut launch: Launch, make_chase: Maker<1>, make_others: Maker<2>) -> Self {
        let saves = Saves::new(&launch.store);
        let first = match launch.game {
            _ if launch.play.is_some() => chase::AT_THE_TABLE,
            Game::Chase if !launch.pack.rounds.is_empty() => chase::AT_THE_PACK,
            game => game.name(),
        };
        let [chase] = make_chase(&mut launch, &saves);
        let [class, planes] = make_others(&mut launch, &saves);
        let language = launch.language.or(saves.profile.get().language);
        let language = language.unwrap_or(launch.system_language);
        let input = launch.input();
        let settings = Settings::new(saves.clone(), launch.site, language);
        let routes = Routes { settings: Rc::new(settings.into()), parts: [class, chase, planes] };
        let cx = routes.context(&input);
        let mut shell = Shell::new(Box::new(routes.clone()), cx);
        shell.go_to(first);
        Self { shell, routes, saves, mended_at: 0.0 }
    }

    /// Opens what the page's address asks for, or says on the start panel why it cannot. After a
    /// reload, `bookmark` is the [`Frame::bookmark`] that came with that address.
    pub fn visit(&mut self, address: &str, bookmark: Option<&str>) {
        let link = Link::read(address);
        // What is sound in a bad link still counts, so that its fault is told in its language.
        let language = link.as_ref().ok().and_then(|link| link.language().ok()?);
        language.inspect(|_| self.routes.settings.borrow_mut().chosen_language = language);
        let game = link.as_ref().ok().and_then(|link| link.game().ok()).unwrap_or_default();
        let bookmark = bookmark.filter(|it| !it.is_empty());
        let places = bookmark.or((game == Game::Planes).then_some(game.name()));
        places.inspect(|places| self.shell.go_to(places));
        let visit = Visit { address, link, bookmark };
        let cx = self.shell.context();
        for screens in &self.routes.parts {
            screens.visit(&visit, &cx).inspect(|places| self.shell.go_to(places));
        }
    }

    /// Goes on where the other game's program left off. Call [`Self::visit`] next.
    pub fn take_over(&mut self, handover: &Handover) {
        // Nothing has told this program of other tabs while it was set aside.
        self.take_in_other_tab();
        self.saves.take_over(&handover.saves);
        self.routes.parts.iter().for_each(|screens| screens.take_in_import());
        self.routes.settings.borrow_mut().take_over(handover.language);
        self.shell.rest(handover.since);
    }

    /// The round on the table, if any.
    pub fn play(&self) -> Option<Play> {
        self.routes.of(Game::Chase).play().filter(|_| self.shell.names().contains(&chase::TABLE))
    }

    /// Handles the events in order, then describes the screen.
    pub fn frame(&mut self, input: &Input) -> Frame {
        let is_due = input.now >= self.mended_at + RETRY[0] || input.host.hidden;
        if input.events.contains(&Event::Stored) || is_due && self.is_unsaved() {
            self.take_in_other_tab();
            self.mended_at = input.now;
        }
        self.routes.of(Game::Planes).begin_frame(input);
        let mut frame = self.shell.frame(input);
        let names = self.shell.names();
        self.routes.of(Game::Planes).end_frame(&names, &self.shell.context(), &mut frame);
        let game = game_of(&names);
        let holder = holder_of(&names);
        let handover = (!self.routes.of(holder).is_here()).then(|| Handover {
            game: holder.name().to_owned(),
            saves: self.saves.hand_over(),
            language: self.shell.context().language,
            since: self.shell.pressed_at(),
        });
        let cue = frame.cue.filter(|_| self.saves.profile.get().sound);
        let retry = self.is_unsaved().then_some(input.now + RETRY[1]);
        let wake = frame.wake.into_iter().chain(retry).reduce(f64::min);
        Frame {
            query: self.query(game, frame.bookmark.lines().last().unwrap_or_default()),
            handover,
            cue,
            wake,
            ..frame
        }
    }

    fn is_unsaved(&self) -> bool {
        self.saves.fault().is_some() || self.routes.parts.iter().any(|it| it.is_unsaved())
    }

    fn take_in_other_tab(&self) {
        self.saves.mend();
        self.routes.parts.iter().for_each(|screens| screens.take_in_other_tab());
    }

    /// The chase's round stays in the address behind Planes.
    fn query(&self, game: Game, top_place: &str) -> Option<String> {
        let of_the_chase = self.routes.of(Game::Chase).parameters(top_place);
        let mut parameters = of_the_chase.or((game == Game::Planes).then(Vec::new))?;
        if game == Game::Planes {
            let own = self.routes.of(game).parameters(top_place).unwrap_or_default();
            parameters.splice(..0, std::iter::once("game=planes".to_owned()).chain(own));
        }
        if let Some(language) = self.routes.settings.borrow().chosen_language {
            let before_moves = parameters.iter().take_while(|it| !it.starts_with("moves=")).count();
            parameters.insert(before_moves, format!("lang={}", language.tag()));
        }
        Some(parameters.join("&"))
    }
}

fn absent(part: Part) -> Rc<dyn GameScreens> {
    Rc::new(Absent::new(part))
}
