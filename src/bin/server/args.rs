//! The server's commands and flags. Each flag is also an environment variable.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};
use hex_chase::link::server;
use ipnet::IpNet;

/// The server of Planes (炸飞机): matches, ratings and friends, and the game's page. With no command it serves.
#[derive(Parser)]
#[command(name = "server", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The address and port to listen on; port 0 takes any free one
    #[arg(long, env = "PLANES_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// As sqlite://planes.db or postgres://user@host/planes [default: planes.db in the user's data folder]
    #[arg(
        long,
        env = "PLANES_DATABASE",
        value_name = "URL",
        hide_env_values = true,
        global = true
    )]
    pub database: Option<String>,
    /// The most connections to PostgreSQL on which this process makes changes
    #[arg(long, env = "PLANES_WRITERS", value_name = "N", default_value_t = 16, value_parser = value_parser!(u16).range(2..=200))]
    pub writers: u16,
    /// Also serve the site that `tools web` has made in this folder
    #[arg(long, env = "PLANES_WEB", value_name = "DIR")]
    pub web: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Who may do what")]
    pub limits: LimitArgs,
    #[command(flatten, next_help_heading = "Times, in seconds")]
    pub times: Times,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the accounts that the server has flagged
    Flags,
    /// List what players have reported
    Reports,
    /// Give an account another nickname, in its past matches too
    Rename { account: u64, nickname: String },
    /// Take an account out of the rankings; it can still play
    Unrank { account: u64 },
    /// Shut an account out, and take it out of the rankings
    Ban { account: u64 },
    /// Undo `unrank` or `ban`
    Pardon { account: u64 },
    /// Remove the flags and reports against an account
    Dismiss { account: u64 },
    /// Copy a database into an empty one: to back it up, to restore it, or to move it
    Copy {
        /// As sqlite://planes.db or postgres://user@host/planes
        from: String,
        /// The same; a file is made if it is missing
        to: String,
    },
}

#[derive(clap::Args)]
pub struct LimitArgs {
    /// Let pages of this site use the server, such as https://example.org
    #[arg(long, env = "PLANES_ORIGIN", value_name = "URL", value_delimiter = ',', value_parser = server::origin)]
    pub origin: Vec<String>,
    /// Free these addresses from the limits that count by address, and show them /metrics
    #[arg(long, env = "PLANES_EXEMPT", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub exempt: Vec<IpNet>,
    /// Believe X-Forwarded-For from these addresses, as well as from this machine
    #[arg(long, env = "PLANES_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub proxy: Vec<IpNet>,
    /// Refuse these addresses
    #[arg(long, env = "PLANES_BLOCK", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub block: Vec<IpNet>,
    /// WebSockets at once from one address
    #[arg(long, env = "PLANES_CONNECTIONS", value_name = "N", default_value = "32")]
    pub connections: NonZeroU32,
    /// New guests in an hour from one address
    #[arg(long, env = "PLANES_GUESTS", value_name = "N", default_value = "60")]
    pub guests: NonZeroU32,
    /// Wrong codes of any kind in an hour from one address
    #[arg(long, env = "PLANES_WRONG_CODES", value_name = "N", default_value = "60")]
    pub wrong_codes: NonZeroU32,
    /// Stored changes in an hour from one address, such as shots, rooms and lines of chat
    #[arg(long, env = "PLANES_CHANGES", value_name = "N", default_value = "100000")]
    pub changes: NonZeroU32,
    /// Questions in a second from one address, such as for the rankings
    #[arg(long, env = "PLANES_QUESTIONS", value_name = "N", default_value = "20")]
    pub questions: NonZeroU32,
    /// Seconds of silence after which a connection is closed
    #[arg(long, env = "PLANES_SILENCE", value_name = "S", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    pub silence: u32,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Times {
    /// For placing, after which the server places for a player
    #[arg(long, env = "PLANES_PLACING", value_name = "S", default_value_t = 180, value_parser = value_parser!(u32).range(1..))]
    pub placing: u32,
    /// Of absence from a battle, after which the other may claim the win
    #[arg(long, env = "PLANES_ABSENCE", value_name = "S", default_value_t = 120)]
    pub absence: u32,
    /// With no player connected, after which a room is abandoned
    #[arg(long, env = "PLANES_ABANDON", value_name = "S", default_value_t = 1800, value_parser = value_parser!(u32).range(1..))]
    pub abandon: u32,
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let single = |_| text.parse::<IpAddr>().map(IpNet::from);
    text.parse().or_else(single).or(Err("give an address, or a range such as 192.168.0.0/16"))
}
