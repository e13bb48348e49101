//! Thoughtless players that the search for catches, builds and cuts has never seen. `--nocapture`
//! prints their figures.

use hex_chase::chase::{Puzzle, Question, Setup};

use crate::explain::{At, at};
use crate::questions::{ends, rounds};
use crate::reference::{Reference, lowest};
use crate::reference_catch::CatchReference;

fn mean(name: &str, chances: impl Iterator<Item = f64>) -> f64 {
    let chances = Vec::from_iter(chances);
    let mean = chances.iter().sum::<f64>() / chances.len() as f64;
    println!("{name}: {mean:.3}");
    mean
}

/// The cells that the thief can reach sooner than the guard.
fn ground(rules: &Reference, (thief, guard): At) -> usize {
    rules.distance[thief]
        .iter()
        .zip(&rules.distance[guard])
        .filter(|(own, other)| own < other)
        .count()
}

/// The counter chases, but keeps an even distance as it is where he can. The fencer leaves the
/// thief as little ground as he can, and then chases.
#[test]
fn the_counter_and_the_fencer_lose_most_catches() {
    let tables = Vec::from_iter(
        rounds(Question::Catch)
            .map(|it| (CatchReference::new(&Setup::of(it.puzzle())), at(it.puzzle().start()))),
    );
    let counter = tables.iter().map(|(tables, start)| {
        tables.chance(*start, &|now, step| {
            let gap = tables.gap((now.0, step));
            if gap == tables.gap(now) && gap.is_multiple_of(2) { 0 } else { gap }
        })
    });
    let fencer = tables.iter().map(|(tables, start)| {
        tables.chance(*start, &|(thief, _), step| {
            30 * ground(&tables.rules, (thief, step)) + tables.gap((thief, step))
        })
    });
    assert!([mean("counter", counter), mean("fencer", fencer)].iter().all(|&chance| chance < 0.30));
}

/// Both pick among the bridges that keep the thief's distance to the exit. The meddler takes the
/// one that then lies nearest the guard's way to the thief. The racer takes the one that brings the
/// thief nearest the exit before the guard can be there.
#[test]
fn the_meddler_and_the_racer_mostly_pick_a_wrong_bridge() {
    type Rank = fn(&Reference, [usize; 2]) -> usize;
    let meddler: Rank = |Reference { setup, distance, .. }, ends| {
        ends.iter().map(|&end| distance[setup.guard][end] + distance[end][setup.thief]).sum()
    };
    let racer: Rank = |Reference { setup, distance, .. }, _| {
        let leads = |&cell: &usize| distance[setup.thief][cell] < distance[setup.guard][cell];
        (0..distance.len()).filter(leads).map(|cell| distance[cell][setup.exit]).min().unwrap()
    };
    for question in [Question::Build, Question::Cut] {
        let players = [("blind", (|_, _| 0) as Rank), ("meddler", meddler), ("racer", racer)];
        let chances = Vec::from_iter(rounds(question).map(|round| {
            let puzzle = round.puzzle();
            let to_the_exit = |it: &Puzzle| it.map().distance(it.start().thief, it.exit());
            let changes = puzzle.candidates().into_iter().map(|it| (it, puzzle.changed(it)));
            let plausible =
                changes.filter(|(_, changed)| to_the_exit(changed) == to_the_exit(puzzle));
            let choices = Vec::from_iter(
                plausible.map(|(it, changed)| (it, Reference::new(&Setup::of(&changed)))),
            );
            players.map(|(_, rank)| {
                let picks = lowest((0..choices.len()).collect(), |it| {
                    rank(&choices[it].1, ends(choices[it].0))
                });
                f64::from(picks.iter().any(|&it| Some(choices[it].0) == round.answer()))
                    / picks.len() as f64
            })
        }));
        for (index, (name, _)) in players.into_iter().enumerate() {
            assert!(
                mean(&format!("{question}, {name}"), chances.iter().map(|it| it[index])) < 0.40
            );
        }
    }
}
