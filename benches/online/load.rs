//! The load of many matches. In each, the player to move aims five times a second and fires every
//! two seconds, a spectator watches, and one of the three says something every twenty seconds.
//!
//! One thread plays them all and parses nothing, as it shares the server's cores. A message's time
//! counts from when it was due, so a stall cannot hide the messages that it has held up.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, Message, WebSocket};

use crate::cpu::cpu_time;
use crate::layouts::misses;
use crate::raw::Player;

const SHOTS: usize = 30;
const PERIOD: Duration = Duration::from_secs(2);
const AIMS_A_SHOT: usize = 10;
const SHOTS_A_LINE: usize = 10;

/// How long each shot and each aim took to reach the opponent.
#[derive(Default)]
pub struct Times {
    pub shots: Vec<Duration>,
    pub aims: Vec<Duration>,
    /// The CPU time of the server's process, for each second.
    pub cpu_share: f64,
}

struct Table {
    /// The host's, the guest's and the spectator's.
    sockets: [WebSocket<Stream>; 3],
    is_refereed: bool,
    sent: usize,
    /// The seat that waits for the other's move.
    opponent: usize,
    /// When each aim that is on its way was due, with a text that only its arrival holds.
    aims: VecDeque<(Instant, String)>,
    /// The same for a shot.
    shot: Option<(Instant, String)>,
    times: Times,
}

/// It reads and writes without waiting.
struct Stream(TcpStream);

/// The players must have read all that they have been sent. `pid` is that of the server's process.
#[tokio::main(flavor = "current_thread")]
pub async fn play(tables: Vec<[Player; 3]>, is_refereed: bool, pid: u32) -> Times {
    let start = Instant::now() + PERIOD;
    let count = tables.len();
    let mut tasks = Vec::new();
    for (place, players) in tables.into_iter().enumerate() {
        let first_due = start + PERIOD * place as u32 / count as u32;
        tasks.push(tokio::spawn(Table::new(players, is_refereed).play(first_due, place)));
    }
    sleep_until(start).await;
    let cpu_before = cpu_time(pid);
    // The connections stay open until all have finished.
    let mut finished = Vec::new();
    for task in tasks {
        finished.push(task.await.unwrap());
    }
    let cpu_share = (cpu_time(pid) - cpu_before).div_duration_f64(start.elapsed());
    let mut all = Times { cpu_share, ..Times::default() };
    for table in &mut finished {
        all.shots.append(&mut table.times.shots);
        all.aims.append(&mut table.times.aims);
    }
    assert_eq!([all.shots.len(), all.aims.len()], [count * SHOTS, count * SHOTS * AIMS_A_SHOT]);
    all
}

impl Table {
    fn new(players: [Player; 3], is_refereed: bool) -> Self {
        let sockets = players.map(|player| {
            let stream = player.socket.into_inner();
            stream.set_nonblocking(true).unwrap();
            let config = WebSocketConfig::default().read_buffer_size(4096);
            WebSocket::from_raw_socket(
                Stream(TcpStream::from_std(stream).unwrap()),
                Role::Client,
                Some(config),
            )
        });
        Self {
            sockets,
            is_refereed,
            sent: 0,
            opponent: 1,
            aims: VecDeque::new(),
            shot: None,
            times: Times::default(),
        }
    }

    async fn play(mut self, first_due: Instant, place: usize) -> Self {
        let cells = [0, 1].map(misses);
        let pause = PERIOD / AIMS_A_SHOT as u32;
        for turn in 0..SHOTS {
            let seat = turn % 2;
            let cell = &cells[seat][turn / 2];
            let began = first_due + PERIOD * turn as u32;
            self.opponent = 1 - seat;
            for number in 0..AIMS_A_SHOT {
                let due = began + pause * number as u32;
                self.read_until(due).await;
                let aim = &cells[seat][turn / 2 + number];
                self.aims.push_back((due, format!(r#""cell":"{aim}"}}"#)));
                self.send(seat, "PREPARE_ATTACK", "cell", aim);
                if (turn + place).is_multiple_of(SHOTS_A_LINE)
                    && number == place / SHOTS_A_LINE % AIMS_A_SHOT
                {
                    self.send(turn % 3, "CHAT", "text", "好险，差一点就打中了");
                }
            }
            let due = began + PERIOD - pause / 2;
            self.read_until(due).await;
            let arrival = match self.is_refereed {
                true => format!(r#""seat":{seat},"cell":"{cell}","result""#),
                false => "ATTACK_POSITION".to_owned(),
            };
            self.shot = Some((due, arrival));
            self.send(seat, "ATTACK_POSITION", "cell", cell);
            while self.shot.is_some() {
                self.read().await;
            }
        }
        self
    }

    fn send(&mut self, sender: usize, kind: &str, field: &str, value: &str) {
        self.sent += 1;
        let text = format!(r#"{{"id":"load {}","type":"{kind}","{field}":"{value}"}}"#, self.sent);
        self.sockets[sender].send(Message::text(text)).unwrap();
    }

    async fn read_until(&mut self, due: Instant) {
        let mut is_due = std::pin::pin!(sleep_until(due));
        loop {
            tokio::select! {
                biased;
                () = self.read() => {}
                () = &mut is_due => return,
            }
        }
    }

    /// Waits until a socket has something, and reads all that it has.
    async fn read(&mut self) {
        let [host, guest, spectator] = self.sockets.each_ref().map(|it| &it.get_ref().0);
        let (reader, ready) = tokio::select! {
            ready = host.readable() => (0, ready),
            ready = guest.readable() => (1, ready),
            ready = spectator.readable() => (2, ready),
        };
        ready.unwrap();
        loop {
            match self.sockets[reader].read() {
                Ok(Message::Text(text)) => self.note(reader, &text),
                Ok(_) => {}
                Err(Error::Io(fault)) if fault.kind() == ErrorKind::WouldBlock => return,
                Err(fault) => panic!("{fault}"),
            }
        }
    }

    fn note(&mut self, reader: usize, text: &str) {
        assert!(!text.starts_with(r#"{"type":"ERROR""#), "{text}");
        if reader != self.opponent {
            return;
        }
        // An aim that is passed over for a later one, or for the shot, counts until that has come.
        let arrived = if text.contains("PREPARE_ATTACK") {
            1 + self.aims.iter().position(|it| text.contains(&it.1)).unwrap()
        } else if let Some((due, _)) = self.shot.take_if(|it| text.contains(&it.1)) {
            self.times.shots.push(due.elapsed());
            self.aims.len()
        } else {
            0
        };
        self.times.aims.extend(self.aims.drain(..arrived).map(|it| it.0.elapsed()));
    }
}

impl Read for Stream {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.try_read(bytes)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
