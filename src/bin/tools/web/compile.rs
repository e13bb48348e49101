//! Has cargo compile the page's programs to wasm, and finds what that made.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::toolchain::{TARGET, Toolchain};
use crate::cargo::{Metadata, PACKAGE, Package, stdout};

const PROGRAMS: [&str; 3] = ["page-chase", "page-planes", "page-class"];
const PROFILE: &str = "wasm";

/// What a site is made of, besides the sources.
pub struct Built {
    pub chase: PathBuf,
    pub planes: PathBuf,
    pub class: PathBuf,
    /// Where `build.rs` put its pictures.
    pub pictures: PathBuf,
    /// The sources of the miniquad that was compiled, whose script loads the wasm.
    pub miniquad: PathBuf,
    /// Those that were compiled to wasm, and not only for the build.
    pub libraries: Vec<Package>,
    /// The notices of Rust's standard library, unless its toolchain was installed without them.
    pub rust_notices: Option<PathBuf>,
}

/// One of the lines that cargo prints as it builds.
#[derive(Deserialize)]
struct Message {
    package_id: Option<String>,
    out_dir: Option<PathBuf>,
    executable: Option<PathBuf>,
    #[serde(default)]
    filenames: Vec<PathBuf>,
}

pub fn compile(toolchain: &Toolchain) -> Result<Built> {
    let mut ask = toolchain.cargo()?;
    ask.args(["metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET]);
    let metadata: Metadata = serde_json::from_slice(&stdout(ask)?)?;
    let package = |name| {
        let found = metadata.packages.iter().find(|package| package.name == name);
        found.with_context(|| format!("cargo knows no package {name} in these sources"))
    };
    let game = package(PACKAGE)?;
    let miniquad = package("miniquad")?.manifest_path.with_file_name("");

    let mut build = toolchain.cargo()?;
    build.args(["build", "--locked", "--target", TARGET, "--profile", PROFILE]);
    build.args(["--features", "page"]).args(PROGRAMS.map(|name| format!("--bin={name}")));
    // A folder of its own, or two toolchains would keep rebuilding each other's build scripts.
    let target = metadata.target_directory.join("for-web");
    build.arg("--target-dir").arg(&target);
    build.args(["--message-format", "json-render-diagnostics", "--config"]);
    build.arg(hiding(miniquad.parent().unwrap_or(&miniquad))?);

    let output = stdout(build).context("cannot build the game for the browser")?;
    let (mut programs, mut pictures, mut compiled) = (Vec::new(), None, Vec::new());
    for message in serde_json::Deserializer::from_slice(&output).into_iter::<Message>() {
        let message = message?;
        if message.package_id.as_ref() == Some(&game.id) {
            programs.extend(message.executable);
            pictures = message.out_dir.or(pictures);
        } else if message.filenames.iter().any(|file| file.starts_with(target.join(TARGET))) {
            compiled.extend(message.package_id);
        }
    }
    let find =
        |name: &str| programs.iter().find(|it| it.file_stem() == Some(name.as_ref())).cloned();
    let ([Some(chase), Some(planes), Some(class)], Some(pictures)) = (PROGRAMS.map(find), pictures)
    else {
        bail!("cargo did not say where the games are");
    };
    let libraries =
        metadata.packages.iter().filter(|it| compiled.contains(&it.id)).cloned().collect();
    Ok(Built {
        chase,
        planes,
        class,
        pictures,
        miniquad,
        libraries,
        rust_notices: toolchain.notices(),
    })
}

/// A setting that keeps the libraries' folder, and the user's name in it, out of the wasm.
fn hiding(libraries: &Path) -> Result<String> {
    let flag = format!("--remap-path-prefix={}=crates", libraries.display());
    // A JSON string is a TOML string too.
    Ok(format!("target.{TARGET}.rustflags=[{}]", serde_json::to_string(&flag)?))
}
