//! Text follows the reader's size.

use hex_chase::ui::Shape;

use crate::support::{Disk, Game, ROUND};

/// The size of a line's letters.
fn size_of(game: &Game, line: &str) -> f32 {
    let size = |shape: &Shape| match shape {
        Shape::Text { text, font, .. } if text == line => Some(font.size),
        _ => None,
    };
    game.frame.scene.shapes.iter().find_map(size).unwrap()
}

#[test]
fn text_follows_the_browser_up_to_150_percent() {
    let mut game = Game::at(ROUND);
    for (larger_text, scale) in [(0, 1.0), (25, 1.25), (50, 1.5), (200, 1.5)] {
        game.host.larger_text = larger_text;
        game.send([]);
        assert_eq!(
            [size_of(&game, "Your turn"), size_of(&game, "Hint")],
            [22.0 * scale, 15.0 * scale]
        );
    }
}

#[test]
fn the_setting_goes_round_the_sizes_and_outlasts_a_restart() {
    let disk = Disk::default();
    let mut game = Game::visiting(disk.launch(), "?lang=en", None);
    game.choose_all(&["Settings", "Text size: 100%", "Text size: 125%"]);
    assert_eq!(size_of(&game, "Text size: 150%"), 22.5);
    assert_eq!(
        size_of(&Game::visiting(disk.launch(), "?game=planes&lang=en", None), "Record"),
        22.5
    );
    game.choose("Text size");
    assert_eq!(size_of(&game, "Text size: 100%"), 15.0);
}

#[test]
fn the_browsers_own_size_is_among_the_choices_and_then_follows_the_browser_again() {
    let mut game = Game::at("?lang=en");
    game.host.larger_text = 12;
    game.choose("Settings");
    game.choose_all(&["Text size: 112%", "Text size: 125%", "Text size: 150%", "Text size: 100%"]);
    game.host.larger_text = 40;
    game.send([]);
    game.assert_shows(&["Text size: 140%"]);
}
