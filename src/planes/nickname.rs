//! What a nickname may be: any text, in any script, that is short enough.

use unicode_segmentation::UnicodeSegmentation;

/// The longest nickname, in characters as a reader counts them: 👨‍👩‍👧 and é are one each.
pub const MAX_LEN: usize = 12;
/// The same in code points. The longest emoji has ten, and only a pile of accents has more.
pub const MAX_CODE_POINTS: usize = 10 * MAX_LEN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the nickname is too long: the limit is {MAX_LEN} characters")]
pub struct TooLong;

/// A typed nickname as it is kept: on one line, with single spaces, and without the unseen marks
/// that copying adds. It is empty if nothing of it can be seen.
pub fn clean(typed: &str) -> Result<String, TooLong> {
    let kept: String = typed.chars().filter(|&character| !is_stray(character)).collect();
    let words = kept.split(|it: char| it.is_whitespace() || it.is_control());
    let name = words.filter(|word| !word.chars().all(is_blank)).collect::<Vec<_>>().join(" ");
    let fits = name.chars().count() <= MAX_CODE_POINTS && name.graphemes(true).count() <= MAX_LEN;
    if fits { Ok(name) } else { Err(TooLong) }
}

/// It has no picture and is part of no script. Some of these would reverse the text round a name.
fn is_stray(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// It shapes its neighbours, as in emoji and Persian, or fills a gap in Hangul or Braille. Alone it
/// shows nothing.
fn is_blank(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(character, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
        || matches!(character, '\u{e0000}'..='\u{e01ef}')
}
