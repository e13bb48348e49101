//! Friends, invitations and blocks.

use serde_json::{Value, json};

use crate::support::raw::{about, chat, join, plain, watch, win};
use crate::support::{Player, Server, battle, eventually};

/// As `["Ann", "friend", true]`, with whether he is online.
fn contacts(player: &mut Player) -> Value {
    let list = player.ok(plain("FRIENDS"))["friends"].take();
    list.as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["nickname"], it["tie"], it["online"]]))
        .collect()
}

fn by_code(other: &mut Player) -> Value {
    json!({ "type": "ASK_FRIEND", "code": other.profile()["friend_code"] })
}

#[test]
fn a_friend_is_asked_by_his_code_or_after_a_match_and_can_be_declined_and_removed() {
    let server = Server::spread();
    let [mut ann, mut ben] = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    let own = by_code(&mut ann);
    for (request, code) in [
        (own, "YOURSELF"),
        (about("ASK_FRIEND", &ben), "NOT_MET"),
        (about("ACCEPT_FRIEND", &ben), "NOT_ASKED"),
        (plain("ASK_FRIEND"), "BAD_FIELD"),
    ] {
        assert_eq!(ann.refused(request), code);
    }
    ann.ok(by_code(&mut ben));
    ben.next_of("FRIENDS_CHANGED");
    assert_eq!(
        [contacts(&mut ann), contacts(&mut ben)],
        [json!([["Ben", "asked", false]]), json!([["Ann", "asking", false]])]
    );
    ben.ok(about("REMOVE_FRIEND", &ann));
    assert_eq!([contacts(&mut ann), contacts(&mut ben)], [json!([]), json!([])]);
    ann.ok(by_code(&mut ben));
    ben.ok(about("ACCEPT_FRIEND", &ann));
    assert_eq!(contacts(&mut ann), json!([["Ben", "friend", true]]));
    let removal = about("REMOVE_FRIEND", &ben);
    drop(ben);
    eventually("he is offline", || {
        (contacts(&mut ann) == json!([["Ben", "friend", false]])).then_some(())
    });
    ann.ok(removal);
    assert_eq!(contacts(&mut ann), json!([]));

    let mut players = battle(&server, 0);
    win(&mut players);
    let [host, guest] = &mut players;
    guest.ok(plain("LEAVE_ROOM"));
    host.ok(about("ASK_FRIEND", guest));
    guest.ok(about("ASK_FRIEND", host));
    assert_eq!(contacts(host), json!([["Zoë", "friend", true]]));
}

#[test]
fn only_a_friend_who_is_online_is_invited_and_not_without_end() {
    let server = Server::spread();
    let [mut ann, mut ben] = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    let invitation = about("INVITE", &ben);
    assert_eq!(ann.refused(invitation.clone()), "NOT_IN_ROOM");
    let code = ann.create(true, false, 0);
    ann.ok(by_code(&mut ben));
    assert_eq!(ann.refused(invitation.clone()), "NOT_FRIENDS");
    ben.ok(about("ACCEPT_FRIEND", &ann));
    ann.ok(invitation.clone());
    let invited = ben.next_of("INVITED");
    assert_eq!(json!([invited["from"]["nickname"], invited["code"]]), json!(["Ann", code]));
    drop(ben);
    eventually("he is offline", || (contacts(&mut ann)[0][2] == false).then_some(()));
    assert_eq!(ann.refused(invitation.clone()), "NOT_ONLINE");
    assert!((0..80).any(|_| ann.refused(invitation.clone()) == "SOCIAL_TOO_FAST"));
}

#[test]
fn a_blocked_account_cannot_ask_invite_chat_to_or_join_the_other() {
    let server = Server::spread();
    let (mut players, mut eve) = (battle(&server, 0), Player::guest(&server, "Eve"));
    win(&mut players);
    let [host, pest] = &mut players;
    pest.ok(about("ASK_FRIEND", host));
    host.ok(about("ACCEPT_FRIEND", pest));
    eve.ok(watch(&host.code()));
    host.ok(about("BLOCK", pest));
    assert_eq!([contacts(host), contacts(pest)], [json!([["Zoë", "blocked", false]]), json!([])]);
    pest.ok(chat("hey"));
    assert_eq!(eve.next_of("CHAT")["text"], "hey");
    host.catch_up();
    assert!(host.heard.iter().all(|it| it["type"] != "CHAT"));
    assert_eq!(Player::signed_in(&server, &host.token).heard[0]["welcome"]["chat"], json!([]));
    assert_eq!(pest.refused(plain("REMATCH")), "BLOCKED");
    host.ok(about("BLOCK", &eve));
    eve.next_of("ROOM_LEFT");

    let code = host.create(false, true, 0);
    // Neither of these lifts the other's block.
    pest.ok(about("REMOVE_FRIEND", host));
    pest.ok(about("UNBLOCK", host));
    for request in [join(&code), watch(&code), by_code(host), about("INVITE", host)] {
        assert_eq!(pest.refused(request), "BLOCKED");
    }
    host.ok(about("UNBLOCK", pest));
    pest.ok(join(&code));
    assert_eq!(contacts(pest), json!([]));
}

#[test]
fn a_list_that_is_full_says_so() {
    let server = Server::start();
    let [mut ann, mut ben] = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    server.database.run(&format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200) \
         INSERT INTO accounts (id, nickname, created_utc) SELECT i, 'P', 0 FROM n; \
         INSERT INTO ties SELECT id, {}, 'asked' FROM accounts WHERE id <= 200",
        ann.account
    ));
    let request = by_code(&mut ann);
    assert_eq!(ben.refused(request.clone()), "LIST_FULL");
    ann.ok(json!({ "type": "REMOVE_FRIEND", "account": 7 }));
    ben.ok(request);
}

#[test]
fn a_blocked_spectator_is_shown_out_when_the_other_takes_a_seat() {
    let server = Server::spread();
    let [mut host, mut ann, mut pest] =
        ["Host", "Ann", "Pest"].map(|name| Player::guest(&server, name));
    let code = host.create(false, true, 0);
    ann.ok(about("BLOCK", &pest));
    pest.ok(watch(&code));
    assert_eq!(ann.change(join(&code))["watchers"], 0);
    pest.next_of("ROOM_LEFT");
}
