//! Finds pairs in the queue. It reads the queue with no lock, and leaves each pair to a short job of
//! its own, so a long queue holds up no room.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use parking_lot::Mutex;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::process::Process;
use crate::jobs::Job;
use crate::room::Moment;
use crate::store::{Processes, Queue, Waiting};

/// Two ratings this close are paired at once. The gap then grows by so much for each wait of so long.
const REACH: u64 = 200;
const WIDENING: u64 = 100;
const WAIT: Moment = 5000;
const PERIOD: Duration = Duration::from_secs(1);

pub struct Pairing {
    process: Arc<Process>,
    /// How many times a pass has been asked for.
    calls: AtomicU64,
    last_pass: tokio::sync::Mutex<Pass>,
    /// The accounts whose pair has a job just now, each with the sign of its end.
    in_hand: Mutex<HashMap<u64, CancellationToken>>,
}

struct Pass {
    /// The calls that had been made when it began.
    calls: u64,
    rest_until: Instant,
}

impl Pairing {
    pub fn new(process: Arc<Process>) -> Self {
        let last_pass = tokio::sync::Mutex::new(Pass { calls: 0, rest_until: Instant::now() });
        Self { process, calls: AtomicU64::new(0), last_pass, in_hand: Mutex::default() }
    }

    /// Gaps widen as time passes.
    pub async fn keep_pairing(self: Arc<Self>) -> Result<Infallible> {
        loop {
            sleep(PERIOD).await;
            self.pair_up().await;
        }
    }

    /// For an account that has just joined the queue. It waits a little for that account's own pair,
    /// so that the next request finds the room, and for no other.
    pub async fn pair_up_for(self: &Arc<Self>, account: u64) {
        self.pair_up().await;
        let own = self.in_hand.lock().get(&account).cloned();
        if let Some(ended) = own {
            _ = timeout(PERIOD, ended.cancelled()).await;
        }
    }

    /// Returns after a pass that has begun since this call. All who call at once share one.
    async fn pair_up(self: &Arc<Self>) {
        let call = self.calls.fetch_add(1, Ordering::SeqCst) + 1;
        let mut pass = self.last_pass.lock().await;
        if pass.calls >= call {
            return;
        }
        tokio::time::sleep_until(pass.rest_until.into()).await;
        pass.calls = self.calls.load(Ordering::SeqCst);
        let began = Instant::now();
        let found = self.find_pairs().await;
        // However long the queue is, reading it takes at most a quarter of the time.
        pass.rest_until = Instant::now() + 3 * began.elapsed().min(PERIOD);
        match found {
            Ok(pairs) => pairs.into_iter().for_each(|pair| self.start_job(pair)),
            Err(fault) => tracing::error!(fault = format!("{fault:#}"), "a query has failed"),
        }
    }

    fn start_job(self: &Arc<Self>, pair: [u64; 2]) {
        let ended = CancellationToken::new();
        self.in_hand.lock().extend(pair.map(|account| (account, ended.clone())));
        let pairing = self.clone();
        self.process.spawn(async move {
            pairing.process.run(&Job::Pair(pair)).await;
            for account in pair {
                pairing.in_hand.lock().remove(&account);
            }
            ended.cancel();
        });
    }

    async fn find_pairs(&self) -> Result<Vec<[u64; 2]>> {
        // These are noted before the reading, which may still find a pair that has just been seated.
        let in_hand: HashSet<u64> = self.in_hand.lock().keys().copied().collect();
        let mut db = self.process.store.reader().await?;
        let mut waiting = Queue(&mut db).waiting().await?;
        if waiting.len() < 2 {
            return Ok(Vec::new());
        }
        let gone = Processes(&mut db).gone(self.process.id).await?;
        waiting.retain(|it| !gone.contains(&it.process) && !in_hand.contains(&it.account));
        let blocks = HashSet::from_iter(Queue(&mut db).blocks().await?);
        Ok(pairs(waiting, &blocks, self.process.worker.now().at))
    }
}

/// Whoever has waited longest gets the nearest rating within his reach, and so on. Each looks only
/// at his neighbours by rating, and past those with whom he has a block.
fn pairs(mut waiting: Vec<Waiting>, blocks: &HashSet<(u64, u64)>, now: Moment) -> Vec<[u64; 2]> {
    waiting.sort_by_key(|it| it.since);
    // An account waits by the earliest of its connections.
    let mut accounts = HashSet::new();
    waiting.retain(|it| accounts.insert(it.account));
    let mut by_rating =
        BTreeSet::from_iter(waiting.iter().enumerate().map(|(place, it)| (it.rating, place)));
    let mut pairs = Vec::new();
    for (place, &Waiting { account, rating, since, .. }) in waiting.iter().enumerate() {
        if !by_rating.remove(&(rating, place)) {
            continue;
        }
        let is_allowed = |&&(_, place): &&(i64, usize)| {
            let other = waiting[place].account;
            !blocks.contains(&(account, other)) && !blocks.contains(&(other, account))
        };
        // Among equal ratings, the one who has waited longest comes first.
        let first_from = |least: i64| by_rating.range((least, 0)..).find(is_allowed);
        let below =
            by_rating.range(..(rating, 0)).rev().find(is_allowed).and_then(|it| first_from(it.0));
        let neighbours = below.into_iter().chain(first_from(rating));
        let nearest = neighbours.copied().min_by_key(|it| (it.0.abs_diff(rating), it.1));
        let reach = REACH + WIDENING * (now.saturating_sub(since) / WAIT);
        if let Some(other) = nearest.filter(|it| it.0.abs_diff(rating) <= reach) {
            by_rating.remove(&other);
            pairs.push([account, waiting[other.1].account]);
        }
    }
    pairs
}
