//! The desktop's WebSocket, plain or over TLS, on a thread of its own.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;
use std::time::Duration;

use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message, client_tls_with_config};

use super::alarm;
use crate::socket::{SocketNews, SocketOrder};

/// For each of a server's addresses, and then for each step of the handshake and each write.
const CONNECTING: Duration = Duration::from_secs(4);
const PATIENCE: Duration = Duration::from_secs(15);
/// A TLS stream cannot be shared, so its thread stops reading this often to write.
const GLANCE: Duration = Duration::from_millis(20);
/// No message of a sound server comes near this many bytes.
const LONGEST: usize = 1 << 20;

/// Dropping the channels ends the thread.
#[derive(Default)]
pub struct Socket(Option<(Sender<String>, Receiver<SocketNews>)>);

impl Socket {
    pub fn obey(&mut self, order: &SocketOrder) {
        match order {
            SocketOrder::Open(address) => self.0 = Some(open(address.clone())),
            // A thread that has ended has said so.
            SocketOrder::Send(text) => _ = self.0.as_ref().map(|(out, _)| out.send(text.clone())),
            SocketOrder::Close => self.0 = None,
        }
    }

    /// All since this was last asked.
    pub fn news(&self) -> Vec<SocketNews> {
        self.0.iter().flat_map(|(_, news)| news.try_iter()).collect()
    }
}

fn open(address: String) -> (Sender<String>, Receiver<SocketNews>) {
    let ((out, outgoing), (reporter, news)) = (channel(), channel());
    thread::spawn(move || {
        let tell = |news| {
            _ = reporter.send(news);
            alarm::ring();
        };
        tell(converse(&address, &outgoing, tell).map_or_else(news_of, |()| SocketNews::Closed));
    });
    (out, news)
}

fn converse(
    address: &str,
    outgoing: &Receiver<String>,
    tell: impl Fn(SocketNews),
) -> Result<(), Error> {
    let stream = connect(&address.parse()?)?;
    let config = WebSocketConfig::default().max_message_size(Some(LONGEST));
    let (mut socket, _) =
        match client_tls_with_config(address, stream.try_clone()?, Some(config), None) {
            Ok(opened) => opened,
            Err(HandshakeError::Failure(fault)) => return Err(fault),
            Err(HandshakeError::Interrupted(_)) => return Ok(()),
        };
    // The clone is the same socket.
    stream.set_read_timeout(Some(GLANCE))?;
    tell(SocketNews::Opened);
    loop {
        match outgoing.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return socket.close(None),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => tell(SocketNews::Text(text.to_string())),
                Err(Error::Io(it))
                    if matches!(
                        it.kind(),
                        ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                    ) => {}
                other => _ = other?,
            },
        }
    }
}

fn connect(uri: &Uri) -> io::Result<TcpStream> {
    let usual_port = if uri.scheme_str() == Some("wss") { 443 } else { 80 };
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let mut addresses = (host, uri.port_u16().unwrap_or(usual_port)).to_socket_addrs()?;
    let stream =
        addresses.find_map(|address| TcpStream::connect_timeout(&address, CONNECTING).ok());
    let stream = stream.ok_or(ErrorKind::NotConnected)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    Ok(stream)
}

fn news_of(fault: Error) -> SocketNews {
    match fault {
        Error::Http(response) => {
            let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
            SocketNews::Refused(response.status().as_u16(), body.into_owned())
        }
        fault if is_of_certificate(&fault) => SocketNews::Untrusted,
        _ => SocketNews::Closed,
    }
}

#[cfg(target_os = "linux")]
fn is_of_certificate(fault: &Error) -> bool {
    let Error::Io(fault) = fault else { return false };
    let cause = fault.get_ref().and_then(|cause| cause.downcast_ref());
    // The second is what tungstenite says of a system that trusts no certificate at all.
    matches!(cause, Some(rustls::Error::InvalidCertificate(_)))
        || fault.kind() == ErrorKind::NotFound
}

/// The system's own library does not say more.
#[cfg(not(target_os = "linux"))]
fn is_of_certificate(fault: &Error) -> bool {
    matches!(fault, Error::Tls(_))
}
