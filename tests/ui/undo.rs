//! Undo, and taking a new round back.

use hex_chase::screens::art;
use hex_chase::ui::{Event, Key};

use crate::support::{Game, LOSS, ROUND, WIN};

fn after(keys: &str) -> Game {
    let mut game = Game::at(ROUND);
    game.keys(keys);
    game
}

/// Holds a key for three seconds, with a keyboard's slow first repeat.
fn hold(game: &mut Game, key: Key) {
    game.send([Event::Key(key)]);
    game.wait(0.66);
    for _ in 0..60 {
        game.send([Event::KeyRepeat(key)]);
        game.wait(0.04);
    }
}

#[test]
fn three_keys_and_a_button_take_back_a_move_and_its_reply() {
    let mut game = after("zeddd");
    let whole = game.play().clone();
    for key in [Key::Letter('u'), Key::Backspace, Key::Undo] {
        game.press(key);
    }
    game.click("Undo");
    assert_eq!(game.play().position(), whole.position_after(1));
    assert_eq!(game.cells_under(game.guard()), [whole.position_after(1).guard]);
    assert!(game.frame.query.as_ref().unwrap().ends_with("moves=z"));
    game.keys("eddd");
    assert_eq!(game.play(), &whole);
}

#[test]
fn a_loss_can_be_undone_even_during_its_slide_and_an_escape_cannot() {
    let mut game = after(LOSS);
    game.click("Undo");
    game.assert_shows(&["Your turn", "Hard · Moves 2 · Par 8"]);
    game.send([Event::Key(Key::Letter('x'))]);
    game.wait(0.1);
    game.send(['u', 'u', 'a'].map(|key| Event::Key(Key::Letter(key))));
    game.settle();
    assert!(game.frame.query.as_ref().unwrap().ends_with("moves=da"));
    assert_eq!(game.cells_under(art::THIEF), [game.play().position().thief]);

    let game = after(&format!("{WIN}u"));
    game.assert_shows(&["You escaped!", "Escapes: 1"]);
}

#[test]
fn quick_presses_each_count() {
    let mut game = after("zeddd");
    let button = game.find("Undo");
    (0..2).for_each(|_| game.click_at(button));
    game.send([Event::Key(Key::Backspace), Event::Key(Key::Backspace)]);
    assert_eq!(game.moves(), 1);
}

#[test]
fn a_held_or_drummed_undo_stops_at_the_start_of_the_round() {
    let ways: [fn(&mut Game); 4] = [
        |game| hold(game, Key::Backspace),
        |game| hold(game, Key::Undo),
        |game| {
            for _ in 0..9 {
                game.click_at(game.find("Undo"));
                game.wait(0.2);
            }
        },
        |game| {
            let button = game.find("Undo");
            game.send([Event::FingerDown(button)]);
            (0..20).for_each(|_| game.wait(game.frame.wake.unwrap() - game.now + 0.1));
            game.send([Event::PointerUp(button)]);
        },
    ];
    for undo in ways {
        let mut game = after("zen");
        let seed = game.seed();
        for position in &game.play().round().solution()[..3] {
            game.click_cell(position.thief);
        }
        undo(&mut game);
        assert_eq!((game.seed(), game.moves()), (seed, 0));
    }
}

#[test]
fn a_slipped_new_round_or_retry_is_taken_back_with_no_loss_of_stars() {
    let slips: [fn(&mut Game); 6] = [
        |game| game.keys("n"),
        |game| game.keys("nn"),
        |game| {
            game.keys("n");
            game.click_cell(game.play().round().solution()[0].thief);
            game.keys("u");
        },
        |game| game.keys("r"),
        |game| game.click("New round"),
        |game| ["Menu", "Start game"].into_iter().for_each(|name| game.click(name)),
    ];
    for slip in slips {
        let mut game = after(&WIN[..3]);
        let left = game.play().clone();
        slip(&mut game);
        game.assert_shows(&["Undo brings your last round back"]);
        hold(&mut game, Key::Letter('u'));
        assert_eq!(game.play(), &left, "a held key goes no further");
        game.keys(&WIN[3..]);
        assert_eq!(game.stars(), 3);
    }
}

#[test]
fn a_result_that_was_left_too_soon_comes_back_and_counts_once() {
    let mut game = after(&format!("{WIN}nu"));
    game.assert_shows(&["You escaped!", "Escapes: 1", "Share"]);
    assert_eq!(game.stars(), 3);
    game.keys("ru");
    game.assert_shows(&["You escaped!", "Escapes: 1"]);
}

#[test]
fn a_round_that_the_player_has_settled_into_is_not_lost_to_one_undo_too_many() {
    for (before, moves) in [(format!("{WIN}n"), 1), ("zn".to_owned(), 4)] {
        let mut game = after(&before);
        let seed = game.seed();
        for position in &game.play().round().solution()[..moves] {
            game.click_cell(position.thief);
        }
        game.keys("uuuuuu");
        game.assert_shows(&["You are at the start", &format!("Seed: {seed}")]);
    }
}

#[test]
fn a_slip_long_after_a_new_round_brings_that_round_back() {
    let mut game = after("zn");
    let studied = game.seed();
    game.wait(10.0);
    game.keys("nu");
    assert_eq!(game.seed(), studied);
}

#[test]
fn a_held_button_runs_back_from_a_loss_and_a_slow_press_takes_a_slip_back() {
    for (keys, moves) in [(LOSS, 0), ("zen", 2)] {
        let mut game = after(keys);
        game.send([Event::FingerDown(game.find("Undo"))]);
        (0..20).for_each(|_| game.wait(0.1));
        assert_eq!((game.seed(), game.moves()), (482_913, moves));
    }
}
