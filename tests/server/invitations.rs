//! An invitation is in both friends' lists for just as long as it can be taken up.

use serde_json::{Value, json};

use crate::support::raw::{about, join, plain};
use crate::support::{Player, Server};

/// Ann has invited Ben to the room of that code.
fn invited(server: &Server) -> (Player, Player, String) {
    let [mut ann, mut ben] = ["Ann", "Ben"].map(|name| Player::guest(server, name));
    ann.ok(json!({ "type": "ASK_FRIEND", "code": ben.profile()["friend_code"] }));
    ben.ok(about("ACCEPT_FRIEND", &ann));
    let code = ann.create(true, false, 0);
    ann.ok(about("INVITE", &ben));
    ann.catch_up();
    ben.catch_up();
    (ann, ben, code)
}

/// As `[invites_to, invited, declined]`, for the player's first contact.
fn listed(player: &mut Player) -> Value {
    let friend = player.ok(plain("FRIENDS"))["friends"].take()[0].clone();
    json!([friend["invites_to"], friend["invited"] == true, friend["declined"] == true])
}

#[test]
fn an_invitation_outlasts_a_reload_and_its_sender_hears_that_it_is_declined() {
    let server = Server::spread();
    let (mut ann, ben, code) = invited(&server);
    let mut ben = Player::signed_in(&server, &ben.token);
    assert_eq!(
        [listed(&mut ann), listed(&mut ben)],
        [json!([null, true, false]), json!([code, false, false])]
    );

    ben.ok(about("DECLINE_INVITATION", &ann));
    ann.next_of("FRIENDS_CHANGED");
    assert_eq!(
        [listed(&mut ann), listed(&mut ben)],
        [json!([null, false, true]), json!([null, false, false])]
    );
    ann.ok(about("INVITE", &ben));
    assert_eq!(
        [listed(&mut ann), listed(&mut ben)],
        [json!([null, true, false]), json!([code, false, false])]
    );
}

#[test]
fn an_invitation_goes_with_its_room_its_seat_or_the_friendship() {
    let server = Server::spread();
    for end in ["LEAVE_ROOM", "JOIN_ROOM", "BLOCK", "REMOVE_FRIEND", "DELETE_ACCOUNT"] {
        let (mut ann, mut ben, code) = invited(&server);
        match end {
            "JOIN_ROOM" => Player::guest(&server, "Eve").ok(join(&code)),
            _ => ann.ok(about(end, &ben)),
        };
        ben.next_of("FRIENDS_CHANGED");
        assert_eq!(listed(&mut ben), json!([null, false, false]), "{end}");
        assert_eq!(server.database.numbers("SELECT account FROM invitations"), [0; 0], "{end}");
    }
}

#[test]
fn a_friend_who_has_been_removed_can_come_back_once_he_is_invited_again() {
    let server = Server::spread();
    let (mut ann, mut ben, code) = invited(&server);
    ben.ok(join(&code));
    ann.ok(about("REMOVE_FROM_ROOM", &ben));
    assert_eq!(ben.refused(join(&code)), "REMOVED");
    ann.ok(about("INVITE", &ben));
    ben.ok(join(&code));
}
