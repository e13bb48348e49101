//! A client that knows only what the protocol's page says. It shares no type with the server.

use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use serde_json::{Value, json};
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::layouts::{LAYOUTS, WINNING};
use super::server::{PATIENCE, Server};

static IDS: AtomicU64 = AtomicU64::new(0);

pub struct Player {
    pub socket: WebSocket<TcpStream>,
    pub token: String,
    pub account: u64,
    /// Every message that it has read, and the last state among them.
    pub heard: Vec<Value>,
    pub state: Value,
}

/// The socket, or the status and the code of the refusal.
pub fn handshake(
    address: SocketAddr,
    headers: &[(&'static str, &str)],
) -> Result<WebSocket<TcpStream>, (u16, String)> {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    let mut request = format!("ws://{address}/ws").into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    match client_with_config(
        request,
        stream,
        Some(WebSocketConfig::default().read_buffer_size(4096)),
    ) {
        Ok((socket, _)) => Ok(socket),
        Err(HandshakeError::Failure(Error::Http(response))) => {
            let body: Value = serde_json::from_slice(response.body().as_ref().unwrap()).unwrap();
            Err((response.status().as_u16(), body["code"].as_str().unwrap().to_owned()))
        }
        Err(fault) => panic!("{fault}"),
    }
}

impl Player {
    /// It has not said `HELLO`.
    pub fn stranger(address: SocketAddr) -> Self {
        let socket = handshake(address, &[]).unwrap();
        Self { socket, token: String::new(), account: 0, heard: Vec::new(), state: Value::Null }
    }

    pub fn guest(server: &Server, nickname: &str) -> Self {
        let guest =
            server.http("POST /api/guest", &[], &json!({ "nickname": nickname }).to_string());
        Self::signed_in(server, guest.json()["token"].as_str().unwrap())
    }

    /// It has the state of any room in which the account has a seat.
    pub fn signed_in(server: &Server, token: &str) -> Self {
        Self::at(server.next_address(), token)
    }

    pub fn at(address: SocketAddr, token: &str) -> Self {
        let mut player = Self { token: token.to_owned(), ..Self::stranger(address) };
        let answer = player.ok(json!({ "type": "HELLO", "token": token, "protocol": 1 }));
        player.account = answer["welcome"]["account"].as_u64().unwrap();
        if !answer["welcome"]["room"].is_null() {
            player.next_of("GAME_STATE_SYNC");
        }
        player
    }

    /// Gives the message a new id unless it has one, and returns that.
    pub fn send(&mut self, mut message: Value) -> Value {
        if message["id"].is_null() {
            message["id"] = json!(format!("m{}", IDS.fetch_add(1, Ordering::Relaxed)));
        }
        self.send_text(&message.to_string());
        message["id"].take()
    }

    pub fn send_text(&mut self, text: &str) {
        // The reading that follows finds a closed socket out.
        _ = self.socket.send(Message::text(text));
    }

    /// None once the connection has ended.
    pub fn read(&mut self) -> Option<Value> {
        let start = Instant::now();
        let message: Value = loop {
            assert!(start.elapsed() < PATIENCE, "nothing has come after {:?}", self.heard.last());
            if let Message::Text(text) = self.socket.read().ok()? {
                break serde_json::from_str(&text).unwrap();
            }
        };
        if message["type"] == "GAME_STATE_SYNC" {
            // A new room may have the code of the last one by chance, but never its match.
            let is_same_match = message["match"] == self.state["match"];
            assert!(
                !is_same_match || message["version"].as_u64() >= self.state["version"].as_u64()
            );
            self.state = message.clone();
        }
        self.heard.push(message.clone());
        Some(message)
    }

    #[track_caller]
    pub fn next(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        let found = std::iter::from_fn(|| self.read()).find(is_it);
        found.unwrap_or_else(|| panic!("the connection has ended after {:?}", self.heard.last()))
    }

    #[track_caller]
    pub fn next_of(&mut self, kind: &str) -> Value {
        self.next(|message| message["type"] == kind)
    }

    /// Reads until the state is so.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        while self.state.is_null() || !holds(&self.state) {
            self.next_of("GAME_STATE_SYNC");
        }
        self.state.clone()
    }

    #[track_caller]
    pub fn ask(&mut self, message: Value) -> Value {
        let id = self.send(message);
        self.next(|answer| answer["id"] == id)
    }

    #[track_caller]
    pub fn ok(&mut self, message: Value) -> Value {
        let answer = self.ask(message);
        assert_eq!(answer["type"], "OK", "{answer}");
        answer
    }

    /// The code of its error.
    #[track_caller]
    pub fn refused(&mut self, message: Value) -> String {
        let answer = self.ask(message);
        assert!(
            answer["type"] == "ERROR" && answer["message"].as_str().unwrap().len() > 5,
            "{answer}"
        );
        answer["code"].as_str().unwrap().to_owned()
    }

    /// Makes a change, and returns the state that follows.
    #[track_caller]
    pub fn change(&mut self, message: Value) -> Value {
        self.ok(message);
        self.next_of("GAME_STATE_SYNC")
    }

    /// Reads all that the server has had for it so far, as the referee answers in order.
    pub fn catch_up(&mut self) -> Value {
        self.ok(json!({ "type": "LAST_MATCH" }));
        self.heard.pop();
        self.state.clone()
    }

    /// Returns the room's code.
    pub fn create(&mut self, private: bool, spectators: bool, limit: u32) -> String {
        self.ok(json!({ "type": "CREATE_ROOM", "private": private, "spectators": spectators, "limit": limit }));
        let state = self.next(|it| it["status"] == "WAITING");
        state["code"].as_str().unwrap().to_owned()
    }

    pub fn profile(&mut self) -> Value {
        self.ok(plain("PROFILE"))["profile"].take()
    }

    pub fn code(&self) -> String {
        self.state["code"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn fire(&mut self, cell: &str) -> Value {
        self.change(attack(cell))
    }

    /// The cells that have been fired at, in order.
    pub fn cells(&self) -> Vec<&str> {
        self.state["shots"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["cell"].as_str().unwrap())
            .collect()
    }

    /// Reads to the end, and returns the code of the last error.
    pub fn last_words(&mut self) -> String {
        while self.read().is_some() {}
        self.heard.last().and_then(|it| it["code"].as_str()).unwrap_or_default().to_owned()
    }
}

pub fn plain(kind: &str) -> Value {
    json!({ "type": kind })
}

/// A request that concerns another account.
pub fn about(kind: &str, other: &Player) -> Value {
    json!({ "type": kind, "account": other.account })
}

pub fn join(code: &str) -> Value {
    json!({ "type": "JOIN_ROOM", "code": code })
}

pub fn watch(code: &str) -> Value {
    json!({ "type": "JOIN_ROOM", "code": code, "watch": true })
}

pub fn place(layout: &str) -> Value {
    json!({ "type": "PLACE_PLANE", "planes": Vec::from_iter(layout.split(' ')) })
}

pub fn aim(cell: &str) -> Value {
    json!({ "type": "PREPARE_ATTACK", "cell": cell })
}

pub fn attack(cell: &str) -> Value {
    json!({ "type": "ATTACK_POSITION", "cell": cell })
}

pub fn chat(text: &str) -> Value {
    json!({ "type": "CHAT", "text": text })
}

/// Two players at the first shot, with the usual layouts, in a private room that can be watched.
pub fn battle(server: &Server, limit: u32) -> [Player; 2] {
    battle_with(server, limit, LAYOUTS)
}

pub fn battle_with(server: &Server, limit: u32, layouts: [&str; 2]) -> [Player; 2] {
    let mut players = ["小鱼儿", "Zoë"].map(|nickname| Player::guest(server, nickname));
    let code = players[0].create(true, true, limit);
    players[1].ok(join(&code));
    deploy(&mut players, layouts);
    players
}

/// By seat. Then both are at the first shot.
pub fn deploy(players: &mut [Player; 2], layouts: [&str; 2]) {
    for (player, layout) in players.iter_mut().zip(layouts) {
        player.ok(place(layout));
    }
    for player in players {
        player.until(|state| state["status"] == "IN_GAME" && state["shots"] == json!([]));
    }
}

/// Has the queue pair two players, and orders them by their seats.
pub fn pair(players: &mut [Player; 2]) {
    players.iter_mut().for_each(|player| _ = player.ok(plain("JOIN_QUEUE")));
    players.iter_mut().for_each(|player| _ = player.next(|it| it["status"] == "WAITING"));
    players.sort_by_key(|player| player.state["seat"].as_u64());
}

pub fn quick_battle(players: &mut [Player; 2]) {
    pair(players);
    deploy(players, LAYOUTS);
}

pub fn rematch(players: &mut [Player; 2]) {
    players.iter_mut().for_each(|player| _ = player.ok(plain("REMATCH")));
    deploy(players, LAYOUTS);
}

/// From the first shot, seat 0 wins with one plane left.
pub fn win(players: &mut [Player; 2]) {
    for turn in 0..5 {
        players[turn % 2].ok(attack(WINNING[turn % 2][turn / 2]));
    }
}
