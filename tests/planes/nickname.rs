//! What a nickname may be.

use hex_chase::planes::nickname::{TooLong, clean};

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
