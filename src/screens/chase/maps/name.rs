//! The name that a kept map goes by.

use crate::pack::MAX_NAME;
use crate::screens::chase::prelude::*;

/// A stored name as it is shown. Its file may have been edited.
pub fn shown(name: &str) -> String {
    crate::text::shortened(name, MAX_NAME)
}

/// The same where a map needs a name to go by. Another device's draft has none.
pub fn titled(name: &str, cx: &Context) -> String {
    Some(shown(name)).filter(|name| !name.is_empty()).unwrap_or(cx.say(Making::ImportedDraft))
}
