//! The server of Planes: matches, ratings and friends over a WebSocket, a small HTTP API, and the page.
//!
//! `http` reads what clients send, and the `referee` has `jobs` done for them. A job locks a `room`,
//! steps it by the game's own rules, and has the `store` commit that. Only then does `news` tell anyone.

mod args;
mod career;
mod clock;
mod commands;
mod fair_play;
mod http;
mod jobs;
mod limits;
mod news;
mod random;
mod rating;
mod referee;
mod refused;
mod room;
mod site;
mod store;
mod telemetry;

use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use tokio::runtime::Builder;
use tokio::signal;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::args::Args;
use self::http::Services;
use self::jobs::Rules;
use self::limits::Limits;
use self::referee::Referee;
use self::site::Site;
use self::store::{Accounts, Location, Store};

/// How long the connections get to take their last messages as the server stops.
const FAREWELL: Duration = Duration::from_secs(3);
const HOUSEKEEPING: Duration = Duration::from_secs(5);

fn main() -> ExitCode {
    match start(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("error: {fault:#}");
            ExitCode::FAILURE
        }
    }
}

fn start(args: Args) -> Result<()> {
    // Under overload tasks spill into the queue that the threads share. Left to itself, tokio would
    // seldom look there, and their players would wait for seconds while the others played on.
    let runtime = Builder::new_multi_thread().enable_all().global_queue_interval(2).build()?;
    runtime.block_on(run(args))
}

async fn run(args: Args) -> Result<()> {
    let Args { command, listen, database, writers, web, limits, times } = args;
    let rules = Rules {
        limits: Arc::new(Limits::new(limits)),
        times,
        has_page: web.is_some(),
        writers: writers.into(),
    };
    let location = || database.as_deref().map_or_else(Location::usual, Location::of);
    match command {
        Some(command) => commands::run(command, location, rules).await,
        None => {
            let site = web.as_deref().map(Site::open).transpose()?;
            serve(listen, location()?, site, rules).await
        }
    }
}

async fn serve(
    listen: SocketAddr,
    database: Location,
    site: Option<Site>,
    rules: Rules,
) -> Result<()> {
    let _flushed_on_drop = telemetry::start_log();
    let listener = http::listen(listen).with_context(|| format!("cannot listen on {listen}"))?;
    let cannot_use = || format!("cannot use the database {database}");
    let store = Store::open(&database).await.with_context(cannot_use)?;
    let metrics = telemetry::start_metrics()?;
    let limits = rules.limits.clone();
    let times = rules.times;
    let referee = Referee::start(store.clone(), rules).await.with_context(cannot_use)?;

    let address = listener.local_addr()?;
    let (stop, tasks) = (CancellationToken::new(), TaskTracker::new());
    let services = Services {
        port: address.port(),
        store: store.clone(),
        limits,
        times,
        referee: referee.clone(),
        metrics,
        tasks: tasks.clone(),
    };
    let app = http::router(services.clone(), site);
    let signalled = stop_signal()?;
    tracing::info!(%address, url = format!("http://{address}/"), %database, "listening");
    if store.is_new {
        tracing::warn!(%database, "the database is new, and has no accounts");
    } else if !Accounts(&mut store.reader().await?).has_any().await? {
        tracing::warn!(%database, "the database has no accounts");
    }

    let mut refereeing = tokio::spawn(referee.run(stop.clone()));
    tokio::select! {
        () = signalled => {}
        () = http::serve(listener, app, &services, &stop) => {}
        () = keep_house(&services) => {}
        ended = &mut refereeing => return ended.context("the referee has failed"),
    }
    tracing::info!("stopping");
    stop.cancel();
    refereeing.await?;
    tasks.close();
    // A client that has stalled loses nothing by being cut off.
    _ = tokio::time::timeout(FAREWELL, tasks.wait()).await;
    _ = tokio::time::timeout(FAREWELL, store.close()).await;
    tracing::info!("stopped");
    Ok(())
}

/// Forgets, for ever, whatever would otherwise pile up.
async fn keep_house(Services { limits, metrics, .. }: &Services) {
    loop {
        tokio::time::sleep(HOUSEKEEPING).await;
        limits.forget_idle();
        metrics.run_upkeep();
    }
}

/// Ctrl+C, or what a service manager sends.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = signal::ctrl_c().await })
}
