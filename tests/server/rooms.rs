//! A room from its making to its end, on the wire.

use serde_json::{Value, json};

use crate::support::raw::{aim, attack, chat, join, place, plain, watch};
use crate::support::{LAYOUTS, Player, Server, WINNING, battle};

fn listed(server: &Server) -> Vec<Value> {
    server.get("/api/rooms").json()["rooms"].as_array().unwrap().clone()
}

#[test]
fn a_match_is_told_in_the_fixed_format_and_a_rematch_changes_who_fires_first() {
    let server = Server::spread();
    let [mut host, mut guest] = battle(&server, 0);
    host.ok(aim("e5"));
    assert_eq!(
        guest.next_of("PREPARE_ATTACK"),
        json!({ "type": "PREPARE_ATTACK", "seat": 0, "cell": "E5" })
    );
    host.fire("A10");
    guest.fire("C1");
    let state = host.until(|it| it["turn"] == 0 && it["shots"][1].is_object());
    let fixed = json!({
        "status": "IN_GAME", "seat": 0, "planes": ["C1:up", "H1:up", "C6:up"], "winner": null,
        "shots": [{ "seat": 0, "cell": "A10", "result": "miss" },
                  { "seat": 1, "cell": "C1", "result": "destroyed", "plane": "C1:up" }],
    });
    fixed
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(name, value)| assert_eq!(state.get(name), Some(value)));
    assert!(state.get("layouts").is_none());
    assert_eq!(host.refused(plain("REMATCH")), "NOT_OVER");

    assert_eq!(host.fire("C3")["shots"][2]["result"], "hit");
    guest.fire("H1");
    host.fire("A9");
    let end = guest.fire("C6");
    assert_eq!(
        [&end["status"], &end["winner"], &end["turn"], &end["reason"]],
        [&json!("FINISHED"), &json!(1), &Value::Null, &json!("destroyed")]
    );
    assert_eq!(end["layouts"], json!(LAYOUTS.map(|it| Vec::from_iter(it.split(' ')))));
    assert_eq!(host.refused(attack("A8")), "MATCH_OVER");

    assert_eq!(host.change(plain("REMATCH"))["status"], "FINISHED");
    let fresh = guest.change(plain("REMATCH"));
    assert_eq!(
        [&fresh["status"], &fresh["shots"], &fresh["planes"]],
        [&json!("WAITING"), &json!([]), &Value::Null]
    );
    let mut late = place(LAYOUTS[0]);
    late["match"] = end["match"].clone();
    assert_eq!(host.refused(late), "STALE");
    host.ok(place(LAYOUTS[0]));
    assert_eq!(guest.change(place(LAYOUTS[1]))["turn"], 1);
    assert_eq!(guest.change(plain("RESIGN"))["reason"], "resigned");

    let me =
        server.http("GET /api/me", &[&format!("Authorization: Bearer {}", host.token)], "").json();
    assert_eq!(
        [&me["nickname"], &me["matches"], &me["wins"], &me["rating"]],
        [&json!("小鱼儿"), &json!(2), &json!(1), &json!(1500)]
    );
}

#[test]
fn a_change_that_is_sent_again_on_any_connection_is_made_once() {
    let server = Server::spread();
    let [mut host, mut guest] = battle(&server, 0);
    let shot = json!({ "type": "ATTACK_POSITION", "cell": "A10", "id": "once" });
    let line = json!({ "type": "CHAT", "text": "你好", "id": "line" });
    host.ok(shot.clone());
    host.ok(line.clone());
    // An id belongs to its account.
    guest.ok(json!({ "type": "ATTACK_POSITION", "cell": "J10", "id": "once" }));
    let mut tab = Player::signed_in(&server, &host.token);
    for again in [&mut host, &mut tab] {
        again.ok(shot.clone());
        again.ok(line.clone());
    }
    guest.catch_up();
    assert_eq!(guest.cells(), ["A10", "J10"]);
    assert_eq!(guest.heard.iter().filter(|it| it["type"] == "CHAT").count(), 1);
    assert_eq!(tab.heard[0]["welcome"]["chat"][0]["text"], "你好");
}

#[test]
fn two_tabs_share_a_seat_and_nobody_is_paired_with_himself() {
    let server = Server::start();
    let mut host = Player::guest(&server, "Ann");
    let code = host.create(true, true, 0);
    let mut tab = Player::signed_in(&server, &host.token);
    for request in [join(&code), watch(&code), json!({ "type": "CREATE_ROOM" })] {
        assert_eq!(tab.refused(request), "ALREADY_IN_ROOM");
    }
    let mut guest = Player::guest(&server, "Ben");
    guest.ok(join(&code));
    tab.ok(place(LAYOUTS[0]));
    assert_eq!(host.catch_up()["planes"][0], "C1:up");

    let token = host.token.clone();
    drop(host);
    crate::support::eventually("one tab is closed", || {
        (server.metric("planes_connections") == 2.0).then_some(())
    });
    assert_eq!(guest.catch_up()["players"][0]["connected"], true);
    drop(tab);
    guest.until(|it| it["players"][0]["connected"] == false);
    assert_eq!(Player::signed_in(&server, &token).state["seat"], 0);
    guest.until(|it| it["players"][0]["connected"] == true);
}

#[test]
fn the_list_holds_no_private_room_and_a_spectator_only_looks_and_talks() {
    let server = Server::spread();
    let [mut host, guest] = battle(&server, 0);
    let [mut ann, mut ben, mut eve] =
        ["Ann", "Ben", "Eve"].map(|name| Player::guest(&server, name));
    assert_eq!(listed(&server), [] as [Value; 0]);
    let code = ann.create(false, false, 30);
    assert_eq!(
        listed(&server),
        [json!({ "code": code, "players": ["Ann"], "spectators": false, "limit": 30 })]
    );
    assert_eq!(eve.ok(plain("LIST_ROOMS"))["rooms"], json!(listed(&server)));
    assert_eq!(eve.refused(watch(&code)), "NO_SPECTATORS");
    ben.ok(join(&code));
    assert_eq!((eve.refused(join(&code)), listed(&server).len()), ("ROOM_FULL".into(), 0));

    let seen = eve.change(watch(&guest.code()));
    assert_eq!(
        [&seen["seat"], &seen["planes"], &seen["watchers"]],
        [&Value::Null, &Value::Null, &json!(1)]
    );
    for request in [
        attack("A1"),
        aim("A1"),
        place(LAYOUTS[0]),
        plain("RESIGN"),
        plain("REMATCH"),
        plain("CLAIM_WIN"),
    ] {
        assert_eq!(eve.refused(request), "NOT_SEATED");
    }
    host.ok(aim("B2"));
    assert_eq!(eve.next_of("PREPARE_ATTACK")["cell"], "B2");
    eve.ok(chat("加油"));
    let line = host.next_of("CHAT");
    assert_eq!([&line["nickname"], &line["text"]], ["Eve", "加油"]);
    eve.ok(plain("LEAVE_ROOM"));
    host.until(|it| it["watchers"] == 0);
    assert_eq!(eve.refused(chat("anyone?")), "NOT_IN_ROOM");
}

#[test]
fn leaving_frees_a_seat_closes_a_hosts_room_and_loses_a_battle() {
    let server = Server::spread();
    let [mut ann, mut ben, mut eve] =
        ["Ann", "Ben", "Eve"].map(|name| Player::guest(&server, name));
    let code = ann.create(true, false, 0);
    ben.ok(join(&code));
    ben.ok(place(LAYOUTS[1]));
    ben.ok(chat("a secret"));
    ben.ok(plain("LEAVE_ROOM"));
    assert_eq!(ben.next_of("ROOM_LEFT")["code"], code);
    assert_eq!(eve.change(join(&code))["planes"], Value::Null);
    assert_eq!(Player::signed_in(&server, &eve.token).heard[0]["welcome"]["chat"], json!([]));
    ann.ok(plain("LEAVE_ROOM"));
    eve.until(|it| it["status"] == "ABANDONED");
    assert_eq!(eve.refused(join(&code)), "NO_SUCH_ROOM");

    let [mut host, mut guest] = battle(&server, 0);
    host.fire(WINNING[0][0]);
    let end = host.change(plain("LEAVE_ROOM"));
    assert_eq!([&end["winner"], &end["reason"]], [&json!(1), &json!("left")]);
    guest.until(|it| it["players"][0]["left"] == true);
    assert_eq!(guest.refused(plain("REMATCH")), "OPPONENT_LEFT");
    // A finished room is left by making the next.
    guest.create(true, false, 0);
    assert_eq!(server.metric("planes_rooms"), 1.0);
    assert_eq!(host.ok(plain("LAST_MATCH"))["state"]["shots"], end["shots"]);
}
