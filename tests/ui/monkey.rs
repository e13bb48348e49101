//! A seeded monkey: random clicks, keys, pastes, resizes and clock jumps, with a check after each.

use std::collections::{BTreeMap, HashSet};

use hex_chase::chase::{Coach, Difficulty, Play, RoundId, Stage};
use hex_chase::link;
use hex_chase::planes::Plane;
use hex_chase::screens::Launch;
use hex_chase::screens::art;
use hex_chase::store::{Maps, OpenMatches, Profile, Progress, Record, Volume, decode};
use hex_chase::ui::{Event, Key, Point};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::support::{DAY, Disk, Game, LOSS, ROUND, WIN};
use crate::tidy::assert_tidy;

const EVENTS_PER_LAUNCH: usize = 1000;
const DAMAGE: &str = "{";
const WAYS_BACK: [&str; 8] =
    ["Menu", "Back", "OK", "Hex Chase", "菜单", "返回", "知道了", "六边形追击"];
/// Words of the screens that a run must get to.
const SIGHTS: [&str; 19] = [
    "Not playable yet",
    "Making it deeper",
    "Chapter 1",
    "a street of lanterns",
    "Rounds in the graph: 1.",
    "Days in a row: 0 · Best",
    "Moves sketched",
    "Hint 2/3",
    "You escaped!",
    "You were caught",
    "Review: move",
    "Solution: move",
    "No sure escape",
    "Tutorial 2/4",
    "Streak 1",
    "Escape · Day 1",
    "Cross one bridge",
    "Bad link",
    "is damaged",
];
const SIGHTS_OF_PLANES: [&str; 14] = [
    "You win!",
    "You lose",
    "You resigned",
    "They aim at",
    "it overlaps",
    "try a plane",
    "Pass the device",
    "wins!",
    "Layouts left",
    "Time was up",
    "Accuracy",
    "Unfinished",
    "Tutorial · Shots",
    "planes.json is damaged",
];

struct Monkey {
    /// The game that it tends back to.
    likes: link::Game,
    disk: Disk,
    dice: XorShiftRng,
    game: Game,
    /// The bookmark that Back last left.
    left: Option<String>,
    /// The rounds that it has won since the launch, by its own reckoning.
    won: HashSet<(u32, Difficulty)>,
}

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Mostly on a control or a legal move.
    fn point(&mut self) -> Point {
        let all = self.game.frame.narration.targets.clone();
        let targets = if self.below(2) == 0 { all } else { self.game.large_targets() };
        if self.below(4) > 0 {
            return self.pick(&targets).1.centre();
        }
        let [x, y] = [(); 2].map(|()| self.below(1200) as f32 / 1000.0 - 0.1);
        Point::new(x * self.game.size.0, y * self.game.size.1)
    }

    fn key(&mut self) -> Key {
        use Key::*;
        let named = [
            Tab, BackTab, Enter, Space, Escape, Backspace, Delete, Left, Right, Up, Down, Home,
            End, PageUp, PageDown, SelectAll, Undo, Redo,
        ];
        self.pick(&"weadzxrnuhvcmlksqp".chars().map(Letter).chain(named).collect::<Vec<_>>())
    }

    fn text(&mut self) -> String {
        let noise =
            (0..self.below(30)).filter_map(|_| char::from_u32(self.dice.next_u32() % 0x3200));
        let noise = noise.collect();
        let [won, lost, bad] = [WIN, LOSS, "zq"].map(|keys| format!("{ROUND}&moves={keys}"));
        let plain = ["", "", "7", "42", "-1", "Seed: 99", ROUND].map(String::from);
        self.pick(&[&plain[..], &[noise, won, lost, bad, "9".repeat(5000)]].concat())
    }

    /// Left to chance it would hardly ever win, so it often plays the best move.
    fn best_key(&self) -> Option<Key> {
        let play = self.game.table()?;
        let (puzzle, at) = (play.round().puzzle(), play.position());
        let step = Coach::new(puzzle).hint(at)?.step;
        Some(Key::Letter(puzzle.map().direction(at.thief, step)?.key()))
    }

    fn is_in_planes(&self) -> bool {
        self.game.frame.query.as_ref().is_some_and(|query| query.starts_with("game=planes"))
    }

    /// Something that gets on with the game that it likes.
    fn purpose(&mut self) -> Vec<Event> {
        let targets = self.game.frame.narration.targets.clone();
        let click = |name: &str| {
            let at = targets.iter().find(|target| target.0 == name)?.1.centre();
            Some(vec![Event::PointerDown(at), Event::PointerUp(at)])
        };
        let key = |key| vec![Event::Key(key)];
        match (self.likes, self.is_in_planes()) {
            (link::Game::Chase, false) if self.game.offers("Share") && self.below(8) == 0 => {
                key(Key::Letter('r'))
            }
            (link::Game::Chase, false) if self.game.on_panel() && self.below(6) == 0 => {
                vec![Event::FieldContent(0, self.text()), Event::Key(Key::Enter)]
            }
            (link::Game::Chase, false) if self.game.offers("Redo") && self.below(2) == 0 => {
                let [from, by, to] = [(); 3].map(|()| self.pick(&targets).1.centre());
                vec![Event::FingerDown(from), Event::PointerMoved(by), Event::PointerUp(to)]
            }
            (link::Game::Chase, false) if self.game.offers("Calendar") && self.below(2) == 0 => {
                click("Calendar").unwrap_or_default()
            }
            (link::Game::Chase, false) if self.game.offers("More") && self.below(4) == 0 => {
                click("More").unwrap_or_default()
            }
            (link::Game::Chase, false) if self.game.offers("Rated play") => {
                click(self.pick(&["Trail", "Rated play", "Streak", "Editor"])).unwrap_or_default()
            }
            (link::Game::Chase, false) => self
                .best_key()
                .map(key)
                .unwrap_or_else(|| click("New streak").or(click("Go on")).unwrap_or_default()),
            (link::Game::Planes, false) => {
                click("Planes").or(click("More")).unwrap_or(key(Key::Escape))
            }
            (link::Game::Chase, true) => key(Key::Escape),
            _ if self.game.offers("Balanced") && self.below(2) == 0 => key(Key::Letter('n')),
            _ if self.game.offers("A1") && self.game.status().contains("Enter fires") => {
                // It waits for its turn, aims and confirms.
                self.game.settle();
                let cell = click(&self.some_head()).unwrap_or_default();
                [cell.clone(), cell].concat()
            }
            _ if self.game.status().contains("Pass the device") => {
                vec![Event::Text(self.pick(&["1", "2"]).into())]
            }
            _ if self.game.offers("Record") && self.below(2) == 0 => {
                click(self.pick(&["Record", "Two players", "Beginner"])).unwrap_or_default()
            }
            _ if self.game.offers("Stats") => {
                click(self.pick(&["Stats", "Awards", "Matches", "Back"])).unwrap_or_default()
            }
            _ if self.game.offers("中文") || self.game.offers("设置") => key(Key::Letter('l')),
            _ => key(Key::Enter),
        }
    }

    /// It peeks into the stored matches, and takes one of the heads of the last match there.
    fn some_head(&mut self) -> String {
        let file = self.disk.files.borrow().get("planes-open.json").cloned().unwrap_or_default();
        let text = String::from_utf8(file).unwrap();
        let text = text.split("tutorial").next().unwrap_or_default();
        let layouts = text.rsplit("layouts").next().unwrap_or_default().split(['"', ' ']);
        let heads = layouts.filter_map(|word| Some(word.parse::<Plane>().ok()?.head().to_string()));
        self.pick(&heads.take(6).chain(["D8".into()]).collect::<Vec<_>>())
    }

    fn act(&mut self) {
        self.game.now += self.pick(&[0.0, 0.0, 0.016, 0.1, 0.3, 0.6, 0.6, 1.0, 3.0]);
        let (at, key) = (self.point(), self.key());
        let down = self.pick(&[Event::PointerDown(at), Event::FingerDown(at)]);
        let events = match self.below(100) {
            0..22 => vec![down, Event::PointerUp(at)],
            22..54 => self.purpose(),
            54..74 => vec![Event::Key(key)],
            74..78 => vec![Event::KeyRepeat(key)],
            78..88 => vec![self.pick(&[
                down,
                Event::PointerMoved(at),
                Event::PointerUp(at),
                Event::PointerLost,
            ])],
            88 => vec![Event::Text(self.text())],
            89..92 => vec![Event::FieldContent(0, self.text())],
            92 => vec![Event::FieldFocus((at.x > 200.0).then_some(0))],
            93 if self.below(2) == 0 => vec![self.pick(&[-300.0, 40.0, 900.0].map(Event::Wheel))],
            93 => vec![self.pick(&[Event::Copied(at.x > 200.0), Event::Stored])],
            94 => self.travel(),
            _ => {
                self.disturb();
                vec![]
            }
        };
        self.game.send(events);
    }

    /// The browser's Back, or its Forward to where that last left.
    fn travel(&mut self) -> Vec<Event> {
        let here = self.game.frame.bookmark.clone();
        let is_ahead = |it: &mut String| it.lines().count() == here.lines().count() + 1;
        if let Some(ahead) = self.left.take_if(is_ahead) {
            return vec![Event::Went(ahead)];
        }
        let back = here.rsplit_once('\n').map(|(earlier, _)| Event::Went(earlier.to_owned()));
        self.left = Some(here);
        Vec::from_iter(back)
    }

    fn disturb(&mut self) {
        match self.below(9) {
            0 => self.game.now += self.pick(&[60.0, DAY, 400.0 * DAY]),
            1 => self.game.utc += self.pick(&[-DAY, DAY, -3600.0, -1e10, 1e10, 1e13]),
            2 => self.game.size = self.pick(&[(0.0, 0.0), (9000.0, 1.0), (200.0, 200.0)]),
            3 => self.game.host.reduced_motion ^= true,
            4 => self.game.host.touch_screen ^= true,
            5 => self.game.host.larger_text = self.pick(&[0, 0, 12, 50]),
            _ => self.game.size = (320.0 + self.below(900) as f32, 240.0 + self.below(900) as f32),
        }
    }

    /// Only the walk of a sketch makes several moves at once.
    fn check(&mut self, before: Option<Play>, was_sketching: bool) {
        let (game, status) = (&self.game, self.game.status());
        if let (Some(before), Some(now)) = (before, game.table())
            && now.is_solved()
            && before.round() == now.round()
            && (was_sketching || before.moves().len() + 1 == now.moves().len())
            && !matches!(now.round().id(), RoundId::Lesson(_))
            && !game.frame.bookmark.contains(r#""mode":"TryOut""#)
        {
            self.won.insert((now.round().seed(), now.round().puzzle().difficulty()));
        }

        let is_moving = game.frame.wake == Some(game.now);
        let count = |&(text, _): &(&str, _)| {
            text.strip_prefix("Wins: ").or(text.strip_prefix("成功次数："))?.parse::<usize>().ok()
        };
        if let Some(shown) = game.texts().iter().find_map(count) {
            let is_arriving = is_moving && shown + 1 == self.won.len();
            assert!(shown == self.won.len() || is_arriving, "not {}: {status}", self.won.len());
        }
        let has_way_back = game.on_panel() || WAYS_BACK.iter().any(|name| game.offers(name));
        // An ending's only way leads on, to the map.
        let has_way_back = has_way_back || game.screens().last() == Some(&"chase-ending");
        assert!(has_way_back || is_moving, "a dead end: {status}");

        // Beside a side's own three, only wrecks and a result show planes.
        let wrecks =
            status.split("Destroyed ").find_map(|rest| rest.split_once(", lost")?.0.parse().ok());
        if let Some::<usize>(wrecks) = wrecks.filter(|_| status.contains("Enter fires")) {
            assert!(game.drawn(art::PLANE).len() <= 3 + wrecks, "a plane shows: {status}");
        }

        let (w, h) = game.size;
        let is_supported = [(320.0, 440.0), (480.0, 320.0), (540.0, 240.0)]
            .iter()
            .any(|least| w >= least.0 && h >= least.1);
        if is_supported && !is_moving {
            assert_tidy(game);
        }
    }

    /// The ways back must also work.
    fn go_home(&mut self) {
        self.game.size = (960.0, 680.0);
        self.game.send([Event::PointerLost]);
        for _ in 0..12 {
            self.game.settle();
            match WAYS_BACK.into_iter().find(|name| self.game.offers(name)) {
                _ if self.game.on_panel() => return,
                Some(name) if self.below(2) == 0 => self.game.choose(name),
                _ => self.game.press(Key::Escape),
            }
        }
        panic!("no way leads back from: {}", self.game.status());
    }
}

/// Every file that the game has saved opens again, and one that was damaged for it is as it was.
fn assert_all_sound(disk: &Disk, (file, damage): (&str, Option<&str>)) {
    let files = disk.files.borrow().clone();
    assert!(
        damage.is_none_or(|damage| files[file] == damage.as_bytes()),
        "it has overwritten {file}"
    );
    for (name, content) in files.iter().filter(|(name, _)| damage.is_none() || *name != file) {
        let flaw = match name.split(['-', '.']).collect::<Vec<_>>()[..] {
            ["planes", "open", ..] => decode::<OpenMatches>(content).err(),
            ["planes", "old", ..] => decode::<Volume>(content).err(),
            ["planes", ..] => decode::<Record>(content).err(),
            ["chase", ..] => decode::<Progress>(content).err(),
            ["maps", ..] => decode::<Maps>(content).err(),
            ["packs", ..] => decode::<hex_chase::store::Packs>(content).err(),
            ["results", ..] => decode::<hex_chase::store::Results>(content).err(),
            _ => decode::<Profile>(content).err(),
        };
        assert_eq!(flaw, None, "it has saved a bad {name}");
    }
}

fn run(likes: link::Game, launches: u64) {
    let (sights, file) = match likes {
        link::Game::Chase => (&SIGHTS[..], "profile.json"),
        link::Game::Planes => (&SIGHTS_OF_PLANES[..], "planes.json"),
    };
    let (mut disk, mut seen, mut wins) = (Disk::default(), BTreeMap::new(), 0);
    for seed in 0..launches {
        match seed % 10 {
            0 => disk = Disk::default(),
            // The monkey seldom finds this option by itself.
            1 if likes == link::Game::Planes => {
                disk.put(file, r#"{"version":2,"options":{"limit":10}}"#)
            }
            4 => disk.put(file, DAMAGE),
            _ => disk.is_full.set(seed % 10 == 9),
        }
        let mut game = Game::visiting(Launch { entropy: seed, ..disk.launch() }, "?lang=en", None);
        // The monkey seldom gets a playable map into the editor by itself.
        if likes == link::Game::Chase && seed % 20 == 10 {
            game.choose_all(&["Start game", "Menu", "Editor", "From the last round"]);
        }
        // It seldom solves a daily or a chapter's last round either, so another window does.
        if likes == link::Game::Chase && seed % 10 == 2 {
            Game::after(disk.launch(), &["Daily", "Easy"]).solve();
            Game::visiting(disk.launch(), &format!("?{}", Stage::at(0, 11).id()), None).solve();
            game.choose_all(&["Trail", "Chapter 1", "The chapter's ending"]);
        }
        let mut monkey = Monkey {
            likes,
            disk: disk.clone(),
            dice: XorShiftRng::seed_from_u64(seed),
            game,
            left: None,
            won: HashSet::new(),
        };
        for _ in 0..EVENTS_PER_LAUNCH {
            let before = monkey.game.table().cloned();
            let was_sketching = ["Walk it", "照此走"].iter().any(|it| monkey.game.offers(it));
            monkey.act();
            monkey.check(before, was_sketching);
            let status = monkey.game.status();
            for sight in
                sights.iter().filter(|sight| status.contains(*sight) || monkey.game.shows(sight))
            {
                *seen.entry(sight).or_insert(0) += 1;
            }
        }
        monkey.go_home();
        assert_all_sound(&disk, (file, (seed % 10 >= 4).then_some(DAMAGE)));
        wins += monkey.won.len();
    }
    println!("{wins} escapes; frames that showed: {seen:?}");
    assert_eq!(seen.len(), sights.len(), "the monkey saw only {seen:?}");
}

#[test]
fn forty_thousand_events() {
    run(link::Game::Chase, 40);
}

#[test]
fn twenty_thousand_events_in_planes() {
    run(link::Game::Planes, 20);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_events() {
    run(link::Game::Chase, 1000);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_events_in_planes() {
    run(link::Game::Planes, 1000);
}
