//! The start panel and its seed field.

use hex_chase::chase::{Difficulty, generate};
use hex_chase::screens::Launch;
use hex_chase::ui::{Event, Key, Language, Point};

use crate::support::{Game, launch, round};

const PLACEHOLDER: &str = "输入 seed，留空则随机";

#[test]
fn the_chosen_difficulty_and_typed_seed_start_that_round() {
    for (name, difficulty) in ["简单", "普通", "困难"].into_iter().zip(Difficulty::ALL) {
        let mut game = Game::new(launch());
        game.click(name);
        game.click(PLACEHOLDER);
        game.type_text("482913");
        game.click("开始游戏");
        assert_eq!(game.play().round(), &generate(482_913, difficulty));
    }
}

#[test]
fn an_empty_field_deals_another_round_on_each_launch() {
    let seeds = [1, 2].map(|entropy| {
        let mut game = Game::new(Launch { entropy, ..launch() });
        game.press(Key::Enter);
        game.seed()
    });
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn the_field_edits_at_its_caret() {
    let mut game = Game::new(launch());
    game.type_text("1245");
    [Key::Left, Key::Left].into_iter().for_each(|key| game.press(key));
    game.type_text("39");
    game.press(Key::Backspace);
    game.assert_shows(&["12345"]);
    [Key::Home, Key::Backspace, Key::Delete, Key::End, Key::Delete]
        .into_iter()
        .for_each(|key| game.press(key));
    game.click_at(game.find("2345"));
    game.type_text("0");
    game.assert_shows(&["23045"]);
    game.press(Key::SelectAll);
    game.type_text("7");
    game.press(Key::Enter);
    assert_eq!(game.seed(), 7);
}

#[test]
fn a_label_pasted_from_the_screen_gives_its_seed_in_both_languages() {
    for language in [Language::Chinese, Language::English] {
        let mut game = Game::new(Launch {
            language: Some(language),
            play: round(u32::MAX, Difficulty::Easy),
            ..launch()
        });
        let label =
            game.texts().iter().find(|line| line.0.contains("4294967295")).unwrap().0.to_owned();
        game.press(Key::Letter('n'));
        game.press(Key::Escape);
        game.send([Event::Text(format!("{label}\r\n")), Event::Key(Key::Enter)]);
        assert_eq!(game.seed(), u32::MAX);
    }
}

#[test]
fn a_bad_seed_starts_nothing_and_names_the_cause_until_it_is_edited() {
    let padded = format!("{}1234", "0".repeat(200));
    for (text, cause) in [
        ("4294967296", "seed 太大：最大为 4294967295"),
        ("-5", "seed 不能是负数"),
        ("1.5", "seed 必须是整数，不能是小数"),
        ("12,34", "seed 的数字只能每三位一组"),
        ("rn12", "seed 只能是数字，不能有字母或符号"),
        ("当前 seed：", "seed 里没有数字"),
        (&padded, "seed 太长：最多 100 个字符"),
    ] {
        let mut game = Game::new(launch());
        game.type_text(text);
        game.click("开始游戏");
        assert!(game.on_panel());
        game.assert_shows(&[cause]);
        game.press(Key::Backspace);
        assert!(!game.shows(cause));
    }
}

#[test]
fn the_host_is_told_of_the_field_and_may_supply_its_content() {
    let mut game = Game::new(launch());
    assert!(!game.frame.fields[0].focused);
    game.type_text("9");
    let field = game.frame.fields[0].clone();
    assert!(field.area.contains(game.find("9")) && field.content == "9" && field.focused);
    game.send([Event::FieldContent(0, "４２".to_owned())]);
    game.assert_shows(&["４２"]);
    game.send([Event::Key(Key::Enter)]);
    assert_eq!((game.seed(), game.frame.fields.len()), (42, 0));
}

fn sleeps_until_midnight(game: &Game) -> bool {
    game.frame.wake.map(f64::round) == Some(12.0 * 3600.0)
}

#[test]
fn a_hosts_own_editor_has_the_text_the_caret_and_a_say_in_the_focus() {
    let mut game = Game::new(launch());
    game.host.own_editor = true;
    game.send([Event::FieldFocus(Some(0)), Event::FieldContent(0, "42".to_owned())]);
    assert!(game.frame.fields[0].focused);
    assert!(!game.shows("42") && !game.shows(PLACEHOLDER) && sleeps_until_midnight(&game));
    game.send([Event::FieldFocus(None)]);
    assert!(!game.frame.fields[0].focused);
}

#[test]
fn the_panel_wakes_only_to_blink_a_caret_and_for_a_new_day() {
    let mut game = Game::new(launch());
    assert!(sleeps_until_midnight(&game));
    game.click(PLACEHOLDER);
    let (before, wake) = (game.frame.scene.clone(), game.frame.wake.unwrap());
    game.wait(wake - game.now - 0.001);
    assert!(game.frame.scene == before);
    game.wait(0.002);
    assert!(game.frame.scene != before);
    game.click_at(Point::new(5.0, 300.0));
    assert!(sleeps_until_midnight(&game));

    // Left alone, the caret stays on.
    game.click_at(game.find(PLACEHOLDER));
    let lit = game.frame.scene.clone();
    game.wait(4.0);
    assert!(sleeps_until_midnight(&game) && game.frame.scene == lit);
}

#[test]
fn the_panel_works_by_keyboard_alone() {
    let mut game = Game::new(launch());
    use Key::{BackTab, Enter, Tab, Up};
    // To the language and round to Hard; Up then takes the focus along to Normal.
    for key in [BackTab, BackTab, Enter, Tab, Tab, Tab, Tab, Tab, Tab, Enter, Up, Tab, Tab] {
        game.press(key);
    }
    game.type_text("5");
    [Key::Tab, Key::Space].into_iter().for_each(|key| game.press(key));
    assert_eq!(game.play().round(), &generate(5, Difficulty::Normal));
    game.assert_shows(&["Your turn"]);
}

#[test]
fn past_the_last_control_tab_goes_round_or_where_the_host_wishes_out() {
    for (key, tab_leaves) in [(Key::Tab, false), (Key::Tab, true), (Key::BackTab, true)] {
        let mut game = Game::new(launch());
        game.host.tab_leaves = tab_leaves;
        for presses in 1..=12 {
            game.press(key);
            assert_eq!(game.frame.has_focus, !tab_leaves || presses != 11);
        }
    }
}

#[test]
fn enter_starts_the_difficulty_that_the_arrows_chose() {
    let mut game = Game::new(launch());
    [Key::Tab, Key::Down, Key::Right, Key::Enter].into_iter().for_each(|key| game.press(key));
    assert_eq!(game.play().round().puzzle().difficulty(), Difficulty::Hard);
}

#[test]
fn a_new_seed_is_never_joined_to_an_old_one() {
    let mut game = Game::new(launch());
    game.type_text("42");
    [Key::Enter, Key::Escape].into_iter().for_each(|key| game.press(key));
    game.type_text("123");
    game.press(Key::Space);
    game.type_text("456");
    let text = game.find("123 456");
    game.click_at(text);
    game.click_at(text);
    game.send([Event::Text("7".to_owned()), Event::Key(Key::Enter)]);
    assert_eq!(game.seed(), 7);
}

#[test]
fn a_round_left_for_the_panel_resumes_as_it_was() {
    let mut game = Game::in_round(42, Difficulty::Hard);
    game.click_cell(game.play().round().solution()[0].thief);
    let left = game.play().clone();
    game.choose("菜单");
    game.click("简单");
    game.click("继续本局");
    assert_eq!(game.play(), &left);

    game.press(Key::Escape);
    assert!(game.on_panel());
    game.press(Key::Escape);
    game.click("新一局");
    assert_eq!(game.play().round().puzzle().difficulty(), Difficulty::Hard);
}

#[test]
fn in_the_lowest_windows_no_ring_of_focus_is_cut_off() {
    for height in (240..320).step_by(7) {
        let mut game = Game::new(launch());
        game.size = (595.0, height as f32);
        for _ in 0..14 {
            game.press(Key::Tab);
            crate::tidy::assert_tidy(&game);
        }
    }
}
