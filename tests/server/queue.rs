//! Quick matches: who is paired, and what their matches do to ratings and rankings.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::raw::{about, attack, pair, plain, quick_battle, rematch, win};
use crate::support::{Player, Server, battle, eventually};

fn rated(server: &Server, nickname: &str, rating: i32) -> Player {
    let player = Player::guest(server, nickname);
    server.database.run(&format!(
        "UPDATE accounts SET rating = {rating}, exact_rating = {rating} WHERE id = {}",
        player.account
    ));
    player
}

/// Whether it still has no room, once it has joined the queue.
fn waits(player: &mut Player) -> bool {
    player.ok(plain("JOIN_QUEUE"));
    player.catch_up().is_null()
}

fn opponent(player: &mut Player) -> Value {
    let state = player.until(|it| it["status"] == "WAITING");
    state["players"][1 - state["seat"].as_u64().unwrap() as usize]["nickname"].clone()
}

#[test]
fn two_within_200_points_are_paired_at_once_and_two_further_apart_after_a_wait() {
    let server = Server::spread();
    let [mut ann, mut far, mut ben, mut eve] =
        [("Ann", 1500), ("Far", 1000), ("Ben", 1700), ("Eve", 1201)]
            .map(|(name, it)| rated(&server, name, it));
    assert!(waits(&mut ann) && waits(&mut far) && !waits(&mut ben));
    assert_eq!([opponent(&mut ann), opponent(&mut ben)], ["Ben", "Ann"]);
    assert_eq!(ann.refused(plain("JOIN_QUEUE")), "ALREADY_IN_ROOM");
    assert_eq!(ann.state["options"], json!({ "private": true, "spectators": false, "limit": 30 }));
    far.ok(plain("LEAVE_QUEUE"));
    assert!(waits(&mut far) && waits(&mut eve));
    assert_eq!(opponent(&mut far), "Eve");
}

#[test]
fn nobody_is_paired_with_himself_with_one_he_has_blocked_or_with_one_who_has_gone() {
    let server = Server::spread();
    let [mut ann, mut blocked, mut gone, mut left, mut host, mut ben] =
        ["Ann", "Blocked", "Gone", "Left", "Host", "Ben"].map(|name| Player::guest(&server, name));
    assert!(waits(&mut left));
    left.ok(plain("LEAVE_QUEUE"));
    assert!(waits(&mut host));
    host.create(true, false, 0);
    assert!(waits(&mut gone));
    drop(gone);
    eventually("he has gone", || {
        server.database.numbers("SELECT account FROM queue").is_empty().then_some(())
    });

    let mut tab = Player::signed_in(&server, &ann.token);
    ann.ok(about("BLOCK", &blocked));
    assert!(waits(&mut ann) && waits(&mut tab) && waits(&mut blocked) && waits(&mut ann));
    assert!(!waits(&mut ben));
    assert_eq!([opponent(&mut ann), opponent(&mut tab)], ["Ben"; 2]);
    // Ann's other tab has lost its place with that.
    assert!(!waits(&mut left));
    assert_eq!(opponent(&mut blocked), "Left");
}

#[test]
fn a_request_that_is_sent_again_queues_until_it_has_led_to_a_room() {
    let (server, request) = (Server::spread(), json!({ "type": "JOIN_QUEUE", "id": "once" }));
    let [mut ann, mut ben] = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    ann.ok(request.clone());
    ann = Player::signed_in(&server, &ann.token);
    ann.ok(request.clone());
    assert!(!waits(&mut ben));
    ann.ok(request.clone());
    ann.ok(plain("LEAVE_ROOM"));
    ann.ok(request);
    assert_eq!(server.database.numbers("SELECT account FROM queue"), [0; 0]);
}

#[test]
fn one_who_answers_no_heartbeat_is_passed_over_until_he_does() {
    let server = Server::with(&["--silence", "9"]);
    let mut asleep = Player::guest(&server, "Asleep");
    assert!(waits(&mut asleep));
    eventually("he is quiet", || {
        (server.database.numbers("SELECT is_quiet FROM queue") == [1]).then_some(())
    });
    let mut ben = Player::guest(&server, "Ben");
    assert!(waits(&mut ben));
    assert_eq!(opponent(&mut asleep), "Ben");
}

#[test]
fn sixty_who_queue_at_once_get_thirty_rooms_and_either_may_fire_first() {
    let server = Server::spread();
    let mut players = Vec::from_iter((0..60).map(|it| Player::guest(&server, &format!("{it}"))));
    players.iter_mut().for_each(|player| _ = player.send(plain("JOIN_QUEUE")));
    let states = players.iter_mut().map(|player| player.until(|it| it["status"] == "WAITING"));
    let seats = BTreeSet::from_iter(states.map(|it| (it["code"].to_string(), it["seat"].as_u64())));
    assert_eq!((seats.len(), server.metric("planes_rooms")), (60, 30.0));

    // Each of the two ends would fail by chance once in a billion times.
    let mut two = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    let firsts = (0..30).map(|_| {
        two.sort_by_key(|player| player.account);
        pair(&mut two);
        assert_eq!(two[0].state["first"], 0);
        two[1].ok(plain("LEAVE_ROOM"));
        two[0].until(|it| it["status"] == "ABANDONED");
        two[0].account
    });
    assert_eq!(BTreeSet::from_iter(firsts).len(), 2);
}

#[test]
fn only_a_quick_match_in_which_both_have_fired_is_rated_and_only_once() {
    let mut server = Server::start();
    let ratings =
        |players: &mut [Player; 2]| players.each_mut().map(|it| it.profile()["rating"].clone());
    let mut players = battle(&server, 0);
    win(&mut players);
    quick_battle(&mut players);
    players[0].fire("A10");
    assert_eq!(players[1].change(plain("RESIGN"))["rating_changes"], Value::Null);
    assert_eq!(ratings(&mut players), [1500; 2]);

    quick_battle(&mut players);
    players[0].ok(attack("A10"));
    players[1].ok(attack("J10"));
    let resignation = json!({ "type": "RESIGN", "id": "once" });
    players[1].ok(resignation.clone());
    server.kill();
    server.start_again();
    let mut players = players.map(|it| Player::signed_in(&server, &it.token));
    players[1].ok(resignation);
    // By Glickman's paper, a win between two new players is worth 162.31 points.
    assert_eq!(ratings(&mut players), [1662, 1338]);
    assert_eq!(
        json!([players[0].state["ratings"], players[0].state["rating_changes"]]),
        json!([[1500, 1500], [162, -162]])
    );

    rematch(&mut players);
    players[1].ok(attack("J10"));
    players[0].ok(attack("A10"));
    players[0].ok(plain("LEAVE_ROOM"));
    assert_eq!(ratings(&mut players), [1662, 1338]);
    assert_eq!(
        json!(["matches", "rated_matches"].map(|it| players[0].profile()[it].clone())),
        json!([4, 1])
    );
}

#[test]
fn a_result_that_cannot_be_stored_changes_no_rating() {
    let server = Server::start();
    let mut players = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    quick_battle(&mut players);
    players[0].ok(attack("A10"));
    players[1].ok(attack("J10"));
    // The ratings are written first, and the match after them.
    server.database.run("ALTER TABLE matches RENAME TO mislaid");
    players[1].send(plain("RESIGN"));
    assert_eq!(players[1].last_words(), "UNAVAILABLE");
    assert_eq!(server.database.numbers("SELECT rating FROM accounts"), [1500; 2]);
    server.database.run("ALTER TABLE mislaid RENAME TO matches");
    eventually("it is well again", || (server.get("/health").status == 200).then_some(()));
    assert_eq!(
        Player::signed_in(&server, &players[1].token).change(plain("RESIGN"))["rating_changes"],
        json!([162, -162])
    );
}

#[test]
fn a_rating_is_provisional_and_unranked_until_it_has_settled() {
    let server = Server::start();
    let mut players = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    let ranked = || server.get("/api/rankings").json()["players"].as_array().unwrap().len();
    let mut matches = 0;
    while players[0].profile()["provisional"] == true {
        assert_eq!((ranked(), &players[0].profile()["place"]), (0, &Value::Null));
        // The gap between them would otherwise keep them from being paired at once.
        server.database.run("UPDATE accounts SET rating = 1500, exact_rating = 1500");
        quick_battle(&mut players);
        win(&mut players);
        matches += 1;
    }
    assert_eq!((matches, ranked(), &players[0].profile()["place"]), (13, 2, &json!(1)));
    eventually("the steps are added up", || {
        server.database.numbers("SELECT rating FROM rating_steps").is_empty().then_some(())
    });
    assert_eq!(players[1].profile()["place"], 2);
}

#[test]
fn the_one_who_has_waited_longest_gets_the_nearest_rating_that_he_may_meet() {
    let server = Server::start();
    let [mut ann, mut blocked, mut near, mut far] =
        [("Ann", 1000), ("Blocked", 3000), ("Near", 5000), ("Far", 7000)]
            .map(|(name, it)| rated(&server, name, it));
    ann.ok(about("BLOCK", &blocked));
    for player in [&mut ann, &mut far, &mut blocked, &mut near] {
        assert!(waits(player));
    }
    server.database.run(
        "UPDATE queue SET rating = CASE rating WHEN 3000 THEN 1001 WHEN 5000 THEN 950 WHEN 7000 THEN 1060 ELSE rating END",
    );
    assert_eq!([opponent(&mut ann), opponent(&mut far)], ["Near", "Blocked"]);
}

#[test]
fn the_rankings_come_in_pages_with_shared_places_and_the_players_own() {
    let server = Server::start();
    let mut players = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    server.database.run(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 95) \
         INSERT INTO accounts (id, nickname, created_utc, rating, rated_matches) SELECT i, 'P', 0, 1338 + i * i % 13 * 27, 1 FROM n",
    );
    server.database.settle_ratings();
    let mut idle = Player::guest(&server, "Idle");
    quick_battle(&mut players);
    win(&mut players);
    let page = |number: usize| server.get(&format!("/api/rankings?page={number}")).json();
    let all =
        Vec::from_iter((1..=6).flat_map(|it| page(it)["players"].as_array().unwrap().clone()));
    let ratings = server
        .database
        .numbers("SELECT rating FROM accounts WHERE rated_matches > 0 ORDER BY rating DESC");
    assert_eq!(Vec::from_iter(all.iter().map(|it| it["rating"].as_i64().unwrap())), ratings);
    assert_eq!(
        (BTreeSet::from_iter(all.iter().map(|it| it["id"].as_u64())).len(), &page(1)["pages"]),
        (97, &json!(5))
    );
    for entry in &all {
        assert_eq!(
            entry["place"],
            1 + ratings.iter().filter(|&&it| Some(it) > entry["rating"].as_i64()).count()
        );
    }
    assert_eq!(server.get("/api/rankings").json(), page(1));

    for player in &mut players {
        let own = player.ok(plain("RANKINGS"))["rankings"]["own"].take();
        assert!(
            own["id"] == player.account
                && all.contains(&own)
                && player.profile()["place"] == own["place"]
        );
    }
    assert_eq!(idle.ok(plain("RANKINGS"))["rankings"]["own"], Value::Null);
    let [winner, loser] = &mut players;
    winner.ok(about("ASK_FRIEND", loser));
    loser.ok(about("ACCEPT_FRIEND", winner));
    let friends = server
        .http(
            "GET /api/rankings?friends=true",
            &[&format!("Authorization: Bearer {}", loser.token)],
            "",
        )
        .json();
    assert_eq!(
        json!([friends["players"][0]["id"], friends["players"][2], friends["own"]["place"]]),
        json!([winner.account, null, 2])
    );
    for (query, status, code) in [
        ("page=0", 400, "BAD_PAGE"),
        ("page=x", 400, "BAD_PAGE"),
        ("friends=true", 401, "BAD_TOKEN"),
    ] {
        assert_eq!(server.get(&format!("/api/rankings?{query}")).refusal(), (status, code.into()));
    }
}
