//! A server for trying the site out: the files of one folder, and one request to a connection.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use percent_encoding::percent_decode_str;

/// The most bytes in a request's line and headers.
const LONGEST_HEAD: u64 = 64 * 1024;
/// Browsers open connections that they never use.
const PATIENCE: Duration = Duration::from_secs(30);

/// Answers requests for ever.
pub fn serve(listener: &TcpListener, folder: &Path) -> io::Result<()> {
    let folder = &folder.canonicalize()?;
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A visitor who leaves halfway, or finds no thread free, is no fault of the server.
            let _ = thread::Builder::new().spawn_scoped(scope, move || answer(&stream, folder));
        }
    });
    Ok(())
}

fn answer(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let (mut head, mut reader) = (Vec::new(), BufReader::new(stream.take(LONGEST_HEAD)));
    while reader.read_until(b'\n', &mut head)? > b"\r\n".len() {}
    stream.write_all(&response(&head, folder))
}

fn response(head: &[u8], folder: &Path) -> Vec<u8> {
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    let is_whole = request.parse(head).is_ok_and(|status| status.is_complete());
    let found = match request.method.zip(request.path).filter(|_| is_whole) {
        Some(("GET" | "HEAD", target)) => locate(folder, target)
            .and_then(|path| Some((media_type(&path), fs::read(path).ok()?)))
            .ok_or("404 Not Found"),
        Some(_) => Err("405 Method Not Allowed"),
        None => Err("400 Bad Request"),
    };
    let (status, (kind, body)) = match found {
        Ok(file) => ("200 OK", file),
        Err(status) => (status, ("text/plain", status.into())),
    };
    let mut response = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nAllow: GET, HEAD\r\n\
         Cache-Control: no-cache\r\nConnection: close\r\n\r\n",
        body.len()
    )
    .into_bytes();
    if request.method != Some("HEAD") {
        response.extend(body);
    }
    response
}

/// The file that a request names, unless it is hidden, or a link or `..` leads out of the folder.
fn locate(folder: &Path, target: &str) -> Option<PathBuf> {
    let path = percent_decode_str(target.split('?').next()?).decode_utf8().ok()?;
    let page = if path.ends_with('/') { "index.html" } else { "" };
    let file = folder.join(format!(".{path}{page}")).canonicalize().ok()?;
    let mut parts = file.strip_prefix(folder).ok()?.iter();
    let is_hidden = parts.any(|part| part.as_encoded_bytes().starts_with(b"."));
    (file.is_file() && !is_hidden).then_some(file)
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("otf") => "font/otf",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
