//! Fingers: a tap is a click, and nothing else is.

use hex_chase::chase::Difficulty;
use hex_chase::screens::art;
use hex_chase::ui::Event::{self, FingerDown, PointerLost, PointerMoved, PointerUp};
use hex_chase::ui::{Key, Point};

use crate::support::{Game, launch};

/// The moves that a gesture makes. It gets a function from a shift to a point on a lit cell.
fn moves_after<const N: usize>(gesture: impl Fn(&dyn Fn(f32) -> Point) -> [Event; N]) -> usize {
    let mut game = Game::in_round(42, Difficulty::Hard);
    let cell = game.tile(game.play().round().solution()[0].thief).centre();
    game.send(gesture(&|shift| cell + Point::new(shift, 0.0)));
    assert_eq!(game.sprites(art::RING), [], "no hover stays behind");
    game.play().moves().len()
}

#[test]
fn a_tap_is_one_move_even_if_the_finger_rolls() {
    assert_eq!(moves_after(|at| [FingerDown(at(0.0)), PointerUp(at(0.0))]), 1);
    assert_eq!(
        moves_after(|at| [FingerDown(at(0.0)), PointerMoved(at(8.0)), PointerUp(at(6.0))]),
        1
    );
}

#[test]
fn a_drag_is_no_move_even_within_a_cell_or_back_to_its_start() {
    assert_eq!(moves_after(|at| [FingerDown(at(-10.0)), PointerUp(at(10.0))]), 0);
    assert_eq!(
        moves_after(|at| [FingerDown(at(0.0)), PointerMoved(at(30.0)), PointerUp(at(0.0))]),
        0
    );
}

#[test]
fn a_second_finger_undoes_the_first_and_the_next_tap_works() {
    assert_eq!(
        moves_after(|at| [FingerDown(at(0.0)), PointerLost, PointerUp(at(0.0)), PointerLost]),
        0
    );
    let tap_again = |at: &dyn Fn(f32) -> Point| {
        [FingerDown(at(30.0)), PointerLost, FingerDown(at(0.0)), PointerUp(at(0.0))]
    };
    assert_eq!(moves_after(tap_again), 1);
}

#[test]
fn a_phones_keyboard_stays_until_the_finger_lifts_and_leaves_no_talk_of_keys() {
    let mut game = Game::new(launch());
    game.host.touch_screen = true;
    let (hard, is_editing) = (game.find("困难"), |game: &Game| game.frame.fields[0].focused);
    game.send([Event::FieldFocus(Some(0)), FingerDown(hard)]);
    assert!(is_editing(&game));
    game.send([PointerUp(hard)]);
    assert!(!is_editing(&game));

    game.send([Event::FieldFocus(Some(0)), Event::Key(Key::Enter)]);
    game.assert_shows(&["点击亮起的格子移动"]);
}
