//! The server of Planes: rooms and their matches over a WebSocket, a small HTTP API, and the page.
//!
//! `http` reads what clients send. The `referee` takes it in turn, changes a `room` by the game's own
//! rules, has the `store` commit that, and only then tells anyone.

mod args;
mod http;
mod limits;
mod random;
mod referee;
mod refused;
mod room;
mod store;
mod telemetry;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use tokio::signal;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::args::Args;
use self::http::Services;
use self::limits::Limits;
use self::referee::Referee;
use self::store::Store;

/// How long the connections get to take their last messages as the server stops.
const FAREWELL: Duration = Duration::from_secs(3);
const HOUSEKEEPING: Duration = Duration::from_secs(5);

fn main() -> ExitCode {
    let args = Args::parse();
    let _flushed_on_drop = telemetry::start_log();
    match run(args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("error: {fault:#}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn run(args: Args) -> Result<()> {
    args.check_web()?;
    let listener =
        http::listen(args.listen).with_context(|| format!("cannot listen on {}", args.listen))?;
    let path = args.database_path()?;
    let cannot_use = || format!("cannot use the database {}", path.display());
    let store = Store::open(&path).await.with_context(cannot_use)?;
    let (metrics, limits) = (telemetry::start_metrics()?, Arc::new(Limits::new(args.limits)));
    let (referee, desk) =
        Referee::new(store.clone(), limits.clone(), args.times, args.web.is_some())
            .await
            .with_context(cannot_use)?;

    let (stop, tasks) = (CancellationToken::new(), TaskTracker::new());
    let services = Services { store: store.clone(), limits, desk, metrics, tasks: tasks.clone() };
    let app = http::router(services.clone(), args.web.as_deref());
    let signalled = stop_signal()?;
    let address = listener.local_addr()?;
    tracing::info!(%address, url = format!("http://{address}/"), database = %path.display(), "listening");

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
    store.close().await;
    tracing::info!("stopped");
    Ok(())
}

/// Forgets, for ever, whatever would otherwise pile up.
async fn keep_house(Services { store, limits, metrics, .. }: &Services) {
    loop {
        tokio::time::sleep(HOUSEKEEPING).await;
        limits.forget_idle();
        metrics.run_upkeep();
        if let Err(fault) = store.forget_old_requests().await {
            tracing::warn!(fault = format!("{fault:#}"), "old requests were not removed");
        }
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
