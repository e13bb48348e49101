//! The sky lanterns that rise at a chapter's end.

use crate::rng::Rng;
use crate::screens::chase::prelude::*;

const SECONDS: f64 = 3.0;
/// Each upright strip of the window this wide holds one.
const SPACING: f32 = 44.0;
/// They fade away before they come so near the top, where the words are.
const HEADER: f32 = 120.0;

/// They rise from a time on, behind all that is drawn later.
pub fn release(page: &mut Page, since: f64) {
    let window = page.window;
    let progress = page.animate(since, SECONDS);
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    let mut rng = Rng::keyed(&[2]);
    let mut share = || rng.below(1000) as f32 / 1000.0;
    for strip in 0..(window.w / SPACING) as usize {
        let side = 22.0 + 22.0 * share();
        let delay = 0.35 * share();
        let risen = (progress - delay) / (1.0 - delay) * (1.0 + 0.4 * share());
        let sway = 10.0 * (5.0 * risen + strip as f32).sin();
        let at = Point::new(
            (strip as f32 + share()) * SPACING + sway,
            (window.h + 2.0 * side) * (1.0 - risen) - side,
        );
        let light = eased((at.y - HEADER) / HEADER);
        page.scene.faded(light, |scene| {
            scene.sprite(art::GLOW, at, 2.4 * side, GOLD.faded(0.4));
            scene.sprite(art::SKY_LANTERN, at, side, Color::WHITE);
        });
    }
}
