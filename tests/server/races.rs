//! Of requests that cross, one counts.

use std::sync::Barrier;
use std::thread::{scope, sleep};
use std::time::Duration;

use crate::support::raw::{aim, attack, join};
use crate::support::{Player, Server, battle};

/// All send at the same moment. Returns the codes of those who were refused.
fn at_once(
    players: &mut [Player],
    message: impl Fn(usize) -> serde_json::Value + Sync,
) -> Vec<String> {
    let (barrier, message) = (&Barrier::new(players.len()), &message);
    scope(|scope| {
        let asking = players.iter_mut().enumerate().map(|(index, player)| {
            scope.spawn(move || {
                barrier.wait();
                player.ask(message(index))["code"].as_str().map(str::to_owned)
            })
        });
        Vec::from_iter(asking).into_iter().filter_map(|it| it.join().unwrap()).collect()
    })
}

#[test]
fn of_fifty_who_join_one_seat_at_once_one_gets_it() {
    let server = Server::spread();
    let mut host = Player::guest(&server, "Host");
    let code = host.create(false, false, 0);
    let mut crowd =
        Vec::from_iter((0..50).map(|it| Player::guest(&server, &format!("Guest {it}"))));
    assert_eq!(at_once(&mut crowd, |_| join(&code)), ["ROOM_FULL"; 49]);
    let seated = Vec::from_iter(crowd.iter_mut().map(Player::catch_up).filter(|it| !it.is_null()));
    assert_eq!(seated, [serde_json::json!(seated[0])]);
    assert_eq!(seated[0]["players"], host.catch_up()["players"]);
}

#[test]
fn of_ten_tabs_that_fire_at_once_one_does() {
    let server = Server::spread();
    let [host, mut guest] = battle(&server, 0);
    let mut tabs = [(); 10].map(|()| Player::signed_in(&server, &host.token));
    assert_eq!(at_once(&mut tabs, |row| attack(&format!("A{}", row + 1))), ["NOT_YOUR_TURN"; 9]);
    guest.catch_up();
    assert_eq!(guest.cells().len(), 1);
}

#[test]
fn of_a_shot_and_its_deadline_one_counts() {
    let server = &Server::spread();
    let race = |lead: i64| {
        let [mut host, mut guest] = battle(server, 5);
        host.ok(aim("A9"));
        let left = Player::signed_in(server, &host.token).state["time_left_ms"].as_i64().unwrap();
        sleep(Duration::from_millis((left - lead).max(0) as u64));
        let is_in_time = host.ask(attack("A10"))["type"] == "OK";
        guest.catch_up();
        assert_eq!(guest.cells(), [if is_in_time { "A10" } else { "A9" }]);
        assert_eq!(
            (guest.state["shots"][0]["timed_out"] == true, &guest.state["turn"]),
            (!is_in_time, &1.into())
        );
        is_in_time
    };
    // The deadlines are looked at every 100 ms. The first and the last are clear of any doubt.
    let leads = [3000].into_iter().chain((-15..=5).map(|it| it * 10)).chain([-1500]);
    let outcomes = scope(|scope| {
        let races = Vec::from_iter(leads.map(|lead| scope.spawn(move || race(lead))));
        Vec::from_iter(races.into_iter().map(|it| it.join().unwrap()))
    });
    assert!(outcomes.contains(&true) && outcomes.contains(&false), "{outcomes:?}");
}
