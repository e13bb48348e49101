//! The two binaries, run as a user runs them, and the catalogue files that they share.

mod booklet;
mod catalogue;
mod climb;
mod damage;
mod deep;
mod depth;
mod game;
mod generate;
mod notices;
mod pack_links;
mod packs;
mod planes;
mod questions;
mod rounds;
#[path = "../support/seeded.rs"]
mod seeded;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod trail;
mod web;

use std::io::{BufRead, BufReader};
use std::process::{self, Stdio};

use assert_cmd::Command;
use serde_json::Value;

fn tools(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tools"));
    command.args(args);
    command
}

/// What a command that must succeed prints.
#[track_caller]
fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// Reads one line from `tools` and closes the pipe. The command must then end quietly.
fn first_line_then_close(args: &[&str]) -> String {
    let mut child = process::Command::new(env!("CARGO_BIN_EXE_tools"))
        .args(args)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    first
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Asserts that a command fails without a panic and names the cause. Returns its messages.
#[track_caller]
fn refuses(command: &mut Command, cause: &str) -> String {
    let output = command.output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{:?}: {stderr}", output.status);
    assert!(
        stderr.contains(cause) && !stderr.contains("panicked"),
        "{cause:?} is not in {stderr:?}"
    );
    stderr
}
