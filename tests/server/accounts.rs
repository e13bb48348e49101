//! An account: what its matches add up to, its devices, its data, and its end.

use serde_json::{Value, json};

use crate::support::raw::{about, attack, chat, plain, quick_battle, rematch, win};
use crate::support::{Player, Server, battle, eventually};

fn sign_in(code: &Value) -> Value {
    json!({ "type": "SIGN_IN", "code": code })
}

pub fn hello(token: &str) -> Value {
    json!({ "type": "HELLO", "token": token, "protocol": 1 })
}

#[test]
fn a_profile_and_a_list_of_matches_hold_only_what_the_server_has_refereed() {
    let server = Server::spread();
    let mut players = battle(&server, 0);
    win(&mut players);
    let end = players[0].catch_up();
    // Wins that are given before a shot count as matches, and earn nothing.
    for _ in 0..21 {
        rematch(&mut players);
        players[1].ok(plain("RESIGN"));
    }
    let [host, guest] = &mut players;
    host.ok(json!({ "type": "SET_AVATAR", "avatar": 4, "level": 99, "wins": 99 }));
    assert_eq!(host.refused(json!({ "type": "SET_AVATAR", "avatar": 6 })), "BAD_AVATAR");
    let figures = |profile: Value| {
        let earned =
            profile["awards"].as_array().unwrap().iter().filter(|it| it["count"] == it["goal"]);
        let sums = ["avatar", "matches", "wins", "experience", "level"].map(|it| &profile[it]);
        json!([sums, Vec::from_iter(earned.map(|it| &it["name"]))])
    };
    assert_eq!(
        figures(host.profile()),
        json!([[4, 22, 22, 75, 2], ["first_win", "close_call", "swift"]])
    );
    assert_eq!(figures(guest.profile()), json!([[0, 22, 0, 10, 1], []]));

    let mut page =
        |page: u32| host.ok(json!({ "type": "MATCHES", "page": page }))["history"].take();
    let [first, second, third] = [1, 2, 3].map(&mut page);
    assert_eq!(
        [&first, &second, &third].map(|it| it["matches"].as_array().unwrap().len()),
        [20, 2, 0]
    );
    let oldest = &second["matches"][1];
    assert_eq!(
        json!([
            first["pages"],
            first["matches"][0]["number"],
            oldest["number"],
            oldest["nickname"],
            oldest["won"],
            oldest["reason"]
        ]),
        json!([2, 22, 1, "Zoë", true, "destroyed"])
    );
    let review = host.ok(json!({ "type": "REVIEW", "number": 1 }))["state"].take();
    assert_eq!([&review["shots"], &review["layouts"]], [&end["shots"], &end["layouts"]]);
    assert_eq!(host.refused(json!({ "type": "REVIEW", "number": 23 })), "NO_SUCH_MATCH");

    let (mut text, mut next) = (String::new(), json!(1));
    while !next.is_null() {
        let mut part = host.ok(json!({ "type": "DOWNLOAD", "next": next }))["data"].take();
        (text, next) = (text + part["text"].as_str().unwrap(), part["next"].take());
    }
    let data: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&data["account"]["profile"], data["matches"].as_array().unwrap().len()),
        (&host.profile(), 22)
    );
    assert!(data["matches"][0]["state"] == review && !text.contains(&host.token));
}

#[test]
fn a_code_signs_one_more_device_in_once_and_the_others_can_be_signed_out() {
    let server = Server::spread();
    let (mut phone, mut laptop) =
        (Player::guest(&server, "小鱼儿"), Player::stranger(server.next_address()));
    let [replaced, code] =
        [(); 2].map(|()| phone.ok(plain("MAKE_SIGN_IN_CODE"))["sign_in_code"].take());
    assert!(!server.database.dump().contains(code.as_str().unwrap()));
    assert_eq!(
        [replaced, json!("123")].map(|it| laptop.refused(sign_in(&it))),
        ["WRONG_SIGN_IN_CODE", "BAD_CODE"]
    );
    let token = laptop.ok(sign_in(&code))["token"].as_str().unwrap().to_owned();
    assert_eq!(laptop.ok(hello(&token))["welcome"]["account"], phone.account);
    assert_eq!(Player::guest(&server, "Eve").refused(sign_in(&code)), "WRONG_SIGN_IN_CODE");
    laptop.ok(json!({ "type": "RENAME", "nickname": "大鱼" }));
    assert_eq!(
        (&phone.next_of("ACCOUNT")["nickname"], &phone.profile()["devices"]),
        (&json!("大鱼"), &json!(2))
    );

    let late = phone.ok(plain("MAKE_SIGN_IN_CODE"))["sign_in_code"].take();
    server.database.run("UPDATE sign_in_codes SET made_utc = made_utc - 601");
    assert_eq!(laptop.refused(sign_in(&late)), "WRONG_SIGN_IN_CODE");

    let unused = laptop.ok(plain("MAKE_SIGN_IN_CODE"))["sign_in_code"].take();
    let mut tab = Player::signed_in(&server, &phone.token);
    phone.ok(plain("SIGN_OUT_OTHERS"));
    assert_eq!((laptop.last_words(), &tab.profile()["devices"]), ("SIGNED_OUT".into(), &json!(1)));
    let mut stranger = Player::stranger(server.address);
    assert_eq!(
        [hello(&token), sign_in(&unused)].map(|it| stranger.refused(it)),
        ["BAD_TOKEN", "WRONG_SIGN_IN_CODE"]
    );
}

#[test]
fn codes_of_every_kind_cannot_be_guessed_at_for_long() {
    let server = Server::with(&["--wrong-codes", "2"]);
    let mut player = Player::guest(&server, "Ann");
    let (code, friend) = (
        player.ok(plain("MAKE_SIGN_IN_CODE"))["sign_in_code"].take(),
        json!({ "type": "ASK_FRIEND", "code": "000000000" }),
    );
    assert_eq!(
        [sign_in(&json!("000000000000")), friend.clone()].map(|it| player.refused(it)),
        ["WRONG_SIGN_IN_CODE", "NO_SUCH_ACCOUNT"]
    );
    assert_eq!([sign_in(&code), friend].map(|it| player.refused(it)), ["TOO_MANY_WRONG_CODES"; 2]);
}

#[test]
fn a_deleted_account_loses_its_battle_and_leaves_nothing_but_its_opponents_matches() {
    let server = Server::start();
    let mut players = battle(&server, 0);
    win(&mut players);
    server.database.settle_ratings();
    quick_battle(&mut players);
    players[0].ok(attack("A10"));
    players[1].ok(attack("J10"));
    players.sort_by_key(|it| it.heard[0]["welcome"]["nickname"] == "Zoë");
    let [leaver, stayer] = &mut players;
    for request in [chat("my address"), about("ASK_FRIEND", stayer), plain("MAKE_SIGN_IN_CODE")] {
        leaver.ok(request);
    }
    stayer.ok(json!({ "type": "REPORT", "account": leaver.account, "about": "chat" }));
    let mut tab = Player::signed_in(&server, &leaver.token);
    leaver.ok(plain("DELETE_ACCOUNT"));
    assert_eq!([leaver.last_words(), tab.last_words()], ["SIGNED_OUT"; 2]);
    assert_eq!(Player::stranger(server.address).refused(hello(&leaver.token)), "BAD_TOKEN");

    assert_eq!(stayer.catch_up()["reason"], "left");
    let rankings = server.get("/api/rankings").json();
    assert_eq!(
        json!([rankings["players"][0]["rating"], rankings["players"][1]]),
        json!([1526, null])
    );
    let matches = stayer.ok(plain("MATCHES"))["history"]["matches"].take();
    assert_eq!([&matches[0]["nickname"], &matches[1]["nickname"]], ["—"; 2]);
    let is_erased = |words: &[&str]| {
        let stored = server.database.dump();
        words.iter().all(|word| !stored.contains(word)).then_some(())
    };
    eventually("his name has gone", || is_erased(&["小鱼儿", "my address"]));

    stayer.ok(plain("DELETE_ACCOUNT"));
    eventually("all has gone", || {
        is_erased(&["accounts:", "matches:", "results:", "rooms:", "ties:", "tokens:", "reports:"])
    });
}

#[test]
fn a_long_career_is_erased_bit_by_bit_and_its_name_leaves_a_room_that_he_has_left() {
    let server = Server::start();
    let mut players = battle(&server, 0);
    win(&mut players);
    let [leaver, stayer] = &mut players;
    server.database.run(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 120) \
         INSERT INTO matches SELECT i, REPLACE(room, '\"id\":' || id, '\"id\":' || i), 0 FROM matches, n; \
         INSERT INTO results SELECT account, id, id, seat, won, NULL FROM results, matches WHERE id <= 120",
    );
    leaver.ok(plain("LEAVE_ROOM"));
    leaver.ok(plain("DELETE_ACCOUNT"));
    assert_eq!(stayer.catch_up()["players"][0]["nickname"], "—");
    assert_eq!(
        stayer.ok(json!({ "type": "MATCHES", "page": 6 }))["history"]["matches"][19]["nickname"],
        "—"
    );
    assert_eq!(stayer.refused(about("BLOCK", leaver)), "NO_SUCH_ACCOUNT");
    eventually("it is swept", || {
        (server.database.numbers("SELECT id FROM accounts").len() == 1).then_some(())
    });
    assert!(!server.database.dump().contains("小鱼儿"));
    assert_eq!(server.database.numbers("SELECT COUNT(*) FROM matches"), [120]);
}

#[test]
fn the_oldest_of_21_devices_is_signed_out() {
    let server = Server::start();
    let mut first = Player::guest(&server, "Ann");
    server.database.run("UPDATE tokens SET created_utc = 0");
    for _ in 0..20 {
        let code = first.ok(plain("MAKE_SIGN_IN_CODE"))["sign_in_code"].take();
        Player::stranger(server.address).ok(sign_in(&code));
    }
    assert_eq!(first.last_words(), "SIGNED_OUT");
}
