//! Two processes on a PostgreSQL of their own, behind the nginx of `deploy/`, with TLS.

use std::net::{Ipv6Addr, SocketAddr};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::device::two_devices;
use crate::support::nginx::Nginx;
use crate::support::port::Port;
use crate::support::postgres::Postgres;
use crate::support::raw::{aim, attack, chat, deploy, handshake, join, plain, quick_battle, watch};
use crate::support::server::http;
use crate::support::tls::Certificate;
use crate::support::{Database, Device, LAYOUTS, Player, Server, WINNING, eventually, misses};

struct Site {
    /// Plain, and from there over TLS to nginx.
    address: SocketAddr,
    /// The same over IPv6.
    address_v6: SocketAddr,
    nginx: Nginx,
    servers: [Server; 2],
    postgres: Postgres,
}

impl Site {
    fn start() -> Self {
        let (postgres, certificate) = (Postgres::start(), Certificate::new());
        let database = Database::on(&postgres.host);
        // Left to these settings, PostgreSQL would lose the last seconds in a crash.
        database.run("ALTER SYSTEM SET synchronous_commit = off");
        database.run("ALTER SYSTEM SET wal_writer_delay = '10s'");
        database.run("SELECT CAST(pg_reload_conf() AS TEXT)");
        let first = Server::on(database, &[]);
        let servers = [first.beside(), first];
        let [plain, secure] = [(); 2].map(|()| Port::keep());
        let [plain_v6, secure_v6] = [(); 2].map(|()| Port::keep_on(Ipv6Addr::LOCALHOST.into()));
        let config = include_str!("../../deploy/nginx.conf")
            .replace("127.0.0.1:8081", &servers[0].address.to_string())
            .replace("127.0.0.1:8082", &servers[1].address.to_string())
            .replace("listen 80;", &format!("listen {};", plain.address))
            .replace("listen [::]:80;", &format!("listen {};", plain_v6.address))
            .replace("listen [::]:443 ", &format!("listen {} ", secure_v6.address))
            .replace("listen 443 ", &format!("listen {} ", secure.address));
        let files = [
            ("planes.conf", &*config),
            ("planes/fullchain.pem", &certificate.0.cert.pem()),
            ("planes/privkey.pem", &certificate.0.signing_key.serialize_pem()),
        ];
        let nginx = Nginx::start(secure.address, &files);
        let address = certificate.towards(secure.address);
        let address_v6 = certificate.towards(secure_v6.address);
        Self { address, address_v6, nginx, servers, postgres }
    }

    fn connections(&self) -> [f64; 2] {
        self.servers.each_ref().map(|it| it.metric("planes_connections"))
    }

    /// Through nginx, which is tried until it leads to that process.
    fn guest_on(&self, process: usize, nickname: &str) -> Player {
        let guest = http(
            self.address,
            "POST /api/guest",
            &[],
            &json!({ "nickname": nickname }).to_string(),
        );
        eventually("nginx leads there", || {
            let before = self.connections();
            let player = Player::at(self.address, guest.json()["token"].as_str().unwrap());
            if self.connections()[process] > before[process] {
                return Some(player);
            }
            drop(player);
            eventually("it has gone", || (self.connections() == before).then_some(()));
            None
        })
    }

    /// With the host on the first process, and his guest on the second.
    fn battle(&self, limit: u32) -> [Player; 2] {
        let mut players = [self.guest_on(0, "小鱼儿"), self.guest_on(1, "Zoë")];
        let code = players[0].create(true, true, limit);
        players[1].ok(join(&code));
        deploy(&mut players, LAYOUTS);
        players
    }

    fn health(&self) -> u16 {
        http(self.address, "GET /health", &[], "").status
    }
}

fn shots(count: usize) -> impl Fn(&Value) -> bool {
    move |state| state["shots"].as_array().unwrap().len() >= count
}

#[test]
#[ignore = "needs PostgreSQL and nginx: run .ci/postgres-test"]
fn players_on_two_processes_share_a_queue_a_match_and_a_chat() {
    let site = Site::start();
    let mut players = [site.guest_on(0, "小鱼儿"), site.guest_on(1, "Zoë")];
    quick_battle(&mut players);
    for turn in 0..5 {
        let (seat, cell) = (turn % 2, WINNING[turn % 2][turn / 2]);
        players[seat].ok(aim(cell));
        assert_eq!(players[1 - seat].next_of("PREPARE_ATTACK")["cell"], cell);
        players[seat].ok(chat(cell));
        assert_eq!(players[1 - seat].next_of("CHAT")["text"], cell);
        players[seat].ok(attack(cell));
        players.iter_mut().for_each(|player| _ = player.until(shots(turn + 1)));
    }
    assert_eq!(players[1].state["rating_changes"], json!([162, -162]));

    assert_eq!(http(site.address, "GET /metrics", &[], "").status, 403);
    assert_eq!(Player::at(site.address_v6, &players[0].token).state["winner"], 0);
    let from = |origin: &str| handshake(site.address, &[("origin", origin)]).err();
    assert_eq!(from(&format!("https://{}", site.address)), None);
    assert_eq!(from("https://example.com"), Some((403, "ORIGIN_REFUSED".into())));
}

#[test]
#[ignore = "needs PostgreSQL and nginx: run .ci/postgres-test"]
fn when_either_process_is_killed_the_clocks_go_on_and_its_players_come_back() {
    let mut site = Site::start();
    for (killed, other) in [(0, 1), (1, 0)] {
        let (mut players, mut spectator) = (site.battle(5), site.guest_on(killed, "Eve"));
        let mut waiting = site.guest_on(killed, "Queued");
        spectator.ok(watch(&players[0].code()));
        waiting.ok(plain("JOIN_QUEUE"));
        if killed == 1 {
            players[0].fire("A10");
        }
        players[killed].ok(aim("J1"));
        let mut late = site.guest_on(other, "Late");
        site.servers[killed].kill();
        // Nobody is paired with one who has gone with it, once PostgreSQL has seen its end.
        let held = "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND classid > 0";
        eventually("its lock is free", || {
            (site.servers[other].database.numbers(held) == [1]).then_some(())
        });
        late.ok(plain("JOIN_QUEUE"));
        assert_eq!(late.catch_up(), Value::Null);

        // Its player stays away, and the other process fires for him, at his aim.
        let state = players[other].until(shots(killed + 1));
        assert_eq!(
            json!([
                state["shots"][killed]["cell"],
                state["shots"][killed]["timed_out"],
                state["players"][killed]["connected"],
                state["watchers"]
            ]),
            json!(["J1", true, false, 0])
        );
        let mut back = Player::at(site.address, &players[killed].token);
        players[other].fire("A9");
        assert_eq!(back.until(shots(killed + 2))["players"][killed]["connected"], true);
        drop((late, back, players));
        site.servers[killed].start_again();
        eventually("all have gone", || (site.connections() == [0.0; 2]).then_some(()));
    }
}

#[test]
#[ignore = "needs PostgreSQL and nginx: run .ci/postgres-test"]
fn the_game_plays_on_by_itself_through_two_kills_and_a_restart_of_postgresql() {
    let mut site = Site::start();
    let [mut host, mut friend] = two_devices([site.address; 2], &[]);
    let exchange = |host: &mut Device, friend: &mut Device, turn: usize| {
        host.fire(WINNING[0][turn]);
        eventually("the shot lands", || {
            [&mut *host, &mut *friend].into_iter().for_each(Device::run);
            ["Your turn", "You lose"].iter().any(|it| friend.status().contains(it)).then_some(())
        });
    };
    for process in 0..2 {
        site.servers[process].kill();
        exchange(&mut host, &mut friend, process);
        friend.fire(&misses(1)[process]);
        friend.hears("Their turn");
        site.servers[process].start_again();
    }
    site.postgres.stop("fast");
    host.hears("Connection lost");
    site.postgres.start_again();
    exchange(&mut host, &mut friend, 2);
    host.hears("You win");
}

#[test]
#[ignore = "needs PostgreSQL and nginx: run .ci/postgres-test"]
fn when_postgresql_crashes_health_says_so_and_nothing_acknowledged_is_lost() {
    let site = Site::start();
    let (mut players, cells) = (site.battle(5), [0, 1].map(misses));
    let shot = |number: usize| json!({ "type": "ATTACK_POSITION", "cell": cells[number % 2][number / 2], "id": format!("shot {number}") });
    let acknowledged = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for number in 0..130 {
                let player = &mut players[number % 2];
                let id = player.send(shot(number));
                match std::iter::from_fn(|| player.read()).find(|it| it["id"] == id) {
                    Some(answer) if answer["type"] == "OK" => acknowledged.fetch_add(1, Relaxed),
                    _ => return,
                };
            }
        });
        eventually("the match is under way", || (acknowledged.load(Relaxed) >= 10).then_some(()));
        site.postgres.stop("immediate");
    });
    for (player, server) in players.iter_mut().zip(&site.servers) {
        assert_eq!(player.last_words(), "UNAVAILABLE");
        assert_eq!(server.get("/health").status, 503);
    }
    let hello = json!({ "type": "HELLO", "token": players[0].token, "protocol": 1 });
    assert_eq!(
        (site.health(), Player::stranger(site.address).refused(hello)),
        (503, "UNAVAILABLE".into())
    );
    // Longer than a move may take.
    std::thread::sleep(Duration::from_millis(5200));
    site.postgres.start_again();
    eventually("both are well", || {
        site.servers.iter().all(|it| it.get("/health").status == 200).then_some(())
    });

    let (count, mut players) =
        (acknowledged.into_inner(), players.map(|it| Player::at(site.address, &it.token)));
    assert!(count < 130 && [count, count + 1].contains(&players[0].cells().len()), "{count}");
    players[count % 2].ok(shot(count));
    let state = players[1 - count % 2].catch_up();
    assert_eq!(
        players[1 - count % 2].cells(),
        Vec::from_iter((0..=count).map(|it| &cells[it % 2][it / 2]))
    );
    assert!(!state.to_string().contains("timed_out"));
}

#[test]
#[ignore = "needs PostgreSQL and nginx: run .ci/postgres-test"]
fn a_deadline_fires_once_among_four_processes_though_one_is_frozen() {
    let site = Site::start();
    let others = [(); 2].map(|()| site.servers[0].beside());
    let (mut tables, mut frozen) =
        ([(); 6].map(|()| site.battle(5)), Player::guest(&others[0], "Ann"));
    others[0].signal("STOP");
    for [host, guest] in &mut tables {
        guest.until(shots(2));
        host.until(shots(2));
        for player in [host, guest] {
            // Each forced shot has one state of its own, and so none has taken a second turn with it.
            let fired = player
                .heard
                .iter()
                .filter_map(|it| Some(it["shots"].as_array()?.len()))
                .filter(|&it| it > 0);
            assert_eq!(Vec::from_iter(fired), [1, 2]);
            assert!(player.state["elapsed_ms"].as_u64() >= Some(10_000));
        }
    }
    let is_gone = || site.servers[0].database.numbers("SELECT id FROM processes").len() == 3;
    eventually("the frozen one counts as gone", || is_gone().then_some(()));
    others[0].signal("CONT");
    assert_eq!(frozen.last_words(), "UNAVAILABLE");
    eventually("it joins again", || (others[0].get("/health").status == 200).then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL and nginx: run .ci/postgres-test"]
fn nginx_gives_up_on_a_frozen_process_once_and_keeps_a_quiet_player_of_the_other() {
    let mut site = Site::start();
    let [mut host, mut guest] = site.battle(0);
    let frozen_at = Instant::now();
    site.servers[0].signal("STOP");
    host.last_words();
    let mut host = Player::at(site.address, &host.token);
    for _ in 0..10 {
        assert_eq!(http(site.address, "POST /api/guest", &[], r#"{"nickname":"Ann"}"#).status, 200);
    }
    // These are at most three timeouts of four seconds. The rest is room for a busy machine.
    assert!(frozen_at.elapsed() < Duration::from_secs(25));
    let is_wait = |line: &&str| line.contains("timed out") && line.contains("POST");
    let log = site.nginx.log();
    assert_eq!(log.lines().filter(is_wait).count(), 1, "{log}");

    host.fire("A10");
    guest.until(shots(1));

    // The first is still passed over, but it is all that is left.
    site.servers[0].signal("CONT");
    site.servers[1].kill();
    assert_eq!(http(site.address, "GET /nothing", &[], "").status, 404);
}

#[test]
#[ignore = "needs PostgreSQL and nginx: run .ci/postgres-test"]
fn during_an_outage_the_log_gives_each_cause_and_never_the_password() {
    let postgres = Postgres::start();
    let admin = Database::on(&postgres.host);
    admin.run("CREATE ROLE game SUPERUSER LOGIN");
    let url = admin.url.replace("planes@", "game:hunter2@");
    let server = Server::on(Database { url, ..Database::file() }, &[]);
    let gives = |cause: &str| {
        server.logged(|line| line["fault"].as_str().is_some_and(|fault| fault.contains(cause)))
    };
    admin.run("ALTER ROLE game NOLOGIN");
    postgres.stop("fast");
    gives("Connection refused");
    postgres.start_again();
    gives("is not permitted to log in");
    admin.run("ALTER ROLE game LOGIN");
    server.logged(|line| line["message"] == "the database is back");
    assert!(server.log().contains("is new") && !server.log().contains("hunter2"));
}

#[test]
#[ignore = "needs nginx: run .ci/postgres-test"]
fn the_usual_recipes_of_nginx_shut_nobody_out_and_show_no_metrics() {
    let server = Server::with(&["--connections", "1", "--guests", "1"]);
    let upgrade = "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;";
    for recipe in [
        String::new(),
        format!("{upgrade} proxy_set_header Connection upgrade;"),
        format!("{upgrade} proxy_set_header Connection $wish;"),
        format!("{upgrade} proxy_set_header Connection $wish; proxy_set_header Host $host;"),
    ] {
        let port = Port::keep();
        let address = port.address;
        let config = format!(
            "map $http_upgrade $wish {{ default upgrade; '' close; }} \
             server {{ listen {address}; location / {{ proxy_pass http://{}; {recipe} }} }}",
            server.address
        );
        let _nginx = Nginx::start(address, &[("planes.conf", &config)]);
        assert_eq!(http(address, "GET /metrics", &[], "").status, 403, "{recipe}");
        let guest = |()| http(address, "POST /api/guest", &[], r#"{"nickname":"Ann"}"#).status;
        assert_eq!([(); 2].map(guest), [200; 2], "{recipe}");
        let sockets = [(); 2].map(|()| handshake(address, &[]));
        assert!(recipe.is_empty() || sockets.iter().all(Result::is_ok), "{recipe}");
    }
}
