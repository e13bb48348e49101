//! What a nickname may be.

use hex_chase::planes::nickname::{TooLong, clean, is_fit_to_show};
use regex_syntax::hir::{Class, HirKind};

#[test]
fn spaces_line_breaks_and_unseen_marks_are_tidied_away() {
    for (typed, kept) in [
        ("\u{3000}小 \t鱼儿\r\n", "小 鱼儿"),
        ("\u{feff}a\u{200b}b", "ab"),
        ("\u{202e}Ann", "Ann"),
        ("\u{200d}\u{fe0f} ", ""),
        ("\u{3164}\u{2800} \u{ffa0}", ""),
        ("می\u{200c}خواهم", "می\u{200c}خواهم"),
    ] {
        assert_eq!(clean(typed).as_deref(), Ok(kept));
    }
}

#[test]
fn the_limit_is_twelve_characters_as_a_reader_counts_them() {
    for character in ["a", "龘", "e\u{301}", "🇨🇳", "👍🏽", "👩🏻‍❤️‍💋‍👨🏼", "각"]
    {
        assert!(clean(&character.repeat(12)).is_ok(), "{character}");
        assert_eq!(clean(&character.repeat(13)), Err(TooLong), "{character}");
    }
}

fn is_accepted(typed: &str) -> bool {
    is_fit_to_show(&clean(typed).unwrap())
}

/// Returns every character of a class, from the tables of a crate that the game does not use for this.
fn characters_of(class: &str) -> Vec<char> {
    let parsed = regex_syntax::parse(class).unwrap();
    let HirKind::Class(Class::Unicode(ranges)) = parsed.kind() else { panic!("{class}") };
    ranges.iter().flat_map(|range| range.start()..=range.end()).collect()
}

#[test]
fn no_ignorable_character_mark_dash_or_space_is_a_nickname_alone_or_in_a_mixture() {
    let kinds = r"[\p{Default_Ignorable_Code_Point}\p{Mark}\p{Dash}\p{White_Space}\p{Control}]";
    for character in characters_of(kinds) {
        for typed in [character.to_string(), format!("\u{3164}—{character} {character}\u{301}-")]
        {
            assert!(!is_accepted(&typed), "{character:?}");
        }
        assert!(is_accepted(&format!("{character}王")), "{character:?}");
    }
    for typed in ["", "\u{2800}", "\u{fffc}", "─", "ーー", "➖\u{fe0f}", "ـ"] {
        assert!(!is_accepted(typed), "{typed:?}");
    }
}

#[test]
fn one_letter_digit_or_picture_of_any_script_is_enough() {
    for typed in
        ["一", "7", "-x-", "e\u{301}", "👍🏽", "🇨🇳", "☆", "ルー", "कि", "က\u{102c}", "می\u{200c}"]
    {
        assert!(is_accepted(typed), "{typed:?}");
    }
}
