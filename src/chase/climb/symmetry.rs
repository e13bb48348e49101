//! The symmetries that a search can hold a map to.

use super::site::Site;
use crate::chase::rules::Layout;
use crate::hex::Hex;

/// The map is its own image. Its exit and its figures need not be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    LeftRight,
    UpDown,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 3] = [Self::LeftRight, Self::UpDown, Self::HalfTurn];

    pub fn image(self, Hex { q, r }: Hex) -> Hex {
        match self {
            Self::LeftRight => Hex::new(-q - r, r),
            Self::UpDown => Hex::new(q + r, -r),
            Self::HalfTurn => Hex::new(-q, -r),
        }
    }

    /// Returns the site with all that has changed since it was `before` changed on the other side too.
    pub(in crate::chase) fn restored(self, site: &Site, before: Layout) -> Option<Site> {
        let change = site.layout.difference(before);
        let layout = before.difference(change.union(change.moved(|hex| self.image(hex))));
        site.changed(layout, site.exit())
    }
}
