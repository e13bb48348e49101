//! A long queue, and people who join it and delete their accounts while the matches are played.

use std::thread::sleep;
use std::time::Duration;

use crate::raw::{Player, plain};
use crate::server::Server;

const WAITING: usize = 2000;

/// Their ratings are so far apart that nobody is paired.
pub fn gather(server: &Server) -> Vec<Player> {
    let mut crowd = Vec::from_iter((0..WAITING).map(|_| Player::guest(server, "Waiting")));
    server.database.run("UPDATE accounts SET rating = id / 1000 WHERE nickname = 'Waiting'");
    crowd.iter_mut().for_each(|player| _ = player.ok(plain("JOIN_QUEUE")));
    assert_eq!(server.database.numbers("SELECT account FROM queue").len(), WAITING);
    crowd
}

/// For about a second, one more joins the queue and leaves it ten times. Then he deletes his account.
pub fn come_and_go(server: &Server) {
    let mut visitor = Player::guest(server, "Visitor");
    for _ in 0..10 {
        visitor.ok(plain("JOIN_QUEUE"));
        visitor.ok(plain("LEAVE_QUEUE"));
        sleep(Duration::from_millis(100));
    }
    visitor.ok(plain("DELETE_ACCOUNT"));
}
