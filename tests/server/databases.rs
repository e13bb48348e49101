//! Databases of earlier versions, backups, and moves.

use std::collections::BTreeSet;

use serde_json::json;

use crate::support::raw::{about, attack, chat, plain, quick_battle, win};
use crate::support::server::run;
use crate::support::{Database, Player, Server, battle, misses};

/// Those of `tests/data/server-1.db`: two players with a match behind them and one in hand, and a spectator.
const TOKENS: [&str; 3] = [
    "53a44113fcedf90e912d348ce5ab11db32043d2f4821e05dd503179937d9c616",
    "9928e75ab895d6044fdaf3eee45c1e6c3ce7f66ce446315c30601fc6f7d87b4e",
    "3144a86745f0793b9972d2c24987deba8d7753835c9cf14861767f732a982c4b",
];

/// Those of `tests/data/server-2.db`: two friends with a rated match behind them and a battle in hand.
const FRIENDS: [&str; 2] = [
    "934783d91de1b3c523a2bd70f8e8d99156cfa504041fbe085bec2c30545f08b9",
    "d7fb79998d92c1bf715fbfff632ddc43ea42fa2ef0fb24a560a809903309a22e",
];

fn of_version(version: u32) -> Database {
    let (database, file) = (Database::file(), format!("tests/data/server-{version}.db"));
    std::fs::copy(file, database.folder.path().join("planes.db")).unwrap();
    database
}

fn assert_whole(server: &Server) {
    let [mut host, mut guest, mut spectator] = TOKENS.map(|token| Player::signed_in(server, token));
    let figures = |player: &mut Player| {
        let profile = player.profile();
        assert_eq!(profile["friend_code"].as_str().unwrap().len(), 9);
        json!(["nickname", "rating", "matches", "wins", "experience"].map(|it| &profile[it]))
    };
    assert_eq!(figures(&mut host), json!(["小鱼儿", 1500, 1, 1, 75]));
    assert_eq!(
        [figures(&mut guest), figures(&mut spectator)],
        [json!(["Zoë", 1500, 1, 0, 5]), json!(["Eve", 1500, 0, 0, 0])]
    );
    assert_eq!(
        host.ok(json!({ "type": "REVIEW", "number": 1 }))["state"]["shots"]
            .as_array()
            .unwrap()
            .len(),
        5
    );
    assert_eq!(
        (host.code(), &host.heard[0]["welcome"]["chat"][0]["text"]),
        ("133545".into(), &json!("再来！"))
    );

    guest.ok(json!({ "type": "ATTACK_POSITION", "cell": "H1", "id": "last shot" }));
    host.fire("A10");
    assert_eq!(host.cells(), ["H1", "A10"]);
    host.ok(plain("RESIGN"));
    assert_eq!(figures(&mut guest), json!(["Zoë", 1500, 2, 1, 70]));
}

#[test]
fn a_database_of_version_1_opens_whole() {
    assert_whole(&Server::on(of_version(1), &[]));
}

#[test]
fn a_database_of_version_2_opens_whole_and_loses_the_traces_of_a_deleted_account() {
    let (old, moved) = (of_version(2), Database::new());
    assert!(old.files_hold("Forgotten") && old.files_hold("Main Street"));
    run(&["copy", &old.url, &moved.url]).unwrap();
    for database in [old, moved] {
        let server = Server::on(database, &[]);
        assert!(
            !server.database.files_hold("Forgotten") && !server.database.files_hold("Main Street")
        );
        let [mut host, mut guest] = FRIENDS.map(|token| Player::signed_in(&server, token));
        let profile = host.profile();
        assert_eq!(
            json!(
                ["nickname", "rating", "provisional", "experience", "friend_code"]
                    .map(|it| &profile[it])
            ),
            json!(["小鱼儿", 1662, true, 75, "167145981"])
        );
        let rankings = server.get("/api/rankings").json();
        assert_eq!(json!([rankings["players"], profile["place"]]), json!([[], null]));
        assert_eq!(server.database.numbers("SELECT rating FROM ratings"), [0; 0]);
        assert!(host.ok(plain("LAST_MATCH"))["state"]["ended"].as_u64() > Some(1_700_000_000));
        assert_eq!(host.ok(plain("FRIENDS"))["friends"][0]["nickname"], "Zoë");
        assert_eq!(host.ok(plain("MATCHES"))["history"]["matches"][0]["rating_change"], 162);
        assert_eq!(host.heard[0]["welcome"]["chat"][0]["text"], "再来！");
        assert!(server.command(&["reports"]).unwrap().contains("(Zoë, good): name"));
        guest.fire("J10");
        assert_eq!(guest.cells(), ["A10", "J10"]);
        assert_eq!(server.database.numbers("SELECT COUNT(*) FROM damaged"), [0]);
    }
}

/// On PostgreSQL, this is the move from SQLite.
#[test]
fn one_command_moves_a_database_and_leaves_the_old_one_as_it_is() {
    let (old, new) = (of_version(1), Database::new());
    assert!(run(&["copy", &old.url, &new.url]).unwrap().contains("3 accounts"));
    assert!(
        std::fs::read(old.folder.path().join("planes.db")).unwrap()
            == std::fs::read("tests/data/server-1.db").unwrap()
    );
    assert!(run(&["copy", &old.url, &new.url]).unwrap_err().contains("it has accounts already"));
    assert_whole(&Server::on(new, &[]));
    assert!(
        run(&["copy", &old.url, &Server::start().database.url])
            .unwrap_err()
            .contains("server is using it")
    );
}

#[test]
fn a_backup_of_a_running_server_is_restored_with_every_row() {
    let (server, backup, restored) = (Server::spread(), Database::file(), Database::new());
    let mut players = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    server.database.settle_ratings();
    quick_battle(&mut players);
    win(&mut players);
    let [ann, ben] = &mut players;
    for request in [
        about("ASK_FRIEND", ben),
        chat("好局"),
        json!({ "type": "REPORT", "account": ben.account, "about": "name" }),
    ] {
        ann.ok(request);
    }
    server
        .database
        .run(&format!("INSERT INTO flags VALUES ({0}, {0}, 'quick', 1, 0)", ann.account));
    // More rows than go in one statement.
    server.database.run(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200) \
         INSERT INTO accounts (id, nickname, created_utc) SELECT i, 'P', 0 FROM n",
    );
    let mut others = battle(&server, 0);
    others[0].ok(attack(&misses(0)[0]));

    run(&["copy", &server.database.url, &backup.url]).unwrap();
    run(&["copy", &backup.url, &restored.url]).unwrap();
    let lasting = |database: &Database| {
        let is_passing = |line: &&str| {
            // The counts of ratings are made afresh, and the rankings below show that they are right.
            ["clock:", "connections:", "news:", "processes:", "said:", "rating"]
                .iter()
                .any(|it| line.starts_with(it))
        };
        BTreeSet::from_iter(database.dump().lines().filter(|it| !is_passing(it)).map(str::to_owned))
    };
    assert_eq!(lasting(&restored), lasting(&server.database));
    let files = std::fs::read_dir(backup.folder.path()).unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(Vec::from_iter(files), ["planes.db"]);

    let again = Server::on(restored, &[]);
    assert!(again.get("/api/rankings").json()["players"][1].is_object());
    assert_eq!(again.get("/api/rankings").body, server.get("/api/rankings").body);
    assert_eq!(Player::signed_in(&again, &others[1].token).fire("J10")["turn"], 0);
}
