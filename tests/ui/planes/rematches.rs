//! Rematches with their score, and a match that waits for someone.

use serde_json::{Value, json};

use super::online::{alone, changed, ending, in_room, player, state};
use crate::support::{Disk, Game};

/// A battle in which Ben is away.
fn ben_away(claim_in_ms: Value) -> Value {
    let ben = player(json!({ "nickname": "Ben", "connected": false, "claim_in_ms": claim_in_ms }));
    json!({ "players": [player(json!({})), ben], "time_left_ms": null })
}

fn offered() -> Value {
    let players = [player(json!({ "rematch": true })), player(json!({}))];
    changed(ending("resigned", json!({})), json!({ "players": players }))
}

/// With the longest words that each can show.
pub fn every_screen() -> Vec<Game> {
    let away = [player(json!({})), player(json!({ "connected": false }))];
    let waiting = json!({ "players": away, "time_left_ms": null });
    let scored = changed(offered(), json!({ "wins": [10, 10], "watchers": 50 }));
    [scored, waiting].map(|changes| in_room(&Disk::default(), changes)).into()
}

#[test]
fn an_offer_of_a_rematch_is_taken_back_and_can_be_made_again() {
    let mut game = in_room(&Disk::default(), offered());
    assert!(!game.offers("Rematch"));
    game.choose("Take it back");
    assert_eq!(game.sent("CANCEL_REMATCH")[0]["match"], 77);
    game.grant("CANCEL_REMATCH", json!({}));
    game.told(state(ending("resigned", json!({}))));
    game.choose("Rematch");
    assert_eq!(game.sent("REMATCH").len(), 1);
}

#[test]
fn players_and_spectators_are_told_whom_a_match_waits_for() {
    let placed =
        changed(ben_away(Value::Null), json!({ "status": "WAITING", "turn": null, "shots": [] }));
    let watched = changed(placed.clone(), json!({ "seat": null, "planes": null }));
    for changes in [ben_away(Value::Null), placed.clone(), watched] {
        in_room(&Disk::default(), changes).assert_says(&["Ben is away. The match waits for them."]);
    }
    // He has been there, so the time for placing runs.
    let game = in_room(&Disk::default(), changed(placed, json!({ "time_left_ms": 100_000 })));
    assert!(game.status().contains("Ben is away") && !game.status().contains("waits"));
}

#[test]
fn leaving_threatens_a_loss_only_once_the_other_has_been_there() {
    let mut game = in_room(&Disk::default(), ben_away(Value::Null));
    assert!(!game.offers("Resign"));
    game.choose("Leave");
    game.assert_says(&["nobody loses"]);
    game.told(state(ben_away(json!(120_000))));
    game.assert_says(&["the other side wins"]);
}

#[test]
fn the_score_shows_from_the_first_rematch_on_with_the_players_own_wins_first() {
    let first_result = changed(ending("resigned", json!({})), json!({ "wins": [1, 0] }));
    assert!(!in_room(&Disk::default(), first_result).status().contains("Score"));
    for (seat, score) in [(0, "Score 1–0"), (1, "Score 0–1")] {
        let mut game = in_room(&Disk::default(), json!({ "seat": seat, "wins": [1, 0] }));
        game.size = (320.0, 480.0);
        game.send([]);
        assert!(game.texts().iter().any(|(line, _)| line.contains(score)), "{:?}", game.texts());
    }
}

#[test]
fn a_hidden_tab_calls_its_player_to_place_and_to_fire_with_no_time_passing() {
    let placing = json!({ "status": "WAITING", "turn": null, "shots": [], "planes": null });
    let their_turn =
        json!({ "turn": 1, "shots": [{ "seat": 0, "cell": "A10", "result": "miss" }] });
    let mut game = in_room(&Disk::default(), alone());
    game.host.hidden = true;
    for (changes, is_called) in
        [(alone(), false), (placing, true), (their_turn, false), (json!({}), true)]
    {
        game.told(state(changes));
        assert_eq!(game.frame.alert.as_deref(), is_called.then_some("Your turn"));
    }
    game.host.hidden = false;
    game.send([]);
    assert_eq!(game.frame.alert, None);
}
