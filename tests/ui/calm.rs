//! Screens that ask little of a player: few buttons, whole words, and a main button in sight.

use std::collections::HashSet;

use hex_chase::chase::{Outcome, Stage};
use hex_chase::screens::Launch;
use hex_chase::ui::theme::GOLD;
use hex_chase::ui::{Key, Language, Rect, Shape};

use crate::sketch::DEEP;
use crate::support::{Disk, Game, ROUND, launch};
use crate::tidy::lists;
use crate::tour::{LANGUAGES, every_screen};
use crate::trail::name;
use crate::trail::walker;

const SIZES: [(f32, f32); 4] = [(320.0, 568.0), (540.0, 240.0), (844.0, 390.0), (1280.0, 720.0)];

fn names(game: &Game) -> Vec<&str> {
    game.frame.narration.targets.iter().map(|it| it.0.as_str()).collect()
}

fn gold_buttons(game: &Game) -> Vec<Rect> {
    let gold = |shape: &Shape| match *shape {
        Shape::Box { area, fill: GOLD, .. } if area.h > 43.9 => Some(area),
        _ => None,
    };
    game.frame.scene.shapes.iter().filter_map(gold).collect()
}

fn resize(game: &mut Game, size: (f32, f32), larger_text: u8) {
    game.size = size;
    game.host.larger_text = larger_text;
    game.send([]);
}

#[test]
fn the_first_screen_has_at_most_ten_buttons_and_one_of_them_is_gold() {
    let with_pack = Launch { pack: crate::pack::pack(3), ..walker(11).launch() };
    let busiest = Game::after(with_pack, &["Back", "Back", "Streak", "New streak", "Menu"]);
    for (mut game, count) in [(Game::after(launch(), &[]), 9), (busiest, 10)] {
        for size in SIZES {
            resize(&mut game, size, 0);
            assert_eq!((names(&game).len(), gold_buttons(&game).len()), (count, 1), "{size:?}");
        }
    }
}

#[test]
fn the_gold_button_leads_through_the_tutorial_onto_the_trail_and_then_continues_it() {
    let disk = Disk::default();
    let press_gold = || {
        let mut game = Game::after(disk.launch(), &[]);
        game.click_at(gold_buttons(&game)[0].centre());
        game.settle();
        game
    };
    for name in [
        "Tutorial 1/4",
        "Tutorial 2/4",
        "Tutorial 3/4",
        "Tutorial 4/4",
        &name(Stage::at(0, 0)),
        &name(Stage::at(0, 1)),
    ] {
        let mut game = press_gold();
        game.assert_shows(&[name]);
        game.solve();
    }
}

#[test]
fn a_wide_window_has_the_title_beside_the_panel() {
    let mut game = Game::after(launch(), &[]);
    for (size, is_beside) in [((1280.0, 720.0), true), ((390.0, 844.0), false)] {
        resize(&mut game, size, 0);
        assert_eq!(game.find("Hex Chase").x < game.target("Start game").x, is_beside);
    }
}

#[test]
fn a_result_has_the_designs_buttons_two_more_and_one_that_adds_it_to_a_pack() {
    for (outcome, buttons) in [
        (Outcome::Escaped, &["Next round", "Review", "Share"][..]),
        (Outcome::Caught, &["Retry", "New round", "Undo", "Review"]),
    ] {
        let mut game = Game::at(ROUND);
        game.finish(outcome);
        for size in SIZES {
            resize(&mut game, size, 0);
            assert_eq!(names(&game), [buttons, &["Add to a pack", "Menu", "Settings"]].concat());
        }
    }
    for game in every_screen(Language::English) {
        let is_table = game.screens().last() == Some(&"chase-table");
        if let Some(play) = game.table().filter(|it| is_table && it.outcome().is_some()) {
            let on_the_card = names(&game).len() - 2;
            assert!(on_the_card <= if play.is_solved() { 4 } else { 5 });
        }
    }
}

#[test]
fn a_seeds_round_shows_its_seed_and_any_other_its_name() {
    Game::at(ROUND).assert_shows(&["Wins: 0", "Seed: 482913"]);
    Game::at(DEEP).assert_shows(&["Shared map"]);
    Game::at(&format!("?lang=en&map={}", Stage::at(1, 0).code))
        .assert_shows(&[&name(Stage::at(1, 0))]);
    Game::after(launch(), &["Daily", "Escape"]).assert_shows(&["Daily Escape"]);
    Game::after(crate::own_maps::mapmaker().launch(), &["Editor", "The moat", "Play"])
        .assert_shows(&["The moat"]);
}

#[test]
fn on_a_small_phone_with_large_text_no_word_breaks_and_the_main_button_is_in_sight() {
    let words = |game: &Game| -> Vec<String> {
        let lines = game.texts().into_iter().map(|it| it.0);
        let words = lines.flat_map(|line| line.split(|it: char| !it.is_ascii_alphabetic()));
        words.map(str::to_owned).collect()
    };
    let mut faults = Vec::new();
    for language in LANGUAGES {
        let mut games = every_screen(language);
        // Nothing wraps within a word, and nothing scrolls, in a window that is high enough.
        let mut whole_words = HashSet::new();
        for game in &mut games {
            for width in [360.0, 700.0] {
                resize(game, (width, 3000.0), 0);
                whole_words.extend(words(game));
            }
        }
        for mut game in games {
            let has_main_button = !gold_buttons(&game).is_empty();
            resize(&mut game, (320.0, 568.0), 50);
            let screen = game.screens().pop().unwrap();
            let is_typed = game.frame.fields.iter().any(|field| !field.content.is_empty());
            let is_cut = game.texts().iter().any(|it| it.0.ends_with('…'));
            let broken = words(&game).into_iter().filter(|word| !whole_words.contains(word));
            faults.extend(
                broken.filter(|_| !is_typed && !is_cut).map(|it| format!("{screen}: {it}")),
            );

            // A short Chinese label is one word.
            for (name, area) in game.large_targets() {
                let lines = game.texts().into_iter().filter(|it| area.contains(it.1.centre()));
                let lines = Vec::from_iter(lines.map(|it| it.0));
                if lines.len() > 1 && lines.concat() == name && name.chars().count() <= 6 {
                    faults.push(format!("{screen}: {lines:?}"));
                }
            }
            let is_whole = |area: &Rect| {
                let mut lists = lists(&game).into_iter().filter(|list| list.overlaps(*area));
                lists.all(|list| list.y <= area.y && area.bottom() <= list.bottom())
            };
            if has_main_button && !gold_buttons(&game).iter().any(is_whole) {
                faults.push(format!("{screen} hides its main button: {:.60}", game.status()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn with_large_text_a_small_phone_still_shows_start_game_and_a_whole_seed() {
    for language in LANGUAGES {
        let mut game = Game::new(Launch { language: Some(language), ..launch() });
        resize(&mut game, (320.0, 568.0), 50);
        assert_eq!(lists(&game), []);
        game.type_text("4294967295");
        game.press(Key::Enter);
        assert!(game.texts().iter().any(|it| it.0.ends_with("4294967295")));
    }
}
