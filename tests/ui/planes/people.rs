//! The screens of an account, friends, rankings and the queue, with the server's part written out.

use hex_chase::socket::SocketNews;
use hex_chase::ui::{Event, Key};
use serde_json::{Value, json};

use super::online::{NAME, changed, connecting, ending, in_room, launch, player, state};
use crate::support::{Disk, Game};

pub(super) fn person(id: u32, more: Value) -> Value {
    changed(json!({ "id": id, "nickname": NAME, "avatar": id % 6, "rating": 2888 }), more)
}

pub fn profile() -> Value {
    let award = |name| json!({ "name": name, "count": 100, "goal": 100 });
    let awards = hex_chase::planes::Deeds::NAMES.map(award);
    person(
        1,
        json!({
            "friend_code": "888888888", "place": 888_888, "experience": 888_888, "level": 189, "matches": 88_888,
            "wins": 88_888, "rated_matches": 88_888, "awards": awards, "devices": 1,
        }),
    )
}

pub fn contacts() -> Value {
    let ties = [
        ("asking", false),
        ("friend", true),
        ("friend", false),
        ("asked", false),
        ("blocked", false),
    ];
    ties.into_iter()
        .zip(11..)
        .map(|((tie, online), id)| person(id, json!({ "tie": tie, "online": online })))
        .collect()
}

pub(super) fn lobby(disk: &Disk, steps: &[&str]) -> Game {
    let mut game = connecting(disk);
    game.welcome(Value::Null);
    game.grant("LIST_ROOMS", json!({ "rooms": [] }));
    game.choose_all(steps);
    game
}

fn history() -> Game {
    let summary = |number| {
        json!({
            "number": number, "opponent": 2, "nickname": NAME, "won": true, "reason": "resigned",
            "rating_change": (number == 1).then_some(-162), "ended": 1_798_660_000,
        })
    };
    let mut game = lobby(&Disk::default(), &["Account", "Matches"]);
    game.grant(
        "MATCHES",
        json!({ "history": { "page": 888, "pages": 4444, "matches": [summary(2), summary(1)] } }),
    );
    game
}

/// Waits so long with a server that is there.
fn linger(game: &mut Game, seconds: usize) {
    for _ in 0..seconds {
        game.told(json!({ "type": "OF_A_LATER_SERVER" }));
        game.wait(1.0);
    }
}

pub(super) fn error(code: &str) -> Value {
    json!({ "type": "ERROR", "id": null, "code": code, "message": "" })
}

/// With the longest words that each can show.
pub fn every_screen() -> Vec<Game> {
    let after = |steps: &[&str], then: &dyn Fn(&mut Game)| {
        let mut game = lobby(&Disk::default(), steps);
        then(&mut game);
        game
    };
    let paths: [&[&str]; 8] = [
        &["Account"],
        &["Account", "Awards"],
        &["Account", "Manage"],
        &["Account", "Manage", "Enter a"],
        &["Account", "Manage", "Delete"],
        &["Friends"],
        &["Friends", NAME],
        &["Quick"],
    ];
    let ranked = |id| person(id, json!({ "place": 888_887 + id }));
    let rankings = json!({ "rankings": { "page": 44_444, "pages": 50_000, "players": [ranked(1), ranked(2)], "own": ranked(1) } });
    let invitation = json!({ "type": "INVITED", "from": person(12, json!({})), "code": "482913" });
    let rated = json!({ "ratings": [2888, 2888], "rating_changes": [-162, 162] });
    let mut present = in_room(&Disk::default(), json!({ "ratings": [2888, 2888] }));
    present.choose_all(&["Chat", "People"]);
    let mut games = Vec::from_iter(paths.map(|steps| after(steps, &|_| ())));
    games.extend([
        history(),
        present,
        in_room(&Disk::default(), changed(ending("timeout", json!({ "left": true })), rated)),
        after(&["Rankings"], &|game| game.grant("RANKINGS", rankings.clone())),
        after(&["Account", "Manage", "Get a"], &|game| {
            game.grant("MAKE_SIGN_IN_CODE", json!({ "sign_in_code": "888888888888" }))
        }),
        after(&["Quick"], &|game| linger(game, 20)),
        after(&[], &|game| game.told(invitation.clone())),
        after(&["Friends"], &|game| game.told(invitation.clone())),
        after(&[], &|game| game.told(error("SIGNED_OUT"))),
    ]);
    games
}

#[test]
fn after_twenty_seconds_alone_the_ai_is_offered_and_named_as_the_ai() {
    let mut game = lobby(&Disk::default(), &[]);
    game.press(Key::Enter);
    let has_offer =
        |game: &Game| game.frame.narration.targets.iter().any(|it| it.0.starts_with("Play the AI"));
    // The press has taken a second.
    linger(&mut game, 18);
    assert!(game.sent("JOIN_QUEUE").len() == 1 && !has_offer(&game));
    linger(&mut game, 1);
    game.assert_says(&["Nobody has come yet"]);
    game.choose("Play the AI");
    assert_eq!((game.screens(), game.frame.socket_wake), (vec!["planes", "planes-table"], None));
    assert!(!game.status().contains("Against") && game.status().contains("Place planes"));
}

#[test]
fn a_search_pauses_out_of_sight_outlasts_a_drop_and_ends_with_a_room() {
    let mut game = lobby(&Disk::default(), &["Quick"]);
    let sent = |game: &Game| ["JOIN_QUEUE", "LEAVE_QUEUE"].map(|it| game.sent(it).len());
    for (is_hidden, counts) in [(true, [1, 1]), (false, [2, 1])] {
        game.host.hidden = is_hidden;
        game.send([]);
        assert_eq!(sent(&game), counts);
    }
    game.news(SocketNews::Closed);
    game.wait(1.0);
    game.welcome(Value::Null);
    let joins = game.sent("JOIN_QUEUE");
    assert!(sent(&game) == [3, 1] && joins[2]["id"] != joins[1]["id"]);

    let paired = json!({ "status": "WAITING", "turn": null, "shots": [], "planes": null, "ratings": [1500, 1600] });
    game.told(state(paired.clone()));
    game.assert_says(&["Place planes"]);
    game.told(state(changed(paired, json!({ "status": "ABANDONED" }))));
    game.settle();
    game.assert_says(&["called off before the battle"]);
    assert_eq!(sent(&game), [3, 1]);
}

#[test]
fn a_friend_code_is_found_as_people_type_and_send_it() {
    for typed in [
        "482913570",
        "482 913 570",
        "４８２－９１３－５７０",
        "加我好友吧，好友码 482 913 570，8点见",
    ] {
        let mut game = lobby(&Disk::default(), &["Friends"]);
        game.send([Event::FieldContent(0, typed.into())]);
        game.press(Key::Enter);
        assert_eq!(game.sent("ASK_FRIEND")[0]["code"], "482913570", "{typed}");
    }
    let mut game = lobby(&Disk::default(), &["Friends"]);
    game.send([Event::FieldContent(0, "482 913".into())]);
    game.press(Key::Enter);
    game.assert_says(&["nine digits"]);
}

#[test]
fn what_an_account_had_asked_for_does_not_reach_the_next_one() {
    let disk = Disk::default();
    let mut game = lobby(&disk, &["Account", "Manage", "Delete", "Erase"]);
    game.told(error("SIGNED_OUT"));
    game.news(SocketNews::NetworkBack);
    game.wait(60.0);
    game.assert_says(&["signed out"]);
    assert_eq!((game.openings(), game.sent("DELETE_ACCOUNT").len()), (1, 1));
    game.orders.clear();
    game.choose("Go on as a new guest");
    game.news(SocketNews::Opened);
    game.told(error("BAD_TOKEN"));
    game.grant("GUEST", json!({ "token": "another" }));
    game.welcome(Value::Null);
    assert_eq!((game.sent("GUEST").len(), game.sent("DELETE_ACCOUNT").len()), (1, 0));
}

#[test]
fn a_match_has_the_players_own_date_and_a_blocked_speaker_is_hidden() {
    let mut game = history();
    for (offset, day) in [(0, "2026-12-30"), (8 * 3600, "2026-12-31")] {
        game.host.utc_offset = offset;
        game.send([]);
        game.assert_says(&[day, "Rating -162", "Not rated"]);
    }
    let mut game = in_room(
        &Disk::default(),
        json!({ "players": [player(json!({})), player(json!({ "id": 15 }))] }),
    );
    game.told(json!({ "type": "CHAT", "account": 15, "nickname": "Ann", "text": "hey" }));
    game.choose("Chat");
    assert!(!game.status().contains("hey"));
}

#[test]
fn the_file_of_version_2_keeps_a_nickname_that_was_changed_offline() {
    let disk = Disk::default();
    disk.put("planes-online.json", include_str!("../../data/planes-online-2.json"));
    disk.put("planes.json", r#"{"version":2,"nickname":"大鱼"}"#);
    let mut game = Game::visiting(launch(&disk), super::LINK, None);
    game.choose("Online");
    game.welcome(Value::Null);
    assert_eq!(
        json!([game.sent("HELLO")[0]["token"], game.sent("RENAME")[0]["nickname"]]),
        json!(["kept", "大鱼"])
    );
}

#[test]
fn a_refused_nickname_is_kept_and_sent_again_on_the_next_connection() {
    let disk = Disk::default();
    disk.put("planes.json", r#"{"version":2,"nickname":"大鱼"}"#);
    let mut game = lobby(&disk, &[]);
    game.told(changed(error("TOO_MANY_CHANGES"), json!({ "id": game.sent("RENAME")[0]["id"] })));
    game.news(SocketNews::Closed);
    game.wait(1.0);
    game.welcome(Value::Null);
    assert_eq!(Vec::from_iter(game.sent("RENAME").iter().map(|it| &it["nickname"])), ["大鱼"; 2]);
}

#[test]
fn the_chat_of_a_room_that_has_closed_can_be_reported() {
    let mut game = in_room(&Disk::default(), json!({}));
    game.told(json!({ "type": "CHAT", "account": 2, "nickname": NAME, "text": "hey" }));
    game.told(state(json!({ "status": "ABANDONED" })));
    game.settle();
    game.choose_all(&["People of that room", NAME, "Report the chat"]);
    assert_eq!(game.sent("REPORT")[0]["code"], "482913");
}

#[test]
fn a_reload_does_not_replace_a_sign_in_code_that_may_be_on_its_way() {
    let disk = Disk::default();
    let mut game = lobby(&disk, &["Account", "Manage", "Get a"]).reloaded(launch(&disk));
    game.welcome(json!("482913"));
    game.told(state(ending("timeout", json!({}))));
    assert_eq!(
        (game.sent("MAKE_SIGN_IN_CODE").len(), game.screens().last()),
        (0, Some(&"planes-account"))
    );
    game.choose("Back");
    game.assert_says(&["That match is over"]);
    game.choose("Quick match");
    assert_eq!(game.sent("JOIN_QUEUE").len(), 1);
}

#[test]
fn a_match_comes_straight_over_the_lobby_and_a_friend_code_there_is_named() {
    let mut game = lobby(&Disk::default(), &[]);
    game.send([Event::FieldContent(0, "My friend code is 237 989 694".into())]);
    game.choose("Join");
    game.assert_says(&["That is a friend code"]);
    game.choose_all(&["Quick", "Account", "Nickname"]);
    game.told(state(json!({})));
    assert_eq!(game.screens(), ["planes", "planes-online", "planes-room"]);
}

#[test]
fn a_provisional_rating_is_marked_and_is_the_reason_for_having_no_place() {
    for provisional in [true, false] {
        let rating = json!({ "rating": 1662, "provisional": provisional, "place": null });
        let mut game = lobby(&Disk::default(), &["Account"]);
        game.grant("PROFILE", json!({ "profile": changed(profile(), rating.clone()) }));
        game.assert_shows(&[if provisional { "1662?" } else { "1662" }]);
        assert_eq!(game.status().contains("is provisional"), provisional);
        game.choose("Back");
        assert_eq!(game.status().contains("Rating 1662?"), provisional);
        game.choose("Rankings");
        game.grant("RANKINGS", json!({ "rankings": { "page": 1, "pages": 1, "players": [] } }));
        assert_eq!(game.status().contains("is provisional"), provisional);
        game.choose_all(&["Back", "Friends"]);
        let friend = changed(rating, json!({ "tie": "friend", "online": true }));
        game.friends_become(json!([person(12, friend)]));
        assert_eq!(game.shows("1662?"), provisional);
    }
}

#[test]
fn an_unfit_nickname_from_an_earlier_release_does_not_keep_a_guest_out() {
    let mut game = connecting(&super::holding(r#"{"version":2,"nickname":"-"}"#));
    game.news(SocketNews::Opened);
    assert!(game.sent("GUEST")[0]["nickname"].as_str().unwrap().starts_with("Pilot "));
}

#[test]
fn the_record_dates_a_match_by_its_end_and_an_older_servers_by_today() {
    // It is 20:00 UTC on day 20,807, and today is five days later.
    let ended = json!(1_797_796_800);
    for (ended, offset, day) in
        [(ended.clone(), 0, 20_807), (ended, 8 * 3600, 20_808), (Value::Null, 0, 20_812)]
    {
        let disk = Disk::default();
        let mut game = in_room(&disk, json!({}));
        game.host.utc_offset = offset;
        game.told(state(changed(ending("resigned", json!({})), json!({ "ended": ended }))));
        assert_eq!(super::matches(&disk)[0]["day"], day);
    }
}

#[test]
fn a_reload_resumes_a_search_unless_it_was_stopped_or_has_found_a_seat() {
    for (steps, seat, joins) in [
        (&["Quick"][..], Value::Null, 1),
        (&["Quick", "Stop"], Value::Null, 0),
        (&["Quick"], json!("482913"), 0),
    ] {
        let disk = Disk::default();
        let mut game = lobby(&disk, steps).reloaded(launch(&disk));
        game.welcome(seat);
        assert_eq!(game.sent("JOIN_QUEUE").len(), joins);
        assert_eq!(game.status().contains("Looking for an opponent"), joins == 1);
    }
}
