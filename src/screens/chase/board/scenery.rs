//! The place in which a map lies. Each chapter of the trail has its own.

use crate::screens::chase::prelude::*;
use crate::ui::Row;

#[derive(Clone, Copy)]
pub struct Scenery {
    pub backdrop: Backdrop,
    /// It tints the tiles, which are drawn in greys. It is dark enough for a bridge to stand out,
    /// and unlike the tint of an open cell, the guard's or the exit.
    pub tile: Color,
    /// It lies on each tile.
    pub pattern: Sprite,
}

/// Returns the scenery of a place whose skyline has a row of one picture before its landmark.
const fn place(
    sky: [u32; 2],
    tile: u32,
    pattern: &str,
    far: &'static [(Sprite, f32)],
    near: &'static [(Sprite, f32)],
) -> Scenery {
    let backdrop = Backdrop {
        sky: [Color::hex(sky[0]), Color::hex(sky[1])],
        has_moon: true,
        far: Row { buildings: far, spacing: 7.0, tint: Color::hex(0x8088b0).faded(0.5) },
        near: Row { buildings: near, spacing: 0.998, tint: Color::hex(0x585e84) },
    };
    Scenery { backdrop, tile: Color::hex(tile), pattern: Sprite::named(pattern) }
}

const fn far(name: &str) -> [(Sprite, f32); 1] {
    [(Sprite::named(name), 1.9)]
}

const fn near(name: &str) -> [(Sprite, f32); 1] {
    [(Sprite::named(name), 0.9)]
}

impl Scenery {
    /// Every round that is not on the trail is played here.
    pub const TOWN: Self = Self {
        backdrop: Backdrop::TOWN,
        tile: Color::hex(0x5468a8),
        pattern: Sprite::named("tile-roof"),
    };

    pub const OF_CHAPTER: [Self; Stage::CHAPTERS] = [
        place([0x15143a, 0x3a336b], 0x5468a8, "tile-roof", &far("rooftops"), &[]).among_the_roofs(),
        place([0x1d1030, 0x53264a], 0x8455a6, "tile-market", &far("market"), &near("stall")),
        place([0x07182c, 0x12416a], 0x2f6cb3, "tile-canal", &far("canal"), &near("boat")),
        place([0x0b1a17, 0x22412f], 0x58722f, "tile-garden", &far("garden"), &near("willow")),
        place(
            [0x17100f, 0x45291d],
            0x7b675b,
            "tile-treasury",
            &far("treasury"),
            &near("storehouse"),
        ),
        place([0x12132a, 0x393366], 0x6c61ad, "tile-temple", &far("temple"), &near("pine")),
        place([0x1c0b14, 0x5a1f26], 0x71647f, "tile-drum", &far("drum-tower"), &near("banners")),
        place([0x0f1c40, 0x5a3350], 0x486ba3, "tile-wall", &far("wall"), &near("rampart"))
            .at_dawn(),
    ];

    const fn among_the_roofs(mut self) -> Self {
        self.backdrop.near = Backdrop::TOWN.near;
        self
    }

    const fn at_dawn(mut self) -> Self {
        self.backdrop.has_moon = false;
        self
    }

    pub fn of(round: RoundId) -> Self {
        let backdrop = Backdrop { sky: look(round.question()).sky, ..Backdrop::TOWN };
        let town = Self { backdrop, ..Self::TOWN };
        Stage::of(round).map_or(town, |stage| Self::OF_CHAPTER[stage.chapter()])
    }

    /// Returns what stands for the place on the map of the city.
    pub fn landmark(&self) -> Sprite {
        self.backdrop.far.buildings[0].0
    }

    /// Draws one of its tiles, for cells that are `pitch` apart.
    pub fn draw_tile(&self, scene: &mut Scene, at: Point, pitch: f32, tint: Color) {
        scene.sprite(art::TILE, at, pitch, tint);
        scene.sprite(self.pattern, at, 0.64 * pitch, tint);
    }
}
