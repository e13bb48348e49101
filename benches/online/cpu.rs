//! The CPU time of a process.

use std::fs;
use std::time::Duration;

/// Returns the time of all its threads, in the kernel too. Linux counts that in hundredths of a second.
pub fn cpu_time(pid: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let ticks: u64 = stat.split(' ').skip(13).take(2).map(|it| it.parse::<u64>().unwrap()).sum();
    Duration::from_millis(10 * ticks)
}
