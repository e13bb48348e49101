//! The limits that count by address, and who is believed about an address or an origin.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::raw::{handshake, join, plain};
use crate::support::{Player, Server, eventually};

const GUEST: &str = r#"{"nickname":"Ann"}"#;

#[test]
fn an_address_has_32_connections_60_guests_and_60_wrong_codes() {
    let server = Server::with(&[]);
    let mut host = Player::guest(&server, "Ann");
    let code = host.create(true, false, 0);
    let mut guesser = Player::guest(&server, "Eve");
    let mut tabs = Vec::from_iter((2..32).map(|_| Player::signed_in(&server, &host.token)));
    assert_eq!(handshake(server.address, &[]).unwrap_err(), (429, "TOO_MANY_CONNECTIONS".into()));
    assert_eq!(server.get("/ws").refusal(), (429, "TOO_MANY_CONNECTIONS".into()));
    tabs.pop();
    eventually("a place is free", || handshake(server.address, &[]).ok());

    (0..60).for_each(|it| assert_eq!(guesser.refused(join(&format!("{it:06}"))), "NO_SUCH_ROOM"));
    assert_eq!(guesser.refused(join(&code)), "TOO_MANY_WRONG_CODES");
    (2..60).for_each(|_| assert_eq!(server.http("POST /api/guest", &[], GUEST).status, 200));
    assert_eq!(
        server.http("POST /api/guest", &[], GUEST).refusal(),
        (429, "TOO_MANY_GUESTS".into())
    );
}

#[test]
fn a_forwarded_address_counts_only_behind_a_named_proxy() {
    let guest = |server: &Server, forwarded: &str| {
        server.http("POST /api/guest", &[&format!("X-Forwarded-For: {forwarded}")], GUEST).status
    };
    let flags = ["--guests", "1", "--block", "192.0.2.66", "--exempt", "198.51.100.0/24"];
    let direct = Server::with(&flags);
    assert_eq!(["192.0.2.66", "198.51.100.1"].map(|it| guest(&direct, it)), [200, 429]);
    assert_eq!(direct.http("GET /metrics", &["X-Forwarded-For: 192.0.2.1"], "").status, 403);

    let behind = Server::with(&[&flags[..], &["--proxy", "127.0.0.1"]].concat());
    for (forwarded, status) in [
        ("192.0.2.1", 200),
        ("198.51.100.1, 192.0.2.1", 429),
        ("::ffff:192.0.2.1", 429),
        ("192.0.2.2:5000", 200),
        ("198.51.100.1", 200),
        ("198.51.100.1", 200),
        ("2001:db8::1", 200),
        ("2001:db8::2", 429),
        ("192.0.2.66", 403),
    ] {
        assert_eq!(guest(&behind, forwarded), status, "{forwarded}");
    }
    let blocked = handshake(behind.address, &[("x-forwarded-for", "192.0.2.66")]);
    assert_eq!(blocked.unwrap_err(), (403, "ADDRESS_BLOCKED".into()));
    let metrics =
        |from| behind.http("GET /metrics", &[&format!("X-Forwarded-For: {from}")], "").status;
    assert_eq!(["192.0.2.1", "198.51.100.1", "nonsense"].map(metrics), [403, 200, 403]);
}

#[test]
fn a_page_of_another_origin_is_refused_unless_a_flag_names_it() {
    let server = Server::with(&["--origin", "https://Example.org:443/chase/"]);
    let own = format!("http://{}", server.address);
    let from = |origin| handshake(server.address, &[("origin", origin)]).err();
    assert_eq!([from(&own), from("https://example.org")], [None, None]);
    for origin in
        ["https://example.com", "http://example.org", "https://example.org.example.com", "null"]
    {
        assert_eq!(from(origin), Some((403, "ORIGIN_REFUSED".into())));
        let response = server.http("POST /api/guest", &[&format!("Origin: {origin}")], GUEST);
        assert_eq!(response.refusal(), (403, "ORIGIN_REFUSED".into()));
    }
    let asking = ["Origin: https://example.org", "Access-Control-Request-Method: GET"];
    assert!(
        server
            .http("OPTIONS /api/me", &asking, "")
            .head
            .contains("access-control-allow-headers: authorization")
    );
}

#[test]
fn an_address_has_only_so_many_plain_connections_and_stored_changes() {
    let server = Server::with(&["--connections", "1", "--changes", "2"]);
    let mut player = Player::guest(&server, "Ann");
    player.create(true, false, 0);
    player.ok(plain("LEAVE_ROOM"));
    assert_eq!(player.refused(plain("CREATE_ROOM")), "TOO_MANY_CHANGES");

    let is_answered = |mut stream: &TcpStream| {
        _ = stream.write_all(b"GET /health HTTP/1.1\r\nHost: x\r\n\r\n");
        stream.read(&mut [0; 1000]).is_ok_and(|length| length > 0)
    };
    let streams = [(); 9].map(|()| TcpStream::connect(server.address).unwrap());
    assert_eq!(streams.iter().filter(|stream| is_answered(stream)).count(), 8);
    drop(streams);
    eventually("there is room again", || {
        is_answered(&TcpStream::connect(server.address).unwrap()).then_some(())
    });
}
