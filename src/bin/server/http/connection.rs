//! One WebSocket: its greeting, its heartbeat and its own limits. Whatever touches a room goes to
//! the referee, and comes back through a short queue.

use std::num::NonZeroU32;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use hex_chase::planes::protocol::{Envelope, Fault, MAX_BYTES, Payload, Reply, Request};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, sleep_until, timeout};

use super::gate::Client;
use super::reading;
use super::services::Services;
use crate::jobs::Hello;
use crate::limits::{Kind, Slot};
use crate::news::Outgoing;
use crate::referee::{Caller, Errand, Line};
use crate::refused::Refused;
use crate::store::hashed;
use crate::telemetry;

const HELLO_WITHIN: Duration = Duration::from_secs(5);
const HEARTBEAT: Duration = Duration::from_secs(10);
/// A proxy is sent something at least so often, so it can soon tell that a silent process has frozen.
const PULSE: Duration = Duration::from_secs(2);
/// A client that takes no byte for so long, or falls so many messages behind, is dropped.
const STALL: Duration = Duration::from_secs(5);
const OUTBOX: usize = 256;
/// A message over this size is not even read, and ends its connection.
const UNREADABLE: usize = 16 * MAX_BYTES;
/// How long a closing connection waits for its client, so that a reset does not overtake the cause.
const LINGER: Duration = Duration::from_secs(1);

const MESSAGES: Quota = Quota::per_second(NonZeroU32::new(100).unwrap());

struct Connection {
    socket: WebSocket,
    services: Services,
    client: Client,
    slot: Arc<Slot>,
    /// When it was last sent anything, and whether some of that is still in the buffer.
    sent_at: Instant,
    has_unsent: bool,
    /// It is opened by a good `HELLO`.
    line: Option<Line>,
    /// Whether it has ever asked for a quick match.
    has_queued: bool,
    /// It goes to the referee with the line.
    outbox: Option<mpsc::Sender<Outgoing>>,
    /// When it first got a token. The time for `HELLO` then begins anew.
    guest_at: Option<Instant>,
    messages: DefaultDirectRateLimiter,
}

/// Why a connection ends. None if its client has gone.
type End = Option<Fault>;

/// A page cannot read why a handshake failed, so a plain request gets the same refusals.
pub async fn open(
    State(services): State<Services>,
    Extension(client): Extension<Client>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refused> {
    let slot = services.limits.connect(client.address, Kind::WebSocket)?;
    let task = services.tasks.token();
    let upgrade = upgrade.or(Err(Fault::NotAWebsocket))?;
    // The usual buffers are 128 KB each.
    let upgrade = upgrade.read_buffer_size(MAX_BYTES).write_buffer_size(MAX_BYTES);
    Ok(upgrade.max_message_size(UNREADABLE).max_frame_size(UNREADABLE).on_upgrade(
        async move |socket| {
            metrics::gauge!(telemetry::CONNECTIONS).increment(1);
            Connection::run(socket, services, client, slot).await;
            metrics::gauge!(telemetry::CONNECTIONS).decrement(1);
            drop(task);
        },
    ))
}

impl Connection {
    async fn run(socket: WebSocket, services: Services, client: Client, slot: Slot) {
        let (outbox, outgoing) = mpsc::channel(OUTBOX);
        let mut connection = Self {
            socket,
            services,
            client,
            slot: slot.into(),
            sent_at: Instant::now(),
            has_unsent: false,
            line: None,
            has_queued: false,
            outbox: Some(outbox),
            guest_at: None,
            messages: RateLimiter::direct(MESSAGES),
        };
        let Err(end) = connection.converse(outgoing).await;
        connection.line = None;
        connection.close(end).await;
    }

    async fn converse(
        &mut self,
        mut outgoing: mpsc::Receiver<Outgoing>,
    ) -> Result<std::convert::Infallible, End> {
        let opened_at = Instant::now();
        let period = HEARTBEAT.min(self.services.limits.silence() / 3);
        let mut heartbeat = interval_at(opened_at + period, period);
        let mut heard_at = opened_at;
        // The heartbeats that have been sent since it was last heard.
        let mut unanswered = 0;
        // It is set again only when it has rung or must ring sooner, as that is costly for every message.
        let mut alarm = pin!(sleep_until(opened_at + HELLO_WITHIN));
        loop {
            let (deadline, fault) = match self.line {
                None => (self.guest_at.unwrap_or(opened_at) + HELLO_WITHIN, Fault::HelloTimeout),
                Some(_) => (heard_at + self.services.limits.silence(), Fault::Silent),
            };
            let pulse = (self.client.is_relayed && !self.has_unsent).then(|| self.sent_at + PULSE);
            let next_due = pulse.map_or(deadline, |pulse| pulse.min(deadline));
            if next_due < alarm.deadline() {
                alarm.as_mut().reset(next_due);
            }
            tokio::select! {
                // What is owed goes out before more is asked for.
                biased;
                () = &mut alarm => {
                    if deadline <= alarm.deadline() {
                        return Err(Some(fault));
                    } else if next_due <= alarm.deadline() {
                        // A pong that answers no ping is allowed, and gets no answer.
                        self.send(Message::Pong(Default::default())).await?;
                    }
                    alarm.as_mut().reset(deadline);
                }
                next = outgoing.recv() => match next {
                    Some(Outgoing::Text(text)) => self.send(Message::Text(text)).await?,
                    Some(Outgoing::Close(cause)) => return Err(Some(cause)),
                    None => return Err(Some(Fault::TooSlow)),
                },
                _ = heartbeat.tick() => {
                    unanswered += 1;
                    if unanswered == 2 {
                        self.set_quiet(true).await?;
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
                incoming = self.socket.recv() => {
                    heard_at = Instant::now();
                    let message = incoming.ok_or(None)?.map_err(cause_of)?;
                    if std::mem::take(&mut unanswered) >= 2 && !matches!(message, Message::Close(_)) {
                        self.set_quiet(false).await?;
                    }
                    self.receive(message).await?;
                }
                () = std::future::ready(()), if self.has_unsent => self.flush().await?,
            }
        }
    }

    /// The queue passes over one who may have gone, long before his silence closes the connection.
    async fn set_quiet(&mut self, is_quiet: bool) -> Result<(), Fault> {
        match &self.line {
            Some(line) if self.has_queued => line.send(Errand::SetQuiet(is_quiet)).await,
            _ => Ok(()),
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), End> {
        let is_in_time = self.messages.check().is_ok();
        let (id, request) = match message {
            Message::Text(text) => reading::message(&text),
            Message::Binary(_) => (None, Err(Fault::BadJson.into())),
            // The library answers pings, and would pile its answers up for a client that never reads.
            Message::Ping(_) if !is_in_time => return Err(Some(Fault::TooFast)),
            Message::Ping(_) | Message::Pong(_) => return Ok(()),
            Message::Close(_) => return Err(None),
        };
        metrics::counter!(telemetry::MESSAGES).increment(1);
        let answer = match request {
            _ if !is_in_time => Err(Fault::TooFast.into()),
            Ok(envelope) => self.answer_within_limit(envelope).await,
            Err(refused) => Err(refused),
        };
        match (answer, id) {
            (Ok(Some(payload)), Some(id)) => {
                self.reply(&Reply::Ok { id, payload: payload.into() }).await
            }
            (Err(refused), id) => self.reply(&refused.reply(id)).await,
            _ => Ok(()),
        }
    }

    async fn answer_within_limit(
        &mut self,
        envelope: Envelope,
    ) -> Result<Option<Payload>, Refused> {
        if self.has_unsent && envelope.request.is_question() {
            // A fault shows again at the next write.
            _ = self.flush().await;
        }
        let (limits, address) = (&self.services.limits, self.client.address);
        match &envelope.request {
            Request::Download { .. } | Request::LastMatch => {
                limits.wait_for_question(address).await?
            }
            request if request.is_question() => limits.count_question(address)?,
            _ => {}
        }
        Ok(self.answer(envelope).await?)
    }

    /// Returns `None` where the referee will answer.
    async fn answer(&mut self, envelope: Envelope) -> Result<Option<Payload>, Fault> {
        let services = &self.services;
        let ip = self.client.address;
        let key = match (&envelope.request, &self.line) {
            (Request::Guest { nickname }, None) => services.add_guest(ip, nickname).await?,
            (Request::SignIn { code }, _) => services.sign_in(ip, code).await?,
            (Request::Hello { token, hidden, .. }, None) => {
                let account = services.account(token).await?;
                let hello = Hello { id: envelope.id, is_hidden: *hidden == Some(true) };
                let outbox = self.outbox.clone().ok_or(Fault::HelloTwice)?;
                let caller = Caller {
                    account,
                    token_sha256: hashed(token),
                    ip,
                    slot: self.slot.clone(),
                    outbox,
                };
                self.line = Some(services.referee.running()?.connect(caller, hello)?);
                self.outbox = None;
                return Ok(None);
            }
            (_, None) => return Err(Fault::HelloFirst),
            (Request::Guest { .. } | Request::Hello { .. }, _) => return Err(Fault::HelloTwice),
            (Request::Ping, _) => return Ok(Some(Payload::default())),
            (_, Some(line)) if line.try_aim(&envelope) => return Ok(Some(Payload::default())),
            (request, Some(line)) if request.is_question() => {
                return Box::pin(services.answer(Some(line.account), request)).await.map(Some);
            }
            (request, Some(line)) => {
                self.has_queued |= *request == Request::JoinQueue;
                return line.send(Errand::Request(envelope.into())).await.map(|()| None);
            }
        };
        self.guest_at.get_or_insert_with(Instant::now);
        Ok(Some(Payload { token: Some(key.token), ..Payload::default() }))
    }

    async fn reply(&mut self, reply: &Reply) -> Result<(), End> {
        self.send(Message::text(serde_json::to_string(reply).or(Err(None))?)).await
    }

    /// The message goes with the next flush, so that all that is ready shares one write.
    async fn send(&mut self, message: Message) -> Result<(), End> {
        self.has_unsent = true;
        timeout(STALL, self.socket.feed(message)).await.or(Err(Fault::TooSlow))?.or(Err(None))
    }

    async fn flush(&mut self) -> Result<(), End> {
        self.has_unsent = false;
        self.sent_at = Instant::now();
        timeout(STALL, self.socket.flush()).await.or(Err(Fault::TooSlow))?.or(Err(None))
    }

    async fn close(mut self, end: End) {
        if let Some(cause) = end {
            let code = match cause {
                Fault::Unavailable => close_code::RESTART,
                Fault::TooLarge => close_code::SIZE,
                _ => close_code::POLICY,
            };
            let frame = CloseFrame { code, reason: cause.to_string().into() };
            if self.reply(&Refused::from(cause).reply(None)).await.is_err()
                || self.send(Message::Close(Some(frame))).await.is_err()
                || self.flush().await.is_err()
            {
                return;
            }
        }
        let linger = async {
            while let Some(Ok(_)) = self.socket.recv().await {}
            // After these two the library reads no more, though the client may still be sending.
            if matches!(end, Some(Fault::TooLarge | Fault::BadJson)) {
                std::future::pending::<()>().await;
            }
        };
        _ = timeout(LINGER, linger).await;
    }
}

fn cause_of(fault: axum::Error) -> End {
    match *fault.into_inner().downcast().ok()? {
        tungstenite::Error::Capacity(_) => Some(Fault::TooLarge),
        tungstenite::Error::Utf8(_) => Some(Fault::BadJson),
        _ => None,
    }
}
