//! Named files, wherever the platform keeps them.

use std::any::Any;

/// The largest file that is read or written.
pub const MAX_STORED_BYTES: usize = 4 << 20;

/// A folder, or a browser's storage.
pub trait Store {
    /// None if there is no such file. It may stop one byte past [`MAX_STORED_BYTES`].
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreRefused>;
    /// Replaces a file whole, or not at all.
    fn write(&self, name: &str, content: &[u8]) -> Result<(), StoreRefused>;
    /// Keeps other windows from saving until the result is dropped, where that can be done.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}

#[derive(Debug)]
pub struct StoreRefused;
