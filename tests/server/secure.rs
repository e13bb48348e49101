//! The desktop over TLS, through a stand-in for the proxy that an operator would have.

use std::net::SocketAddr;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use crate::support::raw::{aim, place};
use crate::support::tls::Certificate;
use crate::support::{Device, LAYOUTS, Player, Server, eventually};

/// Returns the address to give the game, and the certificate that it would have to trust.
fn terminator(server: SocketAddr) -> (String, String) {
    let certificate = Certificate::new();
    (format!("https://localhost:{}/", certificate.before(server).port()), certificate.0.cert.pem())
}

#[test]
fn a_certificate_that_is_not_trusted_is_named_and_nothing_is_sent() {
    let server = Server::start();
    let mut device =
        Device::following(&terminator(server.address).0, "Ann", "?game=planes&lang=en");
    device.choose("Online");
    device.hears("certificate is not trusted");
    assert_eq!(server.metric("planes_messages_total"), 0.0);
}

struct Window(Child);

impl Drop for Window {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn run(program: &str, args: &[&str]) -> Vec<u8> {
    let output = Command::new(program).args(args).output().unwrap();
    assert!(output.status.success(), "{program} {args:?}: {output:?}");
    output.stdout
}

#[test]
#[ignore = "needs a display: run .ci/window-test"]
fn the_real_window_plays_over_tls_and_shows_news_with_no_input() {
    let (server, home) = (Server::start(), tempfile::tempdir().unwrap());
    let (address, certificate) = terminator(server.address);
    std::fs::write(home.path().join("trusted.pem"), certificate).unwrap();
    let mut host = Player::guest(&server, "Ann");
    let code = host.create(true, false, 0);
    host.ok(place(LAYOUTS[0]));

    let mut game = Command::new(env!("CARGO_BIN_EXE_hex-chase"));
    game.args(["--game", "planes", "--server", &address]).env("XDG_CONFIG_HOME", home.path());
    game.env("SSL_CERT_FILE", home.path().join("trusted.pem"))
        .env("ALSA_CONFIG_PATH", home.path().join("none"));
    let _window = Window(game.spawn().unwrap());
    let id = run(
        "timeout",
        &["30", "xdotool", "search", "--sync", "--onlyvisible", "--class", "hex-chase"],
    );
    let id = str::from_utf8(&id).unwrap().trim();
    run("xdotool", &["windowfocus", "--sync", id]);
    let picture = || run("import", &["-window", id, "-depth", "8", "rgb:-"]);
    // Waits until the screen has come to rest, as a player would, and presses keys.
    let press = |keys: &[&str]| {
        let mut last = Vec::new();
        eventually("the screen rests", || {
            sleep(Duration::from_millis(1000));
            (std::mem::replace(&mut last, picture()) == last).then_some(())
        });
        keys.iter().for_each(|key| _ = run("xdotool", &["key", key]));
        last
    };
    press(&["o"]);
    press(&[]);
    run("xdotool", &["type", &code]);
    run("xdotool", &["key", "Return"]);
    host.until(|state| state["players"][1]["connected"] == true);
    // The time for placing counts down, so this screen never rests.
    sleep(Duration::from_secs(2));
    run("xdotool", &["key", "n", "Return"]);
    host.until(|state| state["status"] == "IN_GAME");

    let before = press(&[]);
    host.ok(aim("E5"));
    eventually("the aim shows", || (picture() != before).then_some(()));
    host.fire("A1");
    press(&["c", "1", "Return"]);
    assert_eq!(host.until(|state| state["shots"][1].is_object())["shots"][1]["plane"], "C1:up");
}
