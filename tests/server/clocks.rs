//! What the server does by itself when time is up.

use std::io::Read;

use serde_json::{Value, json};

use crate::support::raw::{aim, attack, join, place, plain};
use crate::support::{LAYOUTS, Player, Server, battle, misses};

fn shots(count: usize) -> impl Fn(&Value) -> bool {
    move |state| state["shots"].as_array().unwrap().len() >= count
}

#[test]
fn a_late_shot_goes_to_the_aim_and_the_third_in_a_row_loses() {
    let server = &Server::spread();
    // With a shot of his own in between, the host of the second room has only two in a row.
    let play = |own_turn: Option<usize>| {
        let [mut host, mut guest] = battle(server, 5);
        for turn in 0..3 + own_turn.iter().count() {
            let cell = &misses(0)[turn];
            host.ok(if own_turn == Some(turn) { attack(cell) } else { aim(cell) });
            let fired = guest.until(shots(2 * turn + 1))["shots"][2 * turn].clone();
            assert_eq!(
                (&fired["cell"], fired["timed_out"] == true),
                (&json!(cell), own_turn != Some(turn))
            );
            if guest.state["status"] == "IN_GAME" {
                guest.fire(&misses(1)[turn]);
            }
        }
        // A shot that was meant for a turn that has passed does not take this one.
        assert_eq!(
            host.refused(json!({ "type": "ATTACK_POSITION", "cell": "J1", "after": 0 })),
            "STALE"
        );
        json!([guest.state["status"], guest.state["winner"], guest.state["reason"]])
    };
    std::thread::scope(|scope| {
        let spared = scope.spawn(|| play(Some(1)));
        assert_eq!(play(None), json!(["FINISHED", 1, "timeout"]));
        assert_eq!(spared.join().unwrap(), json!(["IN_GAME", null, null]));
    });
}

#[test]
fn the_server_places_for_a_slow_player_and_the_other_may_claim_against_an_absent_one() {
    let server = Server::with(&["--placing", "2", "--absence", "2"]);
    let [mut host, mut guest] = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    let code = host.create(true, false, 0);
    assert_eq!(host.change(place(LAYOUTS[0]))["time_left_ms"], Value::Null);
    assert_eq!(guest.change(join(&code))["time_left_ms"], 2000);
    let begun = guest.until(|it| it["status"] == "IN_GAME");
    assert_eq!(
        (begun["planes"].as_array().unwrap().len(), &begun["time_left_ms"]),
        (3, &Value::Null)
    );
    assert_eq!(host.refused(plain("CLAIM_WIN")), "TOO_EARLY");

    let token = guest.token.clone();
    drop(guest);
    assert_eq!(
        host.until(|it| it["players"][1]["connected"] == false && it["turn"] == 0)["players"][1]["claim_in_ms"],
        2000
    );
    assert_eq!(host.refused(plain("CLAIM_WIN")), "TOO_EARLY");
    crate::support::eventually("the claim holds", || {
        std::thread::sleep(std::time::Duration::from_millis(100));
        (host.ask(plain("CLAIM_WIN"))["type"] == "OK").then_some(())
    });
    let end = Player::signed_in(&server, &token).state;
    assert_eq!(
        json!([end["winner"], end["reason"], end["layouts"][0][0]]),
        json!([0, "absent", "C1:up"])
    );
}

#[test]
fn a_room_outlasts_a_short_absence_and_frees_its_code_after_a_long_one() {
    let server = Server::with(&["--abandon", "2"]);
    let mut host = Player::guest(&server, "Ann");
    let (code, token) = (host.create(false, false, 0), host.token.clone());
    drop(host);
    let is_unlisted = || (server.get("/api/rooms").json()["rooms"] == json!([])).then_some(());
    crate::support::eventually("nobody is invited to an empty room", is_unlisted);
    assert_eq!(Player::signed_in(&server, &token).code(), code);
    crate::support::eventually("it is abandoned", || {
        (server.metric("planes_rooms") == 0.0).then_some(())
    });
    assert_eq!(Player::signed_in(&server, &token).refused(join(&code)), "NO_SUCH_ROOM");
}

#[test]
fn a_connection_that_says_no_hello_or_answers_no_heartbeat_is_closed() {
    let server = Server::with(&["--silence", "2"]);
    let [mut mute, mut listening] = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    // Reading is enough, as the library answers each ping.
    let reader = std::thread::spawn(move || {
        (0..8).for_each(|_| assert!(listening.socket.read().unwrap().is_ping()));
        listening.ok(plain("PING"));
    });
    assert_eq!(Player::stranger(server.address).last_words(), "HELLO_TIMEOUT");
    let mut bytes = Vec::new();
    mute.socket.get_mut().read_to_end(&mut bytes).unwrap();
    assert!(String::from_utf8_lossy(&bytes).contains("SILENT"));
    reader.join().unwrap();
}
