//! The stack of screens. Only the top one shows, and each can be named by a line of text.

use crate::ui::context::Context;
use crate::ui::host::Input;
use crate::ui::message::Action;
use crate::ui::page::{Offsets, Page};
use crate::ui::screen::{AnyScreen, Effects, Next, Opened};

/// What the shell asks of the app that it runs. `names` are those of the stack, the top one last.
pub trait Router {
    /// The screen of a place. None if there is no such screen, or it has nothing to show now.
    fn open(&self, name: &str, detail: &str, names: &[&str], cx: &Context) -> Opened;

    /// A place that must come up by itself. An empty stack needs one.
    fn wants(&self, names: &[&str]) -> Option<String>;

    /// Adds the keys that work on every screen, unless that gives them another meaning.
    fn keys(&self, names: &[&str], page: &mut Page);

    /// Takes a message that no screen on the stack does.
    fn update(&self, action: &Action, fx: &mut Effects);

    /// The input's surroundings, with the player's settings applied.
    fn context(&self, input: &Input) -> Context;
}

pub struct Layer {
    name: String,
    pub screen: Box<dyn AnyScreen>,
    pub offsets: Offsets,
}

pub struct Stack {
    pub router: Box<dyn Router>,
    layers: Vec<Layer>,
    /// A number that changes whenever another screen comes to the top.
    pub changes: u64,
}

fn name_and_detail(place: &str) -> (&str, &str) {
    place.split_once(' ').unwrap_or((place, ""))
}

impl Stack {
    pub fn new(router: Box<dyn Router>) -> Self {
        Self { router, layers: Vec::new(), changes: 0 }
    }

    pub fn top(&self) -> Option<&Layer> {
        self.layers.last()
    }

    pub fn top_mut(&mut self) -> Option<&mut Layer> {
        self.layers.last_mut()
    }

    pub fn names(&self) -> Vec<&str> {
        self.layers.iter().map(|layer| &*layer.name).collect()
    }

    pub fn bookmark(&self) -> String {
        let place =
            |it: &Layer| format!("{} {}", it.name, it.screen.detail()).trim_end().to_owned();
        self.layers.iter().map(place).collect::<Vec<_>>().join("\n")
    }

    /// Goes to the screens of a bookmark, as far as they open. Those that are there already stay
    /// as they are, since the bookmark may be older.
    pub fn go_to(&mut self, bookmark: &str, cx: &Context) {
        let is_there = |(layer, place): &(&Layer, &str)| layer.name == name_and_detail(place).0;
        let kept = self.layers.iter().zip(bookmark.lines()).take_while(is_there).count();
        self.close_to(kept, cx);
        for place in bookmark.lines().skip(kept) {
            if !self.open(place, cx) {
                break;
            }
        }
    }

    /// Gives a message to the topmost screen that takes its type, and closes those over that one.
    /// So a sheet can act for the screen that opened it. Returns whether a screen took it.
    pub fn send(&mut self, action: &Action, fx: &mut Effects) -> bool {
        let next = if let Some(next) = action.get::<Next>() {
            next
        } else if let Some(index) = self.layers.iter().rposition(|it| it.screen.takes(action)) {
            self.close_to(index + 1, fx);
            self.layers[index].screen.update(action, fx)
        } else {
            self.router.update(action, fx);
            return false;
        };
        if let Next::Back | Next::Replace(_) = next {
            self.close_to(self.layers.len().saturating_sub(1), fx);
        }
        if let Next::Open(place) | Next::Replace(place) = next {
            self.open(&place, fx);
        }
        true
    }

    /// Opens whatever must come up by itself.
    pub fn settle(&mut self, cx: &Context) {
        while let Some(place) = self.router.wants(&self.names()) {
            if !self.open(&place, cx) {
                break;
            }
        }
    }

    fn open(&mut self, place: &str, cx: &Context) -> bool {
        let ((name, detail), names) = (name_and_detail(place), self.names());
        let Some(screen) = self.router.open(name, detail, &names, cx) else { return false };
        if let Some(index) = names.iter().position(|&open| open == name) {
            self.close_to(index + 1, cx);
            self.layers.pop();
        }
        self.layers.push(Layer { name: name.to_owned(), screen, offsets: Vec::new() });
        self.changes += 1;
        true
    }

    fn close_to(&mut self, depth: usize, cx: &Context) {
        for mut layer in self.layers.split_off(depth).into_iter().rev() {
            layer.screen.close(cx);
            self.changes += 1;
        }
    }
}
