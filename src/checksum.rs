//! The CRC-32 of zip and PNG.

#[cfg(not(target_arch = "wasm32"))]
pub use crc32fast::hash as crc32;

/// The page works out its tables at first use, as they would add 16 KB to the download.
#[cfg(target_arch = "wasm32")]
pub fn crc32(bytes: &[u8]) -> u32 {
    use std::sync::LazyLock;

    use crc::{CRC_32_ISO_HDLC, Crc, Table};

    type Tables = Crc<u32, Table<16>>;
    // Boxed, or the wasm would hold 16 KB of zeros for them.
    static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| Tables::new(&CRC_32_ISO_HDLC).into());
    TABLES.checksum(bytes)
}
