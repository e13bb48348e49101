//! Placing by taps, drags, keys and styles.

use hex_chase::planes::{Layout, Style};
use hex_chase::screens::art;
use hex_chase::ui::{Cue, Event, Key, Point};

use super::{OURS, lobby};
use crate::support::{Disk, Game};

fn placing() -> Game {
    let mut game = lobby(&Disk::default());
    game.choose("New match");
    game
}

#[test]
fn a_tap_previews_a_plane_as_valid_or_not_and_a_heading_drops_it() {
    let mut game = placing();
    game.tap("C1");
    game.assert_says(&["It fits", "Holding: head at C1, up", "Placed 0/3"]);
    assert_eq!(
        (game.drawn(art::OUTLINE), game.sprites(art::CROSS).len()),
        (vec!["C1:up".into()], 0)
    );
    game.choose("↓");
    game.assert_says(&["it sticks out", "Placed 0/3"]);
    assert_eq!((game.heard.last(), game.sprites(art::CROSS).len()), (Some(&Cue::REFUSAL), 1));
    game.choose("↑");
    game.tap("D1");
    game.assert_says(&["it overlaps", "Placed 1/3"]);
    game.tap("H1");
    game.tap("H1");
    game.choose("Ready");
    game.assert_says(&["Place all three planes first"]);
    game.place("C6:up");
    assert_eq!(game.planes(), OURS);
    game.choose("Ready");
    game.assert_says(&["Your turn"]);
}

#[test]
fn a_plane_is_dragged_in_moved_and_dragged_off_at_any_size() {
    for size in [(960.0, 680.0), (360.0, 640.0), (640.0, 300.0), (2560.0, 1440.0)] {
        let mut game = placing();
        game.size = size;
        game.send([]);
        game.drag(game.target("Hangar").centre(), game.cell("E5"));
        assert_eq!(game.planes(), "E3:up");
        game.drag(game.cell("C4"), game.cell("F7"));
        assert_eq!(game.planes(), "H6:up");
        game.drag(game.target("Hangar").centre(), game.cell("A1"));
        assert_eq!(game.planes(), "C1:up H6:up");
        game.drag(game.cell("H6"), Point::new(size.0 - 2.0, 2.0));
        assert_eq!(game.planes(), "C1:up");
    }
}

#[test]
fn a_drag_that_is_interrupted_or_ends_on_another_plane_loses_none() {
    let mut game = placing();
    game.place(OURS);
    game.send([Event::FingerDown(game.cell("C1")), Event::PointerMoved(game.cell("H6"))]);
    assert_eq!(game.planes(), "H1:up C6:up H6:up");
    game.send([Event::PointerLost]);
    assert_eq!(game.planes(), OURS);
    game.drag(game.cell("C1"), game.cell("G1"));
    game.assert_says(&["it overlaps", "Placed 2/3"]);
    game.press(Key::Escape);
    assert_eq!(game.planes(), OURS);
}

#[test]
fn a_plane_is_rotated_moved_and_removed() {
    let mut game = placing();
    game.place("C1:up");
    for turned in ["E3:right", "C5:down", "A3:left"] {
        game.choose("Rotate");
        assert_eq!(game.planes(), turned);
    }
    game.tap("B1");
    game.tap("F8");
    game.choose("Drop");
    assert_eq!(game.planes(), "F8:left");
    game.choose_all(&["Remove", "Remove"]);
    game.assert_says(&["There is no plane yet", "Placed 0/3"]);
}

#[test]
fn the_keyboard_alone_places_three_planes() {
    let mut game = lobby(&Disk::default());
    game.press(Key::Enter);
    for head in ["c1", "h1", "c7"] {
        game.type_text(head);
        game.press(Key::Space);
        if head == "c7" {
            game.press(Key::Up);
            game.press(Key::Backspace);
            game.assert_says(&["Cursor at C6"]);
            game.press(Key::Space);
        }
        game.press(Key::Enter);
    }
    assert_eq!(game.planes(), OURS);
    game.press(Key::Enter);
    game.assert_says(&["Your turn"]);
}

#[test]
fn each_style_places_all_three_anew_each_time() {
    let mut game = placing();
    for (style, name) in Style::ALL.into_iter().zip(["Balanced", "Scattered", "Clustered", "Edges"])
    {
        let [first, second] = [(); 2].map(|()| {
            game.choose(name);
            game.planes().parse::<Layout>().unwrap()
        });
        assert!(first != second && style.admits(first) && style.admits(second), "{name}");
    }
}

#[test]
fn after_a_style_is_picked_by_keys_enter_means_ready() {
    let mut game = lobby(&Disk::default());
    game.choose("New match");
    while !game.status().contains("Focus: Scattered") {
        game.press(Key::Tab);
    }
    game.press(Key::Enter);
    let planes = game.planes();
    game.press(Key::Enter);
    game.assert_says(&["Your turn"]);
    assert_eq!(game.planes(), planes);
}
