//! A spectator's screen, link and address.

use hex_chase::ui::Event;
use serde_json::{Value, json};

use super::online::{alone, changed, in_room, launch};
use super::people::lobby;
use crate::support::{Disk, Game};

const MESSAGE: &str =
    "Watch a match of Planes in room 482 913\nhttps://example.org/play/?game=planes&watch=482913";

fn watching(room: Value) -> Game {
    in_room(&Disk::default(), changed(room, json!({ "seat": null, "planes": null })))
}

pub fn every_screen() -> Vec<Game> {
    vec![watching(alone())]
}

/// The code of each request for a room, and whether it is to watch.
fn joins(game: &Game) -> Value {
    game.sent("JOIN_ROOM").iter().map(|it| json!([it["code"], it["watch"]])).collect()
}

#[test]
fn a_spectator_of_a_waiting_room_is_told_that_he_watches_and_invites_nobody_to_play() {
    let game = watching(alone());
    game.assert_says(&["You are watching", "is waiting for an opponent"]);
    assert!(!game.offers("Copy the invitation") && !game.offers("Invite a friend"));
}

#[test]
fn a_spectators_address_watches_again_however_it_is_opened() {
    let game = watching(alone());
    assert_eq!(game.frame.query.as_deref(), Some("game=planes&watch=482913&lang=en"));
    let fresh = || launch(&Disk::default());
    let reopened = || Game::visiting(fresh(), "?game=planes&watch=482913&lang=en", None);
    let mut in_the_chase = Game::after(fresh(), &[]);
    in_the_chase.send([Event::FieldContent(0, MESSAGE.into())]);
    in_the_chase.choose("Start");
    for mut game in [game.reloaded(fresh()), reopened(), reopened().reloaded(fresh()), in_the_chase]
    {
        game.welcome(Value::Null);
        assert_eq!(joins(&game), json!([["482913", true]]));
    }
}

#[test]
fn a_pasted_link_for_watching_takes_no_seat_even_by_join() {
    for (pasted, watches) in
        [(MESSAGE.to_owned(), true), (MESSAGE.replace("watch=", "room="), false)]
    {
        let mut game = lobby(&Disk::default(), &[]);
        game.send([Event::FieldContent(0, pasted)]);
        game.choose("Join");
        assert_eq!(joins(&game), json!([["482913", watches]]));
    }
}

#[test]
fn the_link_is_copied_by_anyone_in_a_room_that_allows_spectators() {
    let mut player = in_room(&Disk::default(), json!({}));
    player.choose_all(&["Chat", "People"]);
    for mut game in
        [in_room(&Disk::default(), alone()), watching(alone()), watching(json!({})), player]
    {
        game.choose("Copy watch link");
        assert_eq!(game.copied, [MESSAGE]);
    }
    let closed = changed(alone(), json!({ "options": { "spectators": false } }));
    assert!(!in_room(&Disk::default(), closed).offers("Copy watch link"));
}
