//! The online screens, with the server's part written out here. `tests/server` has the real one.

use hex_chase::link::room::{self, RoomFault};
use hex_chase::link::server;
use hex_chase::screens::{App, Launch};
use hex_chase::socket::{SocketNews, SocketOrder};
use hex_chase::ui::Event;
use serde_json::{Value, json};

use super::{LINK, OURS, THEIRS};
use crate::support::{Disk, Game};

const SERVER: &str = "https://example.org/play/";
/// The widest that the fonts hold.
pub(super) const NAME: &str = "飞机飞机飞机飞机飞机飞机";

pub(super) fn launch(disk: &Disk) -> Launch {
    Launch { server: Some(SERVER.into()), ..disk.launch() }
}

pub(super) fn connecting(disk: &Disk) -> Game {
    let mut game = Game::visiting(launch(disk), LINK, None);
    game.choose("Online");
    game
}

impl Game {
    pub(super) fn news(&mut self, news: SocketNews) {
        self.send([Event::Socket(news)]);
    }

    pub(super) fn told(&mut self, message: Value) {
        self.news(SocketNews::Text(message.to_string()));
    }

    /// All that it has sent of a type.
    pub(super) fn sent(&self, kind: &str) -> Vec<Value> {
        let message = |order: &SocketOrder| match order {
            SocketOrder::Send(text) => serde_json::from_str::<Value>(text).ok(),
            _ => None,
        };
        self.orders.iter().filter_map(message).filter(|it| it["type"] == kind).collect()
    }

    /// Says OK, with these fields, to the last message of a type.
    pub(super) fn grant(&mut self, kind: &str, mut answer: Value) {
        (answer["type"], answer["id"]) =
            ("OK".into(), self.sent(kind).last().unwrap()["id"].clone());
        self.told(answer);
    }

    pub(super) fn welcome(&mut self, room: Value) {
        self.news(SocketNews::Opened);
        if self.sent("HELLO").is_empty() {
            self.grant("GUEST", json!({ "token": "secret" }));
        }
        let welcome =
            json!({ "account": 1, "nickname": NAME, "room": room, "chat": [], "page": true });
        self.grant("HELLO", json!({ "welcome": welcome }));
        self.grant("LAST_MATCH", json!({}));
        self.grant("PROFILE", json!({ "profile": super::people::profile() }));
        self.grant("FRIENDS", json!({ "friends": super::people::contacts() }));
    }

    /// The server tells of a change, and then gives this list.
    pub(super) fn friends_become(&mut self, friends: Value) {
        self.told(json!({ "type": "FRIENDS_CHANGED" }));
        self.grant("FRIENDS", json!({ "friends": friends }));
    }

    pub(super) fn openings(&self) -> usize {
        self.orders.iter().filter(|order| matches!(order, SocketOrder::Open(_))).count()
    }
}

pub(super) fn player(changes: Value) -> Value {
    let usual = json!({ "id": 2, "nickname": NAME, "connected": true, "placed": true, "rematch": false, "left": false });
    changed(usual, changes)
}

pub(super) fn changed(mut object: Value, changes: Value) -> Value {
    changes.as_object().unwrap().iter().for_each(|(name, value)| object[name] = value.clone());
    object
}

fn planes(layout: &str) -> Value {
    layout.split(' ').collect()
}

/// Seat 0's turn, after a shot each.
pub(super) fn state(changes: Value) -> Value {
    let usual = json!({
        "type": "GAME_STATE_SYNC", "code": "482913", "version": 9, "status": "IN_GAME", "seat": 0, "turn": 0,
        "planes": planes(OURS), "match": 77, "first": 0, "players": [player(json!({})), player(json!({}))],
        "shots": [{ "seat": 0, "cell": "A10", "result": "miss" }, { "seat": 1, "cell": "J10", "result": "miss" }],
        "watchers": 0, "options": { "private": true, "spectators": true, "limit": 600 },
        "time_left_ms": 600_000, "elapsed_ms": 700_000,
    });
    changed(usual, changes)
}

pub(super) fn ending(reason: &str, other: Value) -> Value {
    json!({
        "status": "FINISHED", "turn": null, "winner": 0, "reason": reason, "time_left_ms": null,
        "layouts": [planes(OURS), planes(THEIRS)], "players": [player(json!({})), player(other)],
    })
}

/// A room in which the host waits alone.
pub(super) fn alone() -> Value {
    json!({
        "status": "WAITING", "turn": null, "shots": [], "planes": null, "time_left_ms": null,
        "players": [player(json!({ "id": 1 })), null],
    })
}

/// The server has just fired for seat 0.
fn late() -> Value {
    json!({ "turn": 1, "shots": [{ "seat": 0, "cell": "A10", "result": "miss", "timed_out": true }] })
}

pub(super) fn in_room(disk: &Disk, changes: Value) -> Game {
    let mut game = connecting(disk);
    game.welcome(json!("482913"));
    game.told(state(changes));
    game.settle();
    game
}

/// With the longest words that each can show.
pub fn every_screen() -> Vec<Game> {
    let room = |changes, steps: &[&str]| {
        let mut game = in_room(&Disk::default(), changes);
        game.choose_all(steps);
        game
    };
    let lobby = |rooms: Value, steps: &[&str]| {
        let mut game = connecting(&Disk::default());
        game.welcome(Value::Null);
        game.grant("LIST_ROOMS", json!({ "rooms": rooms }));
        game.choose_all(steps);
        game
    };
    let listing = |code, players: &[&str]| json!({ "code": code, "players": players, "spectators": true, "limit": 600 });
    let before = json!({ "status": "WAITING", "turn": null, "shots": [], "time_left_ms": 180_000 });
    let watching = json!({ "seat": null, "planes": null, "watchers": 50 });
    let away = |left| json!({ "players": [player(json!({})), player(json!({ "connected": false, "claim_in_ms": left }))] });
    let mut games = vec![
        lobby(json!([]), &["Join"]),
        lobby(json!([listing("111111", &[NAME]), listing("222222", &[NAME, NAME])]), &[]),
        lobby(json!([]), &["Make a room"]),
        room(changed(before.clone(), json!({ "players": [player(json!({})), null] })), &[]),
        room(changed(before.clone(), json!({ "planes": null })), &[]),
        room(before, &[]),
        room(json!({}), &["Back"]),
        room(json!({}), &["Back", "Back"]),
        room(late(), &[]),
        room(late(), &["Chat"]),
        room(json!({}), &["Back", "Leave"]),
        room(away(120_000), &[]),
        room(away(0), &[]),
        room(watching.clone(), &[]),
        room(changed(ending("timeout", json!({})), watching), &[]),
        room(ending("timeout", json!({ "left": true })), &[]),
        room(ending("absent", json!({})), &["Review"]),
        room(ending("absent", json!({})), &["Back", "Account", "Nickname", "Matches"]),
    ];
    let mut game = connecting(&Disk::default());
    game.news(SocketNews::Refused(404, String::new()));
    games.push(game);
    let mut game = room(json!({ "turn": 1 }), &[]);
    game.told(json!({ "type": "PREPARE_ATTACK", "seat": 1, "cell": "H10" }));
    game.settle();
    games.push(game);
    let mut game = room(json!({}), &[]);
    game.tap("H10");
    game.choose("Fire at");
    games.push(game);
    for steps in [&[][..], &["Chat"]] {
        let mut game = room(json!({}), &[]);
        game.told(
            json!({ "type": "CHAT", "account": 2, "nickname": NAME, "text": "飞机".repeat(100) }),
        );
        game.choose_all(steps);
        games.push(game);
    }
    games
}

#[test]
fn a_room_code_is_found_as_people_type_and_send_it() {
    for typed in [
        "482913",
        " 482 913 ",
        "482-913",
        "48 29 13",
        "４８２　９１３",
        "\u{200b}482\u{a0}913。",
        "房间号482913，晚上8点见",
        "Room 482 913 8 pm, or call 138 1234 5678",
        "12:30 [2026-12-30] Ann: 482,913!",
        "Play Planes with me in room 482 913\nhttp://192.168.1.10:8080/?game=planes&room=482913",
        "https://example.org/?game=planes&amp;ROOM=482913&from=654321",
        "https://example.org/?game=planes&room=482913快来，123456是我的密码",
        "?game=planes&room=482%20913%20at%208",
        "https://example.com/redirect?to=https%3A%2F%2Fexample.org%2F%3Fgame%3Dplanes%26room%3D482913",
    ] {
        assert_eq!(room::find(typed).map(|it| it.to_string()), Ok("482913".into()), "{typed}");
    }
    for typed in [
        "",
        "48291",
        "4829137",
        "138 482 913",
        "http://192.168.100.200/",
        "?game=planes&room=4829",
        "?room=&x=482913",
    ] {
        assert_eq!(room::find(typed), Err(RoomFault::NoCode), "{typed}");
    }
    for typed in ["482913 or 111222", "?room=482913 ?room=111222"] {
        assert_eq!(room::find(typed), Err(RoomFault::Several), "{typed}");
    }
}

#[test]
fn a_servers_address_is_taken_in_any_usual_form() {
    for (typed, meant) in [
        ("Example.org", "https://example.org/"),
        ("wss://example.org:443/play/ws", SERVER),
        ("https://example.org/play/index.html?game=planes#top", SERVER),
        ("127.0.0.1:8080", "http://127.0.0.1:8080/"),
        (" nas:8080/ ", "http://nas:8080/"),
        ("WS://[::1]:8080", "http://[::1]:8080/"),
    ] {
        assert_eq!(server::parse(typed).as_deref(), Ok(meant));
    }
    for typed in [
        "",
        "ftp://example.org",
        "http://",
        "http://a b",
        "http://example.org:99999",
        "http://ann@example.org",
    ] {
        assert!(server::parse(typed).is_err(), "{typed}");
    }
}

#[test]
fn no_socket_opens_until_online_is_chosen_and_it_closes_on_the_way_out() {
    let disk = Disk::default();
    let mut game = Game::visiting(launch(&disk), LINK, None);
    game.begin("Expert");
    game.choose("Menu");
    assert_eq!(game.orders, []);
    game.choose("Online");
    assert_eq!(game.orders, [SocketOrder::Open("wss://example.org/play/ws".into())]);
    game.welcome(Value::Null);
    game.choose("Back");
    assert_eq!((game.orders.last(), game.frame.socket_wake), (Some(&SocketOrder::Close), None));
    assert!(
        !hex_chase::store::Everything::of(launch(&disk).store).export().text.contains("secret")
    );
}

#[test]
fn a_stored_token_is_used_and_goes_to_its_own_server_only() {
    let disk = Disk::default();
    disk.put("planes-online.json", include_str!("../../data/planes-online-1.json"));
    let mut game = connecting(&disk);
    game.news(SocketNews::Opened);
    assert_eq!(game.sent("HELLO")[0]["token"], "kept");
    let elsewhere = Launch { server: Some("https://example.org/".into()), ..disk.launch() };
    let mut game = Game::after(elsewhere, &["Planes", "Online"]);
    game.news(SocketNews::Opened);
    assert_eq!((game.sent("HELLO").len(), game.sent("GUEST").len()), (0, 1));
}

#[test]
fn what_stands_in_the_way_of_a_server_is_named() {
    let mut game = super::lobby(&Disk::default());
    game.choose("Online");
    game.assert_says(&["start the game with --server URL"]);
    assert_eq!(game.orders, []);
    let refusal =
        |code| json!({ "type": "ERROR", "id": null, "code": code, "message": "" }).to_string();
    for (news, words, tries_again) in [
        (SocketNews::Refused(404, "Not Found".into()), "no server of Planes", false),
        (SocketNews::Refused(200, "<html>".into()), "no server of Planes", false),
        (SocketNews::Refused(502, "Bad Gateway".into()), "does not answer", true),
        (SocketNews::Refused(403, refusal("ORIGIN_REFUSED")), "no players from this site", true),
        (SocketNews::Refused(429, refusal("TOO_MANY_CONNECTIONS")), "Too many players", true),
        (SocketNews::Refused(400, refusal("OF_A_LATER_SERVER")), "did not accept", true),
        (SocketNews::Untrusted, "certificate", true),
    ] {
        let mut game = connecting(&Disk::default());
        game.news(news);
        game.assert_says(&[words]);
        game.wait(2.0);
        assert_eq!(game.openings() > 1, tries_again, "{words}");
    }
}

#[test]
fn it_tries_again_after_a_second_then_ever_later_and_at_once_when_the_tab_or_the_network_is_back() {
    let mut game = connecting(&Disk::default());
    for longest in [1.0, 2.0, 4.0, 8.0, 16.0, 30.0, 30.0] {
        game.news(SocketNews::Closed);
        let (wait, before) = (game.frame.socket_wake.unwrap() - game.now, game.openings());
        assert!((0.75 * longest..=longest).contains(&wait), "{wait} s of {longest}");
        game.wait(wait + 0.001);
        assert_eq!(game.openings(), before + 1);
    }
    let before = game.openings();
    game.news(SocketNews::Closed);
    game.news(SocketNews::NetworkBack);
    game.news(SocketNews::Closed);
    for is_hidden in [true, false] {
        game.host.hidden = is_hidden;
        game.send([]);
    }
    assert_eq!(game.openings(), before + 2);
}

#[test]
fn a_silent_line_is_found_out_and_a_shot_goes_again_under_its_own_id() {
    let mut game = in_room(&Disk::default(), json!({}));
    game.grant("LIST_ROOMS", json!({ "rooms": [] }));
    game.wait(10.0);
    game.grant("PING", json!({}));
    game.tap("E5");
    game.choose("Fire at");
    game.wait(12.0);
    game.assert_says(&["E5 on its way", "Connection lost"]);
    game.settle();
    game.welcome(json!("482913"));
    let [first, second] = &game.sent("ATTACK_POSITION")[..] else { panic!("{:?}", game.orders) };
    assert_eq!((first, &first["after"], &first["match"]), (second, &json!(2), &json!(77)));
    assert_eq!((game.sent("GUEST").len(), game.sent("PREPARE_ATTACK").len()), (1, 1));
}

#[test]
fn an_invitation_that_is_pasted_into_the_chase_or_opened_in_either_program_joins_its_room() {
    let mut host = in_room(&Disk::default(), json!({ "players": [player(json!({})), null] }));
    host.choose("Copy the invitation");
    let invitation =
        "Play Planes with me in room 482 913\nhttps://example.org/play/?game=planes&room=482913";
    assert_eq!(host.copied, [invitation]);

    let mut pasted = Game::after(launch(&Disk::default()), &[]);
    pasted.send([Event::FieldContent(0, invitation.into())]);
    pasted.choose("Start");
    let link = "?game=planes&room=482913&lang=en";
    for mut game in
        [pasted, Game::running(App::without_chase, launch(&Disk::default()), link, None)]
    {
        game.welcome(Value::Null);
        assert_eq!(Vec::from_iter(game.sent("JOIN_ROOM").iter().map(|it| &it["code"])), ["482913"]);
    }
    // A reload before the answer loses neither the address nor the request.
    let waiting = Game::visiting(launch(&Disk::default()), link, None);
    let mut reloaded = waiting.reloaded(launch(&Disk::default()));
    reloaded.welcome(Value::Null);
    assert_eq!(
        (reloaded.sent("JOIN_ROOM").len(), reloaded.frame.query.as_deref()),
        (1, Some(&link[1..]))
    );
    let mut cut = Game::visiting(launch(&Disk::default()), "?lang=en&game=planes&room=4829", None);
    cut.welcome(Value::Null);
    cut.assert_says(&["holds no room code"]);
}

#[test]
fn a_spectator_is_brought_back_after_a_drop_unless_he_has_left_meanwhile() {
    for (steps, joins) in [(&[][..], 1), (&["Back"], 0)] {
        let mut game = in_room(&Disk::default(), json!({ "seat": null, "planes": null }));
        game.news(SocketNews::Closed);
        game.choose_all(steps);
        game.settle();
        game.welcome(Value::Null);
        assert_eq!(game.sent("JOIN_ROOM").len(), joins);
    }
}

#[test]
fn three_planes_count_as_ready_when_the_time_runs_out_and_what_the_server_did_is_told() {
    let placing = json!({ "status": "WAITING", "turn": null, "shots": [], "planes": null });
    for (placed, sent) in [(THEIRS, vec![planes(THEIRS)]), ("C2:up", vec![])] {
        let mut game = in_room(&Disk::default(), placing.clone());
        game.place(placed);
        game.told(state(changed(placing.clone(), json!({ "time_left_ms": 20_000 }))));
        for _ in 0..21 {
            game.told(json!({ "type": "OF_A_LATER_SERVER" }));
            game.settle();
        }
        assert_eq!(
            Vec::from_iter(game.sent("PLACE_PLANE").iter().map(|it| it["planes"].clone())),
            sent
        );
        game.told(state(json!({ "shots": [] })));
        assert_eq!(game.status().contains("placed for you"), sent.is_empty());
    }
    let mut game = in_room(&Disk::default(), late());
    game.assert_says(&["fired for you. 2 more in a row"]);
    game.told(json!({ "type": "CHAT", "account": 3, "nickname": "Ann", "text": "hi" }));
    game.choose("Chat");
    game.assert_says(&["fired for you", "Ann (watching): hi"]);
}

#[test]
fn the_refusal_of_a_code_does_not_follow_the_player_into_his_own_room() {
    let mut game = connecting(&Disk::default());
    game.welcome(Value::Null);
    game.send([Event::FieldContent(0, "111111".into())]);
    game.choose("Join");
    let id = game.sent("JOIN_ROOM")[0]["id"].clone();
    game.told(json!({ "type": "ERROR", "id": id, "code": "NO_SUCH_ROOM", "message": "" }));
    game.assert_says(&["No room has that code"]);
    game.choose_all(&["Make a room", "Make it"]);
    game.grant("CREATE_ROOM", json!({}));
    game.told(state(json!({ "players": [player(json!({})), null] })));
    game.settle();
    game.assert_says(&["Waiting for an opponent"]);
}
