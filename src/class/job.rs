//! How a screen has a job done, in its own program or in another.

use serde::Serialize;
use serde::de::DeserializeOwned;

const BUILT_TOGETHER: &str = "both sides of a job are built together";

pub trait Job: Serialize + DeserializeOwned {
    /// It has no space.
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned;

    /// A screen must not call this, or the job's code would join the game's download.
    fn work(self) -> Self::Answer;

    fn serve(json: &str) -> Vec<u8> {
        let job: Self = serde_json::from_slice(json.as_bytes()).expect(BUILT_TOGETHER);
        serde_json::to_vec(&job.work()).expect("an answer is plain data")
    }
}

/// The host's way to have jobs done.
#[derive(Clone, Copy)]
pub struct Worker {
    /// It is false in a page until the program for jobs has come. No job may be run before that.
    pub is_ready: fn() -> bool,
    pub ask: fn(&str) -> Vec<u8>,
}

impl Worker {
    pub fn run<J: Job>(self, job: &J) -> J::Answer {
        let json = serde_json::to_string(job).expect("a job is plain data");
        serde_json::from_slice(&(self.ask)(&format!("{} {json}", J::NAME))).expect(BUILT_TOGETHER)
    }
}
