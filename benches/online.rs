//! The server's speed, on Linux, with PostgreSQL installed. It has four parts.
//!
//!     cargo bench --features server --bench online -- [SETUP ...] [MATCHES ...]
//!     cargo bench --features server --bench online -- rankings
//!     cargo bench --features server --bench online -- k6
//!     cargo bench --features server --bench online -- downloads
//!
//! The first times a shot on its way to the opponent, with many matches at once. A setup is `sqlite`,
//! `postgres`, `two` for two processes on PostgreSQL, or `relay`, which has no rules and no database.
//! The second times the rankings of a million accounts, and the third runs `queue.k6.js`.
//! The fourth measures a download of the site in `target/web`, and what a crowd of them does to a shot.

#![allow(dead_code, reason = "it uses a part of the tests' helpers")]

#[path = "../tests/server/support/database.rs"]
mod database;
#[path = "online/downloads.rs"]
mod downloads;
#[path = "../tests/server/support/layouts.rs"]
mod layouts;
#[path = "../tests/server/support/port.rs"]
mod port;
#[path = "../tests/server/support/postgres.rs"]
mod postgres;
#[path = "../tests/server/support/raw.rs"]
mod raw;
#[path = "../tests/server/support/server.rs"]
mod server;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread::{Builder, scope, sleep};
use std::time::{Duration, Instant};

use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::serve::ListenerExt;

use self::database::Database;
use self::layouts::misses;
use self::postgres::Postgres;
use self::raw::{Player, attack, battle};
use self::server::Server;

/// Each match fires so many shots, one in each period.
const SHOTS: usize = 30;
const PERIOD: Duration = Duration::from_secs(2);
const LOADS: [usize; 1] = [1000];
const SETUPS: [&str; 4] = ["sqlite", "postgres", "two", "relay"];

/// The server's processes and their database, which end in this order.
struct Setup(Server, Option<Postgres>);

impl Setup {
    fn of(name: &str) -> Self {
        let postgres = (name != "sqlite").then(Postgres::start);
        let database = postgres.as_ref().map_or_else(Database::file, |it| Database::on(&it.host));
        // Seating everyone can take longer than a connection may be silent.
        let server = Server::on(database, &["--exempt", "127.0.0.1", "--silence", "600"]);
        Self(if name == "two" { server.with_twin() } else { server }, postgres)
    }
}

fn main() {
    let args = Vec::from_iter(std::env::args().skip(1));
    let has = |word: &str| args.iter().any(|arg| arg == word);
    let named = Vec::from_iter(SETUPS.into_iter().filter(|it| has(it)));
    let setups = if named.is_empty() { &SETUPS[..] } else { &named };
    let servers = setups.iter().filter(|&&it| it != "relay");
    if has("be-the-relay") {
        relay();
    } else if has("rankings") {
        servers.filter(|&&it| it != "two").for_each(|it| rankings(it));
    } else if has("downloads") {
        downloads::measure();
    } else if has("k6") {
        servers.for_each(|it| k6(it));
    } else {
        let loads = Vec::from_iter(args.iter().filter_map(|arg| arg.parse().ok()));
        println!("through   matches  p50 ms  p99 ms  max ms  peak MB");
        for &matches in if loads.is_empty() { &LOADS[..] } else { &loads } {
            setups.iter().for_each(|&it| {
                if it == "relay" { relayed(matches) } else { refereed(it, matches) }
            });
        }
    }
}

/// With two processes, the players of each match are on different ones.
fn refereed(name: &str, matches: usize) {
    let Setup(server, _) = &Setup::of(name);
    let tables = Vec::from_iter((0..matches).map(|_| battle(server, 600)));
    report(name, matches, play(tables, true), server.pid());
}

fn relayed(matches: usize) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let mut relay = command.arg("be-the-relay").stdout(Stdio::piped()).spawn().unwrap();
    let address = BufReader::new(relay.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let pair = |_| {
        [(); 2].map(|()| {
            let mut player = Player::stranger(address.parse().unwrap());
            player.read();
            player
        })
    };
    report("relay", matches, play((0..matches).map(pair).collect(), false), relay.id());
    relay.kill().unwrap();
    relay.wait().unwrap();
}

/// A fifth of the accounts have one rating, as after a first match. The page within those is the slowest.
fn rankings(name: &str) {
    let Setup(server, _) = &Setup::of(name);
    let asker = Player::guest(server, "Ann");
    server.database.run(
        "WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < 999999) \
         INSERT INTO accounts (id, nickname, created_utc, rated_matches, rating) \
         SELECT i, 'Pilot', 0, 1, CASE WHEN i % 5 = 0 THEN 1338 ELSE 500 + i % 997 + i * 7 % 1009 END FROM n; \
         UPDATE accounts SET rated_matches = 1, rating = 700 WHERE nickname = 'Ann'; \
         INSERT INTO ratings SELECT rating, COUNT(*) FROM accounts GROUP BY rating",
    );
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
    let Setup(server, _) = &Setup::of(name);
    let servers = [(); 2].map(|()| format!("http://{}", server.next_address())).join(",");
    println!("k6 on {name}");
    let mut k6 = Command::new("k6");
    k6.args(["run", "--quiet", "--no-usage-report", "benches/queue.k6.js"]).env("SERVERS", servers);
    assert!(k6.status().expect("k6 is on the PATH").success());
}

/// A shot's time counts from when it was due, so a stall cannot hide the shots that it held up.
fn play(tables: Vec<[Player; 2]>, is_refereed: bool) -> Vec<Duration> {
    let (start, count, cells) = (Instant::now() + PERIOD, tables.len() as u32, &[0, 1].map(misses));
    let play_one = |mut players: [Player; 2], place: u32| {
        let fire = |turn: usize| {
            let due = start + PERIOD * turn as u32 + PERIOD * place / count;
            sleep(due.saturating_duration_since(Instant::now()));
            let (seat, cell) = (turn % 2, &cells[turn % 2][turn / 2]);
            players[seat].send(attack(cell));
            let news = next_text(&mut players[1 - seat]);
            let took = due.elapsed();
            assert!(news.contains(&format!(r#""cell":"{cell}""#)), "{news}");
            if is_refereed {
                let [answer, _state] = [(); 2].map(|()| next_text(&mut players[seat]));
                assert!(answer.contains(r#""OK""#), "{answer}");
            }
            took
        };
        // The connections stay open until all have finished.
        (Vec::from_iter((0..SHOTS).map(fire)), players)
    };
    scope(|scope| {
        let thread = |(players, place)| {
            Builder::new()
                .stack_size(128 << 10)
                .spawn_scoped(scope, move || play_one(players, place))
                .unwrap()
        };
        let threads = Vec::from_iter(tables.into_iter().zip(0..).map(thread));
        let played = Vec::from_iter(threads.into_iter().map(|it| it.join().unwrap()));
        played.into_iter().flat_map(|it| it.0).collect()
    })
}

/// It is not parsed, as the clients share the server's cores.
fn next_text(player: &mut Player) -> tungstenite::Utf8Bytes {
    loop {
        if let tungstenite::Message::Text(text) = player.socket.read().unwrap() {
            return text;
        }
    }
}

fn report(through: &str, matches: usize, mut times: Vec<Duration>, pid: u32) {
    times.sort();
    let [half, most, all] =
        [50, 99, 100].map(|it| times[(times.len() - 1) * it / 100].as_secs_f64() * 1000.0);
    let megabytes = server::memory(pid, "VmHWM") as f64 / 1000.0;
    println!("{through:<8} {matches:>8} {half:>7.1} {most:>7.1} {all:>7.1} {megabytes:>8.0}");
}

/// Pairs each connection with the next, and passes their messages on, by the server's own libraries.
#[tokio::main]
async fn relay() {
    let (arrivals, mut sockets) = tokio::sync::mpsc::unbounded_channel::<WebSocket>();
    let open = async move |upgrade: WebSocketUpgrade| {
        let upgrade = upgrade.read_buffer_size(4096).write_buffer_size(0);
        upgrade.on_upgrade(async move |socket| arrivals.send(socket).unwrap())
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    tokio::spawn(
        axum::serve(listener, axum::Router::new().route("/ws", axum::routing::get(open)))
            .into_future(),
    );
    let mut greet = async || {
        let mut socket = sockets.recv().await.unwrap();
        socket.send("{}".into()).await.unwrap();
        socket
    };
    loop {
        tokio::spawn(pass_on(greet().await, greet().await));
    }
}

async fn pass_on(mut one: WebSocket, mut two: WebSocket) -> Option<()> {
    loop {
        tokio::select! {
            message = one.recv() => two.send(message?.ok()?).await.ok()?,
            message = two.recv() => one.send(message?.ok()?).await.ok()?,
        }
    }
}
