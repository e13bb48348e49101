//! A port that is kept for one program, before it starts and while it is down.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use tokio::net::TcpSocket;

/// The tests run side by side, so a port that nothing holds may be given to another at any moment.
///
/// This binds one and never listens. Linux then gives it to nobody who asks for any port, refuses
/// connections to it, and still lets a program listen there that names it with `SO_REUSEADDR`.
/// Other systems do not share a port in this way, so there it is let go at once.
pub struct Port {
    pub address: SocketAddr,
    _socket: Option<TcpSocket>,
}

impl Port {
    pub fn keep() -> Self {
        Self::keep_on(Ipv4Addr::LOCALHOST.into())
    }

    pub fn keep_on(host: IpAddr) -> Self {
        let socket = match host {
            IpAddr::V4(_) => TcpSocket::new_v4().unwrap(),
            IpAddr::V6(_) => TcpSocket::new_v6().unwrap(),
        };
        socket.set_reuseaddr(true).unwrap();
        socket.bind((host, 0).into()).unwrap();
        let address = socket.local_addr().unwrap();
        Self { address, _socket: cfg!(target_os = "linux").then_some(socket) }
    }
}
