//! Hands a built site to the server of Planes, which cargo builds first.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::note;

/// The server is built as this program was, with or without `--release`.
pub fn serve(sources: &Path, site: &Path, flags: &[OsString]) -> Result<()> {
    note("Starting the server of Planes. Its first line gives its address, and Ctrl+C stops it.");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    // `cargo run` has set these for this program. ring's build watches them, and would start again.
    for (name, _) in env::vars_os() {
        let is_of_run = |prefix: &&str| name.as_encoded_bytes().starts_with(prefix.as_bytes());
        if ["CARGO_MANIFEST_", "CARGO_PKG_", "OUT_DIR"].iter().any(is_of_run) {
            cargo.env_remove(name);
        }
    }
    cargo.args(["run", "--locked", "--features", "server", "--bin", "server"]);
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    cargo.arg("--manifest-path").arg(sources.join("Cargo.toml"));
    cargo.args(["--", "--web"]).arg(site).args(flags);
    become_it(cargo).context("cannot run the server")
}

/// So that a signal for this process reaches the server, which then stops gracefully.
#[cfg(unix)]
fn become_it(mut command: Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut command).into())
}

#[cfg(not(unix))]
fn become_it(mut command: Command) -> Result<()> {
    let status = command.status()?;
    anyhow::ensure!(status.success(), "it ended with {status}");
    Ok(())
}
