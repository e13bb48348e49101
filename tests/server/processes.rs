//! On PostgreSQL the room is the unit of locking and of news.

use serde_json::json;
use sqlx::postgres::PgListener;

use crate::support::raw::{about, aim, attack, chat, plain, quick_battle, watch, win};
use crate::support::{Player, Server, battle, eventually};

fn on_postgres() -> Server {
    let server = Server::start();
    assert!(server.database.is_postgres(), "TEST_POSTGRES is not set");
    server
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres-test"]
fn a_held_room_with_a_crowd_waiting_for_it_delays_no_match_in_another() {
    let server = on_postgres().with_twin();
    let [host, mut guest] = battle(&server, 0);
    // There are more of them than connections to the database.
    let mut tabs = [(); 40].map(|()| Player::signed_in(&server, &host.token));
    let mut others = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    server.database.settle_ratings();
    quick_battle(&mut others);

    // This is all that a transaction holds as it ends a rated match between two such players.
    let outsider = server.database.hold_by(&format!(
        "BEGIN; SELECT 1 FROM rooms WHERE code = '{}' FOR UPDATE; SELECT pg_advisory_xact_lock({host}); \
         UPDATE accounts SET avatar = 1 WHERE id = {host}; INSERT INTO rating_steps VALUES (1500, -1)",
        host.code(),
        host = host.account
    ));
    let shots = tabs.each_mut().map(|tab| tab.send(attack("A10")));
    win(&mut others);
    assert_eq!(others[1].catch_up()["rating_changes"], json!([26, -26]));
    Player::guest(&server, "Eve").create(true, false, 0);

    drop(outsider);
    let answers = tabs.iter_mut().zip(shots).map(|(tab, id)| tab.next(|it| it["id"] == id));
    assert_eq!(answers.filter(|it| it["type"] == "OK").count(), 1);
    guest.catch_up();
    assert_eq!(guest.cells(), ["A10"]);
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres-test"]
fn a_process_is_sent_only_the_news_of_rooms_in_which_it_has_someone() {
    let server = on_postgres();
    let first = server.database.numbers("SELECT id FROM processes")[0];
    let other = server.beside();
    let id = server.database.numbers(&format!("SELECT id FROM processes WHERE id <> {first}"))[0];
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let _entered = runtime.enter();
    let mut listener = runtime.block_on(PgListener::connect(&server.database.url)).unwrap();
    runtime.block_on(listener.listen(&format!("planes_{id}"))).unwrap();

    let [mut unwatched, mut watched] = [(); 2].map(|()| battle(&server, 0));
    let mut spectator = Player::guest(&other, "Eve");
    spectator.ok(watch(&watched[0].code()));
    for players in [&mut unwatched, &mut watched] {
        players[0].ok(aim("E5"));
        players[0].ok(chat("hello"));
        win(players);
    }
    let mut sent = String::new();
    while !sent.contains(r#""wins":[1,0]"#) {
        sent += runtime.block_on(listener.recv()).unwrap().payload();
    }
    let names = |players: &[Player; 2]| sent.contains(&format!(r#""{}""#, players[0].code()));
    assert!(names(&watched) && sent.contains("Aim") && !names(&unwatched), "{sent}");
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres-test"]
fn news_that_is_too_long_for_one_notification_arrives_whole() {
    let server = on_postgres().with_twin();
    let [mut host, guest] = battle(&server, 0);
    let mut tabs = [(); 70].map(|()| Player::signed_in(&server, &guest.token));
    let line = "👩🏻‍❤️‍💋‍👨🏼".repeat(100);
    host.ok(chat(&line));
    host.fire("A10");
    for tab in &mut tabs {
        assert_eq!(tab.next_of("CHAT")["text"], line);
        assert_eq!(tab.next_of("GAME_STATE_SYNC")["shots"][0]["cell"], "A10");
    }
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres-test"]
fn what_a_process_has_committed_and_not_told_before_its_death_is_found_out() {
    let server = on_postgres();
    let mut dying = server.beside();
    let [[mut host, _guest], [mut lost, _rival]] = [(); 2].map(|()| battle(&server, 0));
    server.database.run(&format!(
        r#"UPDATE rooms SET room = REPLACE(REPLACE(room, '"shots":[]', '"shots":["A10"]'), '"revision":', '"revision":1');
           DELETE FROM rooms WHERE code = '{}'"#,
        lost.code()
    ));
    dying.kill();
    assert_eq!(host.until(|it| it["turn"] == 1)["shots"][0]["cell"], "A10");
    assert_eq!(lost.last_words(), "UNAVAILABLE");
    eventually("it is forgotten", || {
        (server.database.numbers("SELECT id FROM processes").len() == 1).then_some(())
    });
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres-test"]
fn whoever_waits_for_a_held_account_holds_up_neither_his_room_nor_the_queue() {
    let server = on_postgres();
    let [mut held, mut partner] = ["Held", "Partner"].map(|name| Player::guest(&server, name));
    let mut others = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    held.ok(plain("JOIN_QUEUE"));
    let outsider = server.database.hold_by(&format!("SELECT pg_advisory_lock({})", held.account));
    partner.ok(plain("JOIN_QUEUE"));

    quick_battle(&mut others);
    let mut tab = Player::signed_in(&server, &others[1].token);
    let block = tab.send(about("BLOCK", &held));
    win(&mut others);
    drop(outsider);
    assert_eq!(tab.next(|it| it["id"] == block)["type"], "OK");
    assert_eq!(partner.until(|it| it["status"] == "WAITING")["code"], held.catch_up()["code"]);
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/postgres-test"]
fn connections_to_the_database_that_are_cut_while_idle_close_no_room() {
    let server = on_postgres();
    let mut players = battle(&server, 0);
    // Only the writers end with these statements.
    let cut = "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE datname = current_database() \
               AND state = 'idle' AND (query = 'COMMIT' OR query LIKE 'UPDATE clock%') \
               AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')";
    let stored = || server.database.numbers("SELECT at FROM clock");
    let await_clock = || {
        let before = stored();
        eventually("the clock is saved", || (stored() > before).then_some(()));
    };
    await_clock();
    assert!(server.database.numbers(cut)[0] > 0);
    await_clock();
    win(&mut players);
    assert!(!server.log().contains("the database has failed"));
}
