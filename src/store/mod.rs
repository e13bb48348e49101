//! What is kept from one launch to the next: versioned documents, in a folder or a browser.

mod document;
mod files;
mod kept;
mod profile;
mod record;
mod saved;

pub use self::document::{Document, Flaw, Migration, Version, decode};
pub use self::files::{MAX_STORED_BYTES, Memory, Store, StoreRefused};
pub use self::kept::KeptMatch;
pub use self::profile::{Daily, Escape, Profile};
pub use self::record::Record;
pub use self::saved::{Saved, Trouble};
