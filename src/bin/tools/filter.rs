//! The flags by which `export` chooses rounds.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use hex_chase::chase::AnyIdea;

use crate::report::Report;

#[derive(clap::Args, Default)]
pub struct Filter {
    /// Only rounds of this par. B is excluded; N, A.., ..B and A..=B work too
    #[arg(long, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
    par: Option<Range<usize>>,
    /// Only rounds of this sight, written likewise
    #[arg(long, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
    sight: Option<Range<usize>>,
    /// Only rounds with so many cells, written likewise
    #[arg(long, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
    cells: Option<Range<usize>>,
    /// Only rounds with this idea: lure, tempo, lasso or fork; for a catch herd, wait or retreat. It may be repeated
    #[arg(long, value_name = "I")]
    idea: Vec<AnyIdea>,
    /// Stop after so many rounds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub count: Option<u32>,
}

impl Filter {
    pub fn passes(&self, report: &Report) -> bool {
        let holds = |range: &Option<Range<usize>>, value: Option<u16>| {
            range.as_ref().is_none_or(|range| value.is_some_and(|it| range.contains(&it.into())))
        };
        let is_deep_enough = || {
            let (sight, ideas) = report.sight_and_ideas();
            holds(&self.sight, sight) && self.idea.iter().all(|it| ideas.contains(it))
        };
        holds(&self.par, report.grades.par())
            && holds(&self.cells, Some(report.puzzle.map().cells().len() as u16))
            && (self.sight.is_none() && self.idea.is_empty() || is_deep_enough())
    }
}

/// As with seeds, `A..B` excludes B.
fn range(text: &str) -> Result<Range<usize>> {
    let number = |text: &str| {
        let number: u16 = text.trim().parse().ok().context(
            "write a number or a range, such as 9, 8..12 (which excludes 12), 8..=12 or 8..",
        )?;
        anyhow::Ok(usize::from(number))
    };
    let Some((first, end)) = text.trim().split_once("..") else {
        return number(text).map(|only| only..only + 1);
    };
    let first = if first.is_empty() { 0 } else { number(first)? };
    let end = match end.strip_prefix('=') {
        Some(last) => number(last)? + 1,
        None if end.is_empty() => usize::MAX,
        None => number(end)?,
    };
    ensure!(first <= end, "the range is reversed: A must be less than B");
    ensure!(first < end, "the range is empty: B is excluded. For {first} alone, write {first}");
    Ok(first..end)
}
