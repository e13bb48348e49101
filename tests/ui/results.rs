//! Winning, losing, and the rounds that follow.

use std::collections::HashSet;

use hex_chase::chase::{Catalogue, Difficulty, Outcome, generate};
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key};

use crate::support::{Game, launch, seed_where, way_to};

fn ended(outcome: Outcome) -> Game {
    let seed = seed_where(Difficulty::Normal, |play| play.outcome() == Some(outcome));
    let mut game = Game::in_round(seed, Difficulty::Normal);
    game.finish(outcome);
    game
}

fn with_buckets_of(size: usize) -> Game {
    let full = Catalogue::embedded().unwrap();
    let small = Catalogue::new(Difficulty::ALL.map(|level| full.entries(level)[..size].to_vec()));
    let mut game = Game::new(Launch { seeds: Some(small.unwrap().seeds()), ..launch() });
    game.click("开始游戏");
    game
}

fn assert_fresh_from_the_catalogue(game: &Game, not_seed: u32) {
    let catalogue = Catalogue::embedded().unwrap();
    assert!(catalogue.entries(Difficulty::Normal).iter().any(|entry| entry.seed == game.seed()));
    assert_eq!(game.play().round(), &generate(game.seed(), Difficulty::Normal));
    assert!(game.seed() != not_seed && game.play().moves().is_empty());
}

#[test]
fn a_win_counts_and_playing_again_deals_a_new_round() {
    let mut game = ended(Outcome::Escaped);
    game.assert_shows(&["成功逃脱！", "成功次数：1"]);
    for wins in 2..5 {
        let seed = game.seed();
        game.click("重新开始");
        assert_fresh_from_the_catalogue(&game, seed);
        game.finish(Outcome::Escaped);
        game.assert_shows(&[&format!("成功次数：{wins}")]);
    }
}

#[test]
fn after_a_loss_retry_is_the_same_round_and_new_round_is_another() {
    for (outcome, words) in
        [(Outcome::Caught, &["你被抓住了"][..]), (Outcome::Trapped, &["你已无路可走", "已被包围"])]
    {
        let mut game = ended(outcome);
        game.assert_shows(words);
        let lost = game.play().clone();

        game.click("重试");
        assert_eq!((game.play().round(), game.play().moves()), (lost.round(), &[][..]));
        game.finish(outcome);
        assert_eq!(game.play().position(), lost.position());

        game.click("新一局");
        assert_fresh_from_the_catalogue(&game, lost.round().seed());
        game.assert_shows(&["成功次数：0"]);
    }
}

#[test]
fn a_round_counts_once_and_the_count_outlasts_the_menu() {
    let mut game = ended(Outcome::Escaped);
    game.press(Key::Letter('r'));
    game.assert_shows(&["成功次数：1"]);
    game.finish(Outcome::Escaped);
    game.assert_shows(&["成功逃脱！", "成功次数：1"]);
    let seed = game.seed();
    game.choose("菜单");
    game.assert_shows(&["开始游戏", "成功次数：1"]);
    game.type_text(&seed.to_string());
    game.click("开始游戏");
    game.finish(Outcome::Escaped);
    game.assert_shows(&["成功逃脱！", "成功次数：1"]);
    game.choose("菜单");
    game.click("开始游戏");
    game.finish(Outcome::Escaped);
    game.assert_shows(&["成功次数：2"]);
}

#[test]
fn a_win_counts_even_if_the_player_leaves_during_the_slide() {
    let mut game = Game::in_round(42, Difficulty::Hard);
    for cell in way_to(game.play(), Outcome::Escaped).unwrap() {
        game.click_at(game.tile(cell).centre());
    }
    game.press(Key::Letter('n'));
    game.assert_shows(&["成功次数：1", "你的回合"]);
}

#[test]
fn the_buttons_still_work_during_the_last_slide() {
    let mut game = Game::in_round(42, Difficulty::Hard);
    for cell in way_to(game.play(), Outcome::Caught).unwrap() {
        game.click_at(game.tile(cell).centre());
    }
    game.click("重试");
    assert!(game.play().moves().is_empty());
}

#[test]
fn a_round_that_a_used_up_bucket_deals_again_counts_again() {
    let mut game = with_buckets_of(1);
    game.finish(Outcome::Escaped);
    game.click("重新开始");
    game.finish(Outcome::Escaped);
    game.assert_shows(&["成功次数：2"]);
}

#[test]
fn the_board_and_the_move_keys_do_nothing_after_the_end() {
    let mut game = ended(Outcome::Caught);
    let before = game.frame.scene.clone();
    for cell in game.play().round().puzzle().map().cells().iter() {
        game.click_cell(cell);
        assert_eq!(game.frame.scene, before);
    }
    game.type_text("weadzx");
    assert_eq!(game.frame.scene, before);
}

#[test]
fn a_double_click_neither_fires_twice_nor_falls_through() {
    // Small enough that cells and other buttons appear under every button.
    for size in [(320.0, 480.0), (960.0, 680.0)] {
        for (outcome, buttons) in [
            (Some(Outcome::Escaped), &["重新开始", "菜单"][..]),
            (Some(Outcome::Caught), &["重试", "新一局", "菜单"]),
            (None, &["开始游戏", "English"]),
        ] {
            for button in buttons {
                let [once, twice] = [1, 2].map(|clicks| {
                    let mut game = outcome.map_or_else(|| Game::new(launch()), ended);
                    game.size = size;
                    game.settle();
                    let at = game.target(button).centre();
                    for _ in 0..clicks {
                        game.click_at(at);
                        game.wait(0.49);
                    }
                    game.settle();
                    game.frame.scene
                });
                assert!(once == twice, "{button} at {size:?}");
            }
        }
    }
}

#[test]
fn a_doubled_key_fires_once() {
    let [once, twice] = [1, 2].map(|presses| {
        let mut game = Game::in_round(42, Difficulty::Hard);
        game.send(vec![Event::Key(Key::Letter('n')); presses]);
        game.seed()
    });
    assert_eq!(once, twice);
}

#[test]
fn a_click_on_a_result_that_has_not_appeared_yet_does_nothing() {
    let button = ended(Outcome::Escaped).find("重新开始");
    let mut game = ended(Outcome::Escaped);
    game.press(Key::Letter('r'));
    for cell in way_to(game.play(), Outcome::Escaped).unwrap() {
        game.click_at(game.tile(cell).centre());
    }
    game.click_at(button);
    game.settle();
    game.assert_shows(&["成功逃脱！"]);
}

#[test]
fn enter_tab_and_escape_work_the_result() {
    let mut game = ended(Outcome::Caught);
    let seed = game.seed();
    game.press(Key::Enter);
    assert_eq!((game.seed(), game.play().outcome()), (seed, None));

    game.finish(Outcome::Caught);
    [Key::Tab, Key::Tab, Key::Enter].into_iter().for_each(|key| game.press(key));
    assert_fresh_from_the_catalogue(&game, seed);

    game.finish(Outcome::Escaped);
    game.press(Key::Escape);
    assert!(game.on_panel() && !game.shows("继续本局"));
}

#[test]
fn no_round_repeats_until_the_bucket_is_used_up() {
    let mut game = with_buckets_of(7);
    let mut seeds = Vec::new();
    for _ in 0..70 {
        seeds.push(game.seed());
        game.click("新一局");
    }
    assert!(seeds.chunks(7).all(|pass| pass.iter().collect::<HashSet<_>>().len() == 7));
    assert!(seeds.windows(2).all(|pair| pair[0] != pair[1]));
    assert_ne!(seeds[..7], seeds[7..14]);
}

#[test]
fn with_no_catalogue_rounds_are_generated_live() {
    let mut game = Game::new(Launch { seeds: None, ..launch() });
    game.click("开始游戏");
    let first = game.seed();
    game.finish(Outcome::Escaped);
    game.click("重新开始");
    assert_ne!(game.seed(), first);
    assert_eq!(game.play().round(), &generate(game.seed(), Difficulty::Easy));
}
