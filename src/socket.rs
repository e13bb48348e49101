//! A WebSocket as plain data. The host owns the real one, and has at most one at a time.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum SocketOrder {
    /// To this `ws://` or `wss://` address. Nothing more is heard of an earlier socket.
    Open(String),
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum SocketNews {
    Opened,
    Text(String),
    /// It has broken, or nothing has answered.
    Closed,
    /// Something has answered, but not with a socket: an HTTP status, and the start of the body.
    Refused(u16, String),
    /// The server's certificate is not to be trusted. A page cannot tell.
    Untrusted,
    /// The device has a network again.
    NetworkBack,
}
