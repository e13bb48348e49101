//! What the page's downloads cost the server, and the players of a running match.

use std::fs;
use std::io::{self, Write};
use std::net::TcpStream;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::cpu::cpu_time;
use crate::database::Database;
use crate::layouts::misses;
use crate::raw::{attack, battle};
use crate::server::{Server, eventually};

const SITE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/web");
const DOWNLOADS: u32 = 1000;
const CROWDS: [usize; 2] = [30, 200];

pub fn measure() {
    let files = fs::read_dir(SITE).expect("`tools web` has made the site");
    let names = Vec::from_iter(files.map(|it| it.unwrap().file_name().into_string().unwrap()));
    let start = || Server::on(Database::file(), &["--web", SITE, "--exempt", "127.0.0.1"]);
    let game = names.iter().find(|name| name.starts_with("planes.")).unwrap();
    measure_cpu(&start(), game);
    for crowd in CROWDS {
        let slowest = slowest_shot(&start(), &names, crowd);
        println!(
            "{crowd} fetch the whole site from a new server: the slowest shot takes {slowest:.0?}"
        );
    }
}

/// Returns its length, if it has come in that encoding.
fn download(server: &Server, name: &str, encoding: &str) -> Option<usize> {
    let accepted = format!("Accept-Encoding: {encoding}, gzip;q=0.5");
    let response = server.http(&format!("GET /{name}"), &[&accepted], "");
    assert_eq!(response.status, 200, "{name}");
    let sent = response.header("content-encoding").unwrap_or("identity");
    (sent == encoding).then_some(response.bytes.len())
}

/// The same with as little work as can be, as the visitors share the server's cores.
fn discard(server: &Server, name: &str) {
    let mut stream = TcpStream::connect(server.address).unwrap();
    let request = format!("GET /{name} HTTP/1.0\r\nAccept-Encoding: gzip, br\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    assert!(io::copy(&mut stream, &mut io::sink()).unwrap() > 0);
}

fn measure_cpu(server: &Server, name: &str) {
    let before = cpu_time(server.pid());
    eventually("brotli is ready", || {
        sleep(Duration::from_millis(200));
        download(server, name, "br")
    });
    println!("compressing {name} once takes {:.1?} of CPU", cpu_time(server.pid()) - before);
    for encoding in ["br", "gzip", "identity"] {
        let before = cpu_time(server.pid());
        let lengths = (0..DOWNLOADS).map(|_| download(server, name, encoding).unwrap());
        let kilobytes = lengths.max().unwrap() / 1000;
        let each = (cpu_time(server.pid()) - before) / DOWNLOADS;
        println!("{encoding:<8} {kilobytes:>5} KB, {each:.1?} of CPU for each download");
    }
}

fn slowest_shot(server: &Server, names: &[String], crowd: usize) -> Duration {
    let (mut players, cells) = (battle(server, 0), [0, 1].map(misses));
    let visit = || names.iter().for_each(|name| discard(server, name));
    scope(|scope| {
        let visitors = Vec::from_iter((0..crowd).map(|_| scope.spawn(visit)));
        let mut slowest = Duration::ZERO;
        for turn in (0..130).take_while(|_| !visitors.iter().all(|it| it.is_finished())) {
            let (seat, start) = (turn % 2, Instant::now());
            players[seat].send(attack(&cells[seat][turn / 2]));
            players[1 - seat].until(|state| state["shots"][turn].is_object());
            slowest = slowest.max(start.elapsed());
            sleep(Duration::from_millis(50));
        }
        slowest
    })
}
