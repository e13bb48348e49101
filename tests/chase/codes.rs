//! Map codes: what they hold, what they forgive and what they refuse.

use std::collections::BTreeSet;

use hex_chase::chase::{CodeError, Difficulty, MapCode, Play, Round, Setup, generate};
use proptest::prelude::*;

use crate::grading::any_setup;
use crate::reference::around;
use crate::seeded::seeded;

const ALPHABET: &[u8] = b"23456789abcdefghijkmnpqrstuvwxyz";

fn code_of(setup: &Setup) -> Option<MapCode> {
    MapCode::of(&setup.validate().unwrap())
}

fn sample() -> String {
    MapCode::of(generate(42, Difficulty::Hard).puzzle()).unwrap().to_string()
}

fn spaces() -> Vec<[i32; 2]> {
    let square = (-3..=3).flat_map(|r| (-3..=3).map(move |q| [q, r]));
    square.filter(|[q, r]: &[i32; 2]| (q + r).abs() <= 3).collect()
}

/// A code written as `docs/reference/formats.md` says, from links and the thief, the guard and the exit.
fn spelled(links: &[[[i32; 2]; 2]], pieces: [usize; 3], guard: usize) -> String {
    let mut bits = Vec::new();
    for [dq, dr] in [[1, 0], [-1, 1], [0, 1]] {
        let pairs = spaces().into_iter().map(|[q, r]| [[q, r], [q + dq, r + dr]]);
        bits.extend(
            pairs.filter(|[_, to]| spaces().contains(to)).map(|pair| links.contains(&pair)),
        );
    }
    for (number, width) in pieces.map(|piece| (piece, 6)).into_iter().chain([(guard, 2)]) {
        bits.extend((0..width).map(|bit| number >> bit & 1 == 1));
    }
    let value = |bits: &[bool]| bits.iter().rfold(0, |sum, &bit| 2 * sum + u8::from(bit));
    let check = crc32fast::hash(&bits.chunks(8).map(value).collect::<Vec<_>>());
    bits.extend((0..30).map(|bit| check >> bit & 1 == 1));
    "m1".chars()
        .chain(bits.chunks(5).map(|digit| ALPHABET[usize::from(value(digit))].into()))
        .collect()
}

/// All that a round is, however its cells are numbered and wherever it lies.
fn essence(setup: &Setup) -> impl PartialEq + std::fmt::Debug + use<> {
    let [q0, r0] = setup.cells[setup.thief];
    let place = |cell: usize| [setup.cells[cell][0] - q0, setup.cells[cell][1] - r0];
    let links: BTreeSet<_> =
        setup.links.iter().map(|link| BTreeSet::from(link.map(place))).collect();
    (links, place(setup.guard), place(setup.exit), setup.difficulty)
}

#[test]
fn a_seeds_round_comes_back_exactly_from_a_code_in_the_documented_format() {
    for (seed, difficulty) in (0..90).zip(Difficulty::ALL.into_iter().cycle()) {
        let round = generate(seed, difficulty);
        let Setup { cells, links, thief, guard, exit, .. } = Setup::of(round.puzzle());
        let links: Vec<_> = links.iter().map(|link| link.map(|cell| cells[cell])).collect();
        let space = |cell: usize| spaces().iter().position(|&space| space == cells[cell]).unwrap();
        let text = spelled(&links, [thief, guard, exit].map(space), difficulty as usize);
        assert_eq!(MapCode::of(round.puzzle()).unwrap().to_string(), text);
        assert_eq!(&text.parse::<MapCode>().unwrap().puzzle(), round.puzzle());
    }
}

#[test]
fn the_densest_map_and_the_smallest_have_codes_of_30_characters() {
    let cells = spaces()[..30].to_vec();
    let pairs = (0..30).flat_map(|a| (0..a).map(move |b| [a, b]));
    let links = pairs.filter(|&[a, b]| around(cells[a]).contains(&cells[b])).collect();
    let dense =
        Setup { difficulty: Difficulty::Normal, cells, links, thief: 29, guard: 0, exit: 0 };
    let tiny =
        Setup { cells: vec![[0, 3], [-1, 3]], links: vec![[0, 1]], thief: 1, ..dense.clone() };
    for setup in [dense, tiny] {
        let text = code_of(&setup).unwrap().to_string();
        assert!(text.len() == 30 && text.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(
            essence(&Setup::of(&text.parse::<MapCode>().unwrap().puzzle())),
            essence(&setup)
        );
    }
}

#[test]
fn a_code_is_read_as_people_pass_it_on() {
    let text = sample();
    let (head, tail) = text.split_at(13);
    let full_width = text.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect();
    for passed_on in [
        text.to_uppercase(),
        format!("M{}", &text[1..]),
        format!(" {text}\r\n"),
        format!("{head}\n{tail}"),
        format!("\u{feff}{head}\u{200b}{tail}\u{3000}"),
        format!("\u{2068}{head}\u{ad}\u{2060}{tail}\u{2069}"),
        format!("{text}."),
        format!("「{text}」。"),
        format!("`{text}`"),
        format!("Map: {text}"),
        format!("map {text},"),
        format!("\"map\":\"{text}\""),
        full_width,
    ] {
        assert_eq!(passed_on.parse::<MapCode>().unwrap().to_string(), text);
    }
}

#[test]
fn every_cut_every_wrong_character_and_every_swap_is_refused() {
    let text = sample();
    let fault = |bytes: &[u8]| str::from_utf8(bytes).unwrap().parse::<MapCode>().unwrap_err();
    let good = text.as_bytes();
    for at in 1..good.len() {
        assert_eq!(fault(&good[..at]), CodeError::CutShort(at));
        fault(&good[at..]);
    }
    for at in 2..good.len() {
        assert_eq!(fault(&[&good[..at], &good[at + 1..]].concat()), CodeError::CutShort(29));
        assert_eq!(fault(&[&good[..=at], &good[at..]].concat()), CodeError::TooLong);
        for wrong in (b'0'..=b'9').chain(b'a'..=b'z').filter(|&wrong| wrong != good[at]) {
            let cause = match wrong {
                b'0' | b'1' | b'l' | b'o' => CodeError::Character(wrong.into(), at + 1),
                _ => CodeError::Check,
            };
            assert_eq!(fault(&[&good[..at], &[wrong], &good[at + 1..]].concat()), cause);
        }
        // The check is linear, so two characters that change alike stand for every swap of them.
        for (other, change) in (2..at).flat_map(|other| (1..32).map(move |change| (other, change)))
        {
            let mut changed = good.to_vec();
            for place in [at, other] {
                changed[place] =
                    ALPHABET[ALPHABET.iter().position(|&c| c == good[place]).unwrap() ^ change];
            }
            assert_eq!(fault(&changed), CodeError::Check);
        }
    }
}

#[test]
fn other_faults_are_named() {
    // The first row, which is spaces 0 to 3.
    let row = [[[0, -3], [1, -3]], [[1, -3], [2, -3]], [[2, -3], [3, -3]]];
    let all_rows: Vec<_> = spaces().into_iter().map(|[q, r]| [[q, r], [q + 1, r]]).collect();
    assert!(spelled(&row, [0, 3, 1], 2).parse::<MapCode>().is_ok());
    for (text, cause) in [
        (" ".to_owned(), "is empty"),
        ("482913".to_owned(), "not a map code"),
        (sample().replacen('1', "3", 1), "has version 3"),
        (sample().replacen('1', "l", 1), "'l' as its character 2"),
        (format!("{}-{}", &sample()[..9], &sample()[9..]), "'-' as its character 10"),
        (format!("{}…", &sample()[..20]), "cut short: it has 20"),
        (sample().repeat(100_000), "too long"),
        (spelled(&row, [0, 3, 1], 3), "names no guard"),
        (spelled(&row, [4, 3, 1], 2), "the thief is not on a cell"),
        (spelled(&row, [0, 3, 63], 2), "the exit is not on a cell"),
        (spelled(&row, [0, 0, 1], 2), "starts on the guard"),
        (spelled(&row, [0, 3, 0], 2), "starts on the exit"),
        (spelled(&[row[0], row[2]], [0, 3, 1], 2), "disconnected"),
        (spelled(&[], [0, 3, 1], 2), "this one has 0"),
        (spelled(&all_rows, [0, 3, 1], 2), "this one has 37"),
    ] {
        let fault = text.parse::<MapCode>().unwrap_err().to_string();
        assert!(fault.contains(cause), "{cause:?} is not in {fault:?}");
    }
}

#[test]
fn the_dice_of_a_code_keep_the_guards_odds() {
    // The first reply of each round that has both a closer step and a side step to choose from.
    let takes_a_closer_step = |seed| {
        let round = Round::of_code(MapCode::of(generate(seed, Difficulty::Easy).puzzle())?)?;
        let (map, start, mut play) =
            (round.puzzle().map(), round.puzzle().start(), Play::new(round.clone()));
        play.step(play.legal_moves().iter().next()?).ok()?;
        let gap = |guard| map.distance(play.position().thief, guard);
        let has_a_side_step =
            map.linked(start.guard).iter().any(|step| gap(step) == gap(start.guard));
        has_a_side_step.then(|| gap(play.position().guard) < gap(start.guard))
    };
    let closer = (0..).filter_map(takes_a_closer_step).take(1000).filter(|&closer| closer).count();
    assert!((550..650).contains(&closer), "{closer}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_round_has_a_code_exactly_where_a_shift_puts_it_on_the_hexagon(
        mut setup in any_setup(), [dq, dr] in [-900_000..900_000, -900_000..900_000],
    ) {
        let fits = |[dq, dr]: [i32; 2]| setup.cells.iter().all(|[q, r]| spaces().contains(&[q + dq, r + dr]));
        let has_a_code = spaces().into_iter().any(fits);
        setup.cells.iter_mut().for_each(|[q, r]| (*q, *r) = (*q + dq, *r + dr));
        let code = code_of(&setup);
        prop_assert_eq!(code.is_some(), has_a_code);
        if let Some(code) = code {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
            prop_assert_eq!(essence(&Setup::of(&code.puzzle())), essence(&setup));
        }
    }

    #[test]
    fn any_text_gives_a_fault_of_one_line(text in "(m1)?\\PC{0,40}") {
        prop_assert_eq!(text.parse::<MapCode>().unwrap_err().to_string().lines().count(), 1);
    }
}
