//! Parallel work whose results come in order, whatever the number of threads.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

use anyhow::Result;
use hex_chase::chase::{Catalogue, Difficulty, Entry, Round};
use rayon::prelude::*;

/// Enough to keep every thread busy, and little enough to keep memory flat and output flowing.
const BATCH_PER_THREAD: usize = 128;
/// Few, so that no thread waits long for the others at the end of a batch.
const ITEMS_PER_TASK: usize = 2;

/// Maps the items on all threads, a batch at a time, as the results are asked for.
pub fn in_order<Item: Send, Output: Send>(
    items: impl IntoIterator<Item = Item>,
    work: impl Fn(Item) -> Output + Sync,
) -> impl Iterator<Item = Output> {
    let mut items = items.into_iter();
    let size = BATCH_PER_THREAD * rayon::current_num_threads();
    let batches = std::iter::from_fn(move || {
        let batch: Vec<Item> = items.by_ref().take(size).collect();
        (!batch.is_empty()).then(|| {
            batch.into_par_iter().with_max_len(ITEMS_PER_TASK).map(&work).collect::<Vec<Output>>()
        })
    });
    batches.flatten()
}

/// For work that is slow and uneven: hands `take` the results of `0..count` in order, each as soon
/// as it is ready. When `take` fails, the work in hand is told through its flag that it may stop.
pub fn as_ready<Output: Send>(
    count: usize,
    work: impl Fn(usize, &AtomicBool) -> Output + Sync,
    mut take: impl FnMut(Output) -> Result<()>,
) -> Result<()> {
    let (next, is_over, work) = (&AtomicUsize::new(0), &AtomicBool::new(false), &work);
    rayon::in_place_scope(|scope| {
        let (sender, results) = mpsc::channel();
        scope.spawn_broadcast(move |_, _| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let _ = indices
                .take_while(|&index| index < count)
                .try_for_each(|index| sender.send((index, work(index, is_over))));
        });
        let (mut early, mut due) = (BTreeMap::new(), 0);
        let outcome = results.into_iter().try_for_each(|(index, result)| {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                take(result)?;
                due += 1;
            }
            Ok(())
        });
        is_over.store(true, Relaxed);
        outcome
    })
}

/// Maps each entry of a bucket, together with its round.
pub fn over_bucket<Output: Send>(
    catalogue: &Catalogue,
    difficulty: Difficulty,
    work: impl Fn(&Entry, Round) -> Output + Sync,
) -> impl Iterator<Item = Output> {
    let entries = catalogue.entries(difficulty).iter().enumerate();
    in_order(entries, move |(index, entry)| work(entry, catalogue.round(difficulty, index)))
}
