//! A game with no window, and a player who finds things on its screen and clicks them.

#![allow(dead_code, reason = "each test binary uses its own part")]

use std::collections::VecDeque;

use hex_chase::chase::{Catalogue, Cell, Difficulty, Outcome, Play, generate};
use hex_chase::ui::{
    App, Event, Frame, Host, Input, Key, Language, Launch, Point, Rect, Shape, Sprite,
};

pub struct Game {
    app: App,
    pub now: f64,
    pub size: (f32, f32),
    pub host: Host,
    pub frame: Frame,
}

/// The start panel, in Chinese, with the built-in catalogue.
pub fn launch() -> Launch {
    Launch {
        catalogue: Catalogue::embedded_for_dealing(),
        language: Language::Chinese,
        difficulty: Difficulty::Easy,
        play: None,
        entropy: 1,
    }
}

/// A round at its start, for a [`Launch`].
pub fn round(seed: u32, difficulty: Difficulty) -> Option<Play> {
    Some(Play::new(generate(seed, difficulty)))
}

impl Game {
    pub fn new(launch: Launch) -> Self {
        Self::of(App::new(launch))
    }

    /// As a page opens at this address.
    pub fn at(address: &str) -> Self {
        let mut app = App::new(launch());
        app.visit(address);
        Self::of(app)
    }

    fn of(mut app: App) -> Self {
        let (now, size, host) = (0.0, (960.0, 680.0), Host::default());
        let frame = app.frame(&Input { now, width: size.0, height: size.1, host, events: vec![] });
        Self { app, now, size, host, frame }
    }

    pub fn in_round(seed: u32, difficulty: Difficulty) -> Self {
        Self::new(Launch { play: round(seed, difficulty), difficulty, ..launch() })
    }

    /// One frame, with no time passing.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let ((width, height), events) = (self.size, events.into_iter().collect());
        self.frame =
            self.app.frame(&Input { now: self.now, width, height, host: self.host, events });
    }

    pub fn wait(&mut self, seconds: f64) {
        self.now += seconds;
        self.send([]);
    }

    /// Waits out any motion and debounce.
    pub fn settle(&mut self) {
        self.wait(1.0);
    }

    pub fn click_at(&mut self, at: Point) {
        self.send([Event::PointerDown(at), Event::PointerUp(at)]);
    }

    pub fn click(&mut self, text: &str) {
        self.click_at(self.find(text));
        self.settle();
    }

    pub fn click_cell(&mut self, cell: Cell) {
        self.click_at(self.tile(cell).centre());
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.send([Event::Key(key)]);
        self.settle();
    }

    /// As a keyboard does it: a letter is both text and a key.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let key = character.is_ascii_alphabetic().then_some(Event::Key(Key::Letter(character)));
            self.send([Event::Text(character.into())].into_iter().chain(key));
        }
    }

    /// Clicks the shortest way to an outcome.
    pub fn finish(&mut self, outcome: Outcome) {
        for cell in way_to(self.play(), outcome).expect("the round can end that way") {
            self.click_cell(cell);
        }
    }

    pub fn on_panel(&self) -> bool {
        self.app.play().is_none()
    }

    pub fn play(&self) -> &Play {
        self.app.play().expect("a round is on the screen")
    }

    pub fn seed(&self) -> u32 {
        self.play().round().seed()
    }

    /// What a screen reader finds in the status.
    pub fn status(&self) -> String {
        let sentences = self.frame.narration.status.iter().filter(|text| !text.is_empty());
        sentences.cloned().collect::<Vec<_>>().join(" ")
    }

    /// Every line of text with its place, in the host's points.
    pub fn texts(&self) -> Vec<(&str, Rect)> {
        let scene = &self.frame.scene;
        let lines = scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, area, .. } => Some((text.as_str(), area.scaled(scene.zoom))),
            _ => None,
        });
        lines.collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|&(line, _)| line == text)
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> Point {
        let texts = self.texts();
        let Some((_, area)) = texts.iter().find(|&&(line, _)| line == text) else {
            panic!(
                "{text:?} is not among {:?}",
                texts.iter().map(|line| line.0).collect::<Vec<_>>()
            );
        };
        area.centre()
    }

    #[track_caller]
    pub fn assert_shows(&self, texts: &[&str]) {
        for text in texts {
            self.find(text);
        }
    }

    /// The places of one kind of sprite, in the host's points.
    pub fn sprites(&self, wanted: Sprite) -> Vec<Rect> {
        let scene = &self.frame.scene;
        let areas = scene.shapes.iter().filter_map(|shape| match *shape {
            Shape::Sprite { sprite, area, .. } if sprite == wanted => Some(area.scaled(scene.zoom)),
            _ => None,
        });
        areas.collect()
    }

    /// Tiles are drawn in the order of their cells, each one pitch wide.
    pub fn tile(&self, cell: Cell) -> Rect {
        self.sprites(Sprite::Tile)[cell.index()]
    }
}

/// The fewest further moves, up to seven, after which `goal` holds.
pub fn way_until(from: &Play, goal: impl Fn(&Play) -> bool) -> Option<Vec<Cell>> {
    let mut queue = VecDeque::from([Vec::new()]);
    while let Some(way) = queue.pop_front() {
        let mut play = from.clone();
        way.iter().for_each(|&cell| play.step(cell).unwrap());
        if goal(&play) {
            return Some(way);
        }
        if way.len() < 7 {
            queue.extend(play.legal_moves().iter().map(|cell| [&way[..], &[cell]].concat()));
        }
    }
    None
}

/// Moves that lead on to an outcome. For an escape, those so far must have been the solution's.
pub fn way_to(play: &Play, outcome: Outcome) -> Option<Vec<Cell>> {
    match outcome {
        Outcome::Escaped => {
            let way = play.round().solution().into_iter().map(|at| at.thief);
            Some(way.skip(play.moves().len()).collect())
        }
        _ => way_until(play, |play| play.outcome() == Some(outcome)),
    }
}

/// The first seed whose round has a way to `goal`.
pub fn seed_where(difficulty: Difficulty, goal: impl Fn(&Play) -> bool) -> u32 {
    let has_way = |&seed: &u32| way_until(&Play::new(generate(seed, difficulty)), &goal).is_some();
    (0..100).find(has_way).expect("one of a hundred rounds has such a way")
}
