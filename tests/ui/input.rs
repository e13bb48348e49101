//! Input means what the player did: when he did it, and on his own keyboard.

use hex_chase::ui::{Event, Key, Point};

use crate::support::{Game, LOSS, ROUND};

fn placed(place: char, key: Option<Key>) -> Event {
    Event::Placed { place: Some(place), key, repeat: false }
}

#[test]
fn a_press_whose_release_was_never_heard_of_does_not_go_on_under_a_hover() {
    for held in [0.0, 0.5] {
        let mut game = Game::at(ROUND);
        game.keys("zedd");
        let undo = game.target("Undo").centre();
        game.send([Event::PointerDown(undo)]);
        game.wait(held);
        let moves = game.moves();
        for at in [Point::new(undo.x, 700.0), undo] {
            game.send([Event::PointerMoved(at)]);
            (0..5).for_each(|_| game.settle());
        }
        assert!(moves >= 3 && game.moves() == moves);
    }
}

#[test]
fn a_press_is_as_long_as_it_was_and_not_as_the_stall_before_its_release_was_handled() {
    for (length, moves) in [(0.1, 1), (0.6, 0)] {
        let mut game = Game::at(ROUND);
        let at = game.tile(game.play().round().solution()[0].thief).centre();
        game.send([Event::At(0.0), Event::FingerDown(at)]);
        game.wait(2.0);
        game.send([Event::At(length), Event::PointerUp(at)]);
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn a_stall_turns_no_double_click_into_two_and_no_two_clicks_into_a_double_one() {
    for (gap, handled_after, sound) in [(0.1, 2.0, "Sound: off"), (1.0, 0.0, "Sound: on")] {
        let mut game = Game::at(ROUND);
        game.choose("Settings");
        let (at, first) = (game.target("Sound").centre(), game.now);
        game.wait(1.0);
        for time in [first, first + gap] {
            game.send([Event::At(time), Event::PointerDown(at), Event::PointerUp(at)]);
            game.wait(handled_after);
        }
        game.assert_shows(&[sound]);
    }
}

#[test]
fn moves_go_by_place_and_shortcuts_by_letter() {
    // On AZERTY, the bottom-left key types w, and the one that types a lies beside the move keys.
    let mut game = Game::at(ROUND);
    game.send([
        placed('q', Some('a'.into())),
        Event::Placed { place: None, key: Some('d'.into()), repeat: false },
    ]);
    assert!(game.moves() == 0 && game.heard.is_empty());
    game.send([placed('z', Some('w'.into())), placed('e', None)]);
    assert_eq!(game.frame.query.as_deref(), Some(&*format!("{}&moves=ze", &ROUND[1..])));
    // Dvorak has u where a US keyboard has f.
    game.send([placed('f', Some('u'.into()))]);
    assert_eq!(game.moves(), 1);
}

#[test]
fn the_number_pad_moves_at_the_table_and_is_itself_elsewhere() {
    let mut game = Game::at(ROUND);
    for (place, digit) in LOSS.chars().zip("663".chars()) {
        game.send([placed(place, None), Event::Text(digit.into())]);
    }
    game.settle();
    game.choose("Review");
    for repeat in [false, true] {
        game.send([Event::Placed { place: Some('a'), key: None, repeat }, Event::Text("4".into())]);
    }
    game.assert_says(&["Review: move 1 of 3"]);
    game.choose_all(&["Back", "Menu"]);
    game.send([placed('d', None), Event::Text("6".into()), placed('z', Some(Key::End))]);
    assert_eq!(game.frame.fields[0].content, "6");
}

#[test]
fn the_screen_names_the_players_own_keys() {
    let mut game = Game::at(ROUND);
    game.host.key_caps = Vec::from_iter("qbcdefghijkl,noparstuvzxyw".chars()).try_into().ok();
    game.send([]);
    game.assert_says(&["press Z E Q D W X", "W down-left"]);
    game.press(Key::Tab);
    game.assert_shows(&["W", "D"]);
    game.keys("k");
    game.assert_shows(&["Z E Q D W X", "7 9 4 6 1 3"]);
}
