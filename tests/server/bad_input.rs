//! Each fault gets its code, changes nothing, and harms no other room.

use std::io::Write;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::Message;

use crate::support::raw::{aim, attack, chat, join, place, plain, watch};
use crate::support::{Dice, LAYOUTS, Player, Server, WINNING, battle, eventually, misses};

/// Runs some mischief in a room, and checks that it has left this room and another as they were.
fn harmless(mischief: impl FnOnce(&Server, &mut [Player; 2])) {
    let server = Server::start();
    let (mut players, mut others) = (battle(&server, 0), battle(&server, 0));
    for (seat, cell) in [(0, "C2"), (1, "J10")] {
        players[seat].fire(cell);
    }
    let facts =
        |state: Value| json!([state["status"], state["turn"], state["shots"], state["planes"]]);
    let before = facts(players[1].catch_up());
    mischief(&server, &mut players);
    assert_eq!(facts(players[1].catch_up()), before);
    for turn in 0..5 {
        others[turn % 2].fire(WINNING[turn % 2][turn / 2]);
    }
    assert_eq!(others[0].state["winner"], 0);
}

#[test]
fn a_move_against_the_rules_and_a_malformed_message_each_get_their_code() {
    harmless(|_, [host, guest]| {
        let version = guest.state["version"].clone();
        assert_eq!([attack("A1"), aim("A1")].map(|it| guest.refused(it)), ["NOT_YOUR_TURN"; 2]);
        for (message, code) in [
            (attack("C2"), "ALREADY_FIRED"),
            (attack("C3"), "REVEALED"),
            (attack("K1"), "BAD_CELL"),
            (attack("一1"), "BAD_CELL"),
            (aim("A11"), "BAD_CELL"),
            (place(LAYOUTS[1]), "ALREADY_PLACED"),
            (json!({ "type": "ATTACK_POSITION", "cell": 7 }), "BAD_FIELD"),
            (plain("ATTACK_POSITION"), "BAD_FIELD"),
            (plain("DANCE"), "UNKNOWN_TYPE"),
            (json!({ "type": 3 }), "UNKNOWN_TYPE"),
            (chat(" \u{200b} "), "BAD_CHAT"),
            (chat(&"字".repeat(201)), "BAD_CHAT"),
            (chat(&"x".repeat(5000)), "TOO_LARGE"),
            (join("12345"), "BAD_CODE"),
            (json!({ "type": "RENAME", "nickname": "thirteen long" }), "BAD_NICKNAME"),
            (json!({ "type": "CREATE_ROOM", "limit": 4 }), "BAD_LIMIT"),
            (json!({ "type": "CREATE_ROOM", "limit": 601 }), "BAD_LIMIT"),
            (json!({ "type": "HELLO", "token": host.token, "protocol": 1 }), "HELLO_TWICE"),
        ] {
            assert_eq!(host.refused(message.clone()), code, "{message}");
        }
        let deep = "[".repeat(4000);
        for (text, code) in [
            ("{", "BAD_JSON"),
            ("[]", "BAD_JSON"),
            (&deep, "BAD_JSON"),
            (r#"{"type":"RESIGN"}"#, "BAD_ID"),
            (r#"{"type":"RESIGN","id":1}"#, "BAD_ID"),
        ] {
            host.send_text(text);
            assert_eq!(host.next_of("ERROR")["code"], code);
        }
        host.socket.send(Message::binary(&b"{}"[..])).unwrap();
        assert_eq!(host.next_of("ERROR")["code"], "BAD_JSON");
        assert_eq!(guest.catch_up()["version"], version);
    });
}

#[test]
fn an_illegal_layout_is_refused_with_its_cause() {
    let server = Server::start();
    let mut host = Player::guest(&server, "Ann");
    assert_eq!(host.refused(place(LAYOUTS[0])), "NOT_IN_ROOM");
    host.create(true, false, 0);
    for (layout, cause) in [
        ("C1:up H1:up", "not 2"),
        ("C1:up D1:up C6:up", "overlap"),
        ("A1:up H1:up C6:up", "sticks out"),
        ("C1:north H1:up C6:up", "not a heading"),
    ] {
        let answer = host.ask(place(layout));
        assert!(
            answer["code"] == "BAD_LAYOUT" && answer["message"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
    assert_eq!([attack("A1"), plain("RESIGN")].map(|it| host.refused(it)), ["NOT_BEGUN"; 2]);
    assert_eq!(host.catch_up()["planes"], Value::Null);
}

#[test]
fn a_stranger_gets_nowhere_without_a_good_hello() {
    harmless(|server, [host, _]| {
        let mut stranger = Player::stranger(server.address);
        let hello = |token: &str, protocol: Value| json!({ "type": "HELLO", "token": token, "protocol": protocol });
        assert_eq!(stranger.refused(watch(&host.code())), "HELLO_FIRST");
        assert_eq!(stranger.refused(hello(&host.token, json!(2))), "BAD_PROTOCOL");
        assert_eq!(stranger.refused(hello(&host.token, json!("1"))), "BAD_PROTOCOL");
        for token in ["", "' OR 1=1 --", &host.token[1..]] {
            assert_eq!(stranger.refused(hello(token, json!(1))), "BAD_TOKEN");
        }
        assert_eq!(stranger.refused(attack("A1")), "HELLO_FIRST");
    });
}

#[test]
fn a_huge_message_or_a_broken_frame_ends_only_its_connection() {
    harmless(|server, [host, _]| {
        let mut tab = Player::signed_in(server, &host.token);
        tab.send(chat(&"x".repeat(100_000)));
        assert_eq!(tab.last_words(), "TOO_LARGE");
        let mut tab = Player::signed_in(server, &host.token);
        // A text frame of two bytes that are not UTF-8.
        tab.socket.get_mut().write_all(&[0x81, 0x82, 0, 0, 0, 0, 0xff, 0xfe]).unwrap();
        assert_eq!(tab.last_words(), "BAD_JSON");
    });
}

#[test]
fn a_flood_is_refused_and_so_is_too_much_chat() {
    harmless(|server, [host, guest]| {
        let mut tab = Player::signed_in(server, &host.token);
        let mut codes = |message: Value, count| {
            let ids = Vec::from_iter((0..count).map(|_| host.send(message.clone())));
            let answers =
                std::iter::from_fn(|| host.read()).filter(|it| ids.contains(&it["id"])).take(count);
            Vec::from_iter(answers.filter_map(|it| it["code"].as_str().map(str::to_owned)))
        };
        assert_eq!(codes(chat("again"), 7), ["CHAT_TOO_FAST"; 2]);
        assert_eq!(tab.refused(chat("from here too")), "CHAT_TOO_FAST");
        let refused = codes(aim("A1"), 1000);
        assert!(
            (500..=930).contains(&refused.len()) && refused.iter().all(|it| it == "TOO_FAST"),
            "{}",
            refused.len()
        );
        guest.catch_up();
        let count = |kind| guest.heard.iter().filter(|it| it["type"] == kind).count();
        assert_eq!([count("CHAT"), count("PREPARE_ATTACK")], [5, 1000 - refused.len()]);
    });
}

#[test]
fn a_reader_that_stalls_is_dropped_and_its_room_goes_on() {
    let server = Server::start();
    let mut players = battle(&server, 0);
    let (code, mut stalled) = (players[0].code(), Player::guest(&server, "Asleep"));
    stalled.ok(watch(&code));
    // A long match has large states, and a few of those fill all that the system will hold.
    let cells = [0, 1].map(misses);
    eventually("it is dropped", || {
        let first = players[0].state["first"].as_u64().unwrap() as usize;
        for (turn, seat) in (0..120).map(|turn| (turn, (first + turn) % 2)) {
            players[seat].fire(&cells[seat][turn / 2]);
            sleep(Duration::from_millis(5));
        }
        players[0].ok(plain("RESIGN"));
        players.iter_mut().for_each(|player| _ = player.ok(plain("REMATCH")));
        players.iter_mut().zip(LAYOUTS).for_each(|(player, layout)| _ = player.ok(place(layout)));
        (players[0].catch_up()["watchers"] == 0).then_some(())
    });
    assert_eq!(stalled.last_words(), "TOO_SLOW");
    assert_eq!(players[0].state["status"], "IN_GAME");
}

#[test]
fn one_who_keeps_coming_going_and_changing_his_name_does_not_flood_the_others() {
    harmless(|server, [host, guest]| {
        let (mut visitor, start) = (Player::guest(server, "Eve"), Instant::now());
        guest.heard.clear();
        for round in 0..40 {
            assert_eq!(visitor.change(watch(&host.code()))["watchers"], 1);
            visitor.ok(plain("LEAVE_ROOM"));
            host.ok(json!({ "type": "RENAME", "nickname": format!("Ann {round}") }));
        }
        guest.until(|state| state["players"][0]["nickname"] == "Ann 39");
        assert!(
            guest.heard.len() as u64 <= 21 + start.elapsed().as_secs(),
            "{}",
            guest.heard.len()
        );
    });
}

#[test]
fn a_seeded_fuzz_of_messages_gets_an_answer_to_each_and_finds_no_panic() {
    const TYPES: &str = "HELLO GUEST PING RENAME LIST_ROOMS LAST_MATCH CREATE_ROOM JOIN_ROOM JOIN_ROOM JOIN_ROOM \
        PLACE_PLANE PLACE_PLANE PLACE_PLANE PREPARE_ATTACK ATTACK_POSITION ATTACK_POSITION ATTACK_POSITION \
        ATTACK_POSITION CHAT RESIGN CLAIM_WIN REMATCH REMATCH LEAVE_ROOM JOIN_QUEUE LEAVE_QUEUE PROFILE SET_AVATAR \
        MATCHES REVIEW RANKINGS DOWNLOAD MAKE_SIGN_IN_CODE SIGN_IN SIGN_OUT_OTHERS FRIENDS ASK_FRIEND \
        ACCEPT_FRIEND REMOVE_FRIEND BLOCK UNBLOCK UNBLOCK UNBLOCK INVITE REPORT";
    let (server, mut dice) = (Server::start(), Dice(7));
    let types = Vec::from_iter(TYPES.split_whitespace());
    let junk = json!([
        null,
        true,
        -1,
        0,
        1e300,
        u64::MAX,
        "",
        "\u{0}",
        "\u{202e}𝔘",
        "A0",
        "é1",
        "C1:",
        [],
        [[]],
        ["C1:up"],
        {}
    ]);
    let mut players = Vec::from_iter((0..12).map(|_| Player::guest(&server, "Fuzz")));
    let mut answers = std::collections::BTreeSet::new();
    for _ in 0..4000 {
        let code = dice.pick(&players).state["code"].clone();
        let cell = format!("{}{}", char::from(b'A' + dice.below(10) as u8), 1 + dice.below(10));
        let mut message = json!({
            "type": dice.pick(&types), "id": format!("{}", dice.below(100_000)), "code": code, "cell": cell,
            "planes": place(LAYOUTS[dice.below(2)])["planes"], "watch": dice.below(4) == 0, "spectators": true,
            "limit": 0, "text": "hi", "nickname": "Fuzz", "protocol": 1, "token": "", "match": null, "after": null,
            "account": dice.pick(&players).account, "about": dice.pick(&["name", "chat"]), "avatar": dice.below(8),
            "page": dice.pick(&[0, 1, 2, u32::MAX]), "number": dice.below(3), "next": dice.pick(&[0, 1, u32::MAX]),
        });
        if message["type"] == "ASK_FRIEND" {
            message["code"].take();
        }
        if dice.below(3) == 0 {
            let names = Vec::from_iter(message.as_object().unwrap().keys().cloned());
            message[dice.pick(&names)] = dice.pick(junk.as_array().unwrap()).clone();
        }
        let mut bytes = message.to_string().into_bytes();
        if dice.below(8) == 0 {
            let at = dice.below(bytes.len());
            bytes[at] = dice.below(256) as u8;
        }
        let player = &mut players[dice.below(12)];
        player.send_text(&String::from_utf8_lossy(&bytes));
        let answer = player.next(|it| it["type"] == "OK" || it["type"] == "ERROR");
        answers.insert(answer["code"].as_str().unwrap_or("OK").to_owned());
        if dice.below(100) == 0 {
            *player = Player::signed_in(&server, &player.token);
        }
    }
    assert!(answers.len() >= 20 && !answers.contains("UNAVAILABLE"), "{answers:?}");
    assert!(server.metric("planes_matches_total") > 0.0 && !server.log().contains("ERROR"));
}

#[test]
fn nicknames_and_chat_stay_text_in_messages_in_the_log_and_in_sql() {
    let mut server = Server::start();
    let (nickname, text) = (
        r#"'");--<b>\{"#,
        r#"'); DROP TABLE rooms; -- <img src=x onerror=alert(1)> {} $1 👨‍👩‍👧 שלום"#,
    );
    let mut player = Player::guest(&server, nickname);
    player.create(false, false, 0);
    player.ok(chat(text));
    player.ok(chat("two\nlines\u{0}\u{202e}"));
    let is_logged =
        |line: &str| serde_json::from_str::<Value>(line).unwrap()["nickname"] == nickname;
    eventually("the guest is logged", || server.log().lines().any(is_logged).then_some(()));
    assert!(!server.log().contains(&player.token) && !server.log().contains("DROP"));

    server.kill();
    let stored = server.database.dump();
    assert!(stored.contains(nickname) && !stored.contains(&player.token));
    server.start_again();
    let welcome = Player::signed_in(&server, &player.token).heard[0]["welcome"].clone();
    assert_eq!(
        [&welcome["nickname"], &welcome["chat"][0]["text"], &welcome["chat"][1]["text"]],
        [nickname, text, "two lines"]
    );
}
