//! How long single calls take.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Times `work` on each item, and gives the percentiles in milliseconds. There must be an item.
pub fn of<Item, Output>(
    items: impl Iterator<Item = Item>,
    work: impl Fn(Item) -> Output,
) -> String {
    let wait = |item| {
        let began = Instant::now();
        black_box(work(item));
        began.elapsed()
    };
    let mut waits: Vec<_> = items.map(wait).collect();
    waits.sort_unstable();
    let [p50, p90, p99, max] =
        [50, 90, 99, 100].map(|percent| percentile(&waits, percent).as_secs_f64() * 1000.0);
    format!("p50 {p50:.2}, p90 {p90:.2}, p99 {p99:.2}, max {max:.2}")
}

/// The shortest time that so many percent of the sorted times do not pass.
fn percentile(sorted: &[Duration], percent: usize) -> Duration {
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_take_the_nearest_rank() {
        let times: Vec<_> = (1..=200).map(Duration::from_secs).collect();
        assert_eq!(
            [50, 99, 100].map(|percent| percentile(&times, percent).as_secs()),
            [100, 198, 200]
        );
        assert_eq!(percentile(&times[..1], 50), times[0]);
    }
}
