//! `tools web`: builds the game for the browser into a static folder, and serves it.

mod compile;
mod edition;
mod folder;
mod online;
mod scripts;
mod server;
mod site;
mod toolchain;

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hex_chase::link::{self, address};
use hex_chase::pack::Pack;

use self::compile::compile;
use self::edition::Edition;
use self::folder::Folder;
use self::site::{Downloads, Site};
use self::toolchain::Toolchain;
use crate::args::Output;
use crate::note;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write [default: target/web, beside the sources]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Where the site will be. Share gives this address, and its links get a preview
    #[arg(long, value_name = "ADDRESS", value_parser = address::parse)]
    url: Option<String>,
    /// The server of Planes, where that is not at the site's own address
    #[arg(long, value_name = "URL", value_parser = link::server::parse)]
    server: Option<String>,
    /// Build this pack into the site, which then opens on it
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// Also write the site as one file, with index.html at the top, as itch.io takes it
    #[arg(long, value_name = "FILE")]
    zip: Option<PathBuf>,
    /// Then serve that folder to this computer, until Ctrl+C
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8080, requires = "serve")]
    port: u16,
    /// Then build the server of Planes, and have that serve the folder
    #[arg(long, conflicts_with_all = ["serve", "server"])]
    online: bool,
    /// Flags for that server, such as --listen 0.0.0.0:8080
    #[arg(last = true, value_name = "FLAGS", requires = "online")]
    server_flags: Vec<OsString>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    // Whatever can be refused is refused before the long work.
    let sources = sources().context(
        "`web` compiles the game, so it needs the sources: run it inside a copy of the repository",
    )?;
    let path = args.out.clone().unwrap_or_else(|| sources.join("target").join("web"));
    let cannot_write = || format!("cannot write to {}", path.display());
    let is_secure = |address: &Option<String>| address.as_ref().map(|it| it.starts_with("https:"));
    ensure!(
        (is_secure(&args.url), is_secure(&args.server)) != (Some(true), Some(false)),
        "a browser lets a page on https:// reach only a --server on https://"
    );
    let pack = args.pack.as_deref().map(Pack::read).transpose()?;
    let folder = Folder::check(&path).with_context(cannot_write)?;
    let archive = args.zip.as_deref().map(Output::new).transpose()?;
    let listener = args.serve.then(|| listen(args.port)).transpose()?;

    let edition = Edition { site: args.url.clone(), server: args.server.clone(), pack };
    let site = Site::assemble(&sources, &compile(&Toolchain::find(&sources)?)?, &edition)?;
    folder.replace(&site).with_context(cannot_write)?;
    let Downloads { chase, planes, whole } = site.downloads()?;
    let [chase, planes, whole] = [chase, planes, whole].map(|bytes| bytes.div_ceil(1000));
    note(&format!("wrote {}: {whole} KB gzipped", path.display()));
    note(&format!("Before it can be played, the chase needs {chase} KB and Planes {planes} KB."));
    if let Some((archive, path)) = archive.zip(args.zip.as_ref()) {
        archive.replace(&site.zipped()?)?;
        note(&format!("wrote {}", path.display()));
    }

    if let Some(listener) = listener {
        writeln!(out, "http://{}/", listener.local_addr()?)?;
        out.flush()?;
        note("Open that address in a browser. Ctrl+C stops the server.");
        server::serve(&listener, &path)?;
    }
    if args.online {
        online::serve(&sources, &path, &args.server_flags)?;
    }
    Ok(())
}

/// The package's folder: round the working folder, or else round this program.
fn sources() -> Option<PathBuf> {
    let is_package = |folder: &&Path| {
        ["Cargo.toml", "src/chase", "assets/web"].iter().all(|part| folder.join(part).exists())
    };
    let mut starts = [env::current_dir(), env::current_exe()].into_iter().flatten();
    starts.find_map(|start| start.ancestors().find(is_package).map(Path::to_owned))
}

fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot serve on port {port} (--port chooses another)"))
}
