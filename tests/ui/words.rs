//! Both languages, and the fonts that hold their words.

use std::collections::BTreeSet;

use hex_chase::chase::{Outcome, Stage};
use hex_chase::pack::words::Reading;
use hex_chase::print;
use hex_chase::screens::words::General;
use hex_chase::screens::{chase, class, planes, transfer};
use hex_chase::ui::font::Font;
use hex_chase::ui::{Common, Context, Language, Shape, Spoken, Words};

use crate::support::{Game, launch};
use crate::tour::{LANGUAGES, every_screen};

/// The bold font holds only some phrases. `assert_tidy` checks those that a screen shows.
#[test]
fn the_regular_font_covers_every_string_and_a_typed_seed() {
    fn texts(phrases: &[impl Words]) -> String {
        phrases.iter().flat_map(|phrase| LANGUAGES.map(|language| phrase.text(language))).collect()
    }
    let of_games = [
        texts(chase::words::Phrase::ALL),
        texts(chase::words::Making::ALL),
        texts(chase::coach::words::Advice::ALL),
        texts(chase::questions::words::Asking::ALL),
        texts(chase::story::words::Story::ALL),
        Stage::all().flat_map(|stage| LANGUAGES.map(|language| stage.name(language))).collect(),
        texts(class::words::Phrase::ALL),
        texts(hex_chase::class::words::Phrase::ALL),
        texts(print::words::Phrase::ALL),
        texts(Reading::ALL),
        texts(planes::words::Phrase::ALL),
        texts(planes::words::Net::ALL),
        texts(planes::words::Social::ALL),
    ];
    let shared = [texts(Common::ALL), texts(General::ALL), texts(transfer::words::Phrase::ALL)];
    let drawn = shared.concat() + &of_games.concat();
    let typed = (' '..='~').chain("☆０１２３４５６７８９，．－。：\u{3000}".chars());
    for character in drawn.chars().chain(typed) {
        let covered = Font::regular(16.0).covers(character);
        assert!(covered, "{character:?} is missing: run assets/fonts/subset.sh");
    }
}

#[test]
fn the_fonts_hold_what_every_screen_shows() {
    for game in LANGUAGES.into_iter().flat_map(every_screen) {
        for shape in &game.frame.scene.shapes {
            let Shape::Text { text, font, .. } = shape else { continue };
            let is_typed = game.frame.fields.iter().any(|field| field.content == *text);
            assert!(is_typed || text.chars().all(|it| font.covers(it)), "{text:?} in {font:?}");
        }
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
    General::ALL.iter().copied().filter(|&phrase| phrase != General::OtherLanguage).for_each(check);
    Common::ALL.iter().copied().for_each(check);
    Spoken::ALL.iter().copied().for_each(check);
    chase::words::Phrase::ALL.iter().copied().for_each(check);
    chase::questions::words::Asking::ALL.iter().copied().for_each(check);
    chase::story::words::Story::ALL.iter().copied().for_each(check);
    chase::words::Making::ALL.iter().copied().for_each(check);
    chase::spoken::Told::ALL.iter().copied().for_each(check);
    chase::coach::words::Advice::ALL.iter().copied().for_each(check);
    chase::coach::spoken::Explained::ALL.iter().copied().for_each(check);
    class::words::Phrase::ALL.iter().copied().for_each(check);
    hex_chase::class::words::Phrase::ALL.iter().copied().for_each(check);
    Reading::ALL.iter().copied().for_each(check);
    planes::words::Phrase::ALL.iter().copied().for_each(check);
    planes::words::Net::ALL.iter().copied().for_each(check);
    planes::words::Social::ALL.iter().copied().for_each(check);
    planes::spoken::Told::ALL.iter().copied().for_each(check);
    print::words::Phrase::ALL.iter().copied().for_each(check);
    transfer::words::Phrase::ALL.iter().copied().for_each(check);

    fn check(phrase: impl Words + std::fmt::Debug) {
        let [chinese, english] = LANGUAGES.map(|language| phrase.text(language));
        let is_chinese = |text: &str| text.chars().any(|c| c >= '\u{3000}');
        assert!(is_chinese(&chinese) && !is_chinese(&english), "{phrase:?}");
        assert_eq!(placeholders(&chinese), placeholders(&english), "{phrase:?}");
    }

    fn placeholders(text: &str) -> BTreeSet<usize> {
        let number = |rest: &str| rest.split(['|', '}']).next().unwrap().parse().unwrap();
        text.split('{').skip(1).map(number).collect()
    }
}

#[test]
fn placeholders_go_by_number_and_a_noun_agrees_with_its_count() {
    let cx = Context::plain(Language::English);
    let phrase = "{1} in {0} {0|move|moves}, with {2} {2|mouse|mice}";
    assert_eq!(cx.fill(phrase, &[&1, &"Out", &2]), "Out in 1 move, with 2 mice");
    assert_eq!(cx.fill(phrase, &[&11, &"{0}", &1]), "{0} in 11 moves, with 1 mouse");
    assert_eq!(cx.fill(phrase, &[&0, &"1", &0]), "1 in 0 moves, with 0 mice");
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
    game.assert_shows(&["Wins: 0", "Your turn"]);
    game.keys("l");
    game.assert_shows(&["成功次数：0", "你的回合"]);
    game.finish(Outcome::Escaped);
    game.choose_all(&["设置", "English", "Back"]);
    game.assert_shows(&["You escaped!"]);
    game.keys("vl");
    game.assert_shows(&["看解法"]);
}
