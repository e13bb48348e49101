//! What holds on every screen: both languages, the font, the layout, and no panic.

use hex_chase::chase::{Difficulty, Outcome};
use hex_chase::ui::font::Font;
use hex_chase::ui::{
    Event, Key, Language, Launch, Margins, Phrase, Point, Rect, Shape, Spoken, Sprite, Words,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{Game, launch, round, seed_where};

const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

#[test]
fn both_fonts_cover_every_string_and_a_typed_seed() {
    let phrases =
        Phrase::ALL.iter().flat_map(|phrase| LANGUAGES.map(|language| phrase.text(language)));
    let typed = (' '..='~').chain("０１２３４５６７８９，．－。：\u{3000}".chars());
    for character in phrases.flat_map(str::chars).chain(typed) {
        let covered = Font::regular(16.0).covers(character) && Font::bold(16.0).covers(character);
        assert!(covered, "{character:?} is missing: run assets/fonts/subset.sh");
    }
}

#[test]
fn a_character_that_the_font_lacks_is_drawn_as_a_box() {
    let font = Font::regular(16.0);
    assert!(!font.covers('龘'));
    assert!(font.rasterize("龘").values.iter().any(|&value| value > 128));
}

#[test]
fn every_phrase_is_translated_with_the_same_blanks() {
    Phrase::ALL.iter().copied().filter(|&phrase| phrase != Phrase::OtherLanguage).for_each(check);
    Spoken::ALL.iter().copied().for_each(check);

    fn check(phrase: impl Words + std::fmt::Debug) {
        let [chinese, english] = LANGUAGES.map(|language| phrase.text(language));
        let is_chinese = |text: &str| text.chars().any(|c| c >= '\u{3000}');
        assert!(is_chinese(chinese) && !is_chinese(english), "{phrase:?}");
        assert_eq!(chinese.matches("{}").count(), english.matches("{}").count(), "{phrase:?}");
    }
}

#[test]
fn the_language_is_chinese_where_the_systems_is_chinese_or_unknown() {
    for locale in [
        None,
        Some(""),
        Some("C"),
        Some("C.UTF-8"),
        Some("POSIX"),
        Some("zh-Hant-TW"),
        Some("zh_CN"),
    ] {
        assert_eq!(Language::of_locale(locale), Language::Chinese, "{locale:?}");
    }
    for locale in ["en-US", "de_DE.UTF-8", "ja", "cs-CZ"] {
        assert_eq!(Language::of_locale(Some(locale)), Language::English, "{locale}");
    }
}

#[test]
fn the_language_switches_on_every_screen() {
    let mut game = Game::new(launch());
    game.click("English");
    game.click("Start game");
    game.assert_shows(&["Escapes: 0", "Your turn"]);
    game.click("中文");
    game.assert_shows(&["成功次数：0", "你的回合"]);
    game.finish(Outcome::Escaped);
    game.click("English");
    game.assert_shows(&["You escaped!"]);
}

/// A game on each screen, with the longest words that it can show.
fn every_screen(language: Language) -> Vec<Game> {
    let open = |seed: Option<u32>| {
        let play = seed.and_then(|seed| round(seed, Difficulty::Normal));
        Game::new(Launch { language, play, ..launch() })
    };
    let mut games = vec![open(None), open(Some(u32::MAX))];
    let visit = |query: &str| Game::at(&format!("?lang={}&{query}", language.tag()));
    games.push(visit("seed=482913&difficulty=hard&moves=zedddxxx"));
    games.push(visit("seed=482913&difficulty=hard&moves=zedddxxxx"));
    let long = format!("seed={}", "8".repeat(200));
    games.extend(["seed=1.5", "seed=x", &long, "difficulty=x", "seed=1&moves=q"].map(visit));
    for bad_seed in ["99999999999", "abc", "1.5", &"8".repeat(200)] {
        let mut game = open(Some(1));
        game.press(Key::Escape);
        game.send([Event::Text(bad_seed.to_owned()), Event::Key(Key::Enter)]);
        games.push(game);
    }
    let mut game = open(Some(u32::MAX));
    game.click_cell(game.play().round().puzzle().exit());
    games.push(game);
    for outcome in [Outcome::Escaped, Outcome::Caught, Outcome::Trapped] {
        let mut game =
            open(Some(seed_where(Difficulty::Normal, |play| play.outcome() == Some(outcome))));
        game.finish(outcome);
        games.push(game);
    }
    games
}

fn assert_tidy(game: &Game) {
    let (size, scene, texts) = (game.size, &game.frame.scene, game.texts());
    let Margins { top, right, bottom, left } = game.host.margins;
    let window = Rect::new(left, top, size.0 - left - right, size.1 - top - bottom);
    let inside = |area: Rect| {
        window.contains(Point::new(area.x, area.y))
            && window.contains(Point::new(area.right(), area.bottom()))
    };
    for (index, &(text, area)) in texts.iter().enumerate() {
        assert!(
            inside(area) && area.h >= 11.0,
            "{text:?} is cut off or tiny at {size:?}: {area:?}"
        );
        for (other, place) in &texts[..index] {
            assert!(!area.overlaps(*place), "{text:?} meets {other:?} at {size:?}");
        }
    }
    // Cards and buttons are the boxes that are wider than any mark on a tile.
    let boxes = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Box { area, .. } if area.w > 40.0 => Some(area.scaled(scene.zoom)),
        _ => None,
    });
    let words = texts.iter().filter(|line| line.0.len() > 1).map(|line| line.1);
    for tile in game.sprites(Sprite::Tile) {
        let tile = tile.inset(tile.w * 0.13, tile.h * 0.08);
        assert!(inside(tile), "a tile is cut off at {size:?}");
        assert!(
            !boxes.clone().chain(words.clone()).any(|area| area.overlaps(tile)),
            "a tile is hidden at {size:?}"
        );
    }
    assert!(boxes.into_iter().all(inside), "a control is cut off at {size:?}");

    // Legal moves come first among the targets.
    let moves = if game.on_panel() { 0 } else { game.play().legal_moves().len() };
    let (cells, buttons) = game.frame.narration.targets.split_at(moves);
    let field = game.frame.field.iter().map(|field| field.area);
    let controls: Vec<Rect> = buttons.iter().map(|&(_, area)| area).chain(field).collect();
    for (index, area) in controls.iter().enumerate() {
        assert!(area.w.min(area.h) > 43.99, "{area:?} is too small to tap at {size:?}");
        assert!(!controls[..index].iter().any(|other| other.overlaps(*area)), "at {size:?}");
    }
    if window.w.min(window.h) >= 360.0 && window.w.max(window.h) >= 640.0 {
        assert!(cells.iter().all(|(_, area)| area.w >= 44.0), "a cell is small at {size:?}");
    }
}

#[test]
fn nothing_is_cut_off_or_hidden_at_any_size() {
    let sides =
        [320.0, 390.0, 479.0, 480.0, 568.0, 640.0, 737.0, 844.0, 1080.0, 1440.0, 2160.0, 3840.0];
    let sizes = sides.into_iter().flat_map(|w| sides.map(|h| (w, h)));
    for mut game in LANGUAGES.into_iter().flat_map(every_screen) {
        for size in sizes.clone().filter(|&(w, h): &(f32, f32)| w.max(h) >= 480.0) {
            game.size = size;
            game.send([]);
            assert_tidy(&game);
        }
    }
}

#[test]
fn a_phone_has_everything_inside_its_safe_area_and_under_its_browsers_bars() {
    let upright = Margins { top: 47.0, bottom: 34.0, ..Margins::default() };
    let on_its_side = Margins { left: 47.0, right: 47.0, bottom: 21.0, top: 0.0 };
    let bare = [(320, 440), (320, 454), (360, 560), (540, 240), (568, 260), (640, 280), (667, 319)];
    let notched = [((390, 844), upright), ((844, 390), on_its_side), ((844, 290), on_its_side)];
    let phones = bare.map(|size| (size, Margins::default())).into_iter().chain(notched);
    for mut game in LANGUAGES.into_iter().flat_map(every_screen) {
        for ((width, height), margins) in phones.clone() {
            (game.size, game.host.margins) = ((width as f32, height as f32), margins);
            game.send([]);
            assert_tidy(&game);
            let sky = Rect::new(0.0, 0.0, game.size.0, game.size.1);
            assert!(
                matches!(game.frame.scene.shapes[0], Shape::Gradient { area, .. } if area == sky)
            );
        }
    }
}

#[test]
fn the_widest_and_highest_maps_have_cells_of_44_points_on_a_small_phone() {
    for seed in 0..100 {
        let mut game = Game::in_round(seed, Difficulty::Hard);
        for size in [(360.0, 480.0), (360.0, 640.0), (640.0, 360.0), (640.0, 280.0), (640.0, 340.0)]
        {
            game.size = size;
            game.send([]);
            assert!(game.sprites(Sprite::Tile)[0].w >= 44.0, "seed {seed} at {size:?}");
        }
    }
}

#[test]
fn clicks_land_where_things_are_drawn_at_any_size() {
    for size in [(200.0, 200.0), (320.0, 480.0), (844.0, 390.0), (3840.0, 2160.0)] {
        let mut game = Game::new(launch());
        game.size = size;
        game.settle();
        game.click("开始游戏");
        game.finish(Outcome::Escaped);
        game.click("菜单");
        game.assert_shows(&["成功次数：1", "开始游戏"]);
    }
}

fn any_events() -> impl Strategy<Value = Vec<Event>> {
    use Key::*;
    let editing = [
        Tab, BackTab, Enter, Space, Escape, Backspace, Delete, Left, Right, Up, Down, Home, End,
        SelectAll,
    ];
    let keys: Vec<Key> = "weadzxrn".chars().map(Letter).chain(editing).collect();
    let point = (0.0..500_f32, 0.0..500_f32).prop_map(|(x, y)| Point::new(x, y));
    prop_oneof![
        2 => point.clone().prop_map(|at| vec![Event::FingerDown(at)]),
        2 => point.clone().prop_map(|at| vec![Event::PointerUp(at), Event::PointerLost]),
        1 => any::<bool>().prop_map(|focused| vec![Event::FieldFocus(focused)]),
        1 => r"\?seed=[0-9]&moves=[weadzx]{0,2}".prop_map(|link| vec![Event::FieldContent(link)]),
        8 => point.prop_map(|at| vec![Event::PointerDown(at), Event::PointerUp(at)]),
        8 => select(keys).prop_map(|key| vec![Event::Key(key)]),
        1 => "[0-9]{1,3}|.{0,120}".prop_map(|text| vec![Event::Text(text)]),
        2 => "[0-9]{0,3}".prop_map(|text| vec![Event::FieldContent(text)]),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn after_any_input_there_is_a_way_back_to_the_panel(
        steps in prop::collection::vec((any_events(), 0.0..0.5, select(vec![(320.0, 480.0), (500.0, 330.0), (0.0, 0.0), (9000.0, 1.0)])), 200),
    ) {
        let mut game = Game::new(launch());
        for (events, pause, size) in steps {
            (game.now, game.size) = (game.now + pause, size);
            game.send(events);
        }
        game.settle();
        if !game.on_panel() {
            game.press(Key::Escape);
        }
        prop_assert!(game.on_panel());
    }
}
