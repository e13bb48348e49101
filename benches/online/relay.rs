//! A server with no rules and no database, on the real one's libraries. It seats every three
//! connections at a table, and passes each message on to the other two.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::serve::ListenerExt;

use crate::raw::Player;

/// The benchmark's own program becomes the relay with this argument.
pub const ARGUMENT: &str = "be-the-relay";

pub struct Relay {
    child: Child,
    address: SocketAddr,
}

impl Relay {
    pub fn start() -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut child = command.arg(ARGUMENT).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.parse().unwrap() }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// It returns once the connection has its place.
    pub fn connect(&self) -> Player {
        let mut player = Player::stranger(self.address);
        player.read();
        player
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[tokio::main]
pub async fn serve() {
    let (arrivals, mut sockets) = tokio::sync::mpsc::unbounded_channel::<WebSocket>();
    let open = async move |upgrade: WebSocketUpgrade| {
        let upgrade = upgrade.read_buffer_size(4096).write_buffer_size(0);
        upgrade.on_upgrade(async move |socket| arrivals.send(socket).unwrap())
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    let router = axum::Router::new().route("/ws", axum::routing::get(open));
    tokio::spawn(axum::serve(listener, router).into_future());
    let mut greet = async || {
        let mut socket = sockets.recv().await.unwrap();
        socket.send("{}".into()).await.unwrap();
        socket
    };
    loop {
        tokio::spawn(pass_on([greet().await, greet().await, greet().await]));
    }
}

async fn pass_on(mut table: [WebSocket; 3]) -> Option<()> {
    loop {
        let [host, guest, spectator] = &mut table;
        let (sender, message) = tokio::select! {
            message = host.recv() => (0, message),
            message = guest.recv() => (1, message),
            message = spectator.recv() => (2, message),
        };
        let message: Message = message?.ok()?;
        for other in (0..3).filter(|&it| it != sender) {
            table[other].send(message.clone()).await.ok()?;
        }
    }
}
