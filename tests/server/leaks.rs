//! Rooms come and go, and leave nothing behind.

use std::collections::BTreeSet;

use crate::support::raw::{aim, chat, join, place, plain, watch};
use crate::support::{LAYOUTS, Player, Server, eventually, server};

/// So many that none comes near its own limit of messages.
const HOSTS: usize = 25;

/// Each host makes and leaves so many rooms. One in ten sees a battle, with a spectator, aims and chat.
/// Returns their codes.
fn churn(server: &Server, tokens: &[[String; 3]], rooms: usize) -> Vec<String> {
    let host = |tokens: &[String; 3]| {
        let [mut host, mut guest, mut spectator] =
            tokens.each_ref().map(|it| Player::signed_in(server, it));
        let room = |number| {
            let code = host.create(false, true, 30);
            if number % 10 == 0 {
                spectator.ok(watch(&code));
                for request in [join(&code), place(LAYOUTS[1]), chat("hi")] {
                    guest.ok(request);
                }
                host.ok(place(LAYOUTS[0]));
                host.ok(aim("E5"));
                guest.ok(plain("LEAVE_ROOM"));
            }
            host.ok(plain("LEAVE_ROOM"));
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
    let tokens =
        Vec::from_iter((0..HOSTS).map(|_| [(); 3].map(|()| Player::guest(&server, "Ann").token)));
    let (mut codes, mut memory) = (Vec::new(), Vec::<u64>::new());
    for _ in 0..10 {
        codes.extend(churn(&server, &tokens, 1000 / HOSTS));
        memory.extend(cfg!(target_os = "linux").then(|| server::memory(server.pid(), "RssAnon")));
    }
    println!("KB after each thousand: {memory:?}");
    // This would fail on a leak of 100 bytes a room.
    memory.get(9).inspect(|&&last| assert!(last < memory[3] + 600, "{memory:?}"));

    eventually("all have gone", || (server.metric("planes_remembered") == 0.0).then_some(()));
    assert_eq!((codes.len(), server.metric("planes_rooms")), (10_000, 0.0));
    // By chance about 55 codes come twice, which they can only do if they were free again.
    assert!(BTreeSet::from_iter(&codes).len() < 9990);
    let mut player = Player::signed_in(&server, &tokens[0][0]);
    codes
        .iter()
        .step_by(200)
        .for_each(|code| assert_eq!(player.refused(join(code)), "NO_SUCH_ROOM"));
}
