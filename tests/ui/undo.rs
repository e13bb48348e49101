//! Undo.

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
    game.assert_shows(&["You escaped!", "Wins: 1"]);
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
fn undo_at_the_start_leaves_the_round_on_the_table() {
    for before in ["zen", "zer", &format!("{WIN}n"), &format!("{WIN}r")] {
        let mut game = after(before);
        let play = game.play().clone();
        game.keys("uu");
        game.assert_shows(&["You are at the start"]);
        assert!(game.play() == &play && game.moves() == 0, "{before}");
    }
}

#[test]
fn a_held_button_runs_back_from_a_loss() {
    let mut game = after(LOSS);
    game.send([Event::FingerDown(game.find("Undo"))]);
    (0..20).for_each(|_| game.wait(0.1));
    assert_eq!((game.seed(), game.moves()), (482_913, 0));
}
