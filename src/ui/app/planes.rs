//! Handing over to the second game, and taking back.
//!
//! The chase waits as it was. Its round stays in the address, so a reload loses neither game.

use super::App;
use crate::ui::chase::Command;
use crate::ui::host::{Event, Frame, Key};
use crate::ui::link::Game;
use crate::ui::planes::{Planes, Request};
use crate::ui::view::View;
use crate::ui::widgets::DOUBLE_CLICK;

/// It parts the bookmark of Planes from the chase's, which has none.
const JOINT: char = '\n';

/// A bookmark's part for Planes, and its part for the chase.
pub fn split(bookmark: Option<&str>) -> (Option<&str>, Option<&str>) {
    match bookmark.and_then(|both| both.split_once(JOINT)) {
        Some((planes, chase)) => (Some(planes), Some(chase).filter(|chase| !chase.is_empty())),
        None => (None, bookmark),
    }
}

impl App {
    /// Until the first call, nothing of Planes is read or worked out.
    pub(super) fn open_planes(&mut self, bookmark: Option<&str>) {
        let open = || Box::new(Planes::open(self.keeper.store(), self.entropy, bookmark));
        self.planes.get_or_insert_with(open);
        self.interaction.leave_screen();
        self.interaction.lose_pointer();
        self.shown = Game::Planes;
    }

    /// Gives an event to the game that shows. Each debounces its own controls, so the second half
    /// of a double press that has changed the game is dropped here.
    pub(super) fn dispatch(&mut self, event: &Event, view: &View) {
        let shown = self.shown;
        let is_press = matches!(
            event,
            Event::PointerDown(_) | Event::FingerDown(_) | Event::Key(Key::Enter | Key::Escape)
        );
        match shown {
            _ if is_press && view.now < self.switched + DOUBLE_CLICK => {}
            _ if *event == Event::Stored => self.take_in_other_tab(),
            Game::Chase => self.handle(event, view),
            Game::Planes => self.hand_to_planes(event, view),
        }
        if self.shown != shown {
            self.switched = view.now;
        }
    }

    fn hand_to_planes(&mut self, event: &Event, view: &View) {
        let Some(planes) = &mut self.planes else { return };
        let command = match planes.handle(event, view) {
            None => return,
            Some(Request::Leave) => {
                self.shown = Game::Chase;
                return;
            }
            Some(Request::SwitchLanguage) => Command::SwitchLanguage,
            Some(Request::SwitchSound) => Command::SwitchSound,
            Some(Request::SwitchMotion) => Command::SwitchMotion,
        };
        self.run(command, view);
    }

    fn take_in_other_tab(&mut self) {
        self.keeper.refresh();
        self.planes.iter_mut().for_each(|planes| planes.take_in_other_tab());
    }

    /// None while the chase is shown.
    pub(super) fn planes_frame(&mut self, view: &View) -> Option<Frame> {
        let frame = self.planes.as_mut().filter(|_| self.shown == Game::Planes)?.frame(view);
        let chase = self.query().filter(|query| !query.is_empty());
        let query = format!("game=planes{}", chase.map(|it| format!("&{it}")).unwrap_or_default());
        let [planes, chase] =
            [&frame.bookmark, &self.session.bookmark()].map(|it| it.clone().unwrap_or_default());
        Some(Frame {
            query: Some(query),
            bookmark: Some(format!("{planes}{JOINT}{chase}")),
            ..frame
        })
    }
}
