//! A stored value that cannot be read is set aside, and everybody else plays on.

use std::time::Duration;

use serde_json::{Value, json};

use crate::accounts::hello;
use crate::support::raw::{attack, join, plain, quick_battle, watch, win};
use crate::support::server::program;
use crate::support::{Database, Player, Server, battle, eventually};

/// Waits until the log names a value, and returns what has been kept of it.
#[track_caller]
fn set_aside(server: &Server, place: &str, key: impl ToString) -> String {
    let key = key.to_string();
    server.logged(|line| line["place"] == place && line["key"] == key);
    let sql = format!("SELECT content FROM damaged WHERE place = '{place}' AND row_key = '{key}'");
    eventually("it is kept", || server.database.texts(&sql).pop())
}

/// The battle must have begun before the damage. It would not end if its players had been disconnected.
fn assert_undisturbed(server: &Server, mut bystanders: [Player; 2]) {
    win(&mut bystanders);
    assert_eq!(bystanders[1].catch_up()["winner"], 0);
    assert!(!server.log().contains("the database has failed"));
}

/// Makes a copy, and returns what that has warned of.
fn warnings(from: &Database, to: &Database) -> String {
    let output = program().args(["copy", &from.url, &to.url]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn spoil_room(server: &Server, code: &str, value: &str) {
    server.database.run(&format!("UPDATE rooms SET room = {value} WHERE code = '{code}'"));
}

#[test]
fn an_unreadable_room_is_closed_for_its_own_people_only() {
    let server = Server::spread();
    let bystanders = battle(&server, 0);
    for value in [
        "'{}'",
        "SUBSTR(room, 1, 150)",
        r#"REPLACE(room, '"shots":[]', '"shots":["A1","A1","A1"]')"#,
        r#"REPLACE(room, '"code":"' || code, '"code":"000000')"#,
        r#"REPLACE(room, '"account":', '"account":1')"#,
        r#"REPLACE(room, '"excused_until":0', '"excused_until":18446744073709551615')"#,
    ] {
        let ([mut host, mut guest], mut spectator) =
            (battle(&server, 0), Player::guest(&server, "Eve"));
        let code = host.code();
        spectator.ok(watch(&code));
        spoil_room(&server, &code, value);
        let stored =
            server.database.texts(&format!("SELECT room FROM rooms WHERE code = '{code}'"));

        assert_eq!(host.refused(attack("A10")), "NOT_IN_ROOM", "{value}");
        for player in [&mut host, &mut guest, &mut spectator] {
            assert_eq!(player.next_of("ROOM_LEFT")["code"], code);
        }
        let kept = format!("SELECT content FROM damaged WHERE row_key = '{code}'");
        assert_eq!(server.database.texts(&kept), stored);
        guest.ok(join(&host.create(true, false, 0)));
    }
    assert!(!server.log().contains("C1:up"));
    assert_undisturbed(&server, bystanders);
}

#[test]
fn the_server_starts_with_an_unreadable_room_and_with_one_that_was_deleted_by_hand() {
    let mut server = Server::start();
    let [damaged, deleted, sound] = [(); 3].map(|()| battle(&server, 0));
    server.kill();
    spoil_room(&server, &damaged[0].code(), "'{}'");
    let as_in_its_shell =
        if server.database.is_postgres() { "" } else { "PRAGMA foreign_keys = OFF;" };
    let code = deleted[0].code();
    server.database.run(&format!("{as_in_its_shell} DELETE FROM rooms WHERE code = '{code}'"));
    server.start_again();

    assert_eq!(set_aside(&server, "rooms.room", damaged[0].code()), "{}");
    for host in [&damaged[0], &deleted[0]] {
        Player::signed_in(&server, &host.token).create(true, false, 0);
    }
    assert_undisturbed(&server, sound.map(|it| Player::signed_in(&server, &it.token)));
}

#[test]
fn an_impossible_clock_and_an_account_that_is_marked_deleted_by_hand_stop_nobody_else() {
    let mut server = Server::start();
    let [[marked, rival], sound] = [(); 2].map(|()| battle(&server, 0));
    server.kill();
    server.database.run(&format!(
        "UPDATE clock SET at = -1; UPDATE accounts SET standing = 'deleted' WHERE id = {}",
        marked.account
    ));
    server.start_again();
    assert_eq!(set_aside(&server, "clock.at", ""), "-1");
    let bystanders = sound.map(|it| Player::signed_in(&server, &it.token));
    assert_eq!(Player::stranger(server.address).refused(hello(&marked.token)), "BAD_TOKEN");
    // The deleted accounts are swept once a second.
    std::thread::sleep(Duration::from_millis(1200));

    let mut rival = Player::signed_in(&server, &rival.token);
    assert_eq!(rival.change(plain("RESIGN"))["status"], "ABANDONED");
    let left = "SELECT id FROM accounts WHERE standing = 'deleted'";
    eventually("it is swept", || server.database.numbers(left).is_empty().then_some(()));
    assert_undisturbed(&server, bystanders);
}

#[test]
fn a_copy_sets_aside_the_rows_that_a_deletion_by_hand_has_left() {
    let server = Server::on(Database::file(), &[]);
    let mut players = battle(&server, 0);
    win(&mut players);
    server.database.run(&format!(
        "PRAGMA foreign_keys = OFF; DELETE FROM rooms; DELETE FROM accounts WHERE id = {}",
        players[0].account
    ));
    let backup = Database::new();
    let said = warnings(&server.database, &backup);
    let places = backup.texts("SELECT place FROM damaged ORDER BY place");
    assert_eq!(places, ["results", "seats", "seats", "tokens"]);
    assert!(places.iter().all(|place| said.contains(place)), "{said}");
    let restored = Server::on(backup, &[]);
    assert_eq!(Player::signed_in(&restored, &players[1].token).profile()["matches"], 1);
}

#[test]
fn the_public_list_leaves_an_unreadable_room_out() {
    let server = Server::start();
    let mut hosts = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    let [damaged, sound] = hosts.each_mut().map(|host| host.create(false, true, 0));
    spoil_room(&server, &damaged, "'{}'");
    let rooms = server.get("/api/rooms").json()["rooms"].take();
    assert_eq!(json!([rooms[0]["code"], rooms[1]]), json!([sound, null]));
    hosts[0].next_of("ROOM_LEFT");
    assert_eq!(set_aside(&server, "rooms.room", damaged), "{}");
}

#[test]
fn a_match_that_cannot_be_stored_closes_its_room() {
    let server = Server::start();
    let (bystanders, [mut host, guest]) = (battle(&server, 0), battle(&server, 0));
    spoil_room(&server, &host.code(), &format!("REPLACE(room, '{}', '7')", guest.account));
    assert_eq!(host.change(plain("RESIGN"))["status"], "ABANDONED");
    assert!(set_aside(&server, "rooms.room", host.code()).contains(r#""account":7,"#));
    assert_undisturbed(&server, bystanders);
}

#[test]
fn an_unreadable_career_is_added_up_afresh_and_an_impossible_rating_starts_again() {
    let server = Server::start();
    let (bystanders, mut players) = (battle(&server, 0), battle(&server, 0));
    win(&mut players);
    let (account, before) = (players[0].account, players[0].profile());
    server.database.run("UPDATE accounts SET career = '{}'");
    assert_eq!(players[0].profile(), before);
    assert_eq!(set_aside(&server, "accounts.career", account), "{}");

    let impossible = if server.database.is_postgres() { "'NaN'" } else { "9e999" };
    server.database.run(&format!("UPDATE accounts SET career = '[', deviation = {impossible}"));
    quick_battle(&mut players);
    win(&mut players);
    assert_eq!(players[0].catch_up()["rating_changes"], json!([162, -162]));
    assert_eq!(players.each_mut().map(|it| it.profile()["matches"].take()), [2, 2]);
    assert!(set_aside(&server, "accounts.exact_rating", account).starts_with("1500 "));
    assert_undisturbed(&server, bystanders);
}

#[test]
fn an_unreadable_match_is_missing_from_its_players_records_and_goes_with_their_accounts() {
    let server = Server::start();
    let (bystanders, mut players) =
        (battle(&server, 0), ["Ann", "Ben"].map(|it| Player::guest(&server, it)));
    quick_battle(&mut players);
    win(&mut players);
    let id = players[0].catch_up()["match"].clone();
    server
        .database
        .run("UPDATE matches SET room = SUBSTR(room, 1, 500); UPDATE results SET seat = 9");
    assert_eq!(players[0].ok(plain("LAST_MATCH"))["state"], Value::Null);
    assert!(set_aside(&server, "matches.room", id).contains("Ann"));

    quick_battle(&mut players);
    win(&mut players);
    server.database.run("UPDATE results SET seat = 9");
    let [host, guest] = &mut players;
    let history = host.ok(plain("MATCHES"))["history"]["matches"].take();
    assert_eq!(
        json!([history[0]["number"], history[0]["won"], history[1]]),
        json!([2, true, null])
    );
    assert_eq!(host.refused(json!({ "type": "REVIEW", "number": 1 })), "NO_SUCH_MATCH");
    let data = host.ok(plain("DOWNLOAD"))["data"]["text"].take();
    let data: Value = serde_json::from_str(data.as_str().unwrap()).unwrap();
    assert_eq!([0, 1].map(|it| data["matches"][it]["state"].is_object()), [false, true]);

    for player in [host, guest] {
        player.ok(plain("DELETE_ACCOUNT"));
    }
    let left = "SELECT (SELECT COUNT(*) FROM damaged) + (SELECT COUNT(*) FROM matches)";
    eventually("all has gone", || (server.database.numbers(left) == [0]).then_some(()));
    assert_undisturbed(&server, bystanders);
}

#[test]
fn unreadable_news_from_an_operators_command_is_made_up_for() {
    let server = Server::start();
    let mut players = battle(&server, 0);
    players[0].catch_up();
    server.database.run(
        r#"BEGIN; UPDATE rooms SET room = REPLACE(REPLACE(room, 'Zoë', 'Zed'), '"revision":', '"revision":1');
           INSERT INTO news SELECT id, 1, '{}', 4000000000 FROM processes; COMMIT"#,
    );
    assert_eq!(set_aside(&server, "news.items", 1), "{}");
    players[0].until(|state| state["players"][1]["nickname"] == "Zed");
    assert_undisturbed(&server, players);
}

#[test]
fn a_value_of_the_wrong_type_in_sqlite_gives_way_to_one_of_the_right_type() {
    let server = Server::on(Database::file(), &[]);
    let (bystanders, [mut host, _guest]) = (battle(&server, 0), battle(&server, 0));
    let (account, code) = (host.account, host.code());
    server.database.run(&format!(
        "UPDATE accounts SET avatar = 'cat', nickname = CAST(x'41ff6e' AS TEXT) WHERE id = {account}"
    ));
    spoil_room(&server, &code, "CAST(room AS BLOB)");
    let welcome = Player::signed_in(&server, &host.token).heard[0]["welcome"].take();
    assert_eq!(json!([welcome["nickname"], welcome["avatar"]]), json!(["A\u{fffd}n", 0]));
    assert_eq!(host.fire("A10")["turn"], 1);
    assert_eq!(set_aside(&server, "accounts.avatar", account), "cat");
    assert_eq!(set_aside(&server, "accounts.nickname", account), r"A\xffn");
    assert!(set_aside(&server, "rooms.room", code).contains("C1:up"));
    assert_undisturbed(&server, bystanders);
}

#[test]
fn a_copy_keeps_what_is_damaged_and_warns_of_it() {
    let mut server = Server::on(Database::file(), &[]);
    let mut players = battle(&server, 0);
    win(&mut players);
    let (account, code) = (players[0].account, players[0].code());
    let id = players[0].catch_up()["match"].clone();
    server.kill();
    assert_eq!(warnings(&server.database, &Database::new()), "");

    server.database.run(&format!(
        "UPDATE rooms SET room = '{{}}'; UPDATE matches SET room = CAST(x'7b00ff' AS TEXT); \
         UPDATE accounts SET career = '{{}}', avatar = 'cat' WHERE id = {account}"
    ));
    let (moved, backup) = (Database::new(), Database::file());
    for said in [warnings(&server.database, &moved), warnings(&moved, &backup)] {
        for (place, key) in [
            ("rooms.room", code.clone()),
            ("matches.room", id.to_string()),
            ("accounts.career", account.to_string()),
            ("accounts.avatar", account.to_string()),
        ] {
            assert!(said.contains(&format!("place=\"{place}\" key=\"{key}\"")), "{said}");
        }
    }
    let restored = Server::on(backup, &[]);
    assert_eq!(set_aside(&restored, "rooms.room", code), "{}");
    assert_eq!(Player::signed_in(&restored, &players[1].token).profile()["matches"], 1);
}
