//! The program's flags, its HTTP paths, and its database's file.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};
use sqlx::{Connection, Executor, SqliteConnection};

use crate::support::server::program;
use crate::support::{Player, Server};

fn refusal(flags: &[&str]) -> String {
    let output = program().args(flags).env("PLANES_LISTEN", "127.0.0.1:0").output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_guest_is_made_and_known_by_his_token() {
    let server = Server::start();
    let post =
        |body: &str| server.http("POST /api/guest", &["Content-Type: application/json"], body);
    let guest = post(r#"{"nickname": " 小鱼儿 "}"#).json();
    let me =
        |token: &str| server.http("GET /api/me", &[&format!("Authorization: bearer {token}")], "");
    let expected =
        json!({ "id": guest["id"], "nickname": "小鱼儿", "rating": 1500, "matches": 0, "wins": 0 });
    assert_eq!(me(guest["token"].as_str().unwrap()).json(), expected);
    assert_eq!(
        [me("guess").refusal(), server.get("/api/me").refusal()],
        [(); 2].map(|()| (401, "BAD_TOKEN".into()))
    );

    let huge = json!({ "nickname": "x".repeat(5000) }).to_string();
    for (body, status, code) in [
        ("nickname=Ann", 400, "BAD_JSON"),
        ("{}", 400, "BAD_FIELD"),
        (r#"{"nickname":" "}"#, 400, "BAD_NICKNAME"),
        (r#"{"nickname":"一二三四五六七八九十一二三"}"#, 400, "BAD_NICKNAME"),
        (&huge, 413, "TOO_LARGE"),
    ] {
        assert_eq!(post(body).refusal(), (status, code.into()));
    }
    assert_eq!((server.get("/health").status, server.metric("planes_guests_total")), (200, 1.0));
    assert_eq!(server.metric(r#"planes_refusals_total{code="BAD_NICKNAME"}"#), 2.0);
    assert_eq!([server.get("/").status, server.get("/ws").status], [404, 400]);
}

#[test]
fn the_page_is_served_beside_the_api_and_nothing_outside_its_folder() {
    let site = tempfile::tempdir().unwrap();
    fs::create_dir(site.path().join("web")).unwrap();
    for (name, content) in
        [("web/index.html", "the page"), ("web/a.wasm", &"w".repeat(900)), ("secret", "no")]
    {
        fs::write(site.path().join(name), content).unwrap();
    }
    let server = Server::with(&["--web", site.path().join("web").to_str().unwrap()]);
    assert_eq!(server.get("/?game=planes&room=482913").body, "the page");
    let head = server.http("GET /a.wasm", &["Accept-Encoding: gzip"], "").head;
    assert!(head.contains("application/wasm") && head.contains("content-encoding: gzip"), "{head}");
    assert_eq!(["/../secret", "/%2e%2e/secret"].map(|path| server.get(path).status), [404; 2]);
    assert_eq!(Player::guest(&server, "Ann").heard[0]["welcome"]["page"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_flags_it_makes_its_database_in_the_users_data_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut command = program();
    command.env("XDG_DATA_HOME", home.path()).env("PLANES_LISTEN", "127.0.0.1:0");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    let (line, path) = (
        serde_json::from_str::<Value>(&line.unwrap().unwrap()).unwrap(),
        home.path().join("hex-chase/planes.db"),
    );
    assert!(
        path.is_file() && line["database"] == path.to_str().unwrap() && line["level"] == "INFO",
        "{line}"
    );
}

#[tokio::test]
async fn what_it_cannot_start_with_is_named_and_left_as_it_is() {
    let mut server = Server::start();
    let url = |name: &str| format!("sqlite://{}", server.folder.path().join(name).display());
    let (own, notes, lost, taken) =
        (url("planes.db"), url("notes.txt"), url("no/such.db"), server.address.to_string());
    fs::write(server.folder.path().join("notes.txt"), "my notes").unwrap();
    for (flags, cause) in [
        (&["--database", &own][..], "another server is using it"),
        (&["--database", &notes], "not a database"),
        (&["--database", &lost], "No such file or directory"),
        (&["--database", "postgres://ann:hunter2@localhost/planes"], "must be as sqlite://"),
        (&["--database", &own, "--listen", &taken], "cannot listen on"),
        (&["--web", "/nowhere"], "has no index.html"),
        (&["--exempt", "10.0.0.0/99"], "192.168.0.0/16"),
    ] {
        let said = refusal(flags);
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    assert_eq!(fs::read_to_string(server.folder.path().join("notes.txt")).unwrap(), "my notes");

    server.kill();
    let mut database = SqliteConnection::connect(&own).await.unwrap();
    database.execute("UPDATE _sqlx_migrations SET version = 99").await.unwrap();
    database.close().await.unwrap();
    assert!(refusal(&["--database", &own]).contains("version 99, which a newer server has made"));
}
