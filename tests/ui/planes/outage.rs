//! A connection that dies while a clock runs.

use hex_chase::socket::SocketNews;
use serde_json::{Value, json};

use super::online::{NAME, in_room, player, state};
use crate::support::{Disk, Game};

fn timed() -> Value {
    json!({ "time_left_ms": 30_000 })
}

/// The server owes it no answer.
fn playing(changes: Value) -> Game {
    let mut game = in_room(&Disk::default(), changes);
    game.grant("LIST_ROOMS", json!({ "rooms": [] }));
    game
}

/// Gives the game the frames that its socket asks for, until it opens another. Returns how long that took.
fn seconds_until_it_reopens(game: &mut Game) -> f64 {
    let start = game.now;
    let before = game.openings();
    while game.openings() == before {
        game.now = game.frame.socket_wake.unwrap();
        game.send([]);
    }
    game.now - start
}

fn shows_seconds(game: &Game) -> bool {
    game.texts().iter().any(|(line, _)| line.ends_with(" s"))
}

#[test]
fn a_silent_line_is_replaced_in_five_seconds_only_where_the_players_clock_runs() {
    let watching = json!({ "time_left_ms": 30_000, "seat": null, "planes": null });
    let untimed = json!({ "time_left_ms": null });
    for (changes, expected) in
        [(timed(), 5.0..=5.0), (untimed, 22.0..=23.0), (watching, 22.0..=23.0)]
    {
        let took = seconds_until_it_reopens(&mut playing(changes));
        assert!(expected.contains(&took), "{took} s");
    }
}

#[test]
fn the_tries_are_close_together_until_haste_is_no_use() {
    let mut game = playing(timed());
    seconds_until_it_reopens(&mut game);
    let waits = Vec::from_iter((0..60).map(|_| {
        game.news(SocketNews::Closed);
        seconds_until_it_reopens(&mut game)
    }));
    assert!(waits[..59].iter().all(|wait| (0.7..2.01).contains(wait)), "{waits:?}");
    assert!(waits[59] > 20.0);
}

#[test]
fn a_server_that_drops_each_socket_at_once_is_not_tried_without_a_pause() {
    let mut game = playing(timed());
    seconds_until_it_reopens(&mut game);
    game.welcome(json!("482913"));
    game.told(state(timed()));
    game.news(SocketNews::Closed);
    assert!(game.frame.socket_wake.unwrap() > game.now + 0.7);
}

#[test]
fn a_slow_line_has_time_to_open_and_then_more_time_to_answer() {
    let mut game = playing(timed());
    seconds_until_it_reopens(&mut game);
    game.wait(11.0);
    game.news(SocketNews::Opened);
    game.wait(4.0);
    let welcome =
        json!({ "account": 1, "nickname": NAME, "room": "482913", "chat": [], "page": true });
    game.grant("HELLO", json!({ "welcome": welcome }));
    game.told(state(timed()));
    game.wait(6.0);
    assert!(game.openings() == 2 && !game.status().contains("Connection lost"));
}

#[test]
fn no_clock_and_no_claim_runs_on_without_a_connection() {
    let away = player(json!({ "connected": false, "claim_in_ms": 8000 }));
    let changes = json!({ "time_left_ms": 30_000, "players": [player(json!({})), away] });
    let mut game = playing(changes.clone());
    assert!(shows_seconds(&game));
    game.news(SocketNews::Closed);
    game.wait(10.0);
    assert!(!shows_seconds(&game) && !game.offers("Claim win"));
    game.welcome(json!("482913"));
    assert!(!shows_seconds(&game) && !game.offers("Claim win"));
    game.told(state(changes));
    game.assert_shows(&["Your turn · 30 s"]);
}

#[test]
fn a_tab_that_connects_again_says_whether_it_is_hidden() {
    for is_hidden in [false, true] {
        let mut game = playing(timed());
        game.host.hidden = is_hidden;
        seconds_until_it_reopens(&mut game);
        game.news(SocketNews::Opened);
        let hellos = game.sent("HELLO");
        assert_eq!((hellos.len(), hellos[1]["hidden"] == true), (2, is_hidden));
    }
}

#[test]
fn a_battle_whose_room_closes_is_said_to_count_for_nobody() {
    let mut game = playing(timed());
    game.told(state(json!({ "status": "ABANDONED", "turn": null })));
    game.settle();
    game.assert_says(&["counts for nobody"]);
}
