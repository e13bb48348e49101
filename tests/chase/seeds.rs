//! Seeds and difficulty names as people type them.

use hex_chase::chase::Difficulty;
use hex_chase::seed::{SeedError, parse};
use proptest::prelude::*;

use crate::seeded::seeded;

#[test]
fn every_spelling_of_a_seed_gives_that_seed() {
    for text in [
        "482913",
        "  482913\t\r\n",
        "\u{3000}482913\u{a0}",
        "\u{feff}\u{202a}482913\u{202c}",
        "\u{2068}482\u{2060}913\u{2069}",
        "00000000000000482913",
        "４８２９１３",
        "482,913",
        "４８２，９１３",
        "482 913",
        "482\u{202f}913",
        "482'913",
        "482_913",
        "0,482,913",
        "当前 seed：482913",
        "当前seed: 482,913",
        "Seed: 482913",
        "current SEED 482913",
        "seed=482913",
        "482913。",
        "482913.",
        "482,913.",
        "482913！",
        "(482913)",
        "（482913）。",
        "\"482913.\"",
        "「482913」",
        "‘482913’",
        "(Seed: 482913)",
        "Seed: <482913>",
    ] {
        assert_eq!(parse(text), Ok(482_913), "{text:?}");
    }
    assert_eq!(parse("0"), Ok(0));
    assert_eq!(parse("4.294.967.295"), Ok(u32::MAX));
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    use SeedError::*;
    let long = "0".repeat(101);
    for (texts, cause) in [
        (&["", " \u{3000} "][..], Empty),
        (&["当前 seed：", "seed", ",", "."], NoDigits),
        (&[&long], TooLong),
        (&["4294967296", "4,294,967,296", "99999999999999999999999999"], TooLarge),
        (&["-1", "－１", "−0", "Seed: -5"], Negative),
        (&["1.5", "1/2", "42.0", "482.913", ".5", "１。５", "0,500", "1,234.5"], Fraction),
        (&["1,5", "12 34", "1234,567", "1,,234", ",123", "123,", "1,234 567", "1.2.3"], Grouping),
        (&["482.913.", "(482.913)"], Fraction),
        (&["4829..", "4829..."], Grouping),
        (&["(-5)"], Negative),
        (&["()"], NoDigits),
        (&["4829…"], NotADigit('…')),
        (&["(482913", "(482)(913"], NotADigit('(')),
        (&["abc", "12a"], NotADigit('a')),
        (&["1e5"], NotADigit('e')),
        (&["0x10"], NotADigit('x')),
        (&["+5"], NotADigit('+')),
        (&["12\n345"], NotADigit('\n')),
        (&["四十二"], NotADigit('四')),
    ] {
        texts.iter().for_each(|text| assert_eq!(parse(text), Err(cause), "{text:?}"));
    }
}

#[test]
fn difficulty_names_take_any_case_and_chinese() {
    let names =
        [["easy", "EASY", "简单"], ["normal", " Normal ", "普通"], ["hard", "hArD", "困难"]];
    for (difficulty, names) in Difficulty::ALL.into_iter().zip(names) {
        names.iter().for_each(|name| assert_eq!(name.parse(), Ok(difficulty)));
    }
    assert!("medium".parse::<Difficulty>().unwrap_err().to_string().contains("\"medium\""));
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_seed_is_read_back_however_it_is_dressed(
        seed: u32,
        label in "(|seed=|Seed: |当前 seed：)",
        separator in "[,'_ ]?",
        full_width: bool,
        margin in "[ \t\u{3000}]{0,3}",
    ) {
        let zero = if full_width { '０' } else { '0' };
        let digits: Vec<char> = seed.to_string().bytes().map(|digit| (zero..).nth(usize::from(digit - b'0')).unwrap()).collect();
        let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
        prop_assert_eq!(parse(&format!("{margin}{label}{}{margin}", groups.join(&separator))), Ok(seed));
    }

    #[test]
    fn no_number_past_the_largest_seed_wraps_round(number: u128, shift in 0..96_u32) {
        prop_assert_eq!(parse(&u128::max(number >> shift, 1 << 32).to_string()), Err(SeedError::TooLarge));
    }

    #[test]
    fn an_accepted_text_means_the_digits_that_it_shows(text in "(seed:)?[0-9]{0,4}([,. _a-]?[0-9]{0,4}){0,3}|\\PC{0,12}") {
        if let Ok(seed) = parse(&text) {
            let digit = |c: char| "0123456789０１２３４５６７８９".chars().position(|d| d == c);
            let shown = text.chars().filter_map(digit).fold(0, |sum, d| sum * 10 + d as u64 % 10);
            prop_assert_eq!(u64::from(seed), shown);
            prop_assert!(!text.contains(['-', 'a']));
        }
    }
}
