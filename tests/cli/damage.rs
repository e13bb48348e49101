//! Damaged catalogues: one line with the cause, and never a panic.

use std::fs;

use hex_chase::chase::{Catalogue, Difficulty, Entry, Outcome, Play, Round, Setup};
use proptest::prelude::*;
use proptest::sample::Index;
use tempfile::tempdir;

use crate::catalogue::{path_in, small_file};
use crate::seeded::seeded;
use crate::{refuses, tools};

const HEADER: usize = 20;
/// Offsets in the payload of the first entry's fields, which follow an 8-byte count.
const CELLS: usize = 8 + 4;
const LINKS: usize = CELLS + 8;
const THIEF: usize = LINKS + 12;
const GUARD: usize = THIEF + 1;
const PAR: usize = THIEF + 3;
const FEINTS: usize = PAR + 1;

/// A file whose payload is edited, with the length and checksum made good.
pub fn resealed(file: &[u8], edit: impl Fn(&mut Vec<u8>)) -> Vec<u8> {
    let mut payload = file[HEADER..].to_vec();
    edit(&mut payload);
    let (length, checksum) = (payload.len() as u32, crc32fast::hash(&payload));
    [&file[..12], &length.to_le_bytes(), &checksum.to_le_bytes(), &payload].concat()
}

fn good() -> &'static [u8] {
    static FILE: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| small_file(|_| {}));
    &FILE
}

pub fn assert_one_line_each(cases: &[(Vec<u8>, &str)]) {
    let folder = tempdir().unwrap();
    let path = &path_in(&folder);
    for (file, cause) in cases {
        fs::write(path, file).unwrap();
        for args in [&["verify"][..], &["stats"], &["export"], &["sheet", "--difficulty", "hard"]] {
            assert_eq!(refuses(tools(args).arg(path), cause).lines().count(), 1);
        }
    }
}

#[test]
fn a_damaged_file_gets_one_line_with_the_cause() {
    let good = good();
    let with_byte = |at: usize, value: u8| [&good[..at], &[value], &good[at + 1..]].concat();
    assert_one_line_each(&[
        (vec![], "empty"),
        (b"just some text".to_vec(), "not a Hex Chase catalogue"),
        (good[..good.len() - 1].to_vec(), "cut short"),
        ([good, b"\n"].concat(), "extra bytes"),
        (with_byte(40, !good[40]), "checksum"),
        (with_byte(8, 2), "format version 2"),
        (with_byte(10, 9), "generator version 9"),
        ([good, &vec![0; 16 << 20]].concat(), "limit of 16 MiB"),
        (resealed(good, |payload| payload[..8].fill(0x7f)), "not three lists"),
        (resealed(good, |payload| payload.push(0)), "not three lists"),
        (resealed(good, |payload| *payload = vec![0; 24]), "easy bucket has 0 rounds"),
    ]);
}

#[test]
fn so_does_an_impossible_round_behind_a_good_checksum() {
    let first = Catalogue::decode(good()).unwrap().round(Difficulty::Easy, 0);
    let setup = Setup::of(first.puzzle());
    let beside_the_thief = first.puzzle().map().linked(first.puzzle().start().thief);
    let beside_the_thief = beside_the_thief.iter().next().unwrap().index();
    let cells = 0..setup.cells.len();
    let starts = cells.clone().flat_map(|thief| cells.clone().map(move |guard| (thief, guard)));
    let with_start = |(thief, guard): (usize, usize)| {
        resealed(good(), |payload| (payload[THIEF], payload[GUARD]) = (thief as u8, guard as u8))
    };
    let no_escape = starts
        .filter(|&(thief, guard)| {
            let puzzle = Setup { thief, guard, ..setup.clone() }.validate();
            puzzle.is_ok_and(|puzzle| Round::new(0, puzzle).is_none())
        })
        .map(with_start)
        .find(|file| !Catalogue::decode(file).unwrap_err().to_string().contains("too close"));

    assert_one_line_each(&[
        (with_start((31, setup.guard)), "impossible: the thief points past the cells"),
        (with_start((setup.guard, setup.guard)), "starts on the guard"),
        (with_start((setup.thief, beside_the_thief)), "start too close"),
        (no_escape.unwrap(), "no sure escape"),
        (resealed(good(), |payload| payload[LINKS..THIEF].fill(0)), "disconnected"),
        (resealed(good(), |payload| payload[CELLS..LINKS].fill(0xff)), "this one has 37"),
        (resealed(good(), |payload| payload[LINKS - 1] = 1), "cells that do not exist"),
        (resealed(good(), |payload| payload[PAR] += 1), "stored par"),
        (resealed(good(), |payload| payload[FEINTS] = 200), "200 feints"),
    ]);
}

#[test]
fn no_cut_and_no_flipped_bit_goes_unnoticed() {
    let good = good();
    assert!(Catalogue::decode(good).is_ok());
    for at in 0..good.len() {
        assert!(Catalogue::decode(&good[..at]).is_err());
        for bit in 0..8 {
            let mut file = good.to_vec();
            file[at] ^= 1 << bit;
            assert!(Catalogue::decode(&file).is_err(), "bit {bit} of byte {at}");
        }
    }
}

/// Whatever the decoder lets through is the file's only meaning, and can be won within its par.
fn assert_refused_or_playable(file: &[u8]) {
    let catalogue = match Catalogue::decode(file) {
        Ok(catalogue) => catalogue,
        Err(fault) => return assert_eq!(fault.to_string().lines().count(), 1),
    };
    assert!(catalogue.encode() == file);
    for difficulty in Difficulty::ALL {
        for (index, &Entry { par, .. }) in catalogue.entries(difficulty).iter().enumerate() {
            let mut play = Play::new(catalogue.round(difficulty, index));
            play.round().solution().iter().for_each(|at| play.step(at.thief).unwrap());
            assert_eq!(play.outcome(), Some(Outcome::Escaped));
            assert!(play.moves().len() <= par.into());
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn flipped_bits_behind_a_good_checksum_are_refused_or_playable(
        flips in prop::collection::vec((any::<Index>(), 0..8_u8), 1..4),
    ) {
        assert_refused_or_playable(&resealed(good(), |payload| {
            flips.iter().for_each(|&(byte, bit): &(Index, u8)| *byte.get_mut(payload) ^= 1 << bit);
        }));
    }

    #[test]
    fn any_bytes_spliced_in_are_refused_or_playable(
        bytes in prop::collection::vec(any::<u8>(), 0..80),
        [from, to] in any::<[Index; 2]>(),
    ) {
        let splice = |whole: &mut Vec<u8>| {
            let from = from.index(whole.len());
            whole.splice(from..=from + to.index(whole.len() - from), bytes.clone());
        };
        let mut file = good().to_vec();
        splice(&mut file);
        assert_refused_or_playable(&file);
        assert_refused_or_playable(&resealed(good(), splice));
    }
}
