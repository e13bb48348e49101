//! How long a connection waits: before it asks for a sign of life, for an answer, and between tries.
//! All times are in seconds.

/// After so much quiet, the server is asked for a sign of life.
const HEARTBEAT: f64 = 10.0;
const URGENT_HEARTBEAT: f64 = 2.0;
/// A socket that owes an answer for so long is taken for dead.
pub const PATIENCE: f64 = 12.0;
const URGENT_PATIENCE: f64 = 3.0;
/// The wait between tries doubles from the first of these up to one of the others.
const FIRST_WAIT: f64 = 1.0;
const LONGEST_WAIT: f64 = 30.0;
const LONGEST_URGENT_WAIT: f64 = 2.0;
/// After so many failures in a row, the server is down or the match is lost, and haste is no use.
const URGENT_TRIES: u32 = 60;

#[derive(Default)]
pub struct Timing {
    /// Whether the player's match has a clock that is about to run out.
    pub is_urgent: bool,
    /// How long the server took to answer this connection's `HELLO`.
    pub round_trip: f64,
}

impl Timing {
    pub fn heartbeat(&self) -> f64 {
        if self.is_urgent { URGENT_HEARTBEAT } else { HEARTBEAT }
    }

    /// A line that was slow from its start gets more, or it would be dropped over and over.
    pub fn patience(&self) -> f64 {
        if self.is_urgent {
            (URGENT_PATIENCE + 2.0 * self.round_trip).min(PATIENCE)
        } else {
            PATIENCE
        }
    }

    /// Returns the wait before the next try. `failures` came before the socket that has just failed
    /// at this `age`.
    pub fn wait(&self, failures: u32, age: f64) -> f64 {
        match failures {
            _ if !self.is_urgent || failures >= URGENT_TRIES => usual_wait(failures),
            // A server that drops every socket at once must not be tried without a pause.
            0 => (FIRST_WAIT - age).max(0.0),
            _ => usual_wait(failures - 1).min(LONGEST_URGENT_WAIT),
        }
    }
}

pub fn usual_wait(failures: u32) -> f64 {
    (FIRST_WAIT * f64::from(1 << failures.min(5))).min(LONGEST_WAIT)
}
