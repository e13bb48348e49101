//! The QR code that opens a round in the game.

use super::pages::Pages;
use crate::chase::Round;
use crate::qr::QrCode;
use crate::ui::{Point, Rect};

/// The light modules on each side of a code.
const BORDER: f32 = 4.0;
/// A phone reads modules of this many millimetres from a hand's length away.
const LEAST_MODULE: f32 = 0.51;
/// The usual side of the dark part, and the greatest, in millimetres.
const USUAL_SIDE: f32 = 20.0;
const GREATEST_SIDE: f32 = 36.0;

pub struct Stamp {
    code: QrCode,
    module: f32,
}

impl Stamp {
    /// Returns `None` without a site, and for an address that no code can hold.
    pub fn of(site: &str, round: &Round) -> Option<Self> {
        if site.is_empty() {
            return None;
        }
        let code = QrCode::of(&format!("{site}?{}", round.id()))?;
        let modules = f32::from(code.side) - 2.0 * BORDER;
        let side = (modules * LEAST_MODULE).clamp(USUAL_SIDE, GREATEST_SIDE);
        Some(Self { code, module: side / modules })
    }

    /// The side of the dark part.
    pub fn side(&self) -> f32 {
        (f32::from(self.code.side) - 2.0 * BORDER) * self.module
    }

    /// So much must stay clear on every side of the dark part.
    pub fn border(&self) -> f32 {
        BORDER * self.module
    }

    /// `corner` is the top right of the dark part.
    pub fn draw(&self, pages: &mut Pages, corner: Point) {
        let origin = corner - Point::new(self.side() + self.border(), self.border());
        let stretch = |run: &[u16; 3]| {
            let [column, row, length] = run.map(f32::from);
            Rect::new(column, row, length, 1.0).scaled(self.module).shifted(origin.x, origin.y)
        };
        pages.fill(self.code.runs.iter().map(stretch));
    }
}
