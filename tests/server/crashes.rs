//! Nothing that was acknowledged is lost, whatever becomes of the server.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::raw::{attack, plain};
use crate::support::{Dice, Player, Server, battle, eventually, misses};

/// A match whose shots all miss, and what its players have been told of it.
struct Table {
    players: [Player; 2],
    acknowledged: usize,
}

fn shot(number: usize) -> Value {
    let cell = &misses(number % 2)[number / 2];
    json!({ "type": "ATTACK_POSITION", "cell": cell, "id": format!("shot {number}") })
}

impl Table {
    /// Returns whether the shot was acknowledged. One that was not is sent again the next time.
    fn fire(&mut self) -> bool {
        let player = &mut self.players[self.acknowledged % 2];
        let id = player.send(shot(self.acknowledged));
        let answer = std::iter::from_fn(|| player.read()).find(|it| it["id"] == id);
        answer
            .inspect(|it| assert_eq!(it["type"], "OK", "{it}"))
            .inspect(|_| self.acknowledged += 1)
            .is_some()
    }

    /// Returns whether the server had a shot that it never acknowledged.
    fn come_back(&mut self, server: &Server) -> bool {
        for player in &mut self.players {
            let version = player.state["version"].as_u64();
            *player = Player::signed_in(server, &player.token);
            assert!(player.state["version"].as_u64() > version);
            let cells = player.cells();
            assert!(
                [0, 1].map(|more| self.acknowledged + more).contains(&cells.len()),
                "{cells:?}"
            );
            cells
                .iter()
                .enumerate()
                .for_each(|(number, &cell)| assert_eq!(shot(number)["cell"], cell));
            assert!(
                player.state["status"] == "IN_GAME"
                    && !player.state.to_string().contains("timed_out")
            );
        }
        self.players[0].cells().len() > self.acknowledged
    }
}

#[test]
fn a_hundred_kills_lose_no_shot_double_none_and_cost_nobody_a_move() {
    let (mut server, mut dice) = (Server::start(), Dice(18));
    let new_table = |server: &Server| Table { players: battle(server, 5), acknowledged: 0 };
    let mut tables = [(); 3].map(|()| new_table(&server));
    let (mut cut_off, mut unacknowledged) = (0, 0);
    for kill in 0..100 {
        let (shots, moment) = (dice.below(12), Duration::from_micros(dice.below(1000) as u64));
        let fired = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            let counted = |table: &mut Table| {
                fired.fetch_add(1, Relaxed);
                table.fire()
            };
            let firing =
                tables.each_mut().map(|table| scope.spawn(move || (0..24).all(|_| counted(table))));
            while fired.load(Relaxed) < shots && !firing.iter().all(|it| it.is_finished()) {
                std::thread::yield_now();
            }
            sleep(moment);
            server.kill();
            cut_off +=
                firing.map(|it| it.join().unwrap()).iter().filter(|&&is_whole| !is_whole).count();
        });
        if kill == 50 {
            // Longer than a move may take.
            sleep(Duration::from_millis(5200));
        }
        server.start_again();
        for table in &mut tables {
            unacknowledged += usize::from(table.come_back(&server));
            assert!(table.fire());
            table.players[0].catch_up();
            assert_eq!(table.players[0].cells().len(), table.acknowledged);
            if table.acknowledged > 100 {
                assert_eq!(table.players[0].change(plain("RESIGN"))["winner"], 1);
                *table = new_table(&server);
            }
        }
    }
    println!("{cut_off} shots were cut off, and {unacknowledged} of them had been committed");
    assert!(cut_off >= 100, "only {cut_off} kills fell in the middle of a shot");
}

#[test]
fn an_outage_gives_its_time_back_and_a_clock_waits_for_its_player() {
    let mut server = Server::start();
    let [host, guest] = battle(&server, 5);
    sleep(Duration::from_secs(2));
    let before = Player::signed_in(&server, &host.token).state["time_left_ms"].as_u64().unwrap();
    server.kill();
    sleep(Duration::from_secs(4));
    server.start_again();
    let mut host = Player::signed_in(&server, &host.token);
    let after = host.state["time_left_ms"].as_u64().unwrap();
    assert!((before / 2..4900).contains(&after), "{before} ms became {after}");

    // The other is still waiting to try again.
    host.fire("A10");
    sleep(Duration::from_secs(1));
    let guest = Player::signed_in(&server, &guest.token);
    assert_eq!((guest.cells(), &guest.state["time_left_ms"]), (vec!["A10"], &json!(5000)));
}

#[cfg(unix)]
#[test]
fn a_stop_tells_the_clients_ends_well_and_keeps_the_match() {
    let mut server = Server::start();
    let [mut host, mut guest] = battle(&server, 0);
    host.fire("A10");
    let _silent = Player::stranger(server.address);
    assert!(server.terminate().success());
    assert_eq!(guest.last_words(), "UNAVAILABLE");
    assert!(server.log().lines().last().unwrap().contains("stopped"));
    server.start_again();
    assert_eq!(Player::signed_in(&server, &guest.token).fire("J10")["turn"], 0);
}

#[test]
fn while_the_database_refuses_health_says_so_and_nothing_is_acknowledged() {
    let server = Server::start();
    let [mut host, _guest] = battle(&server, 5);
    let outsider = server.database.hold();
    let id = host.send(attack("A10"));
    assert_eq!(host.last_words(), "UNAVAILABLE");
    assert!(host.heard.iter().all(|it| it["id"] != id));
    assert_eq!(server.get("/health").refusal(), (503, "UNAVAILABLE".into()));
    server.logged(|line| line["message"] == "the database has failed");

    drop(outsider);
    eventually("it is well again", || (server.get("/health").status == 200).then_some(()));
    let mut host = Player::signed_in(&server, &host.token);
    assert_eq!(host.cells(), [""; 0]);
    assert_eq!(host.fire("A10")["turn"], 1);
}

#[cfg(target_os = "linux")]
#[test]
fn the_port_of_a_killed_server_refuses_connections_and_stays_taken() {
    use std::io::ErrorKind;

    let mut server = Server::start();
    server.kill();
    let refusal = std::net::TcpStream::connect(server.address).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::ConnectionRefused);
    let rival = tokio::net::TcpSocket::new_v4().unwrap();
    assert_eq!(rival.bind(server.address).unwrap_err().kind(), ErrorKind::AddrInUse);
    server.start_again();
    assert_eq!(server.get("/health").status, 200);
}
