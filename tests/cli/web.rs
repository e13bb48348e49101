//! What `tools web` refuses before it builds anything. `tests/web` covers what it builds.

use std::fs;
use std::net::TcpListener;

use assert_cmd::Command;
use tempfile::{TempDir, tempdir};

use crate::{refuses, tools};

/// The command on a computer with no toolchain, or only the given programs.
fn bare(home: &TempDir, args: &[&str]) -> Command {
    let mut command = tools(&["web"]);
    command.args(args).arg("--out").arg(home.path().join("site"));
    command.env("PATH", home.path()).env("XDG_CACHE_HOME", home.path());
    command
}

#[test]
fn a_strangers_files_are_never_overwritten() {
    for name in ["index.html", "sw.js", "manifest.webmanifest"] {
        let home = tempdir().unwrap();
        let site = home.path().join("site");
        fs::create_dir(&site).unwrap();
        fs::write(site.join(name), "mine").unwrap();
        refuses(&mut bare(&home, &[]), &format!("{name} that this command did not make"));
        assert_eq!(fs::read_to_string(site.join(name)).unwrap(), "mine");
        assert_eq!(fs::read_dir(&site).unwrap().count(), 1);
    }
    let home = tempdir().unwrap();
    fs::write(home.path().join("site"), "mine").unwrap();
    refuses(&mut bare(&home, &[]), "it is not a folder");
}

#[test]
fn a_bad_or_busy_port_is_refused_at_once() {
    let (home, busy) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = busy.local_addr().unwrap().port().to_string();
    refuses(
        &mut bare(&home, &["--serve", "--port", &port]),
        &format!("cannot serve on port {port}"),
    );
    refuses(&mut bare(&home, &["--serve", "--port", "65536"]), "65535");
    refuses(&mut bare(&home, &["--port", "8000"]), "--serve");
}

#[test]
fn so_are_a_bad_address_a_bad_pack_and_a_zip_that_cannot_be_written() {
    let home = tempdir().unwrap();
    refuses(&mut bare(&home, &["--url", "ftp://example.org"]), "must begin with https://");
    refuses(&mut bare(&home, &["--server", "ftp://example.org"]), "not a web address");
    let mixed = ["--url", "example.org", "--server", "http://example.org"];
    refuses(&mut bare(&home, &mixed), "only a --server on https://");
    refuses(
        bare(&home, &["--pack", "-"]).write_stdin("Week 3\nm1sxb5323q88"),
        "line 2: the map code",
    );
    refuses(&mut bare(&home, &["--zip", "no/such/site.zip"]), "cannot write no/such/site.zip");
}

#[cfg(unix)]
#[test]
fn it_tries_rustup_then_micromamba_and_then_says_what_to_install() {
    let home = tempdir().unwrap();
    let advice = "then run: rustup target add wasm32-unknown-unknown";
    refuses(&mut bare(&home, &[]), advice);

    // Installers that print their arguments, and install nothing.
    for name in ["rustup", "micromamba"] {
        std::os::unix::fs::symlink("/bin/echo", home.path().join(name)).unwrap();
    }
    let said = refuses(&mut bare(&home, &[]), advice);
    let places = ["\ntarget add wasm32-unknown-unknown", "\ncreate ", "rust-std-wasm32", advice];
    assert!(places.map(|words| said.find(words).expect(words)).is_sorted(), "{said}");
}
