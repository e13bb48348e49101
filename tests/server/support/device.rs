//! The real game with no window, on the desktop's own socket and a clock that runs.

use std::net::SocketAddr;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use hex_chase::platform::Socket;
use hex_chase::screens::Launch;
use hex_chase::ui::Event;
use serde_json::{Value, json};

use super::server::PATIENCE;
use crate::game::{Disk, Game};

static LAUNCHES: AtomicU64 = AtomicU64::new(0);

pub struct Device {
    game: Game,
    socket: Socket,
    pub disk: Disk,
    server: String,
    /// How many times as fast as the real one its clock runs while it waits.
    pub pace: f64,
}

impl Deref for Device {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}

impl Device {
    /// At the menu of Planes, in English and at a phone's size.
    pub fn new(server: SocketAddr, nickname: &str) -> Self {
        Self::following(&format!("http://{server}/"), nickname, "?game=planes&lang=en")
    }

    pub fn following(server: &str, nickname: &str, link: &str) -> Self {
        let disk = Disk::default();
        disk.put("planes.json", json!({ "version": 2, "nickname": nickname }).to_string());
        disk.put("profile.json", r#"{"version":1,"language":"en"}"#);
        Self::open(server, &disk, link, None)
    }

    /// Another tab, or the same one after a reload where it has the bookmark.
    pub fn again(&self, bookmark: Option<&str>) -> Self {
        let link = format!("?{}", self.frame.query.as_ref().unwrap());
        Self { pace: self.pace, ..Self::open(&self.server, &self.disk, &link, bookmark) }
    }

    /// A new tab, opened by a link.
    pub fn tapping(&self, link: &str) -> Self {
        Self::open(&self.server, &self.disk, link, None)
    }

    fn open(server: &str, disk: &Disk, link: &str, bookmark: Option<&str>) -> Self {
        let entropy = LAUNCHES.fetch_add(1, Ordering::Relaxed);
        let launch = Launch { server: Some(server.to_owned()), entropy, ..disk.launch() };
        let mut game = Game::visiting(launch, link, bookmark);
        game.size = (360.0, 640.0);
        game.send([]);
        Self {
            game,
            socket: Socket::default(),
            disk: disk.clone(),
            server: server.to_owned(),
            pace: 4.0,
        }
    }

    /// Lets a moment pass.
    pub fn run(&mut self) {
        let start = Instant::now();
        self.flush();
        sleep(Duration::from_millis(5));
        self.game.now += start.elapsed().as_secs_f64().min(0.05) * self.pace;
        self.game.send(self.socket.news().into_iter().map(Event::Socket));
        self.flush();
    }

    pub fn flush(&mut self) {
        self.game.orders.drain(..).for_each(|order| self.socket.obey(&order));
    }

    /// Runs until a screen reader would find these words.
    #[track_caller]
    pub fn hears(&mut self, words: &str) {
        self.runs_until(words, |game| game.status().contains(words));
    }

    #[track_caller]
    pub fn runs_until(&mut self, what: &str, holds: impl Fn(&Game) -> bool) {
        let start = Instant::now();
        self.flush();
        while !holds(&self.game) {
            assert!(start.elapsed() < PATIENCE, "{what:?} never came, but: {}", self.status());
            self.run();
        }
    }

    /// Waits for a button, and presses it.
    #[track_caller]
    pub fn press_when_there(&mut self, name: &str) {
        self.runs_until(name, |game| {
            game.frame.narration.targets.iter().any(|it| it.0.starts_with(name))
        });
        self.choose(name);
        self.flush();
    }

    /// From the menu. `options` are the buttons to press first. Returns the invitation.
    pub fn host(&mut self, options: &[&str]) -> String {
        for name in
            [&["Online", "Make a room"], options, &["Make it", "Copy the invitation"]].concat()
        {
            self.press_when_there(name);
        }
        self.copied.last().unwrap().clone()
    }

    /// From the menu or the lobby.
    pub fn enter(&mut self, typed: &str, button: &str) {
        if self.screens() == ["planes"] {
            self.choose("Online");
        }
        self.hears("You are");
        self.send([Event::FieldContent(0, typed.to_owned())]);
        self.press_when_there(button);
    }

    pub fn deploy(&mut self, layout: &str) {
        self.hears("Place planes");
        self.place(layout);
        self.press_when_there("Ready");
    }

    /// Waits for its turn, aims and fires.
    #[track_caller]
    pub fn fire(&mut self, cell: &str) {
        self.hears("Your turn");
        self.tap(cell);
        self.press_when_there("Fire at");
    }

    /// The finished matches of its record.
    pub fn record(&self) -> Vec<Value> {
        let record: Value =
            serde_json::from_slice(&self.disk.files.borrow()["planes.json"]).unwrap();
        record["matches"].as_array().cloned().unwrap_or_default()
    }

    pub fn token(&self) -> String {
        let file: Value =
            serde_json::from_slice(&self.disk.files.borrow()["planes-online.json"]).unwrap();
        file["tokens"][&self.server].as_str().unwrap().to_owned()
    }
}

/// Two devices at the first shot, with the usual layouts. Each has its own way to the server.
pub fn two_devices(ways: [SocketAddr; 2], options: &[&str]) -> [Device; 2] {
    let mut host = Device::new(ways[0], "小鱼儿");
    let invitation = host.host(options);
    let mut friend = Device::following(
        &format!("http://{}/", ways[1]),
        "Zoë",
        invitation.lines().last().unwrap(),
    );
    friend.deploy(super::LAYOUTS[1]);
    host.deploy(super::LAYOUTS[0]);
    host.hears("Your turn");
    friend.hears("Their turn");
    [host, friend]
}
