//! TLS for tests: a certificate, and both ends of a tunnel.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread::spawn;
use std::time::Duration;

use rcgen::{CertifiedKey, KeyPair};
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{
    ClientConfig, ClientConnection, RootCertStore, ServerConfig, ServerConnection, StreamOwned,
};

/// For `localhost`.
pub struct Certificate(pub CertifiedKey<KeyPair>);

#[allow(deprecated, reason = "the game has ring too, which builds quickly")]
impl Certificate {
    pub fn new() -> Self {
        Self(rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap())
    }

    /// An address that takes TLS, and passes it on plain.
    pub fn before(&self, plain: SocketAddr) -> SocketAddr {
        let key = PrivatePkcs8KeyDer::from(self.0.signing_key.serialize_der()).into();
        let config = ServerConfig::builder()
            .with_no_client_auth()
            .with_single_cert(vec![self.0.cert.der().clone()], key);
        let config = Arc::new(config.unwrap());
        tunnel(plain, move |client, server| {
            carry(StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), client), server)
        })
    }

    /// A plain address that leads over TLS to a server with this certificate, and to no other.
    pub fn towards(&self, secure: SocketAddr) -> SocketAddr {
        let mut roots = RootCertStore::empty();
        roots.add(self.0.cert.der().clone()).unwrap();
        let config =
            Arc::new(ClientConfig::builder().with_root_certificates(roots).with_no_client_auth());
        tunnel(secure, move |client, server| {
            let tls =
                ClientConnection::new(config.clone(), "localhost".try_into().unwrap()).unwrap();
            carry(StreamOwned::new(tls, server), client)
        })
    }
}

fn tunnel(to: SocketAddr, join: impl Fn(TcpStream, TcpStream) + Send + 'static) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    spawn(move || {
        for client in listener.incoming().flatten() {
            let server = TcpStream::connect(to).unwrap();
            for stream in [&client, &server] {
                stream.set_read_timeout(Some(Duration::from_millis(5))).unwrap();
                stream.set_nodelay(true).unwrap();
            }
            join(client, server);
        }
    });
    address
}

/// Reading the secure side does its handshake, so nothing is written to it before that is done.
fn carry<C, D>(mut secure: StreamOwned<C, TcpStream>, mut plain: TcpStream)
where
    C: std::ops::DerefMut<Target = rustls::ConnectionCommon<D>> + Send + 'static,
    D: rustls::SideData,
{
    spawn(move || {
        while pass(&mut secure, &mut plain)
            && (secure.conn.is_handshaking() || pass(&mut plain, &mut secure))
        {}
    });
}

/// Returns whether both are still open.
fn pass(from: &mut impl Read, to: &mut impl Write) -> bool {
    let mut bytes = [0; 4096];
    match from.read(&mut bytes) {
        Ok(length) => length > 0 && to.write_all(&bytes[..length]).is_ok(),
        Err(fault) => fault.kind() == ErrorKind::WouldBlock,
    }
}
