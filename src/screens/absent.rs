//! Stands in for a part that this program does not hold. It keeps that part's places and its share
//! of the address as they are, until the host hands over to the other program.

use std::cell::RefCell;
use std::rc::Rc;

use super::routes::{GameScreens, Part, Visit};
use crate::ui::kit::*;

pub struct Absent {
    part: Part,
    parameters: RefCell<Option<Vec<String>>>,
}

impl Absent {
    pub fn new(part: Part) -> Self {
        Self { part, parameters: Some(Vec::new()).into() }
    }
}

impl GameScreens for Absent {
    fn open(&self, _: &str, detail: &str, _: &Context) -> Opened {
        blank(detail)
    }

    fn visit(&self, visit: &Visit, _: &Context) -> Option<String> {
        let link = Some(&visit.link).filter(|_| self.part == Part::Chase)?.as_ref().ok();
        let sound = link.filter(|link| link.game().and(link.language()).is_ok());
        let parameters = sound.and_then(|link| link.of_the_chase().ok());
        self.parameters.replace(parameters.clone());
        // The chase's start panel tells what is wrong with a link.
        (parameters.is_none() && !visit.is_return()).then(|| self.part.name().to_owned())
    }

    fn parameters(&self, _: &str) -> Option<Vec<String>> {
        self.parameters.borrow().clone()
    }

    fn is_here(&self) -> bool {
        false
    }
}

/// Returns a screen that only holds its place's detail.
pub fn blank(detail: &str) -> Opened {
    Blank(detail.to_owned()).on(&Rc::default())
}

struct Blank(String);

impl Screen for Blank {
    type State = ();
    type Message = Next;

    fn view(&self, (): &(), _: &mut Page) {}

    fn detail(&self, (): &()) -> String {
        self.0.clone()
    }
}
