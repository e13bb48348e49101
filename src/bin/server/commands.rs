//! The operator's commands. They work on the database, whether or not a server is running.

use std::io::Write;

use anyhow::{Context, Result};
use hex_chase::day::Day;

use crate::args::Command;
use crate::jobs::{Breakdown, Job, Order, Rules, Worker};
use crate::store::{
    self, Accounts, Complaint, Complaints, Copied, Damage, Location, Standing, Store, StoredClock,
};
use crate::telemetry;

pub async fn run(
    command: Command,
    database: impl FnOnce() -> Result<Location>,
    rules: Rules,
) -> Result<()> {
    telemetry::start_warnings();
    let open = async || {
        let location = database()?;
        Store::visit(&location).await.with_context(|| format!("cannot use the database {location}"))
    };
    let (account, order, done) = match command {
        Command::Flags => {
            let mut db = open().await?.reader().await?;
            return list(Complaints(&mut db).flags().await?, "flags");
        }
        Command::Reports => {
            let mut db = open().await?.reader().await?;
            return list(Complaints(&mut db).reports(None).await?, "reports");
        }
        Command::Copy { from, to } => {
            return copy(&Location::of(&from)?, &Location::of(&to)?).await;
        }
        Command::Rename { account, nickname } => (account, Order::Rename(nickname), "is renamed"),
        Command::Unrank { account } => (account, Order::Set(Standing::Unranked), "is unranked"),
        Command::Ban { account } => (account, Order::Set(Standing::Banned), "is banned"),
        Command::Pardon { account } => (account, Order::Set(Standing::Good), "is in good standing"),
        Command::Dismiss { account } => (account, Order::Dismiss, "has no flags or reports now"),
    };
    let nickname = carry_out(&open().await?, rules, account, order).await?;
    say(&format!("{account} ({nickname}) {done}\n"))
}

/// Returns the nickname that the account had.
async fn carry_out(store: &Store, rules: Rules, account: u64, order: Order) -> Result<String> {
    let mut db = store.reader().await?;
    let nickname = Accounts(&mut db).person(account).await?.nickname;
    let at = StoredClock(&mut db).read().await?;
    // A command counts as no process, and has no clients.
    let worker = Worker::new(store, rules.into(), 0, at).await?;
    worker.run(&Job::Order(account, order), None).await.map_err(Breakdown::cause)?;
    Ok(nickname)
}

/// Nicknames and chat hold no control characters, so they cannot take over a terminal.
fn list(complaints: Vec<Complaint>, kind: &str) -> Result<()> {
    let entry =
        |Complaint { account, nickname, standing, about, other, evidence, times, made_utc }| {
            let other = other.map(|other| match &*about {
                "feeding" => format!(" with {other}"),
                _ => format!(", reported by {other}"),
            });
            let (other, day) = (other.unwrap_or_default(), Day::at(made_utc as f64));
            let times = if times > 1 { format!(", {times} times") } else { String::new() };
            let evidence = evidence.replace('\n', "\n    ");
            format!(
                "{day}  {account} ({nickname}, {standing}): {about}{other}{times}\n    {evidence}\n"
            )
        };
    let entries = String::from_iter(complaints.into_iter().map(entry));
    say(&if entries.is_empty() { format!("There are no {kind}.\n") } else { entries })
}

async fn copy(from: &Location, to: &Location) -> Result<()> {
    let Copied { counts, damages } = store::copy(from, to).await?;
    for Damage { place, key, .. } in damages {
        tracing::warn!(place, key, "a value cannot be read, and the copy has kept it");
    }
    let counts =
        String::from_iter(counts.iter().map(|(table, rows)| format!("{rows:>9} {table}\n")));
    say(&format!("Copied {from} into {to}. Its rows:\n{counts}"))
}

/// A reader that has gone, such as `head`, is no fault.
fn say(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(fault) if fault.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
