//! A seeded monkey: random clicks, keys, pastes, resizes and clock jumps, with a check after each.

use std::collections::{BTreeMap, HashSet};

use hex_chase::chase::{Coach, Difficulty, Outcome, Play};
use hex_chase::ui::{Event, Key, Launch, Point};
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::support::{DAY, Disk, Game, LOSS, ROUND, WIN};
use crate::tidy::assert_tidy;

const EVENTS_PER_LAUNCH: usize = 1000;
const WAYS_BACK: [&str; 6] = ["Menu", "Back", "OK", "菜单", "返回", "知道了"];
/// Words of the screens that a run must get to.
const SIGHTS: [&str; 13] = [
    "You escaped!",
    "You were caught",
    "Review: move",
    "Solution: move",
    "No sure escape",
    "Your round is back",
    "Tutorial 2/3",
    "Streak 1",
    "Daily 1/3",
    "Cross one bridge",
    "Bad link",
    "is damaged",
    "Already counted",
];

struct Monkey {
    dice: XorShiftRng,
    game: Game,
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
        let targets = self.game.frame.narration.targets.clone();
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
            End, SelectAll, Undo,
        ];
        self.pick(&"weadzxrnuhvcmlksq".chars().map(Letter).chain(named).collect::<Vec<_>>())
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

    fn act(&mut self) {
        self.game.now += self.pick(&[0.0, 0.0, 0.016, 0.1, 0.3, 0.6, 0.6, 1.0, 3.0]);
        let (at, key) = (self.point(), self.key());
        let down = self.pick(&[Event::PointerDown(at), Event::FingerDown(at)]);
        let events = match self.below(100) {
            0..22 => vec![down, Event::PointerUp(at)],
            22..54 => self.best_key().map(Event::Key).into_iter().collect(),
            54..74 => vec![Event::Key(key)],
            74..78 => vec![Event::KeyRepeat(key)],
            78..88 => vec![self.pick(&[
                down,
                Event::PointerMoved(at),
                Event::PointerUp(at),
                Event::PointerLost,
            ])],
            88 => vec![Event::Text(self.text())],
            89..92 => vec![Event::FieldContent(self.text())],
            92 => vec![Event::FieldFocus(at.x > 200.0)],
            93 => vec![Event::Copied(at.x > 200.0)],
            _ => {
                self.disturb();
                vec![]
            }
        };
        self.game.send(events);
    }

    fn disturb(&mut self) {
        match self.below(8) {
            0 => self.game.now += self.pick(&[60.0, DAY, 400.0 * DAY]),
            1 => self.game.utc += self.pick(&[-DAY, DAY, -3600.0, -1e10, 1e10, 1e13]),
            2 => self.game.size = self.pick(&[(0.0, 0.0), (9000.0, 1.0), (200.0, 200.0)]),
            3 => self.game.host.reduced_motion ^= true,
            4 => self.game.host.touch_screen ^= true,
            _ => self.game.size = (320.0 + self.below(900) as f32, 240.0 + self.below(900) as f32),
        }
    }

    fn check(&mut self, before: Option<Play>) {
        let (game, status) = (&self.game, self.game.status());
        if let (Some(before), Some(now)) = (before, game.table())
            && now.outcome() == Some(Outcome::Escaped)
            && (before.round(), before.moves().len() + 1) == (now.round(), now.moves().len())
            // A lesson's map is smaller than any real one.
            && now.round().puzzle().map().cells().len() >= 20
        {
            self.won.insert((now.round().seed(), now.round().puzzle().difficulty()));
        }

        let is_moving = game.frame.wake == Some(game.now);
        let count = |&(text, _): &(&str, _)| {
            text.strip_prefix("Escapes: ")
                .or(text.strip_prefix("成功次数："))?
                .parse::<usize>()
                .ok()
        };
        if let Some(shown) = game.texts().iter().find_map(count) {
            let is_arriving = is_moving && shown + 1 == self.won.len();
            assert!(shown == self.won.len() || is_arriving, "not {}: {status}", self.won.len());
        }
        let has_way_back = game.on_panel() || WAYS_BACK.iter().any(|name| game.offers(name));
        assert!(has_way_back || is_moving, "a dead end: {status}");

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
        for _ in 0..8 {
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

fn run(launches: u64) {
    let (mut disk, mut seen, mut wins) = (Disk::default(), BTreeMap::new(), 0);
    for seed in 0..launches {
        match seed % 10 {
            0 => disk = Disk::default(),
            4 => disk.put("profile.json", "{"),
            _ => disk.refuses_writing = seed % 10 == 9,
        }
        let game = Game::visiting(Launch { entropy: seed, ..disk.launch() }, "?lang=en", None);
        let mut monkey =
            Monkey { dice: XorShiftRng::seed_from_u64(seed), game, won: HashSet::new() };
        for _ in 0..EVENTS_PER_LAUNCH {
            let before = monkey.game.table().cloned();
            monkey.act();
            monkey.check(before);
            let status = monkey.game.status();
            for sight in SIGHTS
                .into_iter()
                .filter(|sight| status.contains(sight) || monkey.game.shows(sight))
            {
                *seen.entry(sight).or_insert(0) += 1;
            }
        }
        monkey.go_home();
        wins += monkey.won.len();
    }
    println!("{wins} escapes; frames that showed: {seen:?}");
    assert_eq!(seen.len(), SIGHTS.len(), "the monkey saw only {seen:?}");
}

#[test]
fn forty_thousand_events() {
    run(40);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_events() {
    run(1000);
}
