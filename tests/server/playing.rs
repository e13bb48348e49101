//! The game's own screens against the server.

use hex_chase::screens::sounds;
use hex_chase::ui::{Event, Key};
use serde_json::json;

use crate::support::device::two_devices;
use crate::support::raw::{attack, join, place};
use crate::support::{Device, Dice, LAYOUTS, Player, Server, WINNING};

#[test]
fn two_play_a_match_review_it_and_begin_a_rematch() {
    let server = Server::start();
    let [mut host, mut friend] = two_devices([server.address; 2], &[]);
    host.assert_says(&["Zoë is connected"]);
    host.tap("E5");
    host.flush();
    friend.hears("They aim at E5");
    assert_eq!(friend.planes(), LAYOUTS[1]);
    host.fire("A10");
    for (theirs, ours) in WINNING[1].into_iter().zip(&WINNING[0][..2]) {
        friend.fire(theirs);
        host.fire(ours);
    }
    friend.fire(WINNING[1][2]);
    friend.hears("You win!");
    host.hears("You lose");
    host.assert_says(&["Zoë found all three in 3 shots"]);
    assert!(
        friend.heard.ends_with(&[sounds::DESTROYED, sounds::ESCAPE])
            && host.heard.ends_with(&[sounds::CAPTURE])
    );
    assert_eq!(host.planes(), LAYOUTS[1]);

    // Each record has its own player as side one.
    let [entry] = &friend.record()[..] else { panic!("{:?}", friend.record()) };
    assert_eq!(
        json!([entry["level"], entry["rival"]["nickname"], entry["score"]["won"]]),
        json!(["online", "小鱼儿", true])
    );
    assert_eq!(
        json!([entry["replay"]["first"], entry["replay"]["layouts"]]),
        json!(["two", [LAYOUTS[1], LAYOUTS[0]]])
    );
    friend.choose("Review");
    friend.assert_says(&["Review: 1 of 6", "小鱼儿: A10 Miss"]);
    friend.choose("Back");
    host.press_when_there("Rematch");
    friend.hears("小鱼儿 wants a rematch");
    friend.press_when_there("Rematch");
    host.deploy(LAYOUTS[0]);
    host.hears("Zoë is still placing");
    friend.deploy(LAYOUTS[1]);
    friend.hears("Your turn");
    friend.choose("Resign");
    friend.press(Key::Enter);
    friend.hears("You resigned");
    friend.press_when_there("Back");
    host.hears("Zoë resigned\u{a0}· Zoë has left the room");
    host.choose_all(&["Back", "Back", "Record", "Matches"]);
    host.assert_says(&["1. Online · Zoë · Won", "Opponent resigned", "2. Online · Zoë · Lost"]);
    host.flush();
    crate::support::eventually("the room has gone", || {
        (server.metric("planes_rooms") == 0.0).then_some(())
    });
}

#[test]
fn a_code_is_taken_as_people_type_it_and_a_fault_is_named() {
    let server = Server::start();
    let mut host = Player::guest(&server, "Ann");
    let code = host.create(true, false, 0);
    let wide =
        String::from_iter(code.chars().map(|it| char::from_u32(it as u32 + 0xfee0).unwrap()));
    let mut friend = Device::new(server.address, "");
    for (typed, answer) in [("12345", "holds no room code"), ("000000", "No room has that code")] {
        friend.enter(typed, "Join");
        friend.hears(answer);
    }
    friend.enter(&code, "Watch");
    friend.hears("allows no spectators");
    friend.enter(&format!("晚上8点来，房间号{wide}！"), "Join");
    friend.hears("Against Ann");
    assert!(host.catch_up()["players"][1]["nickname"].as_str().unwrap().starts_with("Pilot "));
    assert_eq!(friend.frame.query.as_deref(), Some(&*format!("game=planes&room={code}&lang=en")));

    // The lobby leads to the nickname, and the room hears of it.
    friend.choose_all(&["Back", "Account", "Nickname"]);
    friend.send([Event::FieldContent(0, "张伟".into())]);
    friend.press_when_there("Save");
    host.until(|it| it["players"][1]["nickname"] == "张伟");
    friend.choose_all(&["Back", "Back", "Go to room"]);
    host.ok(json!({ "type": "LEAVE_ROOM" }));
    friend.hears("The room has closed");
    assert_eq!(friend.screens(), ["planes", "planes-online"]);
}

#[test]
fn a_listed_room_is_joined_and_watched_and_a_spectator_sees_no_hidden_plane() {
    let server = Server::start();
    let mut host = Device::new(server.address, "Ann");
    host.host(&["Listed", "Spectators", "Time per move", "Time per move", "Time per move"]);
    let [mut friend, mut spectator] = ["Ben", "Eve"].map(|name| Device::new(server.address, name));
    friend.choose("Online");
    friend.press_when_there("Ann · 60 s a move · Spectators welcome · Join");
    friend.deploy(LAYOUTS[1]);
    spectator.choose("Online");
    spectator.press_when_there("Ann · Ben");
    spectator.hears("The players are placing");
    spectator.size = (960.0, 680.0);
    host.deploy(LAYOUTS[0]);
    host.hears("Your turn");
    host.hears("1 watching");
    assert!(
        host.texts()
            .iter()
            .any(|(line, _)| line.starts_with("Your turn · ") && line.ends_with(" s"))
    );
    host.tap("C2");
    host.flush();
    spectator.hears("Aiming at C2");
    assert!(spectator.planes().is_empty() && !spectator.offers("A1"));
    spectator.assert_says(&["It is Ann's turn"]);
    host.press_when_there("Fire at");
    spectator.hears("C2 Destroyed");

    let mut spectator = spectator.again(Some(&spectator.frame.bookmark));
    spectator.size = (960.0, 680.0);
    spectator.hears("It is Ben's turn");
    assert_eq!(spectator.planes(), "C2:up");
    friend.press_when_there("Resign");
    friend.press(Key::Enter);
    friend.flush();
    spectator.hears("Ann wins!");
    assert_eq!((spectator.planes().split(' ').count(), spectator.record().len()), (6, 0));
}

#[test]
fn chat_shows_set_phrases_in_the_readers_language_and_can_be_muted() {
    let server = Server::start();
    let [mut host, mut friend] = two_devices([server.address; 2], &[]);
    host.keys("l");
    friend.choose_all(&["Chat", "Good luck!"]);
    friend.flush();
    host.hears("Zoë：祝好运！");
    host.keys("l");
    friend.choose("Chat");
    for (typed, answer) in
        [("字".repeat(201), "Too long"), ("<b>{}</b> مرحبا".to_owned(), "Zoë: <b>{}</b> مرحبا")]
    {
        friend.send([Event::FieldContent(0, typed)]);
        friend.choose("Send");
        friend.hears(answer);
    }
    host.press_when_there("Chat: 2 new");
    host.assert_says(&["Your turn", "Zoë: <b>{}</b> مرحبا"]);
    host.choose_all(&["Mute others", "Thanks!"]);
    host.flush();
    friend.hears("小鱼儿: Thanks!");
    friend.choose("Nice shot!");
    friend.hears("Zoë: Nice shot!");
    host.fire("A10");
    host.hears("Their turn");
    let mut host = host.again(Some(&host.frame.bookmark));
    host.press_when_there("Chat");
    assert!(
        host.status().contains("Thanks!") && !host.status().contains("Zoë"),
        "{}",
        host.status()
    );
    host.choose("Unmute");
    host.assert_says(&["Zoë: Nice shot!"]);
}

#[test]
fn a_win_is_claimed_and_the_absent_player_finds_the_match_in_his_record() {
    let server = Server::with(&["--absence", "1", "--abandon", "1"]);
    let [mut host, mut friend] = two_devices([server.address; 2], &[]);
    friend.choose_all(&["Back", "Back"]);
    friend.flush();
    assert!(friend.again(None).offers("Online: your seat is kept"));
    host.pace = 0.9;
    host.hears("Zoë is away");
    host.assert_says(&["Zoë is not connected"]);
    host.press_when_there("Claim win");
    host.hears("Zoë stayed away");
    host.press_when_there("Back");
    crate::support::eventually("the room has gone", || {
        (server.metric("planes_rooms") == 0.0).then_some(())
    });
    friend.choose("Online");
    let disk = friend.disk.clone();
    friend.runs_until("the record", |_| {
        String::from_utf8_lossy(&disk.files.borrow()["planes.json"]).contains("absent")
    });
    assert_eq!(friend.record()[0]["score"]["won"], false);
    friend.choose("Back");
    assert!(friend.offers("Online"));
}

#[test]
fn the_room_comes_up_for_a_host_in_the_lobby_and_for_a_friend_who_had_a_room_or_comes_twice() {
    let server = Server::start();
    let [mut host, mut friend] = ["Ann", "Ben"].map(|name| Device::new(server.address, name));
    let invitation = host.host(&[]);
    friend.host(&[]);
    host.choose("Back");
    let mut friend = friend.tapping(&invitation);
    friend.hears("Against Ann");
    host.hears("Against Ben");
    assert!(host.heard.contains(&sounds::HINT) && server.metric("planes_rooms") == 1.0);
    friend.choose_all(&["Back", "Leave the room"]);
    friend.press(Key::Enter);
    friend.runs_until("the lobby", |game| game.offers("Watch"));
    host.hears("Waiting for an opponent");
    friend.enter(&invitation, "Join");
    friend.hears("Against Ann");
}

#[test]
fn a_token_that_the_server_has_lost_is_replaced_when_the_player_says_so() {
    let server = Server::start();
    let mut device = Device::new(server.address, "Ann");
    let tokens = json!({ "version": 1, "tokens": { format!("http://{}/", server.address): "old", "https://example.org/": "kept" } });
    device.disk.put("planes-online.json", tokens.to_string());
    device.choose("Online");
    device.hears("has been signed out");
    assert_eq!(device.token(), "old");
    device.press_when_there("Go on as a new guest");
    device.hears("You are Ann");
    assert_eq!(Player::signed_in(&server, &device.token()).heard[0]["welcome"]["nickname"], "Ann");
    assert!(
        String::from_utf8_lossy(&device.disk.files.borrow()["planes-online.json"]).contains("kept")
    );
}

#[test]
fn random_taps_in_a_live_room_break_nothing() {
    let (server, mut dice) = (Server::start(), Dice(3));
    let (mut device, mut other) =
        (Device::new(server.address, "Ann"), Player::guest(&server, "Ben"));
    let mut seen = std::collections::BTreeSet::new();
    for step in 0..900 {
        let targets = device.large_targets();
        let is_online = |name: &&str| {
            [
                "planes-online",
                "planes-room",
                "planes-chat",
                "planes-new-room",
                "planes-leave",
                "planes-resign",
            ]
            .contains(name)
        };
        let wanted = ["Make", "Go to", "Balanced", "Ready", "Fire at"];
        let eager = targets.iter().rfind(|it| wanted.iter().any(|name| it.0.starts_with(name)));
        match dice.below(10) {
            _ if device.screens() == ["planes"] => {
                device.choose("Online");
                device.runs_until("a connection", |game| !game.status().contains("Connecting"));
            }
            _ if !device.screens().last().is_some_and(is_online) => _ = device.go_back(),
            0..4 if eager.is_some() => device.click_at(eager.unwrap().1.centre()),
            0..8 => {
                let at = dice.pick(&device.frame.narration.targets).1.centre();
                device.click_at(at);
            }
            8 => device.send([Event::Key(*dice.pick(&[
                Key::Enter,
                Key::Down,
                'p'.into(),
                't'.into(),
                'n'.into(),
                'r'.into(),
            ]))]),
            _ => device.click_at(dice.pick(&targets).1.centre()),
        }
        device.wait(0.6);
        device.run();
        seen.extend(device.screens().last().map(|it| it.to_string()));
        let code = device
            .frame
            .query
            .as_ref()
            .and_then(|it| Some(it.split_once("room=")?.1[..6].to_owned()));
        if let Some(code) = code.filter(|_| step % 3 == 0) {
            let cell = format!("A{}", 1 + dice.below(10));
            for request in
                [join(&code), place(LAYOUTS[1]), attack(&cell), json!({ "type": "REMATCH" })]
            {
                other.ask(request);
            }
        }
    }
    assert!(
        seen.contains("planes-chat") && server.metric("planes_matches_total") > 0.0,
        "{seen:?}"
    );
}
