//! Invitations, as the list of friends tells them.

use serde_json::{Value, json};

use super::online::{alone, changed, ending, in_room, state};
use super::people::{error, lobby, person};
use crate::support::{Disk, Game};

/// A list with one friend.
fn ann(changes: Value) -> Value {
    json!([changed(
        person(12, json!({ "nickname": "Ann", "tie": "friend", "online": true })),
        changes
    )])
}

fn inviting() -> Value {
    ann(json!({ "invites_to": "111222" }))
}

/// His own waiting room, a result, and a battle that he watches.
fn free_in_rooms() -> [Game; 3] {
    let watching = json!({ "seat": null, "planes": null });
    [alone(), ending("resigned", json!({})), watching].map(|it| in_room(&Disk::default(), it))
}

/// With the longest words that each can show.
pub fn every_screen() -> Vec<Game> {
    let friend =
        json!({ "tie": "friend", "online": true, "invites_to": "111222", "declined": true });
    let [mut waiting, mut result, _] = free_in_rooms();
    for game in [&mut waiting, &mut result] {
        game.friends_become(json!([person(12, friend.clone())]));
    }
    vec![waiting, result]
}

#[test]
fn an_invitation_is_taken_up_wherever_the_player_is_free() {
    for mut game in free_in_rooms() {
        game.friends_become(inviting());
        game.assert_says(&["Ann invites you"]);
        game.choose("Play");
        let join = &game.sent("JOIN_ROOM")[0];
        assert_eq!(
            json!([join["code"], join["watch"], join["leave"]]),
            json!(["111222", false, true])
        );
    }
    let mut battle = in_room(&Disk::default(), json!({}));
    battle.friends_become(inviting());
    assert!(!battle.status().contains("invites") && !battle.offers("Play"));
}

#[test]
fn not_now_tells_the_sender_and_leaves_the_player_in_his_room() {
    for mut game in free_in_rooms() {
        game.friends_become(inviting());
        game.choose("Not now");
        assert_eq!(game.sent("DECLINE_INVITATION")[0]["account"], 12);
        assert!(!game.status().contains("invites") && game.sent("LEAVE_ROOM").is_empty());
        assert_eq!(game.screens().last(), Some(&"planes-room"));
    }
}

#[test]
fn an_invitation_goes_with_its_room_and_with_a_block() {
    let mut game = lobby(&Disk::default(), &[]);
    for after in [json!({}), json!({ "tie": "blocked" })] {
        game.friends_become(inviting());
        assert!(game.offers("Play"));
        game.friends_become(ann(after));
        assert!(!game.offers("Play"));
    }
}

#[test]
fn a_list_from_before_the_last_change_is_asked_for_again() {
    let mut game = lobby(&Disk::default(), &[]);
    game.told(json!({ "type": "FRIENDS_CHANGED" }));
    game.friends_become(inviting());
    game.grant("FRIENDS", json!({ "friends": ann(json!({})) }));
    assert!(!game.offers("Play"));
    assert_eq!(game.sent("FRIENDS").len(), 3);
}

#[test]
fn the_sender_sees_whom_he_has_invited_and_who_has_declined() {
    let mut game = in_room(&Disk::default(), alone());
    game.friends_become(ann(json!({ "invited": true })));
    game.assert_says(&["Waiting for Ann"]);
    game.friends_become(ann(json!({ "declined": true })));
    game.assert_says(&["Ann said: not now", "Waiting for an opponent"]);
    game.choose("Invite a friend");
    game.assert_says(&["Ann · Said not now"]);
}

#[test]
fn an_older_servers_invitation_is_declined_with_no_fault_and_is_used_up_by_its_seat() {
    let invited = json!({ "type": "INVITED", "from": person(12, json!({})), "code": "482913" });
    let mut game = lobby(&Disk::default(), &[]);
    game.told(invited.clone());
    game.choose("Not now");
    let id = game.sent("DECLINE_INVITATION")[0]["id"].clone();
    game.told(changed(error("UNKNOWN_TYPE"), json!({ "id": id })));
    assert!(!game.offers("Play") && !game.status().contains("did not accept"));
    game.told(invited);
    game.choose("Play");
    game.told(state(ending("resigned", json!({}))));
    assert!(game.offers("Rematch"));
}
