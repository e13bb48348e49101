//! A game with no window, and a player who finds things on its screen and clicks them.

#![allow(dead_code, reason = "each test binary uses its own part")]

mod boards;
mod disk;
mod ways;

use std::rc::Rc;

use hex_chase::chase::{
    Bridge, Cell, Coach, Difficulty, Map, Outcome, Play, Seeds, Verdict, generate, moves,
};
use hex_chase::planes;
use hex_chase::screens::art;
use hex_chase::screens::{App, Launch};
use hex_chase::socket::SocketOrder;
use hex_chase::store::Store;
use hex_chase::ui::{
    Cue, Event, FileRequest, Frame, Host, Input, Key, Language, Point, Rect, Shape, Sprite,
};

pub use self::disk::Disk;
pub use self::ways::*;

/// A hard round in English, with the keys that win and lose it. Only the loss's last is a slip.
pub const ROUND: &str = "?seed=482913&difficulty=hard&lang=en";
pub const WIN: &str = "zedddxxx";
pub const LOSS: &str = "ddx";

/// Noon of 2026-12-25, UTC.
pub const NOON: f64 = 1_798_200_000.0;
pub const DAY: f64 = 86_400.0;

pub struct Game {
    pub app: App,
    table: Option<Play>,
    /// What lasts as long as its tab.
    tab: Rc<dyn Store>,
    pub now: f64,
    /// The system's clock, when `now` was 0.
    pub utc: f64,
    pub size: (f32, f32),
    pub host: Host,
    pub frame: Frame,
    /// All that the game has asked its host to play, and to copy.
    pub heard: Vec<Cue>,
    pub copied: Vec<String>,
    pub requests: Vec<FileRequest>,
    pub orders: Vec<SocketOrder>,
}

impl Disk {
    pub fn launch(&self) -> Launch {
        Launch { store: Rc::new(self.clone()), ..launch() }
    }
}

/// The start panel, in Chinese, with the built-in catalogue and nothing stored.
pub fn launch() -> Launch {
    Launch {
        game: Default::default(),
        seeds: Seeds::embedded(),
        store: Rc::new(Disk::default()),
        tab: Rc::new(Disk::default()),
        system_language: Language::Chinese,
        language: None,
        difficulty: None,
        play: None,
        pack: Default::default(),
        site: String::new(),
        server: None,
        utc: NOON,
        utc_offset: 0,
        worker: hex_chase::class::Worker::BUILT_IN,
        stopwatch: || 0.0,
        entropy: 1,
    }
}

/// A round at its start, for a [`Launch`].
pub fn round(seed: u32, difficulty: Difficulty) -> Option<Play> {
    Some(Play::new(generate(seed, difficulty)))
}

impl Game {
    pub fn new(launch: Launch) -> Self {
        Self::visiting(launch, "", None)
    }

    /// As a page opens at this address.
    pub fn at(address: &str) -> Self {
        Self::visiting(launch(), address, None)
    }

    /// The same page after a reload.
    pub fn reloaded(&self, launch: Launch) -> Self {
        let launch = Launch { tab: self.tab.clone(), ..launch };
        Self::visiting(launch, self.frame.query.as_ref().unwrap(), Some(&self.frame.bookmark))
    }

    pub fn visiting(launch: Launch, address: &str, bookmark: Option<&str>) -> Self {
        Self::running(App::new, launch, address, bookmark)
    }

    pub fn running(
        make: fn(Launch) -> App,
        launch: Launch,
        address: &str,
        bookmark: Option<&str>,
    ) -> Self {
        let host = Host { utc_offset: launch.utc_offset, ..Host::default() };
        let (now, utc, size, tab) = (0.0, launch.utc, (960.0, 680.0), launch.tab.clone());
        let mut app = make(launch);
        app.visit(address, bookmark);
        let (width, height) = size;
        let frame = app.frame(&Input { now, utc, width, height, host, events: vec![] });
        let ((heard, copied, requests), orders) = (Default::default(), frame.socket.clone());
        Self {
            table: app.play(),
            tab,
            app,
            now,
            utc,
            size,
            host,
            frame,
            heard,
            copied,
            requests,
            orders,
        }
    }

    /// In English, after pressing the buttons of these spoken names.
    #[track_caller]
    pub fn after(launch: Launch, names: &[&str]) -> Self {
        let mut game = Self::visiting(launch, "?lang=en", None);
        game.choose_all(names);
        game
    }

    /// Makes the next move of the solution. Those so far must have been its too.
    pub fn move_well(&mut self) {
        self.click_cell(self.play().round().solution()[self.moves()].thief);
    }

    /// The keys of the round's solution.
    pub fn winning_keys(&self) -> String {
        let round = self.play().round();
        moves::keys(round.puzzle(), round.solution().iter().map(|at| at.thief))
    }

    /// Makes best moves, but for the first chance to waste one.
    pub fn waste_a_move_and_escape(&mut self) {
        let (round, mut has_wasted) = (self.play().round().clone(), false);
        let coach = Coach::new(round.puzzle());
        while let at = self.play().position()
            && let Some(hint) = coach.hint(at)
        {
            let wastes = |&step: &Cell| {
                let mut play = self.play().clone();
                play.step(step).unwrap();
                !has_wasted && matches!(coach.verdicts(&play).pop(), Some(Verdict::Wasted(_)))
            };
            let waste = self.play().legal_moves().iter().find(wastes);
            has_wasted |= waste.is_some();
            self.click_cell(waste.unwrap_or(hint.step));
        }
    }

    /// The picture of the round's guard.
    pub fn guard(&self) -> Sprite {
        let level = self.play().round().puzzle().difficulty();
        [art::SLEEPY_GUARD, art::GUARD, art::STERN_GUARD][level as usize]
    }

    pub fn in_round(seed: u32, difficulty: Difficulty) -> Self {
        Self::new(Launch {
            play: round(seed, difficulty),
            difficulty: Some(difficulty),
            ..launch()
        })
    }

    /// The first easy round that has a way to `goal`, in English and at its start.
    pub fn easy_with(goal: impl Fn(&Play) -> bool) -> Self {
        Self::at(&format!("?seed={}&lang=en", seed_where(Difficulty::Easy, goal)))
    }

    /// The same, played to that goal.
    pub fn easy_until(goal: impl Fn(&Play) -> bool) -> Self {
        let mut game = Self::easy_with(&goal);
        game.walk_until(goal);
        game
    }

    /// Clicks the shortest way to `goal`.
    pub fn walk_until(&mut self, goal: impl Fn(&Play) -> bool) {
        for cell in way_until(self.play(), goal).expect("the round has such a way") {
            self.click_cell(cell);
        }
    }

    /// One frame, with no time passing.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let ((width, height), events) = (self.size, events.into_iter().collect());
        let (now, utc, host) = (self.now, self.utc + self.now, self.host);
        self.frame = self.app.frame(&Input { now, utc, width, height, host, events });
        self.table = self.app.play();
        self.heard.extend(self.frame.cue);
        self.requests.extend(self.frame.file.clone());
        self.orders.extend(self.frame.socket.clone());
        self.copied.extend(self.frame.copy.clone());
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

    /// Clicks the button whose spoken name starts so, once the wheel has brought it into sight.
    /// What the first screen lacks is looked for under More.
    #[track_caller]
    pub fn choose(&mut self, name: &str) {
        let is_here = self.frame.narration.targets.iter().any(|it| it.0.starts_with(name));
        if !is_here && self.screens() == ["chase"] {
            self.choose(if self.offers("More") { "More" } else { "更多" });
        }
        if self.target(name).h < 20.0 {
            self.send([Event::Wheel(f32::MIN), Event::Wheel(f32::MIN)]);
        }
        for _ in 0..400 {
            if self.target(name).h < 20.0 {
                self.send([Event::Wheel(20.0)]);
            }
        }
        self.click_at(self.target(name).centre());
        self.settle();
    }

    #[track_caller]
    pub fn choose_all(&mut self, names: &[&str]) {
        for name in names {
            self.choose(name);
        }
    }

    #[track_caller]
    pub fn target(&self, name: &str) -> Rect {
        let targets = &self.frame.narration.targets;
        let found = targets.iter().find(|(spoken, _)| spoken.starts_with(name));
        found.unwrap_or_else(|| panic!("{name:?} is not among {targets:?}")).1
    }

    /// The targets less the cells of Planes, the calendar's days, the editor's spaces and the bridges to
    /// change, which may be
    /// smaller than a finger and are no stops for Tab.
    pub fn large_targets(&self) -> Vec<(String, Rect)> {
        let targets = self.frame.narration.targets.iter().cloned();
        let is_day = |name: &str| name.contains("of 4, stars") || name.contains("/4，共");
        let is_space = |name: &str| name.contains(", space ") || name.contains(" 位：");
        let is_bridge = |name: &str| name.contains(" between row ") || name.ends_with("之间");
        let is_small = |name: &str| {
            name.parse::<planes::Cell>().is_ok()
                || is_day(name)
                || is_space(name)
                || is_bridge(name)
        };
        targets.filter(|(name, _)| !is_small(name)).collect()
    }

    pub fn offers(&self, name: &str) -> bool {
        self.frame.narration.targets.iter().any(|(spoken, _)| spoken == name)
    }

    /// The names of the screens on the stack, the top one last.
    pub fn screens(&self) -> Vec<&str> {
        self.frame.bookmark.lines().filter_map(|place| place.split(' ').next()).collect()
    }

    /// The browser's Back. Returns the bookmark that its Forward would lead to.
    pub fn go_back(&mut self) -> String {
        let left = self.frame.bookmark.clone();
        let (earlier, _) = left.rsplit_once('\n').expect("Back would leave the site");
        self.go_to(earlier);
        left
    }

    pub fn go_to(&mut self, bookmark: &str) {
        self.send([Event::Went(bookmark.to_owned())]);
        self.settle();
    }

    /// Presses each letter, and waits after it.
    pub fn keys(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.press(Key::Letter(letter)));
    }

    #[track_caller]
    pub fn assert_says(&self, words: &[&str]) {
        let status = self.status();
        words
            .iter()
            .for_each(|word| assert!(status.contains(word), "{word:?} is not in: {status}"));
    }

    /// The gold stars on the result's card.
    pub fn stars(&self) -> usize {
        let is_gold = |shape: &&Shape| matches!(shape, Shape::Sprite { sprite: art::STAR, tint, .. } if tint.rgb[0] == 0xff);
        self.frame.scene.shapes.iter().filter(is_gold).count()
    }

    /// The cell under the middle of each sprite of a kind.
    pub fn cells_under(&self, sprite: Sprite) -> Vec<Cell> {
        let cells = self.play().round().puzzle().map().cells();
        let under = |area: Rect| {
            cells.iter().find(|&cell| self.tile(cell).centre().distance(area.centre()) < 0.1)
        };
        self.sprites(sprite).into_iter().filter_map(under).collect()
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

    /// Looks into the sheet of today's dailies from the first screen, and comes back.
    pub fn dailies_done(&mut self) -> usize {
        self.choose(if self.offers("More") { "Daily" } else { "每日" });
        let names = self.frame.narration.targets.iter().map(|(name, _)| name);
        let done = names.filter(|it| it.contains(" · Done") || it.contains("已完成")).count();
        self.go_back();
        done
    }

    /// Makes the rest of the solution by keys, and its bridge by a click.
    pub fn solve(&mut self) {
        let solved = Play::solved(self.play().round().clone());
        if self.play().awaits_bridge() {
            self.change(solved.bridge().unwrap());
        }
        let keys = moves::keys(solved.puzzle(), solved.moves().iter().copied());
        self.keys(&keys[self.moves()..]);
    }

    pub fn change(&mut self, bridge: Bridge) {
        let [a, b] = bridge.ends().map(|end| self.tile(end).centre());
        self.click_at(a.towards(b, 0.5));
        self.settle();
    }

    pub fn on_panel(&self) -> bool {
        self.frame.fields.iter().any(|field| field.numeric)
    }

    pub fn table(&self) -> Option<&Play> {
        self.table.as_ref()
    }

    pub fn moves(&self) -> usize {
        self.play().moves().len()
    }

    pub fn play(&self) -> &Play {
        self.table().expect("a round is on the screen")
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

    /// The place of the first sprite of a kind, and whether it faces left.
    pub fn figure(&self, wanted: Sprite) -> Option<(Rect, bool)> {
        let scene = &self.frame.scene;
        scene.shapes.iter().find_map(|shape| match *shape {
            Shape::Sprite { sprite, area, is_mirrored, .. } if sprite == wanted => {
                Some((area.scaled(scene.zoom), is_mirrored))
            }
            _ => None,
        })
    }

    /// Tiles are drawn in the order of their cells, each one pitch wide.
    pub fn tile(&self, cell: Cell) -> Rect {
        self.sprites(art::TILE)[cell.index()]
    }
}

/// The direction of a step, in English.
pub fn heading(map: &Map, from: Cell, to: Cell) -> &'static str {
    ["up-left", "up-right", "left", "right", "down-left", "down-right"]
        [map.direction(from, to).unwrap() as usize]
}
