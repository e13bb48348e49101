//! The server's speed, on Linux, with PostgreSQL installed. It has four parts.
//!
//!     cargo bench --features server --bench online -- [SETUP ...] [MATCHES ...] [distant] [crowd]
//!     cargo bench --features server --bench online -- rankings
//!     cargo bench --features server --bench online -- k6
//!     cargo bench --features server --bench online -- downloads
//!
//! The first times a shot on its way to the opponent, with many matches at once. A setup is `sqlite`,
//! `postgres`, `two` for two processes on PostgreSQL, or `relay`, which has no rules and no database.
//! With `distant`, each trip to PostgreSQL takes 5 ms longer. With `crowd`, 2,000 more wait in the queue.
//! The second times the rankings of a million accounts, and the third runs `queue.k6.js`.
//! The fourth measures a download of the site in `target/web`, and what a crowd of them does to a shot.

#![allow(dead_code, reason = "it uses a part of the tests' helpers")]

#[path = "online/cpu.rs"]
mod cpu;
#[path = "online/crowd.rs"]
mod crowd;
#[path = "../tests/server/support/database.rs"]
mod database;
#[path = "online/downloads.rs"]
mod downloads;
#[path = "../tests/server/support/layouts.rs"]
mod layouts;
#[path = "online/load.rs"]
mod load;
#[path = "../tests/server/support/port.rs"]
mod port;
#[path = "../tests/server/support/postgres.rs"]
mod postgres;
#[path = "../tests/server/support/proxy.rs"]
mod proxy;
#[path = "../tests/server/support/raw.rs"]
mod raw;
#[path = "online/relay.rs"]
mod relay;
#[path = "../tests/server/support/server.rs"]
mod server;

use std::process::Command;
use std::time::{Duration, Instant};

use self::database::Database;
use self::load::Times;
use self::postgres::Postgres;
use self::proxy::Proxy;
use self::raw::{Player, battle, watch};
use self::relay::Relay;
use self::server::Server;

const LOADS: [usize; 1] = [1000];
const SETUPS: [&str; 4] = ["sqlite", "postgres", "two", "relay"];
/// What a distant database adds in each direction.
const HALF_A_TRIP: Duration = Duration::from_micros(2500);

/// The server's processes and their database, which end in this order.
struct Setup {
    server: Server,
    /// The network to a distant PostgreSQL.
    network: Option<Proxy>,
    _postgres: Option<Postgres>,
}

impl Setup {
    fn of(name: &str, is_distant: bool) -> Self {
        let postgres = (name != "sqlite").then(Postgres::start);
        let mut host = postgres.as_ref().map(|it| it.host.clone());
        let mut network = None;
        if let Some(host) = host.as_mut().filter(|_| is_distant) {
            let (user, address) = host.split_once('@').unwrap();
            let proxy = network.insert(Proxy::to(address.parse().unwrap()));
            *host = format!("{user}@{}", proxy.address);
        }
        let database = host.map_or_else(Database::file, |host| Database::on(&host));
        // Seating everyone can take longer than a connection may be silent.
        let server = Server::on(database, &["--exempt", "127.0.0.1", "--silence", "600"]);
        let server = if name == "two" { server.with_twin() } else { server };
        Self { server, network, _postgres: postgres }
    }
}

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1));
    let has = |word: &str| args.iter().any(|arg| arg == word);
    let named = Vec::from_iter(SETUPS.into_iter().filter(|it| has(it)));
    let setups = if named.is_empty() { &SETUPS[..] } else { &named };
    let servers = setups.iter().filter(|&&it| it != "relay");
    if has(relay::ARGUMENT) {
        relay::serve();
    } else if has("rankings") {
        servers.filter(|&&it| it != "two").for_each(|it| rankings(it));
    } else if has("downloads") {
        downloads::measure();
    } else if has("k6") {
        servers.for_each(|it| k6(it));
    } else {
        let loads = Vec::from_iter(args.iter().filter_map(|arg| arg.parse().ok()));
        println!("through   matches  shot p50     p99     max  aim p50     p99  peak MB  CPU %");
        for &matches in if loads.is_empty() { &LOADS[..] } else { &loads } {
            for &name in setups {
                match name {
                    "relay" => relayed(matches),
                    _ => refereed(name, matches, has("distant"), has("crowd")),
                }
            }
        }
    }
}

/// With two processes, the players of each match are on different ones.
fn refereed(name: &str, matches: usize, is_distant: bool, has_crowd: bool) {
    let Setup { server, network, .. } = &Setup::of(name, is_distant);
    let table = |_| {
        let [host, guest] = battle(server, 600);
        let mut spectator = Player::guest(server, "Eve");
        spectator.ok(watch(&host.code()));
        let mut table = [host, guest, spectator];
        table.iter_mut().for_each(|it| _ = it.catch_up());
        table
    };
    let tables = Vec::from_iter((0..matches).map(table));
    let _waiting = has_crowd.then(|| crowd::gather(server));
    if let Some(network) = network {
        network.line().delay = HALF_A_TRIP;
    }
    let times = std::thread::scope(|scope| {
        let playing = scope.spawn(|| load::play(tables, true, server.pid()));
        while has_crowd && !playing.is_finished() {
            crowd::come_and_go(server);
        }
        playing.join().unwrap()
    });
    report(name, matches, times, server.pid());
}

fn relayed(matches: usize) {
    let relay = Relay::start();
    let tables = Vec::from_iter((0..matches).map(|_| [(); 3].map(|()| relay.connect())));
    report("relay", matches, load::play(tables, false, relay.pid()), relay.pid());
}

/// The times are in milliseconds. The memory and the CPU, in percent of a core, are one process's.
fn report(
    through: &str,
    matches: usize,
    Times { mut shots, mut aims, cpu_share }: Times,
    pid: u32,
) {
    let percentiles = |times: &mut [Duration]| {
        times.sort();
        [50, 99, 100].map(|it| times[(times.len() - 1) * it / 100].as_secs_f64() * 1000.0)
    };
    let [half, most, all] = percentiles(&mut shots);
    let [half_of_aims, most_aims, _] = percentiles(&mut aims);
    let megabytes = server::memory(pid, "VmHWM") as f64 / 1000.0;
    println!(
        "{through:<8} {matches:>8} {half:>9.1} {most:>7.1} {all:>7.1} {half_of_aims:>8.1} {most_aims:>7.1} {megabytes:>8.0} {:>6.0}",
        100.0 * cpu_share
    );
}

/// A fifth of the accounts have one rating. The page within those is the slowest.
fn rankings(name: &str) {
    let Setup { server, .. } = &Setup::of(name, false);
    let asker = Player::guest(server, "Ann");
    server.database.run(
        "WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < 999999) \
         INSERT INTO accounts (id, nickname, created_utc, rated_matches, rating) \
         SELECT i, 'Pilot', 0, 1, CASE WHEN i % 5 = 0 THEN 1338 ELSE 500 + i % 997 + i * 7 % 1009 END FROM n; \
         UPDATE accounts SET rated_matches = 1, rating = 700 WHERE nickname = 'Ann'",
    );
    server.database.settle_ratings();
    server.database.run(if server.database.is_postgres() { "VACUUM ANALYZE" } else { "ANALYZE" });
    let through_ties =
        server.database.numbers("SELECT COUNT(*) FROM accounts WHERE rating >= 1338")[0];
    let token = format!("Authorization: Bearer {}", asker.token);
    for page in [1, 12_000, through_ties / 20, 50_000] {
        let time = |_| {
            let start = Instant::now();
            let answer =
                server.http(&format!("GET /api/rankings?page={page}"), &[&token], "").json();
            assert!(answer["players"][19].is_object() && answer["own"].is_object(), "{answer}");
            start.elapsed()
        };
        let mut times = Vec::from_iter((0..51).map(time));
        times.sort();
        println!("{name:<9} page {page:>6}, with the asker's place: median {:.1?}", times[25]);
    }
}

fn k6(name: &str) {
    let Setup { server, .. } = &Setup::of(name, false);
    let servers = [(); 2].map(|()| format!("http://{}", server.next_address())).join(",");
    println!("k6 on {name}");
    let mut k6 = Command::new("k6");
    k6.args(["run", "--quiet", "--no-usage-report", "benches/queue.k6.js"]).env("SERVERS", servers);
    assert!(k6.status().expect("k6 is on the PATH").success());
}
