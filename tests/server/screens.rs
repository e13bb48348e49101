//! What the game's screens make of the server's invitations, removals, rematches and waiting.

use serde_json::json;

use crate::people::{online, press_all};
use crate::support::device::two_devices;
use crate::support::raw::{about, place};
use crate::support::{Device, LAYOUTS, Player, Server};

/// Ann and Ben, each in the lobby.
fn friends(server: &Server) -> [Device; 2] {
    let devices = ["Ann", "Ben"].map(|name| online(server, name));
    let [mut ann, mut ben] = devices.each_ref().map(|it| Player::signed_in(server, &it.token()));
    ann.ok(json!({ "type": "ASK_FRIEND", "code": ben.profile()["friend_code"] }));
    ben.ok(about("ACCEPT_FRIEND", &ann));
    devices
}

#[test]
fn an_invitation_outlasts_a_reload_is_declined_and_goes_with_its_room() {
    let server = Server::spread();
    let [mut ann, mut ben] = friends(&server);
    press_all(&mut ben, &["Make a room", "Make it"]);
    ben.hears("Waiting for an opponent");
    press_all(&mut ann, &["Friends", "Ben · Online", "Invite to a match"]);
    ann.hears("Waiting for Ben");
    ben.hears("Ann invites you");
    let mut ben = ben.again(Some(&ben.frame.bookmark));
    ben.runs_until("his room", |game| game.offers("Copy the invitation"));
    ben.press_when_there("Not now");
    ann.hears("Ben said: not now");

    press_all(&mut ann, &["Invite a friend", "Ben", "Invite to a match"]);
    ben.hears("Ann invites you");
    press_all(&mut ann, &["Back", "Back", "Leave the room", "Leave the room"]);
    ben.runs_until("its end", |game| !game.status().contains("invites"));
}

#[test]
fn a_watching_link_leaves_the_seat_free_and_its_guest_is_removed_for_good() {
    let server = Server::spread();
    let mut ann = Device::new(server.next_address(), "Ann");
    let invitation = ann.host(&["Spectators"]);
    ann.choose("Copy watch link");
    let address = format!("http://{}/", server.next_address());
    let mut eve = Device::following(&address, "Eve", ann.copied.last().unwrap());
    eve.hears("You are watching");
    let mut eve = eve.again(None);
    eve.hears("Ann is waiting for an opponent");

    let mut ben = online(&server, "Ben");
    ben.enter(&invitation, "Join");
    ben.hears("Against Ann");
    eve.hears("The players are placing");
    press_all(&mut ann, &["Chat", "People", "Ben", "Remove from the room"]);
    ann.hears("Waiting for an opponent");
    eve.hears("Ann is waiting for an opponent");
    ben.hears("The host has removed you");
    ben.enter(&invitation, "Join");
    ben.hears("The host has removed you");
}

#[test]
fn a_rematch_is_taken_back_then_played_and_counted() {
    let server = Server::start();
    let [mut host, mut friend] = two_devices([server.address; 2], &[]);
    press_all(&mut friend, &["Resign", "Resign", "Rematch"]);
    host.hears("wants a rematch");
    friend.press_when_there("Take it back");
    host.hears("Zoë resigned");
    friend.press_when_there("Rematch");
    host.press_when_there("Rematch");
    host.deploy(LAYOUTS[0]);
    friend.deploy(LAYOUTS[1]);
    host.hears("Score 1–0");
    friend.hears("Score 0–1");
}

#[test]
fn a_guest_is_told_that_the_match_waits_for_a_host_who_has_gone_to_send_the_link() {
    let server = Server::start();
    let mut host = Player::guest(&server, "Ann");
    let code = host.create(true, false, 0);
    host.ok(place(LAYOUTS[0]));
    let token = host.token.clone();
    drop(host);
    let mut ben = online(&server, "Ben");
    ben.enter(&code, "Join");
    ben.deploy(LAYOUTS[1]);
    ben.hears("Ann is away. The match waits for them");
    let _host = Player::signed_in(&server, &token);
    ben.hears("Their turn");
}
