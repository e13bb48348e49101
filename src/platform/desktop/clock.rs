//! The window's clock, and the player's time zone.

use std::sync::LazyLock;
use std::time::Instant;

use time::UtcOffset;

/// Seconds since this was first asked.
pub fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// The seconds by which the player's clocks are ahead of UTC, or 0 if the system does not say.
pub fn utc_offset() -> i32 {
    UtcOffset::current_local_offset().map_or(0, UtcOffset::whole_seconds)
}
