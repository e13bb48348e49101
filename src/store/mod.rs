//! What is kept from one launch to the next: versioned documents, in a folder or a browser.

mod archive;
mod dailies;
mod document;
mod export;
mod files;
mod flaw;
mod format;
mod kept;
mod logbook;
mod maps;
mod marks;
mod profile;
mod progress;
mod record;
mod saved;
mod saves;
mod tokens;

pub use self::archive::Volume;
pub use self::dailies::{Dailies, Daily, DailyFigures, Escape};
pub use self::document::Document;
pub use self::export::{Everything, Gains};
pub use self::files::{MAX_EXPORT_BYTES, MAX_STORED_BYTES, Memory, Store, StoreRefused};
pub use self::flaw::{Cause, Damage, Flaw, SaveFault, Trouble};
pub use self::format::{Format, Migration, Version, decode, parse};
pub use self::kept::KeptMatch;
pub use self::logbook::Logbook;
pub use self::maps::{Maps, OwnMap, Work};
pub use self::marks::Mark;
pub use self::profile::Profile;
pub use self::progress::{KeptRound, Progress};
pub use self::record::{OpenMatches, Record};
pub use self::saved::{Saved, Saving};
pub use self::saves::Saves;
pub use self::tokens::Tokens;
