//! The browser's Back and Forward, and a reload.

use hex_chase::chase::Outcome;
use hex_chase::screens::art;
use hex_chase::ui::Event;

use crate::planes::{LINK, VETERAN, holding};
use crate::support::{Disk, Game, LOSS, ROUND, WIN, launch};

/// Ways to every kind of screen, by the spoken names of buttons and by letters.
const WAYS: [(&str, &[&str]); 22] = [
    ("?lang=en", &["Daily"]),
    ("?lang=en", &["Streak"]),
    ("?lang=en", &["Streak", "New streak"]),
    ("?lang=en", &["Settings"]),
    ("?lang=en", &["Settings", "Rules"]),
    ("?lang=en", &["Daily", "Hard"]),
    ("?lang=en", &["Tutorial", "n", "xd"]),
    ("?lang=en", &["Tutorial", "edx", "Review", "Next"]),
    ("?lang=en", &["Planes", "Menu"]),
    (ROUND, &["ze"]),
    (ROUND, &[WIN]),
    (ROUND, &[LOSS, "Review", "Previous"]),
    (ROUND, &[LOSS, "Review", "Solution", "Pause", "Next", "Settings"]),
    (ROUND, &[LOSS, "Review", "Solution", "Pause", "Next"]),
    (LINK, &["Resign"]),
    (LINK, &["Resign", "Resign", "Review", "Next"]),
    (LINK, &["Menu", "Options"]),
    (LINK, &["Menu", "Settings", "Rules", "Keys"]),
    (LINK, &["Menu", "Record", "Awards"]),
    (LINK, &["Menu", "Record", "Matches", "3. Master", "Next", "Next"]),
    (LINK, &["Menu", "Tutorial", "n", "Ready"]),
    (LINK, &["Menu", "New match"]),
];

fn after(disk: &Disk, (address, steps): (&str, &[&str])) -> Game {
    let mut game = Game::visiting(disk.launch(), address, None);
    for step in steps {
        if step.starts_with(char::is_lowercase) { game.keys(step) } else { game.choose(step) }
    }
    // A mouse that rests on a board would preview a plane there.
    game.send([Event::PointerLost]);
    game
}

/// The screens, the top one's title and buttons, and its board.
fn looks(game: &Game) -> String {
    let buttons: Vec<_> = game.large_targets().into_iter().map(|(name, _)| name).collect();
    let (title, figures) = (&game.frame.narration.status[0], game.sprites(art::THIEF));
    format!("{:?} {title} {buttons:?} {figures:?} {}", game.screens(), game.planes())
}

#[test]
fn a_reload_comes_back_to_the_same_screen() {
    for way in WAYS {
        let disk = holding(VETERAN);
        let game = after(&disk, way);
        let reloaded = game.reloaded(disk.launch());
        assert_eq!(looks(&reloaded), looks(&game), "{way:?}");
        assert_eq!(reloaded.frame.query, game.frame.query);
    }
}

#[test]
fn back_closes_one_screen_at_a_time_and_forward_opens_each_again() {
    for (way, reloads) in WAYS.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let disk = holding(VETERAN);
        let (mut game, mut ahead) = (after(&disk, way), Vec::new());
        while game.screens().len() > 1 {
            let (depth, before) = (game.screens().len(), looks(&game));
            ahead.push((game.go_back(), before));
            assert_eq!(game.screens().len(), depth - 1, "{way:?}");
        }
        if reloads {
            game = game.reloaded(disk.launch());
        }
        for (bookmark, before) in ahead.into_iter().rev() {
            game.go_to(&bookmark);
            assert_eq!(looks(&game), before, "{way:?}");
        }
    }
}

#[test]
fn going_back_and_forward_is_no_new_attempt_and_wins_nothing_twice() {
    let mut game = Game::at(ROUND);
    for keys in [&WIN[..3], &WIN[3..], ""] {
        game.keys(keys);
        let table = game.go_back();
        game.go_to(&table);
    }
    assert_eq!(game.stars(), 3);
    game.assert_shows(&["Wins: 1"]);
}

#[test]
fn a_streak_waits_behind_back_and_behind_another_round_through_a_reload() {
    let mut game = Game::at("?lang=en");
    game.choose_all(&["Streak", "New streak"]);
    game.finish(Outcome::Escaped);
    game.keys("n");
    game.go_back();
    game.choose("Start game");
    let mut game = game.reloaded(launch());
    game.go_back();
    game.choose_all(&["Streak 1", "Go on"]);
    game.assert_says(&["Streak 1"]);
}

#[test]
fn an_old_entry_does_not_take_the_place_of_a_streak_that_has_gone_on() {
    let mut game = Game::at("?lang=en");
    game.choose_all(&["Streak", "New streak", "Settings"]);
    let old = game.go_back();
    game.finish(Outcome::Escaped);
    game.keys("n");
    game.go_back();
    game.go_to(&old);
    game.go_back();
    game.assert_says(&["Streak 1", "Moves 0"]);
}

#[test]
fn an_old_entry_does_not_deal_the_planes_of_a_match_again() {
    let mut game = Game::at(LINK);
    game.choose_all(&["New match", "Settings"]);
    let old = game.go_back();
    game.choose_all(&["Edges", "Ready", "Resign", "Resign", "Menu"]);
    game.go_to(&old);
    game.go_back();
    game.assert_says(&["You resigned"]);
}

#[test]
fn forward_to_a_match_of_two_shows_the_cover_and_no_plane() {
    let disk = Disk::default();
    let mut game = Game::visiting(disk.launch(), LINK, None);
    game.choose_all(&["Two players", "New match", "I am", "Edges"]);
    let table = game.go_back();
    game.go_to(&table);
    for game in [game.reloaded(disk.launch()), game] {
        game.assert_says(&["Pass the device"]);
        assert_eq!(game.planes(), "");
    }
}

#[test]
fn back_from_the_word_of_a_damaged_file_counts_as_having_read_it() {
    let disk = Disk::holding("{");
    let mut game = Game::new(disk.launch());
    let sheet = game.go_back();
    game.go_to(&sheet);
    assert!(game.on_panel() && Game::new(disk.launch()).on_panel());
}

#[test]
fn an_entry_that_the_game_cannot_read_still_leads_to_the_round_of_its_address() {
    let mut game =
        Game::visiting(launch(), &format!("{ROUND}&moves=zed"), Some("chase\nchase-table {}"));
    game.choose("Resume");
    assert_eq!((game.seed(), game.moves()), (482_913, 3));
}

#[test]
fn a_bookmark_that_makes_no_sense_leaves_a_screen_that_works() {
    for bookmark in [
        "nowhere",
        "chase\nchase-table {} x\nchase-review",
        "chase\nchase-review solution 9999",
        "chase-review\nplanes-resign",
        "planes menu\nplanes-table 7\nplanes-review 3 7",
        "planes menu\nplanes-table [true]",
        "planes menu\nplanes-record 99",
        "settings\nsettings",
        "chase-table",
    ] {
        let mut game = Game::visiting(launch(), "?lang=en", Some(bookmark));
        game.send([Event::Went(bookmark.to_owned())]);
        (0..3).for_each(|_| game.press(hex_chase::ui::Key::Escape));
        assert!(game.on_panel(), "{bookmark:?} leads to {:?}", game.screens());
    }
}
