//! Finds a Rust toolchain that can build for the browser, and gets one if there is none.

use std::env;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::note;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// A version for which conda-forge has that target.
const CONDA_VERSION: &str = "1.96.0";

pub struct Toolchain {
    /// Where the programs run. rustup may choose its toolchain by that.
    sources: PathBuf,
    /// The folder of `cargo` and `rustc`, unless they are those on the PATH.
    bin: Option<PathBuf>,
}

impl Toolchain {
    pub fn find(sources: &Path) -> Result<Self> {
        let usual = Self { sources: sources.to_owned(), bin: None };
        let prefix = conda_prefix();
        let conda =
            Self { sources: sources.to_owned(), bin: prefix.as_ref().map(|at| at.join("bin")) };
        if usual.has_target() {
            return Ok(usual);
        } else if conda.has_target() {
            return Ok(conda);
        }

        if install(usual.command("rustup").args(["target", "add", TARGET])) && usual.has_target() {
            return Ok(usual);
        }
        if let Some(prefix) = prefix {
            let packages = ["rust".to_owned(), format!("rust-std-{TARGET}")];
            let mut micromamba = Command::new("micromamba");
            micromamba.args(["create", "--yes", "--quiet", "--channel", "conda-forge"]);
            micromamba.arg("--prefix").arg(prefix);
            micromamba.args(packages.map(|name| format!("{name}={CONDA_VERSION}")));
            if install(&mut micromamba) && conda.has_target() {
                return Ok(conda);
            }
        }
        bail!(
            "Rust's {TARGET} target is missing, and neither rustup nor micromamba could get it. \
             Install Rust from https://rustup.rs, then run: rustup target add {TARGET}"
        )
    }

    pub fn cargo(&self) -> Result<Command> {
        let mut cargo = self.command("cargo");
        if let Some(bin) = &self.bin {
            // The linker for build scripts comes from the same folder.
            let rest = env::var_os("PATH").unwrap_or_default();
            let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&rest)));
            cargo.env("PATH", path.context("cannot put the toolchain on the PATH")?);
            cargo.env_remove("RUSTC");
        }
        Ok(cargo)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.bin.clone().unwrap_or_default().join(program));
        command.current_dir(&self.sources);
        command
    }

    pub fn notices(&self) -> Option<PathBuf> {
        let file = self.folder(&["sysroot"])?.join("share/doc/rust/COPYRIGHT-library.html");
        file.is_file().then_some(file)
    }

    fn has_target(&self) -> bool {
        self.folder(&["target-libdir", "--target", TARGET]).is_some()
    }

    /// One that rustc names, if it is there.
    fn folder(&self, question: &[&str]) -> Option<PathBuf> {
        let answer = self.command("rustc").arg("--print").args(question).output().ok()?.stdout;
        Some(PathBuf::from(String::from_utf8_lossy(&answer).trim())).filter(|it| it.is_dir())
    }
}

/// Where a toolchain from conda-forge is kept.
fn conda_prefix() -> Option<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|at| at.is_absolute());
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(cache.join("hex-chase").join(format!("rust-{CONDA_VERSION}")))
}

/// Runs an installer, if this computer has it. Its words go to stderr.
fn install(command: &mut Command) -> bool {
    let name = command.get_program().display().to_string();
    note(&format!("Trying to get the {TARGET} target with {name}"));
    match command.stdout(io::stderr()).status() {
        Ok(status) => status.success(),
        Err(fault) => {
            note(&format!("cannot run {name}: {fault}"));
            false
        }
    }
}
