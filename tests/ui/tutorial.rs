//! The lessons.

use hex_chase::chase::{Approach, Coach, Plan, Stage};
use hex_chase::ui::{Event, Key};

use crate::support::{Disk, Game, heading};

fn begun(disk: &Disk) -> Game {
    let mut game = Game::visiting(disk.launch(), "?lang=en&difficulty=normal", None);
    game.click("Tutorial");
    game
}

fn is_offered(disk: &Disk) -> bool {
    let game = Game::new(disk.launch());
    assert!(game.on_panel());
    game.offers("开始闯关：新手教程")
}

#[test]
fn the_lessons_answer_each_move_count_for_nothing_and_lead_onto_the_trail() {
    let disk = Disk::default();
    let mut game = begun(&disk);
    for (keys, words) in [
        ("", "Pick a lit cell"),
        ("d", "You can only move to a linked cell"),
        ("e", "Touching is not enough"),
        ("dx", "a step for each of yours"),
        ("n", "always steps towards you"),
        ("x", "one bridge away from him"),
        ("dde", "shortest way may not be safe"),
        ("n", "He covers both ways"),
        ("z", "turn back"),
        ("e", "Keep ahead of him"),
        ("ed", "He is behind you"),
        ("xdn", "steps sideways, not closer"),
        ("a", "He strayed, and came no closer"),
    ] {
        game.keys(keys);
        game.assert_says(&[words, "Wins: 0"]);
        assert_eq!(game.frame.query.as_deref(), Some("difficulty=normal&lang=en"));
    }
    assert!(is_offered(&disk));
    game.keys("aae");
    assert!(game.stars() == 0 && !is_offered(&disk));
    game.assert_shows(&["Tutorial 4/4", "You escaped!", "Wins: 0"]);
    game.click("Start the trail");
    game.assert_says(&["Chapter 1 · Rooftops", "night pearl"]);
    game.press(Key::Enter);
    assert_eq!(game.play().round(), &Stage::at(0, 0).round());
}

#[test]
fn a_lesson_can_be_lost_retried_skipped_and_left() {
    let mut game = begun(&Disk::default());
    game.click("Skip");
    game.keys("d");
    game.assert_shows(&["You were caught", "Tutorial 2/4"]);
    game.click("Retry");
    game.assert_says(&["always steps towards you"]);
    game.press(Key::Escape);
    game.click("Resume");
    game.assert_shows(&["Tutorial 2/4"]);
}

#[test]
fn it_speaks_of_the_device_in_hand() {
    for (is_touch, by_key, words) in [
        (true, false, ["Tap a lit cell", "Hold a lit cell"]),
        (false, false, ["Pick a lit cell", "Point at a lit cell"]),
        (false, true, ["Press W E A D Z X", "Press ← →"]),
    ] {
        let mut game = begun(&Disk::default());
        game.host.touch_screen = is_touch;
        for words in [words[0], words[1], "", words[1]] {
            game.send(by_key.then_some(Event::Key(Key::Home)));
            game.assert_says(&[words]);
            game.choose("Skip");
        }
    }
}

/// Every line of up to so many more moves.
fn check_advice(game: &mut Game, moves: usize, seen: &mut Vec<&str>) {
    let play = game.play().clone();
    let (puzzle, at) = (play.round().puzzle(), play.position());
    let (hint, map) = (Coach::new(puzzle).hint(at).map(|it| it.step), puzzle.map());
    let came_from = play.positions().nth(play.moves().len().wrapping_sub(1)).map(|it| it.thief);
    let is_nearer =
        |to| hint.is_some_and(|step| map.distance(step, to) < map.distance(at.thief, to));
    let is_clear =
        hint.is_some_and(|step| step == puzzle.exit() || map.distance(step, at.guard) > 1);
    for (words, agrees) in [
        ("no sure escape", hint.is_none()),
        ("turn back", hint == came_from),
        (
            "First go",
            hint.is_some_and(|step| {
                game.status().contains(&format!("First go {},", heading(map, at.thief, step)))
            }),
        ),
        ("Keep ahead", hint.is_some() && hint != came_from && !is_nearer(at.guard)),
        (
            "Run for the gate",
            is_nearer(puzzle.exit()) && Plan::of(&play).unwrap().approach == Approach::Run,
        ),
        ("Never stop just one bridge away", is_clear),
        ("safe whatever he does", is_clear),
    ] {
        if game.status().contains(words) {
            assert!(agrees, "{words:?} after {:?}", play.moves());
            seen.extend((!seen.contains(&words)).then_some(words));
        }
    }
    for step in play.legal_moves().iter().filter(|&step| moves > 0 && step != puzzle.exit()) {
        game.click_cell(step);
        if game.play().outcome().is_none() {
            check_advice(game, moves - 1, seen);
        }
        game.keys("u");
    }
}

#[test]
fn no_advice_contradicts_the_hint_wherever_the_player_goes() {
    let (mut game, mut seen) = (begun(&Disk::default()), Vec::new());
    for _ in 0..4 {
        check_advice(&mut game, 12, &mut seen);
        game.choose("Skip");
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}
