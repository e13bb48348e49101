//! No message depends on a hidden plane, beyond the answers given.
//!
//! Each match is played twice with the same commands. In its twin, one side hides other planes that
//! give the same answers. All that the other side and a spectator are sent must then be the same.

use hex_chase::planes::{Chart, Layout};
use serde_json::{Value, json};

use crate::support::raw::{aim, attack, join, place, plain, watch};
use crate::support::{Dice, Player, Server, battle_with};

/// What differs between any two rooms. Numbers that are left out here are compared too.
const ACCIDENTS: [&str; 11] = [
    "ended",
    "friend_code",
    "id",
    "account",
    "code",
    "room",
    "match",
    "time_left_ms",
    "elapsed_ms",
    "claim_in_ms",
    "token",
];

fn without_accidents(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_accidents).collect(),
        Value::Object(fields) => {
            let is_kept = |name: &str| {
                !ACCIDENTS.contains(&name) || name == "code" && value["type"] == "ERROR"
            };
            let kept = fields.iter().filter(|field| is_kept(field.0));
            kept.map(|(name, value)| (name.clone(), without_accidents(value))).collect()
        }
        plain => plain.clone(),
    }
}

/// Random shots by turns, that do not end the match. Returns them with each side's chart.
fn script(layouts: [Layout; 2], dice: &mut Dice) -> (Vec<String>, [Chart; 2]) {
    let (mut shots, mut charts) = (Vec::new(), [Chart::default(), Chart::default()]);
    for seat in (0..dice.below(24)).map(|turn| turn % 2) {
        let heads = layouts[1 - seat].planes().map(|plane| plane.head());
        let open = Vec::from_iter(charts[seat].open().iter());
        let cell = if dice.below(8) == 0 { *dice.pick(&heads) } else { *dice.pick(&open) };
        if !open.contains(&cell) || heads.contains(&cell) && charts[seat].destroyed().count() == 2 {
            break;
        }
        charts[seat].fire(cell, layouts[1 - seat]);
        shots.push(cell.to_string());
    }
    (shots, charts)
}

/// What the `spy`'s seat is sent, and what his second account is as a spectator.
fn overheard(
    server: &Server,
    layouts: [Layout; 2],
    shots: &[String],
    spy: usize,
    seed: u64,
) -> [Vec<Value>; 2] {
    let (texts, mut dice) = (layouts.map(|it| it.to_string()), Dice(seed));
    let mut players = battle_with(server, 600, [&texts[0], &texts[1]]);
    let (code, mut spectator) = (players[0].code(), Player::guest(server, "Second"));
    spectator.ok(watch(&code));
    let mut later = Vec::new();
    for (turn, cell) in shots.iter().enumerate() {
        let any = format!("{}{}", char::from(b'A' + dice.below(10) as u8), 1 + dice.below(10));
        let probe = if turn % 2 == spy { aim(&any) } else { attack(&any) };
        players[spy].ask(probe);
        players[spy].ask(
            dice.pick(&[place(&texts[spy]), plain("REMATCH"), plain("CLAIM_WIN"), watch(&code)])
                .clone(),
        );
        spectator
            .ask(dice.pick(&[attack(&any), aim(&any), join(&code), plain("LIST_ROOMS")]).clone());
        players[turn % 2].ok(aim(cell));
        if dice.below(6) == 0 {
            let mut tab = Player::signed_in(server, &players[spy].token);
            // The aim may still be on its way from another process, and an earlier one then comes first.
            later.push(tab.next(|it| it["type"] == "PREPARE_ATTACK" && it["cell"] == **cell));
            tab.catch_up();
            later.extend(tab.heard.into_iter().filter(|it| it["type"] != "PREPARE_ATTACK"));
        }
        players[turn % 2].ok(attack(cell));
    }
    later.push(players[spy].ok(plain("LAST_MATCH")));
    later.push(
        server
            .http("GET /api/me", &[&format!("Authorization: Bearer {}", players[spy].token)], "")
            .json(),
    );
    spectator.catch_up();
    players[spy].catch_up();
    assert_eq!(spectator.cells(), shots);
    // An answer from the connection itself may overtake the referee's news.
    [[&players[spy].heard[..], &later].concat(), spectator.heard].map(|heard| {
        let mut heard = Vec::from_iter(heard.iter().map(without_accidents));
        heard.sort_by_key(|message| message["type"].to_string());
        heard
    })
}

#[test]
fn twin_matches_that_differ_only_in_hidden_planes_send_the_same_messages() {
    let server = Server::spread();
    let check = |seed: u64| {
        let (mut dice, spy) = (Dice(seed), seed as usize % 2);
        let layouts = [(); 2].map(|()| *dice.pick(Layout::all()));
        let (shots, charts) = script(layouts, &mut dice);
        let [for_spy, for_other] = [spy, 1 - spy].map(|seat| {
            let mut others = charts[seat].possible_layouts();
            others.retain(|&it| it != layouts[1 - seat]);
            (!others.is_empty()).then(|| *dice.pick(&others))
        });
        let (mut twin, mut both) = (layouts, layouts);
        twin[1 - spy] = for_spy?;
        (both[1 - spy], both[spy]) = (for_spy?, for_other?);
        let [first, second, third] =
            [layouts, twin, both].map(|it| overheard(&server, it, &shots, spy, seed));
        assert_eq!(first, second, "seed {seed}");
        assert_eq!(first[1], third[1], "seed {seed}, for the spectator");
        // The comparison does see a plane where there is one to see.
        assert_ne!(first[0], third[0]);
        Some(())
    };
    let checked = std::thread::scope(|scope| {
        let parts = [0, 10, 20, 30]
            .map(|from| scope.spawn(move || (from..from + 10).filter_map(check).count()));
        parts.map(|part| part.join().unwrap()).iter().sum::<usize>()
    });
    assert!(checked >= 30, "only {checked} matches had a twin");
}

#[test]
fn neither_the_log_nor_the_metrics_nor_an_abandoned_battle_shows_a_plane() {
    let server = Server::with(&["--abandon", "1"]);
    let [host, guest] = crate::support::battle(&server, 0);
    let mut spectator = Player::guest(&server, "Eve");
    spectator.ok(watch(&host.code()));
    drop((host, guest));
    let end = spectator.until(|it| it["status"] == "ABANDONED");
    assert_eq!([&end["winner"], &end["turn"]], [&Value::Null; 2]);
    for text in [json!(spectator.heard).to_string(), server.log(), server.get("/metrics").body] {
        assert!(!text.contains(":up"), "{text}");
    }
}
