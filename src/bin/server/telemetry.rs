//! The log and the metrics. Neither ever holds a token, a line of chat or a plane.

use anyhow::Result;
use metrics::{describe_counter, describe_gauge, describe_histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

pub const CONNECTIONS: &str = "planes_connections";
pub const ROOMS: &str = "planes_rooms";
pub const REMEMBERED: &str = "planes_remembered";
pub const MESSAGES: &str = "planes_messages_total";
pub const REFUSALS: &str = "planes_refusals_total";
pub const GUESTS: &str = "planes_guests_total";
pub const MATCHES: &str = "planes_matches_total";
pub const FLAGS: &str = "planes_flags_total";
pub const REPORTS: &str = "planes_reports_total";
pub const COMMITS: &str = "planes_commit_seconds";

/// JSON lines on standard output. A reader that stalls loses lines, and holds up no room.
pub fn start_log() -> WorkerGuard {
    let builder = NonBlockingBuilder::default().buffered_lines_limit(4096);
    let (writer, guard) = builder.finish(std::io::stdout());
    tracing_subscriber::fmt().json().flatten_event(true).with_writer(writer).init();
    guard
}

/// A command's output is for a person, so only its faults are logged, as text on standard error.
pub fn start_warnings() {
    let log = tracing_subscriber::fmt().with_max_level(Level::WARN).with_writer(std::io::stderr);
    log.without_time().with_target(false).init();
}

pub fn start_metrics() -> Result<PrometheusHandle> {
    let seconds = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5, 2.0];
    let handle = PrometheusBuilder::new().set_buckets(&seconds)?.install_recorder()?;
    describe_gauge!(CONNECTIONS, "Open WebSockets");
    describe_gauge!(ROOMS, "Rooms that hold a code");
    describe_gauge!(REMEMBERED, "Connections, rooms and aims in memory");
    describe_counter!(MESSAGES, "Messages from clients");
    describe_counter!(REFUSALS, "Errors sent to clients, by code");
    describe_counter!(GUESTS, "New accounts");
    describe_counter!(MATCHES, "Finished matches");
    describe_counter!(FLAGS, "Flags for the operator to judge");
    describe_counter!(REPORTS, "Reports by players");
    describe_histogram!(COMMITS, "How long a change of a room took, with its commit");
    metrics::gauge!(CONNECTIONS).set(0);
    Ok(handle)
}
