//! Planes, through its screens.

pub mod archive;
mod battle;
mod entry;
mod placing;
mod record;
mod returning;
pub mod screens;
pub mod storage;
mod truth;
mod two_players;

use hex_chase::planes::{Answer, Cell, CellSet, Heading, Layout, Plane, Pose};
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key, Point, Shape, Sprite};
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
    #[track_caller]
    pub fn cell(&self, name: &str) -> Point {
        let found = self.frame.narration.targets.iter().find(|target| target.0 == name);
        found.unwrap_or_else(|| panic!("no cell {name} in: {}", self.status())).1.centre()
    }

    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        self.click_at(self.cell(name));
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        let halfway = Event::PointerMoved(from.towards(to, 0.5));
        self.send([
            Event::FingerDown(from),
            halfway,
            Event::PointerMoved(to),
            Event::PointerUp(to),
        ]);
        self.settle();
    }

    /// By a tap and a heading for each plane.
    pub fn place(&mut self, planes: &str) {
        for pose in planes.split(' ').map(|plane| plane.parse::<Plane>().unwrap().pose()) {
            self.tap(&pose.head.to_string());
            self.choose(["↑", "→", "↓", "←"][pose.heading as usize]);
        }
    }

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

    /// The planes or outlines that are drawn on a board, wherever its labels A and 1 show it to be.
    pub fn drawn(&self, wanted: Sprite) -> Vec<String> {
        let labels =
            |text| self.texts().into_iter().filter(move |it| it.0 == text).map(|it| it.1.centre());
        let (Some(a), Some(b), Some(one)) =
            (labels("A").next(), labels("B").next(), labels("1").next())
        else {
            return Vec::new();
        };
        let (pitch, zoom) = (b.x - a.x, self.frame.scene.zoom);
        let plane = |shape: &Shape| {
            let &Shape::Sprite { sprite, area, angle, .. } = shape else { return None };
            let (at, heading) =
                (area.centre() * zoom, Heading::ALL[(angle / 1.57).round() as usize % 4]);
            let left = labels("A").map(|it| it.x).rfind(|&x| x < at.x)?;
            let centre = Cell::at(
                ((at.x - left) / pitch).round() as i8,
                ((at.y - one.y) / pitch).round() as i8,
            )?;
            let is_on_cells = sprite == wanted && (area.w * zoom - 5.0 * pitch).abs() < 1.0;
            Plane::new(Pose { head: centre.shifted(heading.ahead(2))?, heading })
                .filter(|_| is_on_cells)
        };
        let mut planes: Vec<Plane> = self.frame.scene.shapes.iter().filter_map(plane).collect();
        planes.sort();
        planes.dedup();
        planes.iter().map(Plane::to_string).collect()
    }

    /// In the order of a layout.
    pub fn planes(&self) -> String {
        self.drawn(Sprite::Plane).join(" ")
    }
}
