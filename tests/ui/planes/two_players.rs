//! Two players on one device.

use hex_chase::ui::Key;

use super::{OURS, THEIRS, lobby};
use crate::support::{Disk, Game};

/// At the cover before the first shot.
pub fn begun(disk: &Disk, second: &str) -> Game {
    let mut game = lobby(disk);
    game.choose_all(&["Two players", "New match"]);
    for (player, planes) in [("1", OURS), ("2", second)] {
        assert_covered(&game, player);
        game.choose("I am");
        assert_eq!(game.planes(), "");
        game.place(planes);
        game.choose("Ready");
    }
    game
}

#[track_caller]
fn assert_covered(game: &Game, player: &str) {
    assert!(game.offers(&format!("I am Player {player}")), "{}", game.status());
    assert!(
        !game.shows("A")
            && game.frame.narration.map.is_empty()
            && !game.status().contains("head at")
    );
}

pub fn won_by_the_second() -> Game {
    let mut game = begun(&Disk::default(), THEIRS);
    for (player, own, aim) in
        [("1", OURS, "A1"), ("2", THEIRS, "B2"), ("1", OURS, "A2"), ("2", THEIRS, "C1")]
    {
        assert_covered(&game, player);
        game.choose("I am");
        assert_eq!(game.planes(), own);
        game.fire(aim);
        game.choose("Hand over");
    }
    for aim in ["C2", "H1", "J4"] {
        game.choose("I am");
        game.fire(aim);
        game.choose("Hand over");
    }
    game.choose("I am");
    game.fire("C6");
    game
}

#[test]
fn a_whole_match_has_a_cover_at_each_hand_over() {
    let mut game = won_by_the_second();
    game.assert_says(&["Player 2 wins!", "New award: Good company"]);
    game.choose("Rematch");
    assert_covered(&game, "1");
}

#[test]
fn what_the_first_player_sees_and_hears_does_not_depend_on_the_others_planes() {
    let [one, other] = [THEIRS, "H1:up C6:up H6:up"].map(|second| {
        let mut game = begun(&Disk::default(), second);
        let covered = (game.frame.scene.clone(), game.frame.narration.clone());
        game.choose("I am");
        game.fire("A1");
        (covered, game.frame.scene, game.frame.narration, game.heard)
    });
    assert!(one == other);
}

#[test]
fn neither_enter_the_menu_nor_a_reload_gets_past_the_cover() {
    let disk = Disk::default();
    let mut game = begun(&disk, THEIRS);
    game.choose("I am");
    game.fire("A1");
    [Key::Enter, Key::Space, Key::Enter].into_iter().for_each(|key| game.press(key));
    game.type_text("1");
    assert_covered(&game, "2");
    game.assert_says(&["press 2"]);
    game.type_text("2");
    assert_eq!(game.planes(), THEIRS);
    game.choose_all(&["Menu", "Resume"]);
    assert_covered(&game, "2");
    game.choose("I am");
    assert_covered(&game.reloaded(disk.launch()), "2");
    game.choose_all(&["Menu", "Record", "Matches", "1. Two players · Unfinished"]);
    assert_covered(&game, "2");
}

#[test]
fn a_double_click_does_not_lift_the_cover_at_any_size() {
    for size in [(960.0, 680.0), (320.0, 440.0), (540.0, 240.0), (640.0, 360.0)] {
        let mut game = begun(&Disk::default(), THEIRS);
        game.size = size;
        game.send([]);
        game.choose("I am");
        game.fire("A1");
        let at = game.target("Hand over").centre();
        game.click_at(at);
        game.click_at(at);
        assert_covered(&game, "2");
    }
}
