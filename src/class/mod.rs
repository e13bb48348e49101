//! The heavy work behind a teacher's screens: reading, choosing, printing and marking.
//!
//! Each piece of it is a [`Job`], which goes in and comes out as JSON. So the page can keep all of
//! this code in a program of its own, and fetch that only when a teacher needs it.

pub mod words;

mod choosing;
mod job;
mod marking;
mod printing;
mod reading;
mod table;

pub use self::choosing::{Fresh, Solves, Thumbnail, TrailRounds};
pub use self::job::{Job, Worker};
pub use self::marking::{Mark, Marked};
pub use self::printing::{MAX_PRINTED, MakeQr, Pdf, Print};
pub use self::reading::Read;
pub use self::table::{MakeCsv, Table};

impl Worker {
    /// It does each job within the program that asks.
    pub const BUILT_IN: Self = Self { is_ready: || true, ask: serve };
}

/// Does the job of a request that [`Worker::run`] has written, and returns its answer.
pub fn serve(request: &str) -> Vec<u8> {
    let (name, job) = request.split_once(' ').unwrap_or_default();
    match name {
        Fresh::NAME => Fresh::serve(job),
        Solves::NAME => Solves::serve(job),
        Thumbnail::NAME => Thumbnail::serve(job),
        TrailRounds::NAME => TrailRounds::serve(job),
        Mark::NAME => Mark::serve(job),
        MakeQr::NAME => MakeQr::serve(job),
        Print::NAME => Print::serve(job),
        Read::NAME => Read::serve(job),
        MakeCsv::NAME => MakeCsv::serve(job),
        _ => unreachable!("every job is listed here"),
    }
}
