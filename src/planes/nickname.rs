//! What a nickname may be: any text, in any script, that is short enough.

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
pub fn is_fit_to_show(nickname: &str) -> bool {
    nickname.chars().any(|character| !is_dash(character) && character != ' ')
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}')
}
