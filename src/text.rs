//! Bytes into text, for every file that people may have saved themselves.

use std::io::Read;

/// The input as UTF-8. After a byte order mark it may be UTF-16, and the mark is dropped.
#[cfg(not(target_arch = "wasm32"))]
pub fn decoded<R: Read>(input: R) -> encoding_rs_io::DecodeReaderBytes<R, Vec<u8>> {
    encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(input)
}

/// A browser has done that before the game sees the text.
#[cfg(target_arch = "wasm32")]
pub fn decoded<R: Read>(input: R) -> R {
    input
}
