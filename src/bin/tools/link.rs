//! `tools link`: a whole pack as one link.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use hex_chase::link::address;
use hex_chase::pack::{MAX_LINK, Pack};

/// From `HEX_CHASE_URL` at build time, or empty.
const SITE: &str = env!("SITE_ADDRESS");

#[derive(clap::Args)]
pub struct Args {
    /// A pack or its link; - for standard input
    file: PathBuf,
    /// The site that the link opens [default: the one of this build, or else only the query is printed]
    #[arg(long, value_name = "ADDRESS", value_parser = address::parse)]
    url: Option<String>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    let site = args.url.as_deref().unwrap_or(SITE);
    let link = Pack::read(&args.file)?.link(site).map_err(|length| {
        anyhow!("the link would have {length} characters, and the limit is {MAX_LINK}: send the file instead")
    })?;
    Ok(writeln!(out, "{link}")?)
}
