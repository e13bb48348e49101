//! Planes, through its screens.

pub mod archive;
mod battle;
mod entry;
mod invitations;
pub mod online;
mod others;
mod outage;
mod people;
mod placing;
mod record;
mod rematches;
mod returning;
pub mod screens;
pub mod storage;
mod truth;
mod two_players;
mod watching;

use hex_chase::planes::{Answer, CellSet, Layout};
use hex_chase::screens::Launch;
use hex_chase::ui::Key;
use serde_json::Value;

use crate::support::{Disk, Game};

pub const LINK: &str = "?game=planes&lang=en";
pub const OURS: &str = "C1:up H1:up C6:up";
pub const THEIRS: &str = "C2:up J4:right G10:down";
/// A record with every field, as version 1 writes it.
pub const VETERAN: &str = include_str!("../../data/planes-1.json");

pub fn lobby(disk: &Disk) -> Game {
    Game::visiting(disk.launch(), LINK, None)
}

/// Another window on the same disk.
fn second_lobby(disk: &Disk) -> Game {
    Game::visiting(Launch { entropy: 2, ..disk.launch() }, LINK, None)
}

/// At the first shot, with [`OURS`] placed.
pub fn battle(disk: &Disk, level: &str) -> Game {
    let mut game = lobby(disk);
    game.begin(level);
    game
}

pub fn holding(record: &str) -> Disk {
    let disk = Disk::default();
    disk.put("planes.json", record);
    disk
}

pub fn stored(disk: &Disk) -> Value {
    serde_json::from_slice(&disk.files.borrow()["planes.json"]).unwrap()
}

/// Those of the record and those under way, the latest last.
pub fn matches(disk: &Disk) -> Vec<Value> {
    let files = disk.files.borrow();
    let files = ["planes.json", "planes-open.json"].into_iter().filter_map(|name| files.get(name));
    let of_file = |file: &Vec<u8>| {
        serde_json::from_slice::<Value>(file).unwrap()["matches"].as_array().cloned()
    };
    let mut all = Vec::from_iter(files.filter_map(of_file).flatten());
    all.sort_by_key(|entry| entry["serial"].as_u64());
    all
}

fn last_replay(disk: &Disk) -> Value {
    matches(disk).last().unwrap()["replay"].clone()
}

/// What the AI hides in the match that was saved last.
pub fn hidden(disk: &Disk) -> Layout {
    last_replay(disk)["layouts"][1].as_str().unwrap().parse().unwrap()
}

fn heads(layout: Layout) -> [String; 3] {
    layout.planes().map(|plane| plane.head().to_string())
}

fn cells_that_give(answer: Answer, layout: Layout) -> impl Iterator<Item = String> {
    CellSet::ALL.iter().filter(move |&it| layout.answer(it) == answer).map(|it| it.to_string())
}

impl Game {
    pub fn begin(&mut self, opponent: &str) {
        self.choose_all(&[opponent, "New match"]);
        self.place(OURS);
        self.choose("Ready");
    }

    /// Aims, confirms, and waits for any reply.
    #[track_caller]
    pub fn fire(&mut self, cell: &str) {
        self.tap(cell);
        self.choose("Fire at");
        (0..2).for_each(|_| self.settle());
    }

    pub fn win(&mut self, disk: &Disk) {
        heads(hidden(disk)).iter().for_each(|head| self.fire(head));
    }

    pub fn resign(&mut self) {
        self.choose("Resign");
        self.press(Key::Enter);
    }
}
