//! What a nickname may be: any text, in any script, that is short enough.

use unicode_segmentation::UnicodeSegmentation;

use crate::text;

/// The longest nickname, in characters as a reader counts them: 👨‍👩‍👧 and é are one each.
pub const MAX_LEN: usize = 12;
/// The same in code points.
pub const MAX_CODE_POINTS: usize = text::CODE_POINTS * MAX_LEN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the nickname is too long: the limit is {MAX_LEN} characters")]
pub struct TooLong;

/// A typed nickname as it is kept. See [`text::name`].
pub fn clean(typed: &str) -> Result<String, TooLong> {
    text::name(typed, MAX_LEN).ok_or(TooLong)
}

/// Whether a clean nickname can stand for a player online, where a dash stands for a deleted account.
/// It needs one character that can be seen by itself, and is no dash.
pub fn is_fit_to_show(nickname: &str) -> bool {
    nickname.chars().any(|it| !text::is_unseen(it) && !is_mark(it) && !is_dash(it) && !is_line(it))
}

/// Whether it combines with the character before it, as an accent does. The rules that count
/// characters know that, so the page needs no second table.
fn is_mark(character: char) -> bool {
    format!("a{character}").graphemes(true).count() == 1 || is_mark_counted_apart(character)
}

/// Those rules make an exception of some vowels and tones of Myanmar, Tai and Ahom.
fn is_mark_counted_apart(character: char) -> bool {
    matches!(character as u32, 0x102b | 0x102c | 0x1038 | 0x1062..=0x1064 | 0x1067..=0x106d | 0x1083)
        || matches!(character as u32, 0x1087..=0x108c | 0x108f | 0x109a..=0x109c | 0x1a61 | 0x1a63)
        || matches!(character as u32, 0x1a64 | 0xaa7b | 0xaa7d | 0x11720 | 0x11721)
}

/// These have Unicode's property `Dash`.
fn is_dash(character: char) -> bool {
    matches!(character as u32, 0x2d | 0x58a | 0x5be | 0x1400 | 0x1806 | 0x2010..=0x2015 | 0x2053)
        || matches!(character as u32, 0x207b | 0x208b | 0x2212 | 0x2e17 | 0x2e1a | 0x2e3a | 0x2e3b)
        || matches!(character as u32, 0x2e40 | 0x2e5d | 0x301c | 0x3030 | 0x30a0 | 0xfe31 | 0xfe32)
        || matches!(character as u32, 0xfe58 | 0xfe63 | 0xff0d | 0x10d6e | 0x10ead)
}

/// These are drawn as a dash. So is 一, but that is a name.
fn is_line(character: char) -> bool {
    matches!(character as u32, 0x2d7 | 0x640 | 0x2043 | 0x23af | 0x23ba..=0x23bd | 0x23e4 | 0x2500)
        || matches!(character as u32, 0x2501 | 0x2574 | 0x2576 | 0x2578 | 0x257a | 0x2796 | 0x30fc)
        || matches!(character as u32, 0x3161 | 0xff70)
}
