//! A line to the server that mends itself: it signs in, notices silence, opens again, and sends
//! again whatever had no answer.

use super::timing::{self, Timing};
use crate::planes::protocol::{Envelope, Fault, Reply, Request, VERSION};
use crate::rng::Rng;
use crate::socket::{SocketNews, SocketOrder};

/// Why there is no connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Unreachable,
    /// Something answers at the address, but it is no server of this game.
    NoServer,
    Untrusted,
    Refused(Fault),
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Off,
    /// Until this time.
    Resting(f64),
    Opening,
    Authenticating,
    Up,
}

pub struct Connection {
    /// As `wss://example.org/ws`.
    address: String,
    /// None until the server has made a guest.
    pub token: Option<String>,
    /// Tokens that the server has refused before. They are tried where `token` is refused or missing.
    pub spare_tokens: Vec<String>,
    /// How many of all those tokens have been refused in this attempt.
    refusals: usize,
    /// That of a new guest.
    pub nickname: String,
    pub trouble: Option<Trouble>,
    /// While this holds the player is not paired, and does not count as there for a new match.
    pub is_out_of_sight: bool,
    pub(super) timing: Timing,
    phase: Phase,
    failures: u32,
    /// What has had no answer yet, the oldest first.
    outbox: Vec<Envelope>,
    orders: Vec<SocketOrder>,
    now: f64,
    opened_at: f64,
    received_at: f64,
    /// Since when the server has owed an answer, and said nothing.
    asked_at: Option<f64>,
    rng: Rng,
}

impl Connection {
    /// `server` is as `https://example.org/`.
    pub fn new(server: &str, entropy: u64) -> Self {
        Self {
            address: format!("ws{}ws", server.trim_start_matches("http")),
            token: None,
            spare_tokens: Vec::new(),
            refusals: 0,
            nickname: String::new(),
            trouble: None,
            is_out_of_sight: false,
            timing: Timing::default(),
            phase: Phase::Off,
            failures: 0,
            outbox: Vec::new(),
            orders: Vec::new(),
            now: 0.0,
            opened_at: 0.0,
            received_at: 0.0,
            asked_at: None,
            rng: Rng::keyed(&[entropy]),
        }
    }

    pub fn is_on(&self) -> bool {
        self.phase != Phase::Off
    }

    pub fn is_up(&self) -> bool {
        self.phase == Phase::Up
    }

    /// The requests that have had no answer.
    pub fn pending(&self) -> impl Iterator<Item = &Request> {
        self.outbox.iter().map(|envelope| &envelope.request)
    }

    pub fn start(&mut self) {
        // Two tabs that were restored together may have the same entropy, and must not share ids.
        self.rng = Rng::keyed(&[
            self.rng.next_u32().into(),
            self.rng.next_u32().into(),
            self.now.to_bits(),
        ]);
        self.open();
    }

    pub fn stop(&mut self) {
        self.phase = Phase::Off;
        self.trouble = None;
        self.failures = 0;
        self.asked_at = None;
        self.refusals = 0;
        self.outbox.clear();
        self.orders.push(SocketOrder::Close);
    }

    /// Whether the server has refused the account. Only the player tries again then.
    pub fn is_shut_out(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Refused(Fault::SignedOut | Fault::Banned)))
    }

    /// Begins again as another account or, with no token, as a new guest.
    pub fn start_as(&mut self, token: Option<String>) {
        self.stop();
        self.token = token;
        self.start();
    }

    /// Nothing that this account has asked for may reach the next one.
    pub fn shut_out(&mut self, cause: Fault) {
        self.stop();
        self.phase = Phase::Resting(f64::INFINITY);
        self.trouble = Some(Trouble::Refused(cause));
    }

    /// Tries again at once or, where the socket seems open, makes sure of that.
    pub fn nudge(&mut self) {
        match self.phase {
            Phase::Resting(_) if !self.is_shut_out() => self.open(),
            Phase::Up => self.send(None, Request::Ping),
            _ => {}
        }
    }

    /// It goes now, or as soon as there is a connection.
    pub fn send(&mut self, match_id: Option<u64>, request: Request) {
        let envelope = Envelope { match_id, ..self.envelope(request) };
        if self.is_up() {
            self.transmit(&envelope);
        } else if is_sign_in(&envelope) && matches!(self.phase, Phase::Resting(_)) {
            self.open();
        }
        self.outbox.push(envelope);
    }

    pub fn set_time(&mut self, now: f64) {
        self.now = now;
    }

    /// Does what is due. It comes after the news, which may have waited while the device slept.
    pub fn pass_time(&mut self) {
        match self.phase {
            _ if self.wake().is_none_or(|due| self.now < due) => {}
            Phase::Resting(_) => self.open(),
            _ if self.asked_at.is_some() => self.fail(Trouble::Unreachable),
            _ => self.send(None, Request::Ping),
        }
    }

    /// When something is next due.
    pub fn wake(&self) -> Option<f64> {
        match self.phase {
            Phase::Off => None,
            Phase::Resting(until) => Some(until).filter(|it| it.is_finite()),
            _ => Some(match self.asked_at {
                Some(asked_at) => asked_at + self.patience(),
                None => self.received_at + self.timing.heartbeat(),
            }),
        }
    }

    /// Opening takes several trips, and a part of a download is large, so neither is hurried.
    fn patience(&self) -> f64 {
        let is_downloading = self.pending().any(|it| matches!(it, Request::Download { .. }));
        if self.is_up() && !is_downloading { self.timing.patience() } else { timing::PATIENCE }
    }

    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        std::mem::take(&mut self.orders)
    }

    /// Returns what the server has said, with the request that this answers.
    pub fn receive(&mut self, news: &SocketNews) -> Option<(Reply, Option<Request>)> {
        match news {
            SocketNews::NetworkBack => self.nudge(),
            _ if matches!(self.phase, Phase::Off | Phase::Resting(_)) => {}
            SocketNews::Opened => self.authenticate(),
            SocketNews::Text(json) => {
                return self.read(serde_json::from_slice(json.as_bytes()).ok()?);
            }
            SocketNews::Closed | SocketNews::Refused(500.., _) => self.fail(Trouble::Unreachable),
            SocketNews::Untrusted => self.fail(Trouble::Untrusted),
            SocketNews::Refused(_, body) => {
                self.fail(match serde_json::from_slice(body.as_bytes()) {
                    Ok(Reply::Error { code: Fault::NotAWebsocket, .. }) => Trouble::Unreachable,
                    Ok(Reply::Error { code, .. }) => Trouble::Refused(code),
                    _ => Trouble::NoServer,
                })
            }
        }
        None
    }

    fn read(&mut self, reply: Reply) -> Option<(Reply, Option<Request>)> {
        let answered = match &reply {
            Reply::Ok { id, .. } | Reply::Error { id: Some(id), .. } => {
                self.outbox.iter().position(|envelope| envelope.id == *id)
            }
            _ => None,
        };
        let is_unavailable = matches!(reply, Reply::Error { code: Fault::Unavailable, .. });
        if let Some(at) =
            answered.filter(|_| self.phase == Phase::Authenticating && !is_unavailable)
        {
            return Some(self.end_early_sign_in(at, reply));
        }
        match (&reply, self.phase) {
            _ if is_unavailable => self.fail(Trouble::Unreachable),
            (Reply::Error { code: Fault::BadToken, .. }, Phase::Authenticating) => {
                self.try_next_token()
            }
            (Reply::Error { code: Fault::BadToken | Fault::SignedOut, .. }, _) => {
                self.shut_out(Fault::SignedOut)
            }
            (Reply::Error { code: Fault::Banned, .. }, _) => self.shut_out(Fault::Banned),
            (&Reply::Error { code, .. }, Phase::Authenticating) => {
                self.fail(Trouble::Refused(code))
            }
            (Reply::Ok { payload, .. }, Phase::Authenticating) if payload.token.is_some() => {
                self.token.clone_from(&payload.token);
                self.refusals = 0;
                self.authenticate();
            }
            (Reply::Ok { .. }, Phase::Authenticating) => {
                self.timing.round_trip = self.asked_at.map_or(0.0, |at| self.now - at);
                self.token = self.token_to_try();
                self.refusals = 0;
                self.phase = Phase::Up;
                self.trouble = None;
                self.failures = 0;
                self.outbox.clone().iter().for_each(|envelope| self.transmit(envelope));
            }
            _ => {}
        }
        let request = answered.filter(|_| self.is_up()).map(|at| self.outbox.remove(at).request);
        let is_owed = self.phase == Phase::Authenticating || !self.outbox.is_empty();
        self.received_at = self.now;
        self.asked_at = is_owed.then_some(self.now);
        self.is_up().then_some((reply, request))
    }

    fn open(&mut self) {
        self.phase = Phase::Opening;
        self.opened_at = self.now;
        self.asked_at = Some(self.now);
        self.orders.push(SocketOrder::Open(self.address.clone()));
    }

    /// A sign-in code goes first, since it needs no account.
    fn authenticate(&mut self) {
        let sign_in = self.outbox.iter().find(|envelope| is_sign_in(envelope)).cloned();
        let request = sign_in.unwrap_or_else(|| {
            self.envelope(match self.token_to_try() {
                Some(token) => Request::Hello {
                    token,
                    protocol: VERSION,
                    hidden: self.is_out_of_sight.then_some(true),
                },
                None => Request::Guest { nickname: self.nickname.clone() },
            })
        });
        self.phase = Phase::Authenticating;
        self.asked_at = None;
        self.transmit(&request);
    }

    fn token_to_try(&self) -> Option<String> {
        self.token.iter().chain(&self.spare_tokens).nth(self.refusals).cloned()
    }

    /// Only a device that has given up its token goes on as a new guest.
    fn try_next_token(&mut self) {
        self.refusals += 1;
        if self.token_to_try().is_some() || self.token.is_none() {
            self.authenticate();
        } else {
            self.shut_out(Fault::SignedOut);
        }
    }

    /// Takes the answer to a code that went before `HELLO`. A wrong one leaves things as they were.
    fn end_early_sign_in(&mut self, place: usize, reply: Reply) -> (Reply, Option<Request>) {
        let request = self.outbox.remove(place).request;
        match (&reply, self.trouble) {
            (Reply::Ok { .. }, _) => {}
            (_, Some(Trouble::Refused(cause))) if self.is_shut_out() => self.shut_out(cause),
            _ => self.authenticate(),
        }
        (reply, Some(request))
    }

    /// The jitter keeps all the clients of a server that comes back from knocking at once.
    fn fail(&mut self, trouble: Trouble) {
        let longest = match trouble {
            Trouble::Unreachable => self.timing.wait(self.failures, self.now - self.opened_at),
            _ => timing::usual_wait(self.failures),
        };
        let wait = match trouble {
            Trouble::NoServer | Trouble::Refused(Fault::BadProtocol) if self.token.is_none() => {
                f64::INFINITY
            }
            _ => longest * (1.0 - self.rng.below(250) as f64 / 1000.0),
        };
        self.phase = Phase::Resting(self.now + wait);
        self.trouble = Some(trouble);
        self.failures += 1;
        // These mean nothing on the next connection.
        self.outbox.retain(|it| {
            !matches!(
                it.request,
                Request::Ping
                    | Request::PrepareAttack { .. }
                    | Request::JoinQueue
                    | Request::LeaveQueue
            )
        });
        self.orders.push(SocketOrder::Close);
    }

    fn envelope(&mut self, request: Request) -> Envelope {
        let id = format!("{:08x}{:08x}", self.rng.next_u32(), self.rng.next_u32());
        Envelope { id, match_id: None, request }
    }

    fn transmit(&mut self, envelope: &Envelope) {
        self.asked_at.get_or_insert(self.now);
        self.orders.extend(serde_json::to_string(envelope).map(SocketOrder::Send));
    }
}

fn is_sign_in(envelope: &Envelope) -> bool {
    matches!(envelope.request, Request::SignIn { .. })
}
