//! Two real clients over a bad network finish their match, and agree with the server.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::device::two_devices;
use crate::support::raw::plain;
use crate::support::{Device, Dice, LAYOUTS, Player, Proxy, Server, WINNING, misses};

/// Both records hold just the shots that the server does, and that were meant.
fn assert_agreed(server: &Server, devices: &mut [Device; 2], shots: &[String]) {
    for (device, verdict) in devices.iter_mut().zip(["You win!", "You lose"]) {
        device.hears(verdict);
    }
    let refereed =
        Player::signed_in(server, &devices[0].token()).ok(plain("LAST_MATCH"))["state"].clone();
    let cells =
        Value::from_iter(refereed["shots"].as_array().unwrap().iter().map(|it| it["cell"].clone()));
    assert_eq!((&cells, &refereed["winner"]), (&json!(shots), &json!(0)));
    for device in devices {
        assert_eq!(
            Vec::from_iter(device.record().iter().map(|it| &it["replay"]["shots"])),
            [&cells]
        );
    }
}

/// So many misses each, and then the host wins.
fn script(missed: usize) -> Vec<String> {
    let own = |seat: usize| [&misses(seat)[..missed], &WINNING[seat].map(String::from)].concat();
    let both = own(0).into_iter().zip(own(1)).flat_map(<[String; 2]>::from);
    both.take(2 * missed + 5).collect()
}

#[test]
fn a_match_is_finished_through_delays_stalls_cuts_and_a_crash() {
    let (mut server, mut dice) = (Server::start(), Dice(5));
    let proxies = [(); 2].map(|()| Proxy::to(server.address));
    let mut devices = two_devices(proxies.each_ref().map(|it| it.address), &[]);
    devices.iter_mut().for_each(|device| device.pace = 25.0);
    let shots = script(7);
    for (turn, cell) in shots.iter().enumerate() {
        let (own, other) = (&proxies[turn % 2], &proxies[1 - turn % 2]);
        let [shooter, target] = devices.get_disjoint_mut([turn % 2, 1 - turn % 2]).unwrap();
        own.line().delay = Duration::from_millis(dice.below(30) as u64);
        shooter.hears("Your turn");
        match turn % 5 {
            // The shot is lost on its way, or its answer is. Nobody tells the client.
            direction @ (0 | 1) => {
                own.line().stalled[direction] = true;
                shooter.fire(cell);
                shooter.assert_says(&[&format!("{cell} on its way")]);
                shooter.hears("Connection lost");
                own.cut();
            }
            // It falls while the other is cut off.
            2 => {
                other.line().is_down = true;
                other.cut();
                target.hears("Connection lost");
                shooter.fire(cell);
                shooter.hears(&format!("{cell} "));
                shooter.hears("is not connected");
                other.line().is_down = false;
            }
            // It is fired with no connection at all.
            3 => {
                server.kill();
                shooter.hears("Connection lost");
                shooter.fire(cell);
                server.start_again();
            }
            _ => {
                shooter.fire(cell);
                (0..dice.below(8)).for_each(|_| shooter.run());
                own.cut();
            }
        }
        shooter.runs_until("an answer", |game| !game.status().contains("on its way"));
    }
    assert_agreed(&server, &mut devices, &shots);
}

#[test]
fn a_reload_a_locked_phone_and_a_second_tab_keep_the_seat() {
    let server = Server::start();
    let proxy = Proxy::to(server.address);
    let mut host = Device::new(proxy.address, "Ann");
    let invitation = host.host(&[]);
    // He closes the page to send the link, and taps it himself later.
    let mut host = host.again(None);
    host.hears("Waiting for an opponent");
    let mut friend = Device::new(server.address, "Ben");
    friend.enter(&invitation, "Join");
    friend.deploy(LAYOUTS[1]);
    host.hears("Place planes");
    host.place("C1:up H1:up");
    host = host.again(Some(&host.frame.bookmark));
    host.hears("Placed 2/3");
    host.deploy("C6:up");

    let shots = script(0);
    host.fire(&shots[0]);
    host.hears("Their turn");
    host.host.hidden = true;
    host.send([]);
    proxy.line().stalled = [true; 2];
    friend.fire(&shots[1]);
    friend.hears("Their turn");
    proxy.cut();
    friend.hears("Ann is away");
    host.now += 600.0;
    host.host.hidden = false;
    host.hears(&format!("Ben: {} Destroyed", shots[1]));

    let mut tab = host.again(None);
    tab.fire(&shots[2]);
    friend.fire(&shots[3]);
    host.hears(&format!("Ben: {} Destroyed", shots[3]));
    host.fire(&shots[4]);
    tab.hears("You win!");
    assert_agreed(&server, &mut [host, friend], &shots);
}

#[test]
fn it_is_playable_at_50_kbit_with_a_second_of_delay_each_way() {
    let server = Server::start();
    let proxy = Proxy::to(server.address);
    proxy.line().delay = Duration::from_secs(1);
    proxy.line().bits_per_second = 50_000.0;
    let mut host = Device::new(server.address, "Ann");
    // A clock makes the client least patient.
    let invitation = host.host(&["Time per move"; 3]);
    let mut friend = Device::following(&format!("http://{}/", proxy.address), "Ben", &invitation);
    friend.pace = 1.0;
    friend.deploy(LAYOUTS[1]);
    host.deploy(LAYOUTS[0]);
    let (shots, mut devices) = (script(0), [host, friend]);
    for (turn, cell) in shots.iter().enumerate() {
        devices[turn % 2].fire(cell);
        devices[turn % 2].assert_says(&[&format!("{cell} on its way")]);
    }
    assert_agreed(&server, &mut devices, &shots);
    // The slow side never took its line for dead.
    assert!(devices[0].status().contains("Ben is connected"));
    assert_eq!(proxy.line().connections, 1);
}
