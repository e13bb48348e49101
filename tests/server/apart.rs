//! No room waits for another, or fails with it, and an aim waits for nothing.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::raw::{about, aim, attack, chat, deploy, join, place, plain, watch, win};
use crate::support::{Dice, LAYOUTS, Player, Server, battle, misses};

#[test]
fn an_aim_arrives_while_the_database_is_held_and_passes_its_senders_waiting_chat() {
    let server = Server::spread();
    let [mut host, mut guest] = battle(&server, 0);
    let mut spectator = Player::guest(&server, "Eve");
    spectator.change(watch(&host.code()));
    host.catch_up();

    let outsider = server.database.hold();
    let line = host.send(chat("wait for me"));
    host.ok(aim("E5"));
    for player in [&mut guest, &mut spectator] {
        assert_eq!(player.next_of("PREPARE_ATTACK")["cell"], "E5");
    }
    assert_eq!(guest.refused(aim("E5")), "NOT_YOUR_TURN");
    assert!(host.heard.iter().all(|it| it["id"] != line));
    drop(outsider);
    assert_eq!(guest.next_of("CHAT")["text"], "wait for me");
}

#[test]
fn one_who_comes_in_the_middle_of_a_move_sees_its_aim_on_any_process() {
    let server = Server::spread();
    let mut players = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    // Both players are on one process, which so is the only one to know the aim.
    players = players.map(|it| Player::at(server.address, &it.token));
    let code = players[0].create(true, true, 0);
    players[1].ok(join(&code));
    deploy(&mut players, LAYOUTS);
    players[0].ok(aim("B2"));
    for name in ["Eve", "Zed"] {
        let mut spectator = Player::guest(&server, name);
        spectator.ok(watch(&code));
        assert_eq!(spectator.next_of("PREPARE_ATTACK")["cell"], "B2");
    }
}

#[test]
fn a_change_that_fails_closes_only_its_own_connection() {
    let server = Server::spread();
    let [[mut failing, mut rival], mut bystanders] = [(); 2].map(|()| battle(&server, 0));
    server.database.run("ALTER TABLE chat RENAME TO mislaid");
    failing.send(chat("hello"));
    assert_eq!(failing.last_words(), "UNAVAILABLE");
    rival.until(|it| it["players"][0]["connected"] == false);
    win(&mut bystanders);
    assert_eq!(bystanders[1].catch_up()["winner"], 0);
    assert_eq!(server.get("/health").status, 200);
}

/// Each account has two tabs, and all send at once. They come, go, watch, play, block and remove.
#[test]
fn after_a_crowd_of_crossing_requests_every_connection_has_been_told_the_truth() {
    let server = Server::spread();
    let firsts = [(); 6].map(|()| Player::guest(&server, "Ann"));
    let seconds = firsts.each_ref().map(|it| Player::signed_in(&server, &it.token));
    let others = ["REMOVE_FROM_ROOM", "BLOCK", "UNBLOCK"]
        .map(|kind| firsts.each_ref().map(|it| about(kind, it)));
    let mut tabs = Vec::from_iter(firsts.into_iter().chain(seconds));
    let act = |tab: &mut Player, seed: u64| {
        let mut dice = Dice(seed);
        for _ in 0..60 {
            let listed = server.get("/api/rooms").json()["rooms"].take();
            let code = listed[dice.below(2)]["code"].as_str().unwrap_or("100000");
            let seat = tab.state["seat"].as_u64().unwrap_or(0) as usize;
            let request = match dice.below(14) {
                0 => json!({ "type": "CREATE_ROOM", "spectators": true }),
                1 | 2 => json!({ "type": "JOIN_ROOM", "code": code, "leave": true }),
                3 => watch(code),
                4 | 5 => place(LAYOUTS[seat]),
                6 | 7 => attack(dice.pick::<String>(&misses(seat))),
                8 => json!({ "type": "RENAME", "nickname": format!("Ann {}", dice.below(100)) }),
                9 => others[dice.below(3)][dice.below(6)].clone(),
                10 => chat("hi"),
                _ => plain(dice.pick::<&str>(&[
                    "LEAVE_ROOM",
                    "LEAVE_ROOM",
                    "RESIGN",
                    "REMATCH",
                    "JOIN_QUEUE",
                ])),
            };
            tab.ask(request);
        }
        tab.ok(plain("LEAVE_QUEUE"));
    };
    std::thread::scope(|scope| {
        for (tab, seed) in tabs.iter_mut().zip(0..) {
            scope.spawn(move || act(tab, seed));
        }
    });

    let mut statuses = BTreeSet::new();
    for tab in &mut tabs {
        tab.catch_up();
        statuses.extend(tab.heard.iter().filter_map(|it| Some(it["status"].as_str()?.to_owned())));
        let stored = format!("SELECT code FROM seats WHERE account = {}", tab.account);
        assert_eq!(believed_seat(&tab.heard), server.database.texts(&stored).pop());
    }
    assert_eq!(statuses.len(), 4, "{statuses:?}");
    let rooms = server.database.texts("SELECT room FROM rooms");
    let attendees: usize = rooms.iter().map(|room| room.matches("is_watching").count()).sum();
    let present = "SELECT id FROM connections WHERE watching IS NOT NULL OR account IN (SELECT account FROM seats)";
    assert_eq!(attendees, server.database.numbers(present).len());
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

/// The room in which a client that has heard all this takes itself to be seated.
fn believed_seat(heard: &[Value]) -> Option<String> {
    let mut seat = None;
    for message in heard {
        let code = message["code"].as_str().map(str::to_owned);
        match message["type"].as_str() {
            Some("GAME_STATE_SYNC") => {
                seat =
                    code.filter(|_| message["status"] != "ABANDONED" && !message["seat"].is_null())
            }
            Some("ROOM_LEFT") if seat == code => seat = None,
            _ => {}
        }
    }
    seat
}
