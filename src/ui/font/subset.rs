//! The font files that a program embeds. `assets/fonts/subset.sh` makes them.

use std::sync::OnceLock;

/// Two OpenType files, cut down to the characters that some screens show.
#[derive(Clone, Copy)]
pub struct Subset {
    pub regular: &'static [u8],
    pub bold: &'static [u8],
}

macro_rules! subset {
    ($prefix:literal) => {
        Subset {
            regular: include_bytes!(concat!("../../../assets/fonts/", $prefix, "regular.otf")),
            bold: include_bytes!(concat!("../../../assets/fonts/", $prefix, "bold.otf")),
        }
    };
}

/// A page has no default, or every download would hold it.
const DEFAULT: Option<Subset> = if cfg!(target_arch = "wasm32") { None } else { Some(subset!("")) };

static CHOSEN: OnceLock<Subset> = OnceLock::new();

impl Subset {
    pub const CHASE: Self = subset!("chase-");
    pub const PLANES: Self = subset!("planes-");

    /// Takes the place of the fonts for both games. Call it before any text is measured.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn in_use() -> Self {
        CHOSEN.get().copied().or(DEFAULT).expect("a page chooses its fonts as it starts")
    }
}
