//! The name of a round on a typed line, less the numbers, separators and quotes of a list.

use crate::seed::plain_form;

/// What stands between the columns of a list.
const SEPARATORS: &str = " \t,;|:";
const BULLETS: &str = "-*+•·>";
const CHINESE_NUMERALS: &str = "一二三四五六七八九十";

/// The words before a round and after it, less what only sets them apart from it.
pub fn name(before: &str, after: &str) -> String {
    let unquoted = |quote| before.strip_suffix(quote).zip(after.strip_prefix(quote));
    let (before, after) = unquoted('"').or(unquoted('\'')).unwrap_or((before, after));
    let before = without_number(before).trim_end_matches(among(" \t,;|:`-*<([「“"));
    let before = before.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(before);
    let after = trim_marks(after, among(" \t,;|:`-*>)]」”."));
    let is_name = |words: &String| {
        words.contains(|it: char| it.is_alphanumeric() || is_picture(it))
            && !words.eq_ignore_ascii_case("map")
    };
    Vec::from_iter([before, after].map(cell).into_iter().filter(is_name)).join(" ")
}

/// A text without the separators and the quotes that a spreadsheet puts round it.
pub fn cell(text: &str) -> String {
    let text = text.trim_matches(among(SEPARATORS));
    let quoted = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let quoted = quoted.filter(|it| !it.replace("\"\"", "").contains('"'));
    quoted.map_or(text.to_owned(), |it| it.replace("\"\"", "\""))
}

/// A line without the bullet or the number that a list gives it.
pub fn without_number(text: &str) -> &str {
    let text = trim_marks(text, |c| among(SEPARATORS)(c) || among(BULLETS)(c));
    let number = text.trim_start_matches(among("\"#("));
    let rest = number.trim_start_matches(|c| is_digit(c) || CHINESE_NUMERALS.contains(c));
    let is_number = rest.len() < number.len();
    let rest = rest.strip_prefix('"').unwrap_or(rest);
    // In `3 rings`, `1.5 laps` and `10:30 lesson` the number is a part of the name.
    let goes_on = rest.strip_prefix(among(".:")).is_some_and(|it| it.starts_with(is_digit));
    let is_set_apart = rest.starts_with(among(".)、\t,;|:")) && !goes_on || rest.trim().is_empty();
    let rest = rest.trim_start_matches(|c| among(SEPARATORS)(c) || among(".)、")(c));
    if is_number && is_set_apart { rest } else { text }
}

/// Returns the number that a list gives a line, if that is in digits.
pub fn list_number(text: &str) -> Option<u32> {
    let marks = text.strip_suffix(without_number(text))?;
    String::from_iter(marks.chars().filter_map(plain_form).filter(char::is_ascii_digit))
        .parse()
        .ok()
}

/// From the start. The minus of a number stays.
fn trim_marks(text: &str, is_mark: impl Fn(char) -> bool) -> &str {
    let rest = text.trim_start_matches(is_mark);
    let marks = &text[..text.len() - rest.len()];
    let is_minus = rest.starts_with(is_digit) && marks.ends_with('-');
    &text[marks.len() - usize::from(is_minus)..]
}

/// Such as a star or an emoji.
fn is_picture(typed: char) -> bool {
    matches!(typed, '\u{25a0}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Also in their full-width forms.
fn among(marks: &str) -> impl Fn(char) -> bool {
    move |typed| plain_form(typed).is_none_or(|plain| marks.contains(plain))
}

pub fn is_digit(typed: char) -> bool {
    plain_form(typed).is_some_and(|plain| plain.is_ascii_digit())
}
