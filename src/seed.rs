//! Seeds as people type them. The seed field and every flag go through [`parse`].

/// The longest text that [`parse`] reads, in characters.
pub const MAX_LEN: usize = 100;

/// Why a text is not a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// Nothing but spaces.
    #[error("the seed is empty")]
    Empty,
    /// A label with no number after it.
    #[error("the seed has no digits")]
    NoDigits,
    /// More than [`MAX_LEN`] characters.
    #[error("the seed is too long: the limit is {MAX_LEN} characters")]
    TooLong,
    /// Above `u32::MAX`.
    #[error("the seed is too large: the largest is {}", u32::MAX)]
    TooLarge,
    /// A minus sign in front.
    #[error("a seed cannot be negative")]
    Negative,
    /// A decimal point, or a stroke between two numbers.
    #[error("a seed is a whole number, not a fraction")]
    Fraction,
    /// Separators that do not mark thousands, as in `12,34`.
    #[error("a seed's digits may be grouped only in threes")]
    Grouping,
    /// A letter or sign that has no place in a number.
    #[error("a seed has only digits, and {0:?} is not one")]
    NotADigit(char),
}

/// Reads a seed from 0 to 4294967295.
///
/// It forgives whatever leaves the number beyond doubt: surrounding spaces, leading zeros,
/// full-width characters, thousands separators, the label that the game shows before a seed, quotes
/// or brackets round it, and the mark that ends a sentence.
///
/// ```
/// use hex_chase::seed::{SeedError, parse};
/// assert_eq!(parse("当前 seed：４８２，９１３"), Ok(482_913));
/// assert_eq!(parse("482.913"), Err(SeedError::Fraction));
/// ```
pub fn parse(text: &str) -> Result<u32, SeedError> {
    if text.chars().nth(MAX_LEN).is_some() {
        return Err(SeedError::TooLong);
    }
    let plain: String = text.chars().filter_map(plain_form).collect();
    if plain.trim().is_empty() {
        return Err(SeedError::Empty);
    }
    let number = without_punctuation(without_label(without_punctuation(plain.trim())));
    if number.starts_with('-') {
        return Err(SeedError::Negative);
    }
    if number.split_once('/').is_some_and(|(a, b)| a.parse::<u64>().and(b.parse::<u64>()).is_ok()) {
        return Err(SeedError::Fraction);
    }
    if let Some(stray) = number.chars().find(|c| !c.is_ascii_digit() && !SEPARATORS.contains(c)) {
        return Err(SeedError::NotADigit(stray));
    }
    let digits: String = number.chars().filter(char::is_ascii_digit).collect();
    if digits.is_empty() {
        return Err(SeedError::NoDigits);
    }
    check_grouping(number)?;
    digits.parse().map_err(|_| SeedError::TooLarge)
}

pub(crate) const SEPARATORS: [char; 5] = [',', '.', ' ', '\'', '_'];

/// The ASCII character that `c` stands for, or none for the invisible marks that copying adds.
pub(crate) fn plain_form(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '。' => Some('.'),
        '’' => Some('\''),
        '−' | '–' | '—' => Some('-'),
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        _ => Some(c),
    }
}

/// Drops pairs of quotes or brackets, and one mark that ends a sentence. Several dots stay, as they
/// may stand for lost digits.
fn without_punctuation(text: &str) -> &str {
    // Each opening mark is followed by its closing one. `’` has become `'` by now.
    const PAIRS: &str = "()[]{}<>\"\"''``**“”‘'«»「」『』【】《》";
    let text = match text.strip_suffix('.') {
        Some(rest) if !rest.ends_with('.') => rest,
        _ => text.trim_end_matches(['!', '?']),
    };
    let mut pairs = PAIRS.chars().zip(PAIRS.chars().skip(1)).step_by(2);
    let inner = pairs.find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inner.map_or(text, |inner| without_punctuation(inner.trim()))
}

/// Drops `当前 seed:`, `Current seed:` or `Seed:` from the front.
fn without_label(text: &str) -> &str {
    let rest = after("当前", text).or_else(|| after("current", text)).unwrap_or(text);
    match after("seed", rest) {
        Some(rest) => after(":", rest).or_else(|| after("=", rest)).unwrap_or(rest),
        None => text,
    }
}

/// What follows `word` and any spaces, if `text` starts with it in either letter case.
fn after<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    head.eq_ignore_ascii_case(word).then(|| rest.trim_start())
}

/// Accepts separators only where they can mean nothing but thousands.
fn check_grouping(number: &str) -> Result<(), SeedError> {
    let Some(separator) = number.chars().find(|c| SEPARATORS.contains(c)) else {
        return Ok(());
    };
    let groups: Vec<&str> = number.split(separator).collect();
    // One dot may be a decimal point, and so may the comma in `0,500`.
    if number.matches('.').count() == 1 || (separator == ',' && matches!(groups[..], ["0", _])) {
        return Err(SeedError::Fraction);
    }
    let in_threes = (1..=3).contains(&groups[0].len())
        && groups[1..].iter().all(|group| group.len() == 3)
        && groups.iter().all(|group| !group.contains(SEPARATORS));
    if in_threes { Ok(()) } else { Err(SeedError::Grouping) }
}
