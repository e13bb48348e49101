//! A bad network between a client and the server: it delays, throttles, stalls and cuts.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

pub struct Proxy {
    pub address: SocketAddr,
    line: Arc<Mutex<Line>>,
}

pub struct Line {
    /// Both hold in each direction.
    pub delay: Duration,
    pub bits_per_second: f64,
    /// Towards the server, and towards the client. What is stalled is held, and no side is told.
    pub stalled: [bool; 2],
    /// New connections are closed at once.
    pub is_down: bool,
    /// How many there have been.
    pub connections: usize,
    streams: Vec<TcpStream>,
}

impl Proxy {
    pub fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (delay, stalled, is_down, connections, streams) = Default::default();
        let line = Arc::new(Mutex::new(Line {
            delay,
            bits_per_second: 1e12,
            stalled,
            is_down,
            connections,
            streams,
        }));
        let proxy = Self { address: listener.local_addr().unwrap(), line: line.clone() };
        spawn(move || {
            for client in listener.incoming().flatten() {
                let mut held = line.lock().unwrap();
                let Some(server) =
                    (!held.is_down).then(|| TcpStream::connect(server).ok()).flatten()
                else {
                    continue;
                };
                carry(&client, &server, 0, line.clone());
                carry(&server, &client, 1, line.clone());
                held.connections += 1;
                held.streams.extend([client, server]);
            }
        });
        proxy
    }

    pub fn line(&self) -> MutexGuard<'_, Line> {
        self.line.lock().unwrap()
    }

    /// Breaks every connection, and loses what is on its way.
    pub fn cut(&self) {
        let mut line = self.line();
        line.streams.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
        line.stalled = [false; 2];
    }
}

fn carry(from: &TcpStream, to: &TcpStream, direction: usize, line: Arc<Mutex<Line>>) {
    let [mut from, mut to] = [from, to].map(|stream| stream.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    let (sender, packets) = channel();
    spawn(move || {
        let mut packet = [0; 1400];
        while let Ok(length @ 1..) = from.read(&mut packet) {
            _ = sender.send((Instant::now(), packet[..length].to_vec()));
        }
    });
    spawn(move || {
        let mut free_at = Instant::now();
        for (sent_at, packet) in packets {
            let (delay, rate) = line.lock().map(|it| (it.delay, it.bits_per_second)).unwrap();
            free_at =
                free_at.max(sent_at) + Duration::from_secs_f64(8.0 * packet.len() as f64 / rate);
            sleep((free_at + delay).saturating_duration_since(Instant::now()));
            while line.lock().unwrap().stalled[direction] {
                sleep(Duration::from_millis(5));
            }
            _ = to.write_all(&packet);
        }
        _ = to.shutdown(Shutdown::Both);
    });
}
