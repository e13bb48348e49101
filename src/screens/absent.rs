//! Stands in for a game that this program does not hold. It keeps that game's places and its part
//! of the address as they are, until the host hands over to the other program.

use std::cell::RefCell;
use std::rc::Rc;

use super::routes::{GameScreens, Visit};
use crate::link::Game;
use crate::ui::kit::*;

pub struct Absent {
    game: Game,
    parameters: RefCell<Option<Vec<String>>>,
}

impl Absent {
    pub fn new(game: Game) -> Self {
        Self { game, parameters: Some(Vec::new()).into() }
    }
}

impl GameScreens for Absent {
    fn open(&self, _: &str, detail: &str, _: &Context) -> Opened {
        Blank(detail.to_owned()).on(&Rc::default())
    }

    fn visit(&self, visit: &Visit, _: &Context) -> Option<String> {
        let link = Some(&visit.link).filter(|_| self.game == Game::Chase)?.as_ref().ok();
        let sound = link.filter(|link| link.game().and(link.language()).is_ok());
        let parameters = sound.and_then(|link| link.of_the_chase().ok());
        self.parameters.replace(parameters.clone());
        // The chase's start panel tells what is wrong with a link.
        (parameters.is_none() && !visit.is_return).then(|| self.game.name().to_owned())
    }

    fn parameters(&self) -> Option<Vec<String>> {
        self.parameters.borrow().clone()
    }

    fn is_here(&self) -> bool {
        false
    }
}

/// It holds its place's detail.
struct Blank(String);

impl Screen for Blank {
    type State = ();
    type Message = Next;

    fn view(&self, (): &(), _: &mut Page) {}

    fn detail(&self, (): &()) -> String {
        self.0.clone()
    }
}
