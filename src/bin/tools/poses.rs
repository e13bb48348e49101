//! Many searches for catches, builds and cuts on all threads, whose rounds are unlike each other.

use anyhow::{Result, ensure};
use hex_chase::chase::{MapCode, Order, pose};

use crate::choice::likeness::Met;
use crate::search;

/// One try at an order has so many steps.
pub const EFFORT: u32 = 1500;

/// Hands `take` one round for each order. An order whose try finds nothing new is tried again in the
/// next pass, as `eased` makes it for that pass. The rounds do not depend on the number of threads.
pub fn run(
    orders: &[Order],
    eased: impl Fn(&Order, usize) -> Order + Sync,
    key: u64,
    passes: usize,
    mut take: impl FnMut(MapCode) -> Result<()>,
) -> Result<()> {
    let mut met = Met::default();
    let mut open = Vec::from_iter(0..orders.len());
    for pass in 0..passes {
        if open.is_empty() {
            break;
        }
        let try_order = |index: usize| {
            (index, pose(&eased(&orders[index], pass), &[key, index as u64, pass as u64], EFFORT))
        };
        for (index, found) in search::in_order(std::mem::take(&mut open), try_order) {
            match found.filter(|code| met.insert(code.puzzle().map())) {
                Some(code) => take(code)?,
                None => open.push(index),
            }
        }
    }
    let steps = passes as u64 * u64::from(EFFORT);
    ensure!(
        open.is_empty(),
        "gave up on {} of {} rounds: {steps} steps found none that is new",
        open.len(),
        orders.len()
    );
    Ok(())
}
