//! The game's own screens of accounts, friends and quick matches, against the server.

use hex_chase::ui::{Event, FileNews, FileRequest};
use serde_json::Value;

use crate::support::raw::{chat, join, place};
use crate::support::{Device, LAYOUTS, Player, Server, WINNING, eventually};

pub fn online(server: &Server, nickname: &str) -> Device {
    let mut device = Device::new(server.next_address(), nickname);
    device.choose("Online");
    device.hears("Rating 1500");
    device
}

pub fn press_all(device: &mut Device, names: &[&str]) {
    names.iter().for_each(|name| device.press_when_there(name));
}

fn paste(device: &mut Device, text: &str, button: &str) {
    device.send([Event::FieldContent(0, text.to_owned())]);
    device.press_when_there(button);
}

#[test]
fn two_meet_in_a_quick_match_see_their_ratings_and_play_again_as_friends() {
    let server = Server::spread();
    let mut devices = ["小鱼儿", "Zoë"].map(|name| online(&server, name));
    devices.iter_mut().for_each(|it| it.press_when_there("Quick match"));
    devices.iter_mut().for_each(|it| it.hears("Place planes"));
    devices.sort_by_key(|it| Player::signed_in(&server, &it.token()).state["seat"].as_u64());
    devices.iter_mut().zip(LAYOUTS).for_each(|(it, layout)| it.deploy(layout));
    (0..5).for_each(|turn| devices[turn % 2].fire(WINNING[turn % 2][turn / 2]));
    let [winner, loser] = &mut devices;
    winner.hears("Rating +162");
    loser.hears("Rating -162");

    press_all(winner, &["Opponent", "Add as a friend"]);
    winner.hears("Your request has been sent");
    press_all(loser, &["Opponent", "Accept", "Back", "Back", "Rankings"]);
    loser.hears("Your rating is provisional");
    press_all(winner, &["Invite to a match"]);
    winner.hears("Waiting for an opponent");
    loser.hears("invites you");
    loser.press_when_there("Play");
    [&mut *winner, loser].into_iter().for_each(|it| it.hears("Place planes"));

    press_all(winner, &["Back", "Account"]);
    winner.hears("Win rate 100%");
    press_all(winner, &["Matches", "1. "]);
    winner.hears("Review: 1 of 5");
}

#[test]
fn an_account_goes_to_a_second_device_with_its_name_and_is_signed_out_there() {
    let server = Server::spread();
    let [mut phone, mut laptop] = ["小鱼儿", "Laptop"].map(|name| online(&server, name));
    press_all(
        &mut phone,
        &["Account", "Nickname", "Avatar 4", "Back", "Manage", "Get a sign-in code"],
    );
    phone.runs_until("the code", |game| !game.status().contains("Loading"));
    let shown = phone.status().split(". ").nth(1).unwrap().to_owned();
    phone.press_when_there("Back");
    press_all(&mut laptop, &["Account", "Manage", "Enter a sign-in code"]);
    paste(&mut laptop, "111 111 111 111", "Sign in");
    laptop.hears("wrong, used or out of date");
    paste(&mut laptop, &shown, "Sign in");
    laptop.hears("You are 小鱼儿");
    let stored = |device: &Device| {
        serde_json::from_slice::<Value>(&device.disk.files.borrow()["planes.json"]).unwrap()
    };
    assert_eq!(
        (&stored(&laptop)["nickname"], &stored(&laptop)["avatar"]),
        (&"小鱼儿".into(), &3.into())
    );

    // The operator's name for it reaches both, and neither puts its old one back.
    let mut third = Player::signed_in(&server, &phone.token());
    server.command(&["rename", &third.account.to_string(), "Pilot 7"]).unwrap();
    laptop.hears("You are Pilot 7");
    let mut phone = phone.tapping("?game=planes&lang=en");
    phone.choose("Online");
    phone.hears("Rating 1500");
    assert_eq!(
        (&stored(&phone)["nickname"], &third.profile()["nickname"]),
        (&"Pilot 7".into(), &"Pilot 7".into())
    );

    press_all(&mut phone, &["Account", "Manage"]);
    phone.hears("on 2 devices");
    phone.press_when_there("Sign the others out");
    laptop.hears("has been signed out");
    laptop.press_when_there("Go on as a new guest");
    laptop.hears("You are");
    assert_ne!(Player::signed_in(&server, &laptop.token()).account, third.account);
}

#[test]
fn a_player_saves_his_data_and_deletes_his_account_and_no_new_one_is_made() {
    let server = Server::start();
    let mut device = online(&server, "小鱼儿");
    press_all(&mut device, &["Account", "Manage", "Download my data"]);
    device.runs_until("the file", |game| !game.requests.is_empty());
    let Some(FileRequest::Save { name, text }) = device.requests.pop() else { panic!() };
    assert_eq!(
        serde_json::from_str::<Value>(&text).unwrap()["account"]["profile"]["nickname"],
        "小鱼儿"
    );
    device.send([Event::File(FileNews::Offered(name))]);
    device.assert_says(&["asked to download planes-account-", "Manage"]);
    device.choose("Copy the text");
    assert_eq!(device.copied, [text]);

    press_all(&mut device, &["Delete the account", "Erase it for good"]);
    device.runs_until("the lobby", |game| game.screens().len() == 2);
    device.assert_says(&["Your account has been deleted"]);
    (0..100).for_each(|_| device.run());
    eventually("it is swept", || {
        server.database.numbers("SELECT id FROM accounts").is_empty().then_some(())
    });
    assert_eq!(server.metric("planes_guests_total"), 1.0);
    assert!(
        !String::from_utf8_lossy(&device.disk.files.borrow()["planes-online.json"])
            .contains("http")
    );
}

#[test]
fn a_pest_is_reported_blocked_and_banned() {
    let server = Server::spread();
    let (mut ann, mut pest) = (online(&server, "Ann"), online(&server, "Pest"));
    press_all(&mut ann, &["Friends", "Copy", "Back"]);
    pest.press_when_there("Friends");
    paste(&mut pest, &ann.copied[0], "Ask");
    ann.hears("Friends: 1 new");
    press_all(
        &mut ann,
        &[
            "Friends",
            "Pest",
            "Decline",
            "Back",
            "Back",
            "Make a room",
            "Make it",
            "Copy the invitation",
        ],
    );
    let (code, mut raw) = (
        Player::signed_in(&server, &ann.token()).code(),
        Player::signed_in(&server, &pest.token()),
    );
    for request in [join(&code), place(LAYOUTS[1]), chat("你真笨")] {
        raw.ok(request);
    }
    press_all(&mut ann, &["Chat: 1 new", "People", "Pest", "Report the chat"]);
    ann.hears("Reported to the operator");
    ann.press_when_there("Block");
    ann.hears("Waiting for an opponent");
    pest.hears("The host has removed you");
    pest.enter(&code, "Join");
    pest.hears("One of you has blocked the other");

    assert!(server.command(&["reports"]).unwrap().contains("你真笨"));
    server.command(&["ban", &raw.account.to_string()]).unwrap();
    pest.hears("has banned this account");
}
