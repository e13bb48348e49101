//! Random play on two devices, with imports of new and old files in both directions.
//!
//! A plain model keeps every version of every map with its parent, and every change of a setting
//! with its turn. It says what each device must hold.

use std::collections::BTreeSet;
use std::rc::Rc;

use hex_chase::chase::Coach;
use hex_chase::store::{Gains, Profile, Progress, RoundGains, Saved, Work};
use proptest::prelude::*;

use super::{Device, draft, two_devices};
use crate::seeded::seeded;
use crate::support::Game;

#[derive(Clone, Debug)]
enum Deed {
    KeepMap,
    /// These three choose among the device's maps.
    RenameMap(usize),
    EditMap(usize),
    DeleteMap(usize),
    Draw,
    ToggleSound,
    /// It has one of the places of [`open_round`], and a choice for each move.
    Play(usize, Vec<usize>),
    Export,
    /// It chooses among all the files that either device has made.
    Import(usize),
}

fn deed() -> impl Strategy<Value = Deed> {
    let choice = || 0..100_usize;
    prop_oneof![
        2 => Just(Deed::KeepMap),
        2 => choice().prop_map(Deed::RenameMap),
        2 => choice().prop_map(Deed::EditMap),
        1 => choice().prop_map(Deed::DeleteMap),
        1 => Just(Deed::Draw),
        2 => Just(Deed::ToggleSound),
        6 => (0..4_usize, prop::collection::vec(choice(), 1..7)).prop_map(|it| Deed::Play(it.0, it.1)),
        4 => Just(Deed::Export),
        5 => choice().prop_map(Deed::Import),
    ]
}

/// One version of a map. A deleted one has no content.
struct Version {
    parent: Option<usize>,
    content: Option<(String, usize)>,
}

/// What a device or a file has heard of.
#[derive(Clone, Default)]
struct Knowledge {
    versions: BTreeSet<usize>,
    /// The turn of the latest change of the sound, and whether that switched it off.
    sound: (usize, bool),
    /// The files that are older than what it holds.
    files: BTreeSet<usize>,
}

struct World {
    devices: [Device; 2],
    knowledge: [Knowledge; 2],
    versions: Vec<Version>,
    files: Vec<(String, Knowledge)>,
}

impl World {
    fn act(&mut self, side: usize, deed: &Deed, turn: usize) {
        let (device, name) = (&self.devices[side], format!("Map {turn}"));
        let maps = self.maps_of(side);
        match *deed {
            Deed::KeepMap => {
                device.keep(&name, draft(turn));
                self.add_version(side, None, Some((name, turn)));
            }
            Deed::RenameMap(_) | Deed::EditMap(_) | Deed::DeleteMap(_) if maps.is_empty() => {}
            Deed::RenameMap(choice) | Deed::EditMap(choice) | Deed::DeleteMap(choice) => {
                let (parent, (old_name, number)) = maps[choice % maps.len()].clone();
                let content = match deed {
                    Deed::RenameMap(_) => Some((name, number)),
                    Deed::EditMap(_) => Some((old_name.clone(), turn)),
                    _ => None,
                };
                change_map(device, (&old_name, number), content.as_ref());
                self.add_version(side, Some(parent), content);
            }
            Deed::Draw => {
                let step = Work { draft: draft(turn), source: None };
                device.maps().change(|maps| maps.add_step(step));
            }
            Deed::ToggleSound => {
                device.open(&["Settings", "Sound"]);
                self.knowledge[side].sound = (turn, !self.knowledge[side].sound.1);
            }
            Deed::Play(place, ref choices) => play(&mut open_round(device, place), choices),
            Deed::Export => self.export(side),
            Deed::Import(_) if self.files.is_empty() => {}
            Deed::Import(choice) => self.import(side, choice % self.files.len()),
        }
        self.check(side);
    }

    fn export(&mut self, side: usize) {
        self.knowledge[side].files.insert(self.files.len());
        self.files.push((self.devices[side].export(), self.knowledge[side].clone()));
    }

    fn import(&mut self, side: usize, file: usize) {
        let (device, (text, theirs)) = (&self.devices[side], &self.files[file]);
        let own = &mut self.knowledge[side];
        let (list, gains) = (device.list(), device.import(text));
        if own.files.contains(&file) {
            // A round that was left out before may be taken once its place is free.
            let rounds = RoundGains::default();
            assert_eq!(Gains { rounds, ..gains }, Gains::default(), "an older file brings news");
            assert_eq!(device.list(), list);
        }
        own.versions.extend(&theirs.versions);
        own.sound = own.sound.max(theirs.sound);
        own.files.extend(&theirs.files);

        let stored = device.disk.files.borrow().clone();
        assert_eq!(device.import(text).rounds.taken, 0);
        assert!(*device.disk.files.borrow() == stored, "a second import has changed a file");
    }

    fn add_version(
        &mut self,
        side: usize,
        parent: Option<usize>,
        content: Option<(String, usize)>,
    ) {
        self.knowledge[side].versions.insert(self.versions.len());
        self.versions.push(Version { parent, content });
    }

    /// The versions that a device knows of, and knows no later one of.
    fn maps_of(&self, side: usize) -> Vec<(usize, (String, usize))> {
        let known = &self.knowledge[side].versions;
        let is_latest =
            |&it: &usize| known.iter().all(|&later| self.versions[later].parent != Some(it));
        let content = |version: usize| Some((version, self.versions[version].content.clone()?));
        known.iter().copied().filter(is_latest).filter_map(content).collect()
    }

    fn check(&self, side: usize) {
        let device = &self.devices[side];
        let mut expected = Vec::from_iter(self.maps_of(side).into_iter().map(|map| map.1));
        expected.sort();
        let (drafts, maps): (Vec<_>, Vec<_>) =
            device.list().into_iter().partition(|it| it.0.is_empty());
        assert_eq!(maps, expected);
        assert!(drafts.windows(2).all(|pair| pair[0] != pair[1]), "a draft has come twice");
        assert_eq!(!profile(device).sound, self.knowledge[side].sound.1);
    }
}

fn change_map(device: &Device, old: (&str, usize), new: Option<&(String, usize)>) {
    let maps = device.maps().get();
    let id = maps.kept().find(|it| (it.name, it.draft) == (old.0, draft(old.1))).unwrap().id;
    let (name, number) = new.map_or(("", None), |(name, number)| (name, Some(*number)));
    device.maps().change(|maps| maps.set(id, name, number.map(draft)));
}

fn open_round(device: &Device, place: usize) -> Game {
    match place {
        0 | 1 => device.visit(&format!("?seed={place}&difficulty=hard&lang=en")),
        2 => device.open(&["Daily", "Hard"]),
        _ => {
            let mut game = device.open(&["Streak"]);
            game.choose(if game.offers("New streak") { "New streak" } else { "Go on" });
            game
        }
    }
}

/// Most moves are good ones. The others are an undo, a retry, or any legal move.
fn play(game: &mut Game, choices: &[usize]) {
    for &choice in choices {
        let play = game.play();
        let best = Coach::new(play.round().puzzle()).hint(play.position()).map(|hint| hint.step);
        let any = play.legal_moves().iter().nth(choice % play.legal_moves().len().max(1));
        match (choice, best.filter(|_| choice >= 25).or(any)) {
            _ if play.outcome().is_some() && game.status().contains("Streak") => game.keys("n"),
            (0..6, _) if game.moves() > 0 => game.keys("u"),
            (6..10, _) | (_, None) => game.keys("r"),
            (_, Some(cell)) => game.click_cell(cell),
        }
    }
}

fn profile(device: &Device) -> Rc<Profile> {
    Saved::<Profile>::new(Rc::new(device.disk.clone())).get()
}

/// Each half-played round with its moves.
fn rounds(device: &Device) -> BTreeSet<(String, String)> {
    let progress = Saved::<Progress>::new(Rc::new(device.disk.clone())).get();
    let unfinished = progress.rounds().filter(|it| it.is_half_played());
    unfinished.map(|it| (it.round.to_string(), it.moves.clone())).collect()
}

fn new_world() -> World {
    let knowledge = Default::default();
    World { devices: two_devices(), knowledge, versions: Vec::new(), files: Vec::new() }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn both_devices_hold_what_the_model_says_and_come_to_rest(
        deeds in prop::collection::vec((0..2_usize, deed()), 10..50),
    ) {
        let mut world = new_world();
        for (turn, (side, deed)) in deeds.iter().enumerate() {
            world.act(*side, deed, turn + 1);
        }
        for side in [0, 1, 0] {
            world.export(side);
            world.import(1 - side, world.files.len() - 1);
            world.check(1 - side);
        }
        let [a, b] = &world.devices;
        prop_assert_eq!(profile(a).best_streak, profile(b).best_streak);
        prop_assert_eq!(profile(a).dailies.done(), profile(b).dailies.done());
        let before = [rounds(a), rounds(b)];
        for gains in [a.import_from(b), b.import_from(a)] {
            let rounds = RoundGains { taken: 0, ..gains.rounds };
            prop_assert_eq!(gains, Gains { rounds, ..Gains::default() });
        }
        prop_assert_eq!([rounds(a), rounds(b)], before);
    }

    /// He takes his export along each time that he goes to the other device.
    #[test]
    fn a_player_who_changes_devices_finds_his_rounds_as_he_left_them_and_no_old_file_alters_them(
        visits in prop::collection::vec(prop::collection::vec(deed(), 1..8), 2..7),
    ) {
        let mut world = new_world();
        let mut turn = 0;
        for (visit, deeds) in visits.iter().enumerate() {
            let (side, other) = (visit % 2, 1 - visit % 2);
            for deed in deeds {
                turn += 1;
                let before = rounds(&world.devices[side]);
                world.act(side, deed, turn);
                if let Deed::Import(_) = deed {
                    prop_assert_eq!(rounds(&world.devices[side]), before);
                }
            }
            world.export(side);
            world.import(other, world.files.len() - 1);
            prop_assert_eq!(rounds(&world.devices[other]), rounds(&world.devices[side]));
        }
    }
}
