//! The colours in which a map lies. Each chapter of the trail has its own.

use crate::screens::chase::prelude::*;

#[derive(Clone, Copy)]
pub struct Scenery {
    /// At its top and at its bottom.
    pub sky: [Color; 2],
    /// Tiles and bridges are drawn in greys, and these tint them.
    pub roof: Color,
    pub wood: Color,
}

const fn scenery(top: u32, bottom: u32, roof: u32, wood: u32) -> Scenery {
    let sky = [Color::hex(top), Color::hex(bottom)];
    Scenery { sky, roof: Color::hex(roof), wood: Color::hex(wood) }
}

impl Scenery {
    /// The town at night, where every other round is played too.
    pub const TOWN: Self =
        Self { sky: [SKY_TOP, SKY_BOTTOM], roof: Color::hex(0x6d80bd), wood: Color::hex(0xcfab6e) };

    /// No roof comes near the colour of an open cell, the guard's or the exit.
    pub const OF_CHAPTER: [Self; Stage::CHAPTERS] = [
        Self::TOWN,
        scenery(0x1b1233, 0x40295e, 0x9378c9, 0xd9b38c),
        scenery(0x0e1c17, 0x29402a, 0x849a62, 0xd4c582),
        scenery(0x08192e, 0x123f66, 0x4f86d0, 0xd8c8a8),
        scenery(0x1f1412, 0x4d3022, 0x9c8672, 0xe0a468),
        scenery(0x14181f, 0x333d49, 0x8793a3, 0xc2a880),
        scenery(0x200c1e, 0x501f3a, 0x7f6f9f, 0xe0b060),
        scenery(0x070b1c, 0x263a60, 0xc4d4f5, 0xb4c0d8),
    ];

    pub fn of(round: RoundId) -> Self {
        let town = Self { sky: look(round.question()).sky, ..Self::TOWN };
        Stage::of(round).map_or(town, |stage| Self::OF_CHAPTER[stage.chapter()])
    }
}
