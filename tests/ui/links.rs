//! Links: in a page's address, and pasted into the seed field.

use hex_chase::chase::{Difficulty, Outcome, Play, generate, moves};
use hex_chase::link;
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key};
use proptest::prelude::*;

use crate::support::{Game, launch, seed_where, way_to};

const ROUND: &str = "seed=482913&difficulty=hard";

fn after(keys: &str) -> Play {
    moves::replay(generate(482_913, Difficulty::Hard), keys).unwrap()
}

fn pasted(text: &str) -> Game {
    let mut game = Game::new(launch());
    game.click("普通");
    game.send([Event::Text(text.to_owned()), Event::Key(Key::Enter)]);
    game
}

fn query(game: &Game) -> &str {
    game.frame.query.as_deref().expect("the address follows the game")
}

#[test]
fn a_link_opens_its_round_in_its_language_after_its_moves() {
    let mut by_hand = Game::in_round(482_913, Difficulty::Hard);
    by_hand.type_text("zed");
    let address = format!("https://example.org/a/index.html?{ROUND}&lang=en&moves=zed");
    for game in [Game::at(&address), pasted(&address)] {
        assert_eq!(game.play(), by_hand.play());
        game.assert_shows(&["Your turn", "Hard · Moves 3 · Par 8"]);
        assert_eq!(game.frame.wake, None);
    }
}

#[test]
fn a_link_is_read_as_browsers_chats_and_people_write_it() {
    for text in [
        "?moves=ZE&difficulty=HARD&seed=482913",
        "seed=482913&difficulty=hard&moves=ze",
        " http://example.org/?seed=482913&difficulty=hard&moves=ze#top\r\n",
        "Try this: https://example.org/?seed=482913&difficulty=hard&moves=ze",
        "?seed=482%2C913&difficulty=%E5%9B%B0%E9%9A%BE&moves=ze&lang=zh-CN",
        "?seed=482913&amp;difficulty=hard&amp;moves=ze",
        "?utm_source=a&utm_source=b&Seed=482913&&difficulty=hard&seed=482913&moves=ze&",
    ] {
        assert_eq!(pasted(text).play(), &after("ze"), "{text}");
    }
}

#[test]
fn a_link_with_no_difficulty_is_easy_but_a_labelled_seed_takes_the_panels() {
    assert_eq!(pasted("?seed=7").play().round(), &generate(7, Difficulty::Easy));
    assert_eq!(pasted("seed=7").play().round(), &generate(7, Difficulty::Normal));
}

#[test]
fn a_link_with_no_seed_sets_the_panel_up() {
    let mut game = Game::at("?difficulty=hard&lang=en");
    assert_eq!(query(&game), "difficulty=hard&lang=en");
    game.click("Start game");
    assert_eq!(game.play().round().puzzle().difficulty(), Difficulty::Hard);
    pasted("https://example.org/").assert_shows(&["链接有误 · 缺少 seed"]);
}

#[test]
fn a_bad_link_opens_the_panel_and_names_the_cause() {
    for (query, cause) in [
        ("seed=<b>1</b>".to_owned(), "seed 只能是数字，不能有字母或符号"),
        ("seed=%ff%".to_owned(), "seed 只能是数字，不能有字母或符号"),
        ("seed=".to_owned(), "seed 里没有数字"),
        ("seed=4294967296".to_owned(), "seed 太大：最大为 4294967295"),
        ("seed=1&seed=2".to_owned(), "seed 有两个不同的值"),
        ("seed=1&difficulty=medium".to_owned(), "难度应为 easy、normal 或 hard"),
        ("seed=1&lang=fr".to_owned(), "语言应为 zh 或 en"),
        ("moves=ze".to_owned(), "缺少 seed"),
        (format!("{ROUND}&moves=zeq"), "第 3 步不是 w e a d z x 之一"),
        (format!("{ROUND}&moves=zw"), "第 2 步没有木桥可走"),
        (format!("{ROUND}&moves=dddz"), "第 4 步被官兵挡住"),
        (format!("{ROUND}&moves=ddxw"), "第 4 步之前本局已结束"),
        (format!("{ROUND}&moves={}", "d".repeat(1001)), "步数太多：最多 1000 步"),
        (format!("{ROUND}&x={}", "d".repeat(link::MAX_LEN)), "链接太长：最多 4000 个字符"),
    ] {
        let (address, message) = (format!("?{query}"), format!("链接有误 · {cause}"));
        for game in [Game::at(&address), pasted(&address)] {
            assert!(game.on_panel() && game.status().starts_with(&message), "{}", game.status());
            game.assert_shows(&[&message]);
        }
    }
}

#[test]
fn a_bad_address_is_told_in_its_language_and_stays_until_the_player_goes_on() {
    let mut game = Game::at("?seed=-1&lang=en");
    game.assert_shows(&["Bad link · A seed cannot be negative"]);
    assert_eq!(game.frame.query, None);
    game.type_text("1");
    game.press(Key::Backspace);
    assert_eq!(query(&game), "lang=en");
    game.click("Start game");
    assert_eq!(query(&game), format!("seed={}&difficulty=easy&lang=en", game.seed()));
}

#[test]
fn a_replayed_win_is_not_counted_but_a_win_from_a_resumed_position_is() {
    let mut game = Game::at(&format!("?{ROUND}&moves=zedddxxx"));
    game.assert_shows(&["成功逃脱！", "用了 8 步 · 回放不计数", "成功次数：0"]);
    game.press(Key::Letter('r'));
    game.finish(Outcome::Escaped);
    game.assert_shows(&["成功次数：1"]);

    let mut game = Game::at(&format!("?{ROUND}&moves=zedd"));
    game.finish(Outcome::Escaped);
    game.assert_shows(&["用了 8 步 · 目标 8 步", "成功次数：1"]);
}

#[test]
fn the_address_leads_back_to_every_position_and_ending() {
    assert_eq!(query(&Game::new(launch())), "");
    for outcome in [Outcome::Escaped, Outcome::Caught, Outcome::Trapped] {
        let seed = seed_where(Difficulty::Normal, |play| play.outcome() == Some(outcome));
        let mut game = Game::in_round(seed, Difficulty::Normal);
        for cell in way_to(game.play(), outcome).unwrap() {
            game.click_cell(cell);
            assert_eq!(Game::at(query(&game)).play(), game.play());
        }
        game.keys("l");
        Game::at(query(&game)).assert_shows(&["Menu"]);
        game.click("Menu");
        assert_eq!(query(&game), "difficulty=normal&lang=en");
    }
}

#[test]
fn a_round_that_waits_behind_the_panel_stays_in_the_address() {
    let mut game = Game::at(&format!("?{ROUND}&moves=z"));
    game.click("菜单");
    game.click("简单");
    assert_eq!(query(&game), format!("{ROUND}&moves=z"));
}

#[test]
fn the_address_of_an_endless_round_holds_its_first_moves() {
    let runs_on = |seed| {
        let mut play = Play::new(generate(seed, Difficulty::Hard));
        while play.moves().len() <= moves::MAX_LEN {
            let (map, guard) = (play.round().puzzle().map(), play.position().guard);
            let ways = play.legal_moves().iter().filter(|&to| to != play.round().puzzle().exit());
            let farthest = ways.max_by_key(|&to| map.distance(to, guard))?;
            play.step(farthest).unwrap();
        }
        Some(play)
    };
    let play = (0..100).find_map(runs_on).expect("a thief can run round some loop for ever");
    let game = Game::new(Launch { play: Some(play.clone()), ..launch() });
    assert_eq!(Game::at(query(&game)).play().moves(), &play.moves()[..moves::MAX_LEN]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_address_opens_a_screen_whose_own_address_is_sound(
        address in "(seed=|moves=|lang=|difficulty=|&|%|%[0-9a-f]{2}|[0-9]|[weadzx]|hard|.){0,12}",
    ) {
        let game = Game::at(&address);
        match &game.frame.query {
            Some(query) => prop_assert_eq!(&Game::at(query).frame.query, &game.frame.query),
            None => prop_assert!(game.on_panel() && game.status().starts_with("链接有误")),
        }
    }
}
