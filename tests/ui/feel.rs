//! Sound and motion.

use hex_chase::screens::{art, sounds};
use hex_chase::ui::{Cue, Event, Key, Shape};

use crate::support::{Game, LOSS, ROUND, WIN};

#[test]
fn each_action_has_its_cue_once_and_mute_has_none() {
    let mut game = Game::at(ROUND);
    game.keys(&format!("whdu{LOSS}r{WIN}"));
    let opening = [
        Cue::REFUSAL,
        sounds::HINT,
        sounds::STEP,
        sounds::UNDO,
        sounds::STEP,
        sounds::STEP,
        sounds::CAPTURE,
    ];
    // The guard is fooled as the thief comes nearer the gate than he is.
    let win = [&[sounds::STEP; 2][..], &[sounds::FOOLED], &[sounds::STEP; 4], &[sounds::ESCAPE]];
    assert_eq!(game.heard, [&opening[..], &win.concat()].concat());

    game.heard.clear();
    game.keys("rm");
    game.assert_shows(&["Sound: off"]);
    game.keys(&format!("wh{LOSS}"));
    assert_eq!(game.heard, []);
    game.choose_all(&["Settings", "Sound: off"]);
    assert_eq!(game.heard.len(), 1);
}

#[test]
fn a_refused_move_shakes_the_thief_and_crosses_the_cell_for_a_moment() {
    let tilt = |game: &Game| {
        game.frame.scene.shapes.iter().find_map(|shape| match shape {
            Shape::Sprite { sprite: art::THIEF, angle, .. } => Some(angle.abs()),
            _ => None,
        })
    };
    let mut game = Game::at(ROUND);
    let exit = game.play().round().puzzle().exit();
    game.click_at(game.tile(exit).centre());
    game.wait(0.05);
    assert!(tilt(&game) > Some(0.1) && game.cells_under(art::CROSS) == [exit]);
    game.wait(0.5);
    assert!(tilt(&game) == Some(0.0) && game.sprites(art::CROSS).is_empty());
}

#[test]
fn the_motion_setting_starts_as_the_systems_and_then_overrules_it() {
    for system_is_still in [false, true] {
        let mut game = Game::at(ROUND);
        game.host.reduced_motion = system_is_still;
        game.choose("Settings");
        game.choose(if system_is_still { "Motion: off" } else { "Motion: on" });
        game.press(Key::Escape);
        game.send([Event::Key(Key::Letter('z'))]);
        assert_eq!(game.frame.wake.is_some(), system_is_still);
    }
}

#[test]
fn one_screen_has_the_rules_and_the_keys_and_leaves_the_round_as_it_was() {
    let mut game = Game::at(ROUND);
    game.keys("zkdn");
    game.assert_says(&[
        "Rules and keys",
        "Cross one bridge",
        "Undo: U, Backspace, Ctrl+Z",
        "Hint · Sketch: H · P",
    ]);
    game.press(Key::Escape);
    game.assert_says(&["Your turn", "Moves 1", "482913"]);
}

#[test]
fn each_difficulty_has_a_guard_of_its_own_on_the_panel_and_on_the_board() {
    use hex_chase::chase::Difficulty;
    let guards = [art::SLEEPY_GUARD, art::GUARD, art::STERN_GUARD];
    let panel = Game::at("?lang=en");
    for (level, guard) in Difficulty::ALL.into_iter().zip(guards) {
        let (game, choice) =
            (Game::in_round(1, level), panel.target(&format!("Difficulty: {level:?}")));
        assert_eq!(
            guards.map(|it| game.sprites(it).len()),
            guards.map(|it| usize::from(it == guard))
        );
        assert!(panel.sprites(guard).iter().any(|area| choice.contains(area.centre())));
    }
}
