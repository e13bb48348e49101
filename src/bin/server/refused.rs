//! Why something that a client asked for is not done.

use hex_chase::planes::Refusal;
use hex_chase::planes::protocol::{Fault, Reply};

use crate::telemetry;

pub struct Refused {
    pub code: Fault,
    message: String,
}

impl Refused {
    /// With a message that says more than the code's own.
    pub fn because(code: Fault, cause: impl ToString) -> Self {
        Self { code, message: cause.to_string().chars().take(300).collect() }
    }

    /// The `ERROR` to send, which is counted.
    pub fn reply(self, id: Option<String>) -> Reply {
        let Self { code, message } = self;
        let name = serde_json::json!(code).as_str().unwrap_or_default().to_owned();
        metrics::counter!(telemetry::REFUSALS, "code" => name).increment(1);
        Reply::Error { id, code, message }
    }
}

impl From<Fault> for Refused {
    fn from(code: Fault) -> Self {
        Self::because(code, code)
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Fault::from(refusal).into()
    }
}
