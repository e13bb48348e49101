//! Nobody loses a match that he never saw, and a host chooses whom he plays.

use std::thread::sleep;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::raw::{about, attack, deploy, join, pair, place, plain, rematch, watch, win};
use crate::support::{LAYOUTS, Player, Server, WINNING, battle};

/// Closes a player's connection, waits until the other sees that, and returns his token.
fn go_away(leaver: Player, other: &mut Player) -> String {
    let Player { token, account, .. } = { leaver };
    other.until(|state| {
        let mut players = state["players"].as_array().unwrap().iter();
        players.any(|it| it["id"] == account && it["connected"] == false)
    });
    token
}

fn removal(other: &Player) -> Value {
    about("REMOVE_FROM_ROOM", other)
}

#[test]
fn an_offer_of_a_rematch_can_be_taken_back_and_lapses_when_its_sender_goes() {
    let mut server = Server::start();
    let mut players = battle(&server, 0);
    win(&mut players);
    let [mut ann, mut ben] = players;
    let offers = |state: Value| json!([state["status"], state["players"][0]["rematch"]]);
    assert_eq!(offers(ann.change(plain("REMATCH"))), json!(["FINISHED", true]));
    assert_eq!(offers(ann.change(plain("CANCEL_REMATCH"))), json!(["FINISHED", false]));

    ann.ok(plain("REMATCH"));
    let token = go_away(ann, &mut ben);
    assert_eq!(offers(ben.change(plain("REMATCH"))), json!(["FINISHED", false]));

    server.kill();
    server.start_again();
    assert_eq!(Player::signed_in(&server, &token).change(plain("REMATCH"))["status"], "FINISHED");
}

#[test]
fn a_match_waits_for_a_host_who_was_away_when_his_friend_came() {
    let server = Server::with(&["--placing", "1", "--absence", "0"]).with_twin();
    for has_placed in [false, true] {
        let [mut host, mut friend] = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
        let code = host.create(true, true, 5);
        if has_placed {
            host.ok(place(LAYOUTS[0]));
        }
        friend.ok(watch(&code));
        let token = go_away(host, &mut friend);
        friend.ok(join(&code));
        friend.ok(place(LAYOUTS[1]));
        if !has_placed {
            sleep(Duration::from_millis(1300));
        }
        let state = friend.catch_up();
        assert_eq!(
            json!([
                state["status"],
                state["turn"],
                state["time_left_ms"],
                state["players"][0]["placed"]
            ]),
            json!(["WAITING", null, null, has_placed])
        );
        for request in [plain("CLAIM_WIN"), plain("RESIGN"), attack("A1")] {
            assert_eq!(friend.refused(request), "NOT_BEGUN");
        }

        // He gets his whole time, and from now on the match counts.
        let host = Player::signed_in(&server, &token);
        assert_eq!(host.state["time_left_ms"], if has_placed { 5000 } else { 1000 });
        friend.until(|it| it["status"] == "IN_GAME");
        go_away(host, &mut friend);
        assert_eq!(friend.change(plain("CLAIM_WIN"))["reason"], "absent");
    }
}

#[test]
fn a_friend_who_has_given_up_waiting_is_waited_for_in_his_turn() {
    let server = Server::start();
    let [mut host, mut friend, mut spectator] =
        ["Ann", "Ben", "Eve"].map(|name| Player::guest(&server, name));
    let code = host.create(true, true, 5);
    spectator.ok(watch(&code));
    let host = go_away(host, &mut spectator);
    friend.ok(join(&code));
    let friend = go_away(friend, &mut spectator);
    let mut host = Player::signed_in(&server, &host);
    assert_eq!(host.change(place(LAYOUTS[0]))["time_left_ms"], Value::Null);
    assert_eq!(Player::signed_in(&server, &friend).state["time_left_ms"], 180_000);
}

/// The server takes the host for connected until the battle has begun, as with a phone that is locked.
#[test]
fn a_battle_that_one_player_has_never_been_there_for_counts_for_nobody() {
    let server = Server::with(&["--absence", "0"]);
    let begin = |limit: u32| {
        let [mut host, mut friend] = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
        let code = host.create(true, false, limit);
        host.ok(place(LAYOUTS[0]));
        friend.ok(join(&code));
        friend.ok(place(LAYOUTS[1]));
        friend.until(|it| it["status"] == "IN_GAME");
        [host, friend]
    };
    let [host, mut friend] = begin(5);
    let mut hidden_tab = Player { account: host.account, ..Player::stranger(server.address) };
    hidden_tab.ok(json!({ "type": "HELLO", "token": host.token, "protocol": 1, "hidden": true }));
    drop(host);
    go_away(hidden_tab, &mut friend);
    assert_eq!(
        json!([friend.state["time_left_ms"], friend.state["players"][0]["claim_in_ms"]]),
        json!([null, null])
    );
    assert_eq!(friend.refused(plain("CLAIM_WIN")), "TOO_EARLY");
    assert_eq!(friend.change(plain("LEAVE_ROOM"))["status"], "ABANDONED");

    // Here the host stays connected, and the server fires for him until he would lose.
    let [_host, mut friend] = begin(600);
    for turn in 0..3 {
        server.database.run(
            r#"UPDATE rooms SET room = REPLACE(room, '"length":600000', '"length":0'), due_at = 0"#,
        );
        friend.until(|it| it["shots"][2 * turn].is_object());
        if turn < 2 {
            friend.fire(WINNING[1][turn]);
        }
    }
    // By chance, once in many thousand times, those three shots win.
    if friend.state["winner"] != 0 {
        assert_eq!(
            json!([friend.state["status"], friend.state["winner"]]),
            json!(["ABANDONED", null])
        );
        assert_eq!(server.database.numbers("SELECT id FROM matches"), [0; 0]);
    }
}

#[test]
fn a_rematch_and_a_quick_match_wait_for_a_player_who_goes_before_his_first_move() {
    let server = Server::spread();
    let mut again = battle(&server, 0);
    win(&mut again);
    again.iter_mut().for_each(|it| _ = it.ok(plain("REMATCH")));
    let mut paired = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    pair(&mut paired);
    for [leaver, mut other] in [again, paired] {
        assert!(other.catch_up()["time_left_ms"].is_u64());
        go_away(leaver, &mut other);
        assert_eq!(
            json!([other.state["status"], other.state["time_left_ms"]]),
            json!(["WAITING", null])
        );
    }
}

#[test]
fn a_room_keeps_the_score_of_its_two_players_and_a_match_its_date() {
    let server = Server::spread();
    let mut players = battle(&server, 0);
    win(&mut players);
    let state = players[1].catch_up();
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!(state["ended"].as_u64().unwrap().abs_diff(now) < 60);
    assert_eq!(state["wins"], json!([1, 0]));
    rematch(&mut players);
    assert!(players[0].state.get("ended").is_none());
    assert_eq!(players[0].change(plain("RESIGN"))["wins"], json!([1, 1]));

    players.iter_mut().for_each(|it| _ = it.ok(plain("REMATCH")));
    players[1].ok(plain("LEAVE_ROOM"));
    assert_eq!(players[0].catch_up()["wins"], json!([0, 0]));
}

#[test]
fn a_host_removes_a_guest_or_a_spectator_before_the_battle_and_they_stay_out() {
    let server = Server::spread();
    let [mut host, mut pest, mut spy, mut friend] =
        ["Host", "Pest", "Spy", "Friend"].map(|name| Player::guest(&server, name));
    let code = host.create(false, true, 0);
    pest.ok(join(&code));
    spy.ok(watch(&code));
    assert_eq!(
        [pest.refused(removal(&host)), spy.refused(removal(&pest))],
        ["NOT_HOST", "NOT_SEATED"]
    );
    for removed in [&mut pest, &mut spy] {
        host.ok(removal(removed));
        assert_eq!(
            removed.next_of("ROOM_LEFT"),
            json!({ "type": "ROOM_LEFT", "code": code, "removed": true })
        );
        assert_eq!([join(&code), watch(&code)].map(|it| removed.refused(it)), ["REMOVED"; 2]);
    }
    let state = host.catch_up();
    assert_eq!(json!([state["players"][1], state["watchers"]]), json!([null, 0]));

    friend.ok(join(&code));
    let mut players = [host, friend];
    deploy(&mut players, LAYOUTS);
    let request = removal(&players[1]);
    assert_eq!(players[0].refused(request), "TOO_LATE");

    let mut paired = [pest, spy];
    pair(&mut paired);
    let request = removal(&paired[1]);
    assert_eq!(paired[0].refused(request), "NOT_HOST");
}

#[test]
fn a_block_before_the_battle_frees_the_guests_seat_and_one_during_it_does_not() {
    let server = Server::spread();
    for blocker in [0, 1] {
        let mut players = ["Host", "Guest"].map(|name| Player::guest(&server, name));
        let code = players[0].create(true, false, 0);
        players[1].ok(join(&code));
        let request = about("BLOCK", &players[1 - blocker]);
        players[blocker].ok(request);
        assert_eq!(players[1].next_of("ROOM_LEFT")["removed"] == true, blocker == 0);
        assert_eq!(players[0].catch_up()["players"][1], Value::Null);
    }
    let [mut host, mut guest] = battle(&server, 0);
    host.ok(about("BLOCK", &guest));
    host.fire("A10");
    assert_eq!(guest.catch_up()["turn"], 1);
}

#[test]
fn a_nickname_that_shows_nothing_or_only_a_dash_is_refused() {
    let server = Server::start();
    let mut player = Player::guest(&server, "Ann-Marie");
    for nickname in ["", "—", "-", " – – ", "\u{3164}", "\u{200b}—\u{200d}", "\u{206a}", "\u{17b4}"]
    {
        let request = json!({ "type": "RENAME", "nickname": nickname });
        assert_eq!(player.refused(request.clone()), "BAD_NICKNAME", "{nickname:?}");
        assert_eq!(server.http("POST /api/guest", &[], &request.to_string()).status, 400);
    }
}
