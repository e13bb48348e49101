//! Users' text: the files that they have saved, and the names that they have typed.

use std::io::Read;

use unicode_segmentation::UnicodeSegmentation;

/// The code points that a name may have for each of its characters. The longest emoji has ten, and
/// only a pile of accents has more.
pub const CODE_POINTS: usize = 10;

/// The input as UTF-8. After a byte order mark it may be UTF-16, and the mark is dropped.
#[cfg(not(target_arch = "wasm32"))]
pub fn decoded<R: Read>(input: R) -> encoding_rs_io::DecodeReaderBytes<R, Vec<u8>> {
    encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(input)
}

/// A browser has done that before the game sees the text.
#[cfg(target_arch = "wasm32")]
pub fn decoded<R: Read>(input: R) -> R {
    input
}

/// A typed name as it is kept: on one line, with single spaces, and without the unseen marks that
/// copying adds. It is empty if nothing of it can be seen. None if it has more than so many
/// characters, as a reader counts them.
pub fn name(typed: &str, most: usize) -> Option<String> {
    Some(one_line(typed)).filter(|name| fits(name, most))
}

/// The same, but one that is too long ends in "…".
pub fn shortened(typed: &str, most: usize) -> String {
    name(typed, most).unwrap_or_else(|| {
        let start = String::from_iter(one_line(typed).chars().take(CODE_POINTS * (most - 1)));
        String::from_iter(start.graphemes(true).take(most - 1).chain(["…"]))
    })
}

fn one_line(typed: &str) -> String {
    let kept: String = typed.chars().filter(|&character| !is_stray(character)).collect();
    let words = kept.split(|it: char| it.is_whitespace() || it.is_control());
    words.filter(|word| !word.chars().all(is_blank)).collect::<Vec<_>>().join(" ")
}

fn fits(name: &str, most: usize) -> bool {
    name.chars().count() <= CODE_POINTS * most && name.graphemes(true).count() <= most
}

/// It has no picture and is part of no script. Some of these would reverse the text round a name.
fn is_stray(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Whether it shows nothing by itself. That holds for all of Unicode's default-ignorable characters.
pub fn is_unseen(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || is_stray(character)
        || is_blank(character)
}

/// It shapes its neighbours, as in emoji and Persian, fills a gap in Hangul or Braille, or is kept
/// for such a use. Alone it shows nothing.
fn is_blank(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(character, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
        || matches!(character, '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}')
        || matches!(character, '\u{206a}'..='\u{206f}' | '\u{fff0}'..='\u{fffc}')
        || matches!(character, '\u{13430}'..='\u{13442}' | '\u{1bca0}'..='\u{1bca3}')
        || matches!(character, '\u{1d159}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
