//! The chase's words and pictures are true.

use std::collections::BTreeSet;

use hex_chase::chase::{Catalogue, Difficulty, Outcome, Play, Refusal, generate};
use hex_chase::screens::Launch;
use hex_chase::screens::art;
use hex_chase::ui::{Event, Key};

use crate::support::{Disk, Game, ROUND, launch};

#[test]
fn the_gate_shows_above_a_guard_who_stands_on_it() {
    let game = Game::at("?seed=184856&difficulty=hard&moves=ex");
    assert_eq!(game.play().position().guard, game.play().round().puzzle().exit());
    let [gate, guard] = [art::GATE, game.guard()].map(|sprite| game.sprites(sprite)[0]);
    assert!(guard.centre().y - gate.centre().y > gate.h / 3.0);
}

#[test]
fn a_guard_is_in_the_way_only_at_the_end_of_a_bridge() {
    let mut game = Game::at(ROUND);
    let guard = game.play().position().guard;
    assert_eq!(game.play().clone().step(guard), Err(Refusal::NotLinked));
    game.click_cell(guard);
    game.assert_shows(&["You can only move to a linked cell"]);
    game.keys("dddz");
    game.assert_shows(&["The guard is in the way"]);
}

#[test]
fn a_touching_cell_with_no_bridge_says_so_after_the_designs_words() {
    let mut game = Game::at("?seed=482913&difficulty=hard&moves=d");
    let (play, thief) = (game.play().clone(), game.play().position().thief);
    let map = play.round().puzzle().map();
    let way = |cell| map.hex(thief).direction_to(map.hex(cell));
    let cell = map.cells().iter().find(|&it| way(it).is_some() && !map.linked(thief).contains(it));
    game.click_cell(cell.unwrap());
    game.assert_says(&["只能移动到相邻格：那里没有木桥"]);
    game.wait(3.0);
    game.press(way(cell.unwrap()).unwrap().key().into());
    game.assert_says(&["只能移动到相邻格：那里没有木桥"]);
}

#[test]
fn the_odds_add_up_to_a_hundred_and_each_is_within_one_of_the_truth() {
    let mut would_not = 0;
    for (seed, level) in
        (0..60).flat_map(|seed| [(seed, Difficulty::Easy), (seed, Difficulty::Normal)])
    {
        let (mut game, play) = (Game::in_round(seed, level), Play::new(generate(seed, level)));
        for step in play.legal_moves().iter() {
            game.send([Event::PointerMoved(game.tile(step).centre())]);
            let badges =
                game.texts().into_iter().filter_map(|it| it.0.strip_suffix('%')?.parse().ok());
            let (shown, exact): (Vec<f64>, _) = (badges.collect(), play.answers(step));
            assert_eq!(shown.iter().sum::<f64>(), 100.0);
            assert!(shown.iter().zip(&exact).all(|(shown, it)| (shown - 100.0 * it.1).abs() < 1.0));
            would_not += u32::from(
                exact.iter().map(|it| (100.0 * it.1 + 1e-6).round()).sum::<f64>() != 100.0,
            );
        }
    }
    assert!(would_not > 0);
}

#[test]
fn a_hinted_daily_has_been_played() {
    let game = Game::after(launch(), &["Daily", "Easy", "Hint", "Menu", "Daily"]);
    game.assert_says(&["Easy · Not solved", "Hard · Not played"]);
}

#[test]
fn the_address_of_a_players_own_win_shows_his_result() {
    for (way, forgotten) in [(&["Daily", "Easy"][..], "chase.json"), (&["Start game"], "")] {
        let disk = Disk::default();
        let mut game = Game::after(disk.launch(), way);
        game.finish(Outcome::Escaped);
        disk.files.borrow_mut().remove(forgotten);
        let game = Game::visiting(disk.launch(), game.frame.query.as_ref().unwrap(), None);
        assert!(game.stars() == 3 && !game.status().contains("not counted"));
    }
}

#[test]
fn a_winners_address_offers_a_friend_the_round_unspoiled_for_three_stars() {
    let link = "?seed=422580&difficulty=normal&lang=en";
    let (start, mut game) = (Game::at(link), Game::at(&format!("{link}&moves=dzzzwazxx")));
    for figure in [art::THIEF, game.guard()] {
        assert_eq!(game.cells_under(figure), start.cells_under(figure));
    }
    game.assert_says(&["Someone escaped!", &start.frame.narration.status[4]]);
    assert!(game.offers("Play from the start"));
    game.press(Key::Enter);
    game.finish(Outcome::Escaped);
    assert_eq!(game.stars(), 3);
}

#[test]
fn no_screen_speaks_of_how_the_game_is_built() {
    let mut game = Game::after(launch(), &["Settings"]);
    game.host.silent = true;
    game.choose("Sound");
    game.assert_says(&["Sound: not in this version"]);
    assert!(!game.status().contains("--"));
}

#[test]
fn a_catalogue_of_one_round_gives_a_streak_no_round_twice() {
    let full = Catalogue::embedded().unwrap();
    let one =
        Catalogue::new(Difficulty::ALL.map(|level| full.entries(level)[..1].to_vec())).unwrap();
    let launch = || Launch { seeds: Some(one.seeds()), ..launch() };
    let (mut game, mut seen) = (Game::after(launch(), &["Streak", "New streak"]), BTreeSet::new());
    for _ in 0..12 {
        assert!(seen.insert(game.seed()));
        game.finish(Outcome::Escaped);
        game = game.reloaded(launch());
        game.keys("n");
    }
}
