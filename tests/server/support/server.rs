//! The server's program, on a port and a database of its own.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use super::database::Database;
use super::port::Port;

/// After so long, what a test waits for is taken never to come.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub address: SocketAddr,
    pub database: Arc<Database>,
    port: Port,
    /// It holds the log.
    folder: TempDir,
    flags: Vec<String>,
    child: Child,
    /// A second process, which gets every other connection.
    twin: Option<Box<Server>>,
    connections: AtomicUsize,
}

pub struct Response {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: String,
    /// The body, which need not be text.
    pub bytes: Vec<u8>,
}

#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "never came true: {what}");
        sleep(Duration::from_millis(5));
    }
}

pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_server"));
    for (name, _) in
        std::env::vars_os().filter(|it| it.0.as_encoded_bytes().starts_with(b"PLANES_"))
    {
        command.env_remove(name);
    }
    command
}

/// Runs the program to its end. Returns what it has printed, or its error.
pub fn run(words: &[&str]) -> Result<String, String> {
    let output = program().args(words).env("PLANES_LISTEN", "127.0.0.1:0").output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

impl Server {
    /// With no limit that counts by address.
    pub fn start() -> Self {
        Self::with(&["--exempt", "127.0.0.0/8"])
    }

    /// The same in two processes, where the database allows that.
    pub fn spread() -> Self {
        Self::start().with_twin()
    }

    pub fn with_twin(mut self) -> Self {
        self.twin = self.database.is_postgres().then(|| self.beside().into());
        self
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::on(Database::new(), flags)
    }

    pub fn on(database: impl Into<Arc<Database>>, flags: &[&str]) -> Self {
        let database = database.into();
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let flags = Vec::from_iter(flags.iter().map(|&flag| flag.to_owned()));
        let port = Port::keep();
        let child = launch(&database, &folder, &flags, &port);
        Self {
            address: port.address,
            database,
            port,
            folder,
            flags,
            child,
            twin: None,
            connections: AtomicUsize::new(0),
        }
    }

    /// Another process on the same database.
    pub fn beside(&self) -> Self {
        Self::on(self.database.clone(), &Vec::from_iter(self.flags.iter().map(String::as_str)))
    }

    /// Where the next player connects.
    pub fn next_address(&self) -> SocketAddr {
        let is_odd = self.connections.fetch_add(1, Ordering::Relaxed) % 2 == 1;
        self.twin.as_ref().filter(|_| is_odd).map_or(self.address, |twin| twin.address)
    }

    /// One of the operator's commands. Returns what it has printed, or its error.
    pub fn command(&self, words: &[&str]) -> Result<String, String> {
        run(&[words, &["--database", &self.database.url]].concat())
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// As a service manager stops it.
    pub fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        eventually("the server stops", || self.child.try_wait().unwrap())
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// On the same database, and the same port.
    pub fn start_again(&mut self) {
        self.child = launch(&self.database, &self.folder, &self.flags, &self.port);
    }

    /// All that it has written since it last started.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Waits for such a line of the log.
    #[track_caller]
    pub fn logged(&self, is_it: impl Fn(&Value) -> bool) -> Value {
        eventually("the log has the line", || {
            self.log().lines().filter_map(|line| serde_json::from_str(line).ok()).find(&is_it)
        })
    }

    pub fn http(&self, line: &str, headers: &[&str], body: &str) -> Response {
        http(self.address, line, headers, body)
    }

    pub fn get(&self, path: &str) -> Response {
        self.http(&format!("GET {path}"), &[], "")
    }

    /// 0 if it has not been counted yet.
    pub fn metric(&self, name: &str) -> f64 {
        let value = |line: &str| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok();
        self.get("/metrics").body.lines().find_map(value).unwrap_or(0.0)
    }
}

/// `line` is as `GET /health`.
pub fn http(address: SocketAddr, line: &str, headers: &[&str], body: &str) -> Response {
    http_over(TcpStream::connect(address).unwrap(), line, headers, body)
}

pub fn http_over(mut stream: TcpStream, line: &str, headers: &[&str], body: &str) -> Response {
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut headers = String::from_iter(headers.iter().flat_map(|header| [header, "\r\n"]));
    if !headers.starts_with("Host:") {
        headers += &format!("Host: {}\r\n", stream.peer_addr().unwrap());
    }
    let head = format!("{line} HTTP/1.0\r\nContent-Length: {}\r\n", body.len());
    stream.write_all(format!("{head}{headers}\r\n{body}").as_bytes()).unwrap();
    let mut response = Vec::new();
    // A body that was refused unread ends in a reset.
    _ = stream.read_to_end(&mut response);
    let end_of_head = response.windows(4).position(|it| it == b"\r\n\r\n").unwrap();
    let (head, body) =
        (String::from_utf8_lossy(&response[..end_of_head]), &response[end_of_head + 4..]);
    Response {
        status: head[9..12].parse().unwrap(),
        head: head.to_lowercase(),
        body: String::from_utf8_lossy(body).into_owned(),
        bytes: body.to_owned(),
    }
}

/// A line of a process's status on Linux, such as `VmRSS`, in KB.
pub fn memory(pid: u32, name: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(name)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    /// Its status, and the code of its error.
    pub fn refusal(&self) -> (u16, String) {
        (self.status, self.json()["code"].as_str().unwrap_or_default().to_owned())
    }
}

fn launch(database: &Database, folder: &TempDir, flags: &[String], port: &Port) -> Child {
    let path = folder.path().join("log");
    let log = File::create(&path).unwrap();
    let address = port.address.to_string();
    let mut command = program();
    command.args(["--listen", &address, "--database", &database.url]).args(flags);
    let mut child =
        command.current_dir(folder).stderr(log.try_clone().unwrap()).stdout(log).spawn().unwrap();
    eventually("the server listens", || {
        let log = fs::read_to_string(&path).unwrap();
        assert!(child.try_wait().unwrap().is_none(), "the server has ended: {log}");
        let mut lines = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        lines.find(|line| line["address"] == address)
    });
    child
}

impl Drop for Server {
    /// No test passes over a panic in one of the server's tasks.
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
        let log = self.log();
        assert!(std::thread::panicking() || !log.contains("panicked"), "{log}");
    }
}
