//! What all the screens of one pack have in common: their places, and that they close with it.

use super::words::General;
use crate::pack::{MAX_NAME, MAX_TITLE, Pack};
use crate::store::{Packs, Saved};
use crate::text::shortened;
use crate::ui::kit::*;

// These screens are the chase's. The detail of each but the first begins with the pack's id.
pub const PACKS: &str = "chase-packs";
pub const PACK: &str = "chase-pack";
pub const HAND_IN: &str = "chase-hand-in";
/// The detail of this one is the round, the moves and a heading with the pupil's name.
pub const PUPILS_REVIEW: &str = "chase-pupil";

// These are a teacher's, and likewise.
pub const OPEN: &str = "class-open";
pub const EDIT: &str = "class-edit";
pub const SEND: &str = "class-send";
pub const PRINT: &str = "class-print";
pub const RESULTS: &str = "class-results";

/// Leads to a screen of the pack with this id.
pub fn open(name: &str, id: u32) -> Next {
    Next::Open(format!("{name} {id}").into())
}

/// Returns a pack's title as it is shown. Its file may have been edited.
pub fn title_of(pack: &Pack, cx: &Context) -> String {
    let title = shortened(&pack.title, MAX_TITLE);
    if title.is_empty() { cx.say(General::Pack) } else { title }
}

/// Returns the number and the name of the round at a place.
pub fn heading_of(pack: &Pack, place: usize, cx: &Context) -> String {
    match shortened(&pack.rounds[place].name, MAX_NAME) {
        name if name.is_empty() => cx.fill(General::RoundNumber, &[&(place + 1)]),
        name => format!("{}. {name}", place + 1),
    }
}

/// A pack as it is stored just now.
#[derive(Clone, Copy)]
pub struct Kept<'a> {
    pub id: u32,
    pub pack: &'a Pack,
}

/// It is a [`Screen`] that is given its pack.
pub trait PackScreen: Sized + 'static {
    type State;
    type Message: Message;

    fn view(&self, kept: Kept, state: &Self::State, page: &mut Page);
    fn update(
        &mut self,
        kept: Kept,
        state: &mut Self::State,
        message: Self::Message,
        fx: &mut Effects,
    ) -> Next;

    /// This follows the pack's id in the screen's detail.
    fn detail(&self) -> String {
        String::new()
    }

    fn close(&mut self, _: &mut Self::State) {}

    /// Makes it ready for the stack, if the pack is there.
    fn on(self, id: u32, packs: &Saved<Packs>, state: &Shared<Self::State>) -> Opened {
        packs.get().get(id)?;
        WithPack { screen: self, id, packs: packs.clone() }.on(state)
    }
}

struct WithPack<S> {
    screen: S,
    id: u32,
    packs: Saved<Packs>,
}

impl<S: PackScreen> Screen for WithPack<S> {
    type State = S::State;
    type Message = S::Message;

    fn view(&self, state: &S::State, page: &mut Page) {
        match self.packs.get().get(self.id) {
            Some(pack) => self.screen.view(Kept { id: self.id, pack }, state, page),
            None => {
                sheet(General::Pack).show(page);
                page.wake_at(page.now);
            }
        }
    }

    fn update(&mut self, state: &mut S::State, message: S::Message, fx: &mut Effects) -> Next {
        match self.packs.get().get(self.id) {
            Some(pack) => self.screen.update(Kept { id: self.id, pack }, state, message, fx),
            None => Next::Stay,
        }
    }

    /// The pack may have been deleted on a screen over this one, or in another window.
    fn tick(&mut self, _: &mut S::State, _: f64, fx: &mut Effects) {
        if self.packs.get().get(self.id).is_none() {
            fx.send(Next::Back);
        }
    }

    fn detail(&self, _: &S::State) -> String {
        format!("{} {}", self.id, self.screen.detail())
    }

    fn close(&mut self, state: &mut S::State, _: &Context) {
        self.screen.close(state);
    }
}
