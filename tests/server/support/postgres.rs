//! A PostgreSQL of the test's own, which it may stop.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::port::Port;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    /// As `postgres://planes@127.0.0.1:5432`.
    pub host: String,
    port: Port,
    folder: TempDir,
}

impl Postgres {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let port = Port::keep();
        let postgres = Self { host: format!("postgres://planes@{}", port.address), port, folder };
        let flags =
            ["--username=planes", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
        assert!(postgres.run("initdb", &flags));
        postgres.start_again();
        postgres
    }

    pub fn start_again(&self) {
        let options = format!("-p {} -h 127.0.0.1 -k ''", self.port.address.port());
        let has_started = self.run("pg_ctl", &["start", "--wait", "--log=log", "-o", &options]);
        assert!(has_started, "{}", fs::read_to_string(self.folder.path().join("log")).unwrap());
    }

    /// `fast` is a usual stop, and `immediate` is as a crash.
    pub fn stop(&self, mode: &str) {
        assert!(self.run("pg_ctl", &["stop", "--wait", "--mode", mode]));
    }

    fn run(&self, name: &str, flags: &[&str]) -> bool {
        // Debian keeps these off the PATH.
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let program =
            versions.map(|it| it.path().join("bin").join(name)).filter(|it| it.exists()).max();
        let owner = self.folder.path().metadata().unwrap();
        let mut command = Command::new(program.unwrap_or(PathBuf::from(name)));
        command
            .args(flags)
            .env("PGDATA", "data")
            .current_dir(&self.folder)
            .uid(owner.uid())
            .gid(owner.gid());
        let output = command.output().expect("PostgreSQL is installed");
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        output.status.success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.run("pg_ctl", &["stop", "--wait", "--mode", "immediate"]);
    }
}
