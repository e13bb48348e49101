//! Times the climber at each sight, and the grades of depth.

use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Instant;

use anyhow::Result;
use hex_chase::chase::{Climber, Depth, Difficulty, Goal, Grade, LEAST_SIGHT, Puzzle, Setup};
use hex_chase::hex::Hex;

use super::latency;

const SIGHTS: RangeInclusive<u16> = LEAST_SIGHT..=7;

pub fn run(count: u16, out: &mut impl Write) -> Result<()> {
    writeln!(out, "climbs on one thread, rounds at each sight: {count}")?;
    let mut found = Vec::new();
    for sight in SIGHTS {
        let (began, mut steps) = (Instant::now(), 0);
        for index in 0..count {
            let mut climber =
                Climber::new(Goal::new(sight, &[], Goal::ANY_SIZE), &[0, index.into()]);
            found.extend(std::iter::repeat_with(|| climber.step()).flatten().next());
            steps += climber.steps();
        }
        let (seconds, steps) =
            (began.elapsed().as_secs_f64() / f64::from(count), steps / u64::from(count));
        writeln!(out, "  sight {sight}: {seconds:.3} s and {steps} steps a round")?;
        out.flush()?;
    }

    let grades = |puzzle: Puzzle| (Grade::of(&puzzle), Depth::of(&puzzle));
    writeln!(out, "all grades of one round, in ms")?;
    writeln!(
        out,
        "  those rounds: {}",
        latency::of(found.iter().map(|code| code.puzzle()), grades)
    )?;
    Ok(writeln!(out, "  a map with every link: {}", latency::of(dense_puzzles(), grades))?)
}

/// The tourer's worst case: the 30 cells nearest the centre with every link, and the easy guard.
/// The thief and the exit take every place, and the guard starts on the exit.
fn dense_puzzles() -> impl Iterator<Item = Puzzle> {
    let mut cells: Vec<[i32; 2]> = (-3..=3).flat_map(|r| (-3..=3).map(move |q| [q, r])).collect();
    cells.sort_by_key(|[q, r]| q * q + q * r + r * r);
    cells.truncate(Goal::ANY_SIZE);
    let pairs = || (0..Goal::ANY_SIZE).flat_map(|a| (0..Goal::ANY_SIZE).map(move |b| [a, b]));
    let hex = |cell: usize| Hex::new(cells[cell][0], cells[cell][1]);
    let links = pairs().filter(|&[a, b]| hex(a).direction_to(hex(b)).is_some()).collect();
    let map = Setup { difficulty: Difficulty::Easy, cells, links, thief: 0, guard: 0, exit: 0 };
    pairs().filter_map(move |[thief, exit]| {
        Setup { thief, guard: exit, exit, ..map.clone() }.validate().ok()
    })
}
