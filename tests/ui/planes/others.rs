//! What a player can do about other people: telling them apart, removing them, and ending a tie.

use hex_chase::ui::Point;
use serde_json::{Value, json};

use super::online::{NAME, alone, changed, ending, in_room, player, state};
use super::people::{error, lobby, person};
use crate::support::{Disk, Game};

/// The host, whose account is 1, and Ben have yet to place.
fn with_ben(changes: Value) -> Value {
    let players =
        [player(json!({ "id": 1, "nickname": "Me" })), player(json!({ "nickname": "Ben" }))];
    changed(changed(alone(), json!({ "players": players, "time_left_ms": 180_000 })), changes)
}

fn say(game: &mut Game, account: u64, nickname: &str) {
    game.told(json!({ "type": "CHAT", "account": account, "nickname": nickname, "text": "hey" }));
}

fn ben(tie: Option<&str>) -> Value {
    tie.iter()
        .map(|tie| person(2, json!({ "nickname": "Ben", "tie": tie, "online": false })))
        .collect()
}

fn about_ben(room: Value) -> Game {
    let mut game = in_room(&Disk::default(), room);
    game.choose_all(&["Chat", "People", "Ben"]);
    game
}

pub fn every_screen() -> Vec<Game> {
    let mut game = in_room(&Disk::default(), with_ben(json!({})));
    say(&mut game, 888_888, NAME);
    game.choose_all(&["Chat", "People", NAME]);
    vec![game]
}

#[test]
fn the_host_removes_his_guest_and_waits_again() {
    let mut game = about_ben(with_ben(json!({})));
    game.choose("Remove from the room");
    assert_eq!(game.sent("REMOVE_FROM_ROOM")[0]["account"], 2);
    game.told(state(alone()));
    game.assert_says(&["Waiting for an opponent"]);
}

#[test]
fn the_host_is_told_when_a_spectator_to_be_removed_has_gone_already() {
    let mut game = in_room(&Disk::default(), alone());
    say(&mut game, 7, "Eve");
    game.choose_all(&["People", "Eve", "Remove from the room"]);
    let request = game.sent("REMOVE_FROM_ROOM").remove(0);
    assert_eq!(request["account"], 7);
    game.told(changed(error("NOT_IN_ROOM"), json!({ "id": request["id"] })));
    game.assert_says(&["has left the room"]);
}

#[test]
fn nobody_is_removed_in_a_battle_by_a_spectator_or_in_a_quick_room() {
    let quick = json!({ "ratings": [1500, 1500] });
    for changes in [json!({ "status": "IN_GAME" }), json!({ "seat": null }), quick.clone()] {
        assert!(!about_ben(with_ben(changes)).offers("Remove from the room"));
    }
    let mut rematch = in_room(&Disk::default(), changed(ending("resigned", json!({})), quick));
    rematch.told(state(with_ben(json!({ "match": 78 }))));
    rematch.choose_all(&["Chat", "People", "Ben"]);
    assert!(!rematch.offers("Remove from the room"));
}

#[test]
fn whoever_is_removed_is_told_so_also_from_the_chat_and_when_he_tries_again() {
    let mut game = in_room(&Disk::default(), with_ben(json!({ "seat": 1 })));
    game.grant("LIST_ROOMS", json!({ "rooms": [] }));
    game.choose("Chat");
    game.told(json!({ "type": "ROOM_LEFT", "code": "482913", "removed": true }));
    assert_eq!(game.screens(), ["planes", "planes-online"]);
    game.assert_says(&["The host has removed you"]);
    game.type_text("482913");
    game.choose("Join");
    assert!(!game.status().contains("removed"));
    game.told(changed(error("REMOVED"), json!({ "id": game.sent("JOIN_ROOM")[0]["id"] })));
    game.assert_says(&["The host has removed you"]);
}

#[test]
fn namesakes_get_as_many_digits_as_tell_them_apart_and_others_get_none() {
    let mut game = in_room(&Disk::default(), with_ben(json!({})));
    for (account, nickname) in [(914_821, "Ben"), (924_821, "Ben"), (7, "Eve")] {
        say(&mut game, account, nickname);
    }
    game.choose("Chat");
    game.assert_says(&["Ben #14821 (watching): hey", "Eve (watching): hey"]);
    game.choose("People");
    game.assert_shows(&["#0002", "#14821", "#24821"]);
    assert!(game.offers("Eve"));
    game.choose("Ben #24821");
    game.assert_shows(&["#24821"]);
    game.choose("Block");
    assert_eq!(game.sent("BLOCK")[0]["account"], 924_821);
}

#[test]
fn a_slow_second_tap_anywhere_on_a_button_neither_blocks_nor_undoes_the_first() {
    for (before, name, kind, after) in [
        (Some("asking"), "Decline", "REMOVE_FRIEND", None),
        (Some("asking"), "Accept", "ACCEPT_FRIEND", Some("friend")),
        (Some("asked"), "Take the request back", "REMOVE_FRIEND", None),
        (Some("friend"), "Remove the friend", "REMOVE_FRIEND", None),
        (Some("blocked"), "Unblock", "UNBLOCK", None),
        (Some("friend"), "Block", "BLOCK", Some("blocked")),
    ] {
        for (size, larger_text) in [((320.0, 640.0), 0), ((320.0, 440.0), 50), ((844.0, 390.0), 0)]
        {
            let mut game = lobby(&Disk::default(), &[]);
            game.friends_become(ben(before));
            game.choose_all(&["Friends", "Ben"]);
            game.grant("FRIENDS", json!({ "friends": ben(before) }));
            game.size = size;
            game.host.larger_text = larger_text;
            game.send([]);
            game.choose(name);
            let area = game.target(name).inset(2.0, 2.0);
            game.grant(kind, json!({}));
            game.friends_become(ben(after));
            game.orders.clear();
            for corner in [Point::new(area.x, area.y), Point::new(area.x + area.w, area.bottom())] {
                game.click_at(corner);
                game.settle();
            }
            for harm in ["BLOCK", "UNBLOCK", "REMOVE_FRIEND", "REPORT"] {
                assert!(game.sent(harm).is_empty(), "{harm} after {name} at {size:?}");
            }
        }
    }
}

#[test]
fn a_request_is_said_to_be_sent_only_if_it_now_waits_for_an_answer() {
    for (before, after, words) in [
        (None, "asked", "Your request has been sent"),
        (Some("asking"), "friend", "You are friends now"),
        (Some("friend"), "friend", "on your list already"),
    ] {
        let mut game = lobby(&Disk::default(), &["Friends"]);
        game.grant("FRIENDS", json!({ "friends": ben(before) }));
        game.type_text("482913570");
        game.choose("Ask");
        game.grant("ASK_FRIEND", json!({}));
        assert!(!game.status().contains("has been sent"));
        game.grant("FRIENDS", json!({ "friends": ben(Some(after)) }));
        game.assert_says(&[words]);
    }
}
