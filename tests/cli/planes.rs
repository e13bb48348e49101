//! `tools planes`, and the file of the master's tree.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{self, Stdio};

use assert_cmd::Command;
use hex_chase::planes::{Chart, Gunner, Layout, Level, Tree};
use tempfile::tempdir;

use crate::catalogue::path_in;
use crate::{refuses, stdout, tools};

const TREE: &[u8] = include_bytes!("../../assets/planes.bin");
const LAYOUT: &str = "C1:up H1:up C6:up";

fn attack(level: &str, input: impl Into<Vec<u8>>) -> Command {
    let mut command = tools(&["planes", "attack", "--level", level, "--seed", "7"]);
    command.write_stdin(input);
    command
}

fn shots(gunner: &Gunner, layout: Layout) -> String {
    let mut chart = Chart::default();
    let cells =
        std::iter::from_fn(|| Some(chart.fire(gunner.aim(&chart)?, layout).cell.to_string()));
    cells.collect::<Vec<_>>().join(" ") + "\n"
}

#[test]
fn attack_prints_the_games_own_shots_for_each_line() {
    let layouts = Layout::all().iter().step_by(500);
    let input: String = layouts.clone().map(|layout| format!("{layout}\n")).collect();
    for level in Level::ALL {
        let expected: String =
            layouts.clone().map(|&it| shots(&Gunner::new(level, 7), it)).collect();
        assert_eq!(stdout(&mut attack(&level.to_string(), input.clone())), expected);
    }
}

#[test]
fn attack_reads_layouts_however_they_were_typed_or_saved() {
    let expected = stdout(&mut attack("master", LAYOUT)).repeat(2);
    let text = "\u{feff}c1:up H_1:UP c_6:up\r\n\r\n  C6:up,\tC1:up, H1:up ";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sheet =
        ",,\r\"C1: up\",\"H1: up\",\"C6: up\"\r\"\";\"\"\r\u{feff}C1：up，H1：up，C6：up,,\r";
    for input in [text.into(), utf16, sheet.into()] {
        assert_eq!(stdout(&mut attack("master", input)), expected);
    }
}

#[test]
fn attack_answers_each_line_before_the_next_begins_and_counts_it_once() {
    let mut child = process::Command::new(env!("CARGO_BIN_EXE_tools"))
        .args(["planes", "attack", "--level", "master", "--seed", "7"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let expected = stdout(&mut attack("master", LAYOUT));
    for end in ["\r", "\r\n", "\n", "\r"] {
        write!(input, "{LAYOUT}{end}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected.trim_end());
    }
    input.write_all(b"\nC1:up\r").unwrap();
    let message = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(message.contains("line 5: a layout has 3 planes, not 1"), "{message}");
}

#[test]
fn a_bad_layout_gets_its_line_and_the_cause() {
    for (line, cause) in [
        (&b"C1:up H1:up"[..], "a layout has 3 planes, not 2"),
        (b"C1:up H1:up C6:up H6:up", "a layout has 3 planes, not 4"),
        (b"C1 H1:up C6:up", "\"C1\" is not a head and a heading"),
        (b"K1:up H1:up C6:up", "\"K1\" is not a cell"),
        (b"C1:north H1:up C6:up", "\"north\" is not a heading"),
        (b"A1:up H1:up C6:up", "the plane A1:up sticks out"),
        (b"C1:up D1:up C6:up", "the planes C1:up and D1:up overlap at B2"),
        (
            b"C1:up H1: north C6:up",
            "\"north\" is not a heading: they are up, down, left and right (plane 2)",
        ),
        (b"C1:up H1:up C6:", "\"C6\" is not a head and a heading, such as C1:up (plane 3)"),
        (
            b"first,second,third",
            "\"first,second,third\" names no plane, such as C1:up: if it is a title",
        ),
        (b"C\x001\0", "its NUL bytes suggest UTF-16"),
        (&[b'C'; 5000], "it passes the limit of 1000 bytes"),
    ] {
        let mut command = attack("expert", [LAYOUT.as_bytes(), b"\n\n", line].concat());
        assert_eq!(refuses(&mut command, &format!("line 3: {cause}")).lines().count(), 1);
    }
    refuses(&mut attack("genius", ""), "beginner, intermediate, advanced, expert, master");
}

#[test]
fn stats_prints_a_mean_and_a_worst_that_agree_with_each_histogram() {
    let report = stdout(&mut tools(&["planes", "stats"]));
    let parts: Vec<&str> = report.split("\n\n").skip(1).collect();
    assert_eq!(parts.len(), Level::ALL.len());
    for (level, part) in Level::ALL.into_iter().zip(parts) {
        let pair = |line: &str| {
            let mut numbers = line.split_whitespace().map_while(|word| word.parse::<u32>().ok());
            (numbers.next().unwrap(), numbers.next().unwrap())
        };
        let bars: Vec<_> = part.lines().skip(1).map(pair).collect();
        assert_eq!(bars.iter().map(|bar| bar.1).sum::<u32>(), 11_968);
        let mean = f64::from(bars.iter().map(|bar| bar.0 * bar.1).sum::<u32>()) / 11_968.0;
        let headline = format!("{level}: mean {mean:.4}, worst {}\n", bars.last().unwrap().0);
        assert!(part.starts_with(&headline), "{part}");
    }
}

#[test]
fn habits_shows_that_learning_gains_most_on_the_most_fixed_player() {
    let table = stdout(&mut tools(&["planes", "habits"]));
    let gain = |line: &str| {
        let mut figures = line.split_whitespace().filter_map(|word| word.parse::<f64>().ok());
        figures.next().unwrap() - figures.next().unwrap()
    };
    let gains: Vec<f64> = table.lines().skip(2).map(gain).collect();
    assert!(gains.is_sorted_by(|a, b| a - b > 1.0) && gains[3].abs() < 0.1, "{table}");
}

#[test]
fn generate_makes_the_built_in_tree() {
    let folder = tempdir().unwrap();
    let path = path_in(&folder);
    tools(&["planes", "generate", "--out", &path]).assert().success();
    assert!(fs::read(path).unwrap() == TREE, "run `tools planes generate`");
}

#[test]
fn a_tree_is_the_same_on_any_number_of_threads_and_plays_as_it_was_searched() {
    let folder = tempdir().unwrap();
    let generate = |threads| {
        let path = path_in(&folder);
        let output =
            tools(&["planes", "generate", "--width", "1", "--threads", threads, "--out", &path])
                .unwrap();
        (fs::read(&path).unwrap(), String::from_utf8(output.stderr).unwrap(), path)
    };
    let ((one, ..), (three, said, path)) = (generate("1"), generate("3"));
    assert!(one == three && one != TREE);
    let mean = said.split("a mean of ").nth(1).unwrap().split(' ').next().unwrap();
    let report = stdout(&mut tools(&["planes", "stats", "--level", "master", "--tree", &path]));
    assert!(report.contains(&format!("mean {mean},")), "{said}{report}");
    refuses(tools(&["planes", "generate"]).current_dir(&folder), "--out FILE");
}

fn sealed(payload: &[u8]) -> Vec<u8> {
    let [length, checksum] = [payload.len() as u32, crc32fast::hash(payload)].map(u32::to_le_bytes);
    [&TREE[..12], &length, &checksum, payload].concat()
}

#[test]
fn a_damaged_tree_gets_one_line_with_the_cause() {
    let changed = |at: usize| [&TREE[..at], &[TREE[at] + 1], &TREE[at + 1..]].concat();
    let folder = tempdir().unwrap();
    for (file, cause) in [
        (vec![], "empty"),
        (include_bytes!("../../assets/catalogue.bin").into(), "not a Hex Chase tree of shots"),
        (TREE[..100].into(), "cut short"),
        ([TREE, &[0]].concat(), "extra bytes"),
        (changed(8), "format version 2"),
        (changed(10), "generator version 2"),
        (changed(100), "checksum"),
        (sealed(&[]), "not a tree of shots"),
        (sealed(&[100, 0]), "not a tree of shots"),
        (sealed(&[1, 1]), "not a tree of shots"),
        (sealed(&[1, 0, 1, 0]), "not a tree of shots"),
    ] {
        let path = path_in(&folder);
        fs::write(&path, file).unwrap();
        assert_eq!(
            refuses(&mut tools(&["planes", "stats", "--tree", &path]), cause).lines().count(),
            1
        );
    }
}

#[test]
fn no_flipped_bit_goes_unnoticed_and_behind_a_good_checksum_none_repeats_a_shot() {
    for bit in 0..TREE.len() * 8 {
        let mut file = TREE.to_vec();
        file[bit / 8] ^= 1 << (bit % 8);
        assert!(Tree::decode(&file).is_err(), "bit {bit}");
    }
    // It fires at A1 for as long as that misses.
    let stubborn = Tree::decode(&sealed(&[0, 1, 0, 1, 0, 0])).unwrap();
    let gunner = Gunner { tree: Some(&stubborn), ..Gunner::new(Level::Master, 0) };
    let line = shots(&gunner, LAYOUT.parse().unwrap());
    assert!(line.starts_with("A1 ") && line.matches("A1 ").count() == 1, "{line}");
}
