//! The eight places of the night's journey.

pub mod words;

use self::words::Story;
use crate::chase::Stage;
use crate::ui::Point;

pub struct Chapter {
    pub name: Story,
    /// These two lines are its part of the story.
    pub opening: Story,
    pub closing: Story,
    /// It shows during the first round.
    pub advice: Story,
    /// This is where it lies on the map, in shares of the city's width and height.
    pub site: Point,
    /// The road to the next chapter curves towards this point.
    pub bend: Point,
}

pub const CHAPTERS: [Chapter; Stage::CHAPTERS] = [
    Chapter {
        name: Story::Rooftops,
        opening: Story::RooftopsOpening,
        closing: Story::RooftopsClosing,
        advice: Story::RooftopsOpening,
        site: Point::new(0.17, 0.8),
        bend: Point::new(0.31, 0.99),
    },
    Chapter {
        name: Story::Market,
        opening: Story::MarketOpening,
        closing: Story::MarketClosing,
        advice: Story::ForkIs,
        site: Point::new(0.49, 0.83),
        bend: Point::new(0.66, 0.99),
    },
    Chapter {
        name: Story::Canal,
        opening: Story::CanalOpening,
        closing: Story::CanalClosing,
        advice: Story::TempoIs,
        site: Point::new(0.82, 0.78),
        bend: Point::new(1.1, 0.78),
    },
    Chapter {
        name: Story::Garden,
        opening: Story::GardenOpening,
        closing: Story::GardenClosing,
        advice: Story::LassoIs,
        site: Point::new(0.79, 0.49),
        bend: Point::new(0.66, 0.68),
    },
    Chapter {
        name: Story::Treasury,
        opening: Story::TreasuryOpening,
        closing: Story::TreasuryClosing,
        advice: Story::PairsAre,
        site: Point::new(0.49, 0.53),
        bend: Point::new(0.3, 0.66),
    },
    Chapter {
        name: Story::Temple,
        opening: Story::TempleOpening,
        closing: Story::TempleClosing,
        advice: Story::TempleOpening,
        site: Point::new(0.17, 0.44),
        bend: Point::new(0.4, 0.5),
    },
    Chapter {
        name: Story::DrumTower,
        opening: Story::DrumTowerOpening,
        closing: Story::DrumTowerClosing,
        advice: Story::MazeIs,
        site: Point::new(0.38, 0.18),
        bend: Point::new(0.56, 0.4),
    },
    Chapter {
        name: Story::Wall,
        opening: Story::WallOpening,
        closing: Story::WallClosing,
        advice: Story::WallOpening,
        site: Point::new(0.74, 0.16),
        bend: Point::new(0.98, 0.28),
    },
];
