//! The editor, by mouse, finger and keys.

use std::cell::Cell;

use hex_chase::chase::{Depth, Draft, MapCode, Outcome};
use hex_chase::screens::Launch;
use hex_chase::screens::art;
use hex_chase::screens::chase::words::Making;
use hex_chase::ui::{Context, Event, Key, Language, Point};

use crate::sketch::{DEEP, DEEP_WIN};
use crate::support::{Disk, Game, ROUND, WIN, launch};

/// A row of the field, and a turn in it.
type Space = (u8, u8);

const RING: [Space; 10] =
    [(3, 2), (3, 3), (3, 4), (3, 5), (4, 5), (5, 4), (5, 3), (5, 2), (4, 2), (3, 2)];

impl Game {
    pub fn in_editor(launch: Launch) -> Self {
        Self::after(launch, &["Editor", "New map"])
    }

    pub fn draft(&self) -> Draft {
        let place = self.frame.bookmark.lines().find_map(|it| it.strip_prefix("chase-editor "));
        place.unwrap().to_owned().try_into().unwrap()
    }

    fn space(&self, (row, turn): Space) -> Point {
        self.target(&format!("Row {row}, space {turn}:")).centre()
    }

    pub fn tap_space(&mut self, space: Space) {
        let at = self.space(space);
        self.send([Event::FingerDown(at), Event::PointerUp(at)]);
    }

    fn stroke(&mut self, spaces: &[Space]) {
        let points = Vec::from_iter(spaces.iter().map(|&it| self.space(it)));
        self.send([Event::FingerDown(points[0])]);
        points.iter().for_each(|&at| self.send([Event::PointerMoved(at)]));
        self.send([Event::PointerUp(points[points.len() - 1])]);
    }

    /// Nine cells in a loop, with the gate at the end of a tail.
    pub fn draw_a_ring(&mut self) {
        self.stroke(&RING);
        self.stroke(&[(5, 3), (6, 3), (6, 4)]);
        for (piece, space) in [("Thief", (3, 3)), ("Guard", (5, 4)), ("Gate", (6, 4))] {
            self.choose(piece);
            self.tap_space(space);
        }
    }

    fn counts(&self) -> (usize, usize) {
        (self.draft().cell_count(), self.draft().bridges().count())
    }

    fn sight(&self) -> Option<u16> {
        Depth::of(&self.draft().puzzle().unwrap()).sight
    }
}

fn from_a_won_round(launch: Launch) -> Game {
    let mut game = Game::visiting(launch, ROUND, None);
    game.keys(WIN);
    game.choose_all(&["Menu", "Editor", "From the last round"]);
    game
}

#[test]
fn it_says_what_is_missing_and_grades_each_change_in_the_same_frame() {
    let mut game = Game::in_editor(launch());
    game.assert_says(&["An empty map"]);
    game.tap_space((1, 1));
    game.stroke(&RING);
    game.assert_says(&[
        "Not playable yet",
        "Missing: the thief, the guard, the gate. Cells that need a bridge (×): 1.",
    ]);
    assert_eq!(game.sprites(art::CROSS)[0].centre(), game.space((1, 1)));
    for button in ["Try it", "Share", "Solution", "Make it deeper"] {
        game.choose(button);
        game.assert_says(&["The map is not playable yet"]);
    }
    game.tap_space((1, 1));
    game.draw_a_ring();
    let round = hex_chase::chase::Round::of_code(game.draft().code().unwrap()).unwrap();
    game.assert_says(&[&format!("Sure escape · Par {}", round.par()), "Ideas: Lure."]);

    game.choose("Cells");
    game.tap_space((4, 5));
    game.assert_says(&["No sure escape"]);
    game.choose("Share");
    game.assert_says(&["It needs a sure escape first"]);
    assert!(game.copied.is_empty());
}

#[test]
fn a_bridge_goes_by_a_tap_on_its_gap_by_taps_on_its_ends_or_by_a_stroke() {
    let mut game = Game::in_editor(launch());
    // A quick stroke jumps over the spaces between its ends.
    game.stroke(&[(4, 1), (4, 4)]);
    assert_eq!(game.counts(), (4, 3));
    let gap = game.space((4, 1)).towards(game.space((4, 2)), 0.5);
    for bridges in [2, 3] {
        game.click_at(gap);
        assert_eq!(game.counts(), (4, bridges));
    }
    game.choose("Bridges");
    [(4, 3), (4, 4), (3, 4)].into_iter().for_each(|space| game.tap_space(space));
    assert_eq!(game.counts(), (5, 3));
    // The first bridge of a stroke decides, so going back over it builds none.
    game.stroke(&[(4, 1), (4, 2), (4, 3), (4, 2)]);
    assert_eq!(game.counts(), (5, 1));
}

#[test]
fn a_dragged_piece_leaves_no_trail_and_the_limits_are_told() {
    let mut game = Game::in_editor(launch());
    game.choose("Thief");
    game.stroke(&[(4, 1), (4, 2), (4, 3)]);
    assert_eq!(game.counts(), (1, 0));
    game.choose("Gate");
    game.tap_space((4, 3));
    game.assert_says(&["The thief cannot share a cell"]);
    game.choose("Cells");
    game.stroke(&[
        (1, 1),
        (1, 4),
        (2, 5),
        (2, 1),
        (3, 1),
        (3, 6),
        (4, 7),
        (4, 1),
        (5, 1),
        (5, 6),
        (6, 5),
        (6, 1),
    ]);
    game.tap_space((7, 1));
    game.assert_says(&["A map has at most 30 cells"]);
    assert_eq!(game.counts().0, 30);
}

#[test]
fn keys_alone_make_a_map_and_play_it() {
    let mut game = Game::in_editor(launch());
    for keys in ["b ", "d ", "d ", "g ", "aat ", "ao ", "b ", "d ", "r"] {
        for key in keys.chars() {
            game.press(if key == ' ' { Key::Space } else { key.into() });
        }
    }
    game.assert_says(&[
        "Sure escape · Par 1",
        "The thief can simply run.",
        "Row 4, space 4: a cell; Thief",
    ]);
    for key in [Key::Up, Key::Up, Key::Down, Key::Down, Key::Right, Key::Right, Key::Delete] {
        game.press(key);
    }
    game.assert_says(&["Missing: the guard"]);
    game.press(Key::Undo);
    game.press(Key::Enter);
    game.keys("a");
    game.assert_says(&["You escaped!", "My map", "In 1 move · Par 1"]);
    assert_eq!(game.guard(), art::SLEEPY_GUARD);
}

#[test]
fn undo_and_redo_go_through_every_step_and_a_stroke_is_one() {
    let mut game = Game::in_editor(launch());
    game.draw_a_ring();
    game.choose("Difficulty: Hard");
    let mut states = vec![game.draft()];
    for _ in 0..6 {
        game.choose("Undo");
        states.push(game.draft());
    }
    assert_eq!(states.pop(), Some(Draft::default()));
    game.choose("Undo");
    game.assert_says(&["There is nothing to undo"]);
    for &state in states[2..].iter().rev() {
        game.press(Key::Redo);
        assert_eq!(game.draft(), state);
    }
    game.tap_space((1, 1));
    game.choose("Redo");
    game.assert_says(&["There is nothing to redo"]);
}

#[test]
fn a_draft_outlives_a_reload_and_a_closed_tab_and_with_no_storage_still_a_reload() {
    for disk in [Disk::default(), Disk::full()] {
        let mut game = Game::in_editor(disk.launch());
        game.draw_a_ring();
        assert_eq!(game.reloaded(disk.launch()).draft(), game.draft());
        assert_eq!(game.status().contains("Not saved"), disk.is_full.get());
        if !disk.is_full.get() {
            let mut later = Game::after(disk.launch(), &["Editor", "Go on editing"]);
            assert_eq!(later.draft(), game.draft());
            later.choose("Undo");
            later.assert_says(&["Missing: the gate"]);
        }
    }
}

#[test]
fn the_solution_shows_only_on_request_and_a_try_and_a_link_give_that_round() {
    let mut game = Game::visiting(Launch { site: "https://a.org/".into(), ..launch() }, DEEP, None);
    game.keys(DEEP_WIN);
    let id = game.play().round().id();
    game.choose_all(&["Menu", "Editor", "From the last round"]);
    game.assert_says(&["Par 10", "A player must see 4 moves ahead. Ideas: Lure, Fork."]);
    assert!(
        game.sprites(hex_chase::ui::Sprite::LINE).is_empty()
            && !game.status().contains("Solution:")
    );
    game.choose("Solution");
    game.assert_says(&["Solution: up-right; right; right; down-left"]);
    assert!(!game.sprites(hex_chase::ui::Sprite::LINE).is_empty());

    game.choose("Share");
    assert!(game.copied[0].ends_with(&format!("\nhttps://a.org/?{id}")), "{:?}", game.copied);
    assert_eq!(Game::at(&game.copied[0]).play().round().id(), id);
    game.choose("Try it");
    assert!(game.offers("Edit") && !game.offers("New round"));
    game.finish(Outcome::Escaped);
    game.choose("Edit");
    assert_eq!(game.screens(), ["chase", "chase-maps", "chase-editor"]);
}

#[test]
fn a_new_start_leaves_the_old_draft_one_undo_away_and_the_waiting_round_waiting() {
    let mut game = Game::at(ROUND);
    game.keys("ze");
    let code = MapCode::of(game.play().round().puzzle());
    game.choose_all(&["Menu", "Editor", "New map"]);
    game.draw_a_ring();
    let ring = game.draft();
    game.choose_all(&["Try it", "Menu", "Back"]);
    game.choose("From the last round");
    game.assert_says(&["Undo brings your last draft back"]);
    assert_eq!(game.draft().code(), code);
    game.choose("Undo");
    assert_eq!(game.draft(), ring);

    game.choose_all(&["Back", "Back", "Resume"]);
    game.keys(&WIN[2..]);
    game.assert_says(&["You escaped!", "Stars: 3 of 3"]);
}

#[test]
fn it_gives_away_no_round_that_a_streak_or_a_rating_hangs_on() {
    for names in [["Streak", "New streak"], ["Rated play", "Next round"]] {
        let mut game = Game::after(launch(), &names);
        game.choose("Menu");
        game.go_to("chase\nchase-maps");
        assert!(game.offers("New map") && !game.offers("From the last round"));
    }
}

#[test]
fn making_it_deeper_shows_the_map_changing_ends_by_itself_and_is_one_undo() {
    let mut game = from_a_won_round(launch());
    let (before, sight) = (game.draft(), game.sight());
    game.keys("p");
    let mut pictures = Vec::new();
    while game.offers("Stop") {
        assert_eq!(game.frame.wake, Some(game.now));
        pictures.push(game.sprites(art::BRIDGE));
        game.wait(0.25);
    }
    pictures.dedup();
    assert!(pictures.len() > 5 && game.sight() > sight, "{}", pictures.len());
    game.assert_says(&[&format!("Now a player must see {} moves ahead.", game.sight().unwrap())]);
    game.choose("Undo");
    assert_eq!(game.draft(), before);
}

#[test]
fn stop_back_and_a_tap_keep_the_deepest_so_far_and_undo_keeps_nothing() {
    for (name, is_kept) in
        [("Stop", true), ("Row 1, space 1", true), ("Back", true), ("Undo", false)]
    {
        let disk = Disk::default();
        let mut game = from_a_won_round(disk.launch());
        let (before, sight) = (game.draft(), game.sight());
        game.choose_all(&["Make it deeper", "Bridges"]);
        game.assert_says(&["Making it deeper", "deepest so far", "Tap between two cells"]);
        game.choose(name);
        assert!(!game.offers("Stop"));
        let later = Game::after(disk.launch(), &["Editor", "Go on editing"]);
        assert_eq!((later.sight() > sight, later.draft() != before), (is_kept, is_kept), "{name}");
    }
}

#[test]
fn the_tip_tells_of_the_solution_only_while_that_is_drawn() {
    let mut game = from_a_won_round(launch());
    for (name, is_drawn) in [("Solution", true), ("Make it deeper", false), ("Stop", true)] {
        game.choose(name);
        assert_eq!(!game.sprites(hex_chase::ui::Sprite::LINE).is_empty(), is_drawn, "{name}");
        let has_tip = game.texts().iter().any(|line| line.0.starts_with("Gold is the thief"));
        assert_eq!(has_tip, is_drawn, "{name}");
    }
}

#[test]
fn one_move_is_singular_in_any_phrase() {
    let cx = Context::plain(Language::English);
    for (sight, words) in [(1, "see 1 move ahead"), (11, "see 11 moves ahead")] {
        assert!(cx.fill(Making::Deepened, &[&sight]).contains(words));
    }
}

#[test]
fn another_guard_ends_the_climb_and_shows_his_own_grades() {
    let mut game = from_a_won_round(launch());
    game.choose_all(&["Make it deeper", "Difficulty"]);
    assert!(!game.offers("Stop") && !game.status().contains("Now a player"));
}

#[test]
fn on_a_slow_device_a_frame_gives_the_climb_only_its_slice() {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    // Each step seems to take a hundredth of a second.
    let stopwatch = || f64::from(READINGS.replace(READINGS.get() + 1)) * 0.01;
    let mut game = from_a_won_round(Launch { stopwatch, ..launch() });
    let before = game.draft();
    game.send([Event::Key('p'.into())]);
    READINGS.set(0);
    game.wait(5.0);
    assert_eq!((READINGS.get(), game.draft()), (4, before));
    game.assert_says(&["Nothing deeper was found"]);
}
