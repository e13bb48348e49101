//! The address of a server of Planes, as a flag gives it.

use std::net::IpAddr;

use tungstenite::http::Uri;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a web address, such as https://example.org/ or http://127.0.0.1:8080/")]
pub struct NotAnAddress;

/// The address with `http://` or `https://` before it, and a `/` after it. It may be given as that of
/// the WebSocket, or as a link to the page.
pub fn parse(typed: &str) -> Result<String, NotAnAddress> {
    let (origin, path) = split(typed)?;
    let folder = ["/ws", "/index.html"].iter().find_map(|end| path.strip_suffix(end));
    Ok(format!("{origin}{}/", folder.unwrap_or(&path).trim_end_matches('/')))
}

/// An address's scheme, host and port, as a browser names them for a page.
pub fn origin(typed: &str) -> Result<String, NotAnAddress> {
    Ok(split(typed)?.0)
}

fn split(typed: &str) -> Result<(String, String), NotAnAddress> {
    let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("", typed.trim()));
    let uri: Uri = format!("http://{rest}").parse().or(Err(NotAnAddress))?;
    let authority = uri.authority().ok_or(NotAnAddress)?.as_str().to_ascii_lowercase();
    let host = uri.host().unwrap_or_default().to_ascii_lowercase();
    // A number or a bare name is of a machine nearby, which has no certificate.
    let is_near = !host.contains('.') || host.parse::<IpAddr>().is_ok();
    let (scheme, usual_port) = match (&*scheme.to_ascii_lowercase(), is_near) {
        ("http" | "ws", _) | ("", true) => ("http", 80),
        ("https" | "wss" | "", _) => ("https", 443),
        _ => return Err(NotAnAddress),
    };
    let port = match authority.strip_prefix(&host).filter(|_| !host.is_empty()) {
        Some("") => usual_port,
        rest => {
            rest.and_then(|it| it.strip_prefix(':')?.parse::<u16>().ok()).ok_or(NotAnAddress)?
        }
    };
    let port = if port == usual_port { String::new() } else { format!(":{port}") };
    Ok((format!("{scheme}://{host}{port}"), uri.path().to_owned()))
}
