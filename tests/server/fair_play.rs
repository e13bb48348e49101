//! Flags, reports, and what the operator's commands do to a running server.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::support::raw::{attack, chat, pair, plain, quick_battle, rematch, win};
use crate::support::{Player, Server, battle, misses};

#[test]
fn shots_that_keep_coming_within_200_ms_are_flagged_and_ban_nobody() {
    let server = Server::spread();
    let (mut players, cells) = (battle(&server, 0), [0, 1].map(misses));
    for (turn, (first, second)) in cells[0].iter().zip(&cells[1]).enumerate().take(20) {
        players[0].ok(attack(first));
        // A person is quick now and then.
        if turn % 4 == 0 {
            sleep(Duration::from_millis(250));
        }
        players[1].ok(attack(second));
    }
    assert_eq!(server.command(&["flags"]).unwrap(), "There are no flags.\n");
    players[1].ok(plain("RESIGN"));
    let flags = server.command(&["flags"]).unwrap();
    assert!(
        flags.contains(&format!("{} (小鱼儿, good): pace", players[0].account))
            && flags.contains("of 20 shots came within 200 ms"),
        "{flags}"
    );
    assert!(!flags.contains("Zoë"));
    quick_battle(&mut players);
}

#[test]
fn a_pair_that_keeps_giving_each_other_wins_is_flagged() {
    let server = Server::spread();
    let mut players = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    for round in 0..5 {
        assert!(!server.command(&["flags"]).unwrap().contains("feeding"));
        // So that they are paired at once.
        server.database.run("UPDATE accounts SET rating = 1500");
        quick_battle(&mut players);
        if round % 2 == 0 {
            players[0].ok(attack("A10"));
            players[1].ok(attack("J10"));
            players[0].ok(plain("RESIGN"));
        } else {
            win(&mut players);
        }
    }
    let flags = server.command(&["flags"]).unwrap();
    assert!(
        players.iter().all(|it| flags.contains(&format!("feeding with {}", it.account))),
        "{flags}"
    );
    assert!(flags.contains("5 of their last 5 rated matches"));
}

#[test]
fn the_operator_reads_reports_and_can_rename_unrank_ban_and_pardon() {
    let server = Server::spread();
    let mut players = ["Ann", "Rude"].map(|name| Player::guest(&server, name));
    server.database.settle_ratings();
    quick_battle(&mut players);
    win(&mut players);
    players.sort_by_key(|it| it.heard[0]["welcome"]["nickname"] == "Rude");
    let (id, [ann, rude]) = (players[1].account, &mut players);
    let report =
        |about| json!({ "type": "REPORT", "account": id, "about": about, "text": "made up" });
    assert_eq!(ann.refused(report("chat")), "NOTHING_SAID");
    rude.ok(chat("你真笨\u{1b}[2J"));
    ann.ok(chat("please stop"));
    ["name", "chat", "chat"].into_iter().for_each(|about| _ = ann.ok(report(about)));
    let reports = server.command(&["reports"]).unwrap();
    assert!(
        reports.contains(&format!(
            "{id} (Rude, good): chat, reported by {}\n    你真笨 [2J\n",
            ann.account
        )),
        "{reports}"
    );
    assert!(reports.lines().count() == 4 && !reports.contains("made up"));

    let order =
        |words: &[&str]| server.command(&[&[words[0], &id.to_string()], &words[1..]].concat());
    assert_eq!(order(&["rename", "飞行员"]), Ok(format!("{id} (Rude) is renamed\n")));
    assert_eq!(rude.next_of("ACCOUNT")["nickname"], "飞行员");
    ann.until(|state| state["players"].to_string().contains("飞行员"));
    assert_eq!(ann.ok(plain("MATCHES"))["history"]["matches"][0]["nickname"], "飞行员");
    assert!(order(&["rename", "thirteen long"]).unwrap_err().contains("1 to 12 characters"));
    assert!(server.command(&["ban", "7"]).unwrap_err().contains("there is no account 7"));

    let ranked = || server.get("/api/rankings").json()["players"].as_array().unwrap().len();
    order(&["unrank"]).unwrap();
    assert_eq!(
        (ranked(), rude.profile()["place"].is_null(), &ann.profile()["place"]),
        (1, true, &json!(1))
    );
    rematch(&mut players);
    let [ann, rude] = &mut players;
    let code = rude.ok(plain("MAKE_SIGN_IN_CODE"))["sign_in_code"].take();
    order(&["ban"]).unwrap();
    assert_eq!(ann.refused(json!({ "type": "SIGN_IN", "code": code })), "WRONG_SIGN_IN_CODE");
    assert_eq!(rude.last_words(), "BANNED");
    assert_eq!(ann.until(|it| it["reason"] == "left")["winner"], ann.state["seat"]);
    let hello = json!({ "type": "HELLO", "token": rude.token, "protocol": 1 });
    assert_eq!((Player::stranger(server.address).refused(hello), ranked()), ("BANNED".into(), 1));

    order(&["pardon"]).unwrap();
    order(&["dismiss"]).unwrap();
    assert_eq!((Player::signed_in(&server, &rude.token).account, ranked()), (id, 2));
    assert_eq!(server.command(&["reports"]).unwrap(), "There are no reports.\n");
}

#[test]
fn a_line_can_be_reported_after_its_speaker_has_closed_the_room() {
    let server = Server::spread();
    let mut players = ["Ann", "Ben"].map(|name| Player::guest(&server, name));
    pair(&mut players);
    let [victim, rude] = &mut players;
    rude.ok(chat("你真笨"));
    rude.ok(plain("LEAVE_ROOM"));
    victim.ok(json!({ "type": "REPORT", "account": rude.account, "about": "chat", "code": victim.code() }));
    assert!(server.command(&["reports"]).unwrap().contains("你真笨"));
}
