//! QR codes of links, as the dark stretches that a screen or a page must draw.

use qrcodegen::{QrCodeEcc, QrSegment};
use serde::{Deserialize, Serialize};

/// The light border that a reader needs round a code, in modules.
const QUIET_ZONE: u16 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QrCode {
    /// The modules along one side, with the light border.
    pub side: u16,
    /// Each dark stretch of a row has its column, its row and its length.
    pub runs: Vec<[u16; 3]>,
}

impl QrCode {
    /// Returns `None` for a text that no code can hold.
    pub fn of(link: &str) -> Option<Self> {
        // Capitals take a third less room, and a pack's code may be in either letter case.
        let (start, pack) = link.split_at(link.find("?pack=").map_or(link.len(), |at| at + 6));
        let mut segments = QrSegment::make_segments(start);
        segments.extend(QrSegment::make_segments(&pack.to_ascii_uppercase()));
        // Large modules matter more than spare ones. The level rises by itself where there is room.
        let code = qrcodegen::QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;

        let size = code.size() as u16;
        let mut runs: Vec<[u16; 3]> = Vec::new();
        for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
            let is_dark = |x: i32| code.get_module(x, y.into());
            match runs.last_mut() {
                _ if !is_dark(x.into()) => {}
                Some([_, _, length]) if is_dark(i32::from(x) - 1) => *length += 1,
                _ => runs.push([x + QUIET_ZONE, y + QUIET_ZONE, 1]),
            }
        }
        Some(Self { side: size + 2 * QUIET_ZONE, runs })
    }
}
