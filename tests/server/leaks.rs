//! Rooms come and go, and leave nothing behind.

use std::collections::BTreeSet;

use crate::support::raw::{join, plain};
use crate::support::{Player, Server, eventually, server};

/// So many that none comes near its own limit of messages.
const HOSTS: usize = 50;

/// Each host makes and leaves so many rooms on one connection. Returns their codes.
fn churn(server: &Server, tokens: &[String], rooms: usize) -> Vec<String> {
    let host = |token| {
        let mut player = Player::signed_in(server, token);
        let room = |_| {
            let code = player.create(false, true, 30);
            player.ok(plain("LEAVE_ROOM"));
            code
        };
        Vec::from_iter((0..rooms).map(room))
    };
    std::thread::scope(|scope| {
        let hosts = Vec::from_iter(tokens.iter().map(|token| scope.spawn(move || host(token))));
        hosts.into_iter().flat_map(|it| it.join().unwrap()).collect()
    })
}

#[test]
fn after_ten_thousand_rooms_memory_is_level_and_their_codes_are_free() {
    let server = Server::start();
    let tokens = Vec::from_iter((0..HOSTS).map(|_| Player::guest(&server, "Host").token));
    let (mut codes, mut memory) = (Vec::new(), Vec::<u64>::new());
    for _ in 0..10 {
        codes.extend(churn(&server, &tokens, 1000 / HOSTS));
        memory.extend(cfg!(target_os = "linux").then(|| server::memory(server.pid(), "RssAnon")));
    }
    println!("KB after each thousand: {memory:?}");
    // This would fail on a leak of 100 bytes a room.
    memory.get(9).inspect(|&&last| assert!(last < memory[3] + 600, "{memory:?}"));

    eventually("all have gone", || (server.metric("planes_connections") == 0.0).then_some(()));
    assert_eq!((codes.len(), server.metric("planes_rooms")), (10_000, 0.0));
    // By chance about 55 codes come twice, which they can only do if they were free again.
    assert!(BTreeSet::from_iter(&codes).len() < 9990);
    let mut player = Player::signed_in(&server, &tokens[0]);
    codes
        .iter()
        .step_by(200)
        .for_each(|code| assert_eq!(player.refused(join(code)), "NO_SUCH_ROOM"));
}
