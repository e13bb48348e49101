//! The places of the trail: their looks, and bridges that stand out in each.

use hex_chase::chase::{Question, Stage};
use hex_chase::screens::art;
use hex_chase::ui::{Point, Shape};

use crate::questions;
use crate::support::{Game, ROUND};
use crate::tidy::{contrast, paint};

fn at_stage(stage: Stage) -> Game {
    Game::at(&format!("?lang=en&map={}", stage.code))
}

/// Returns the least contrast of any bridge against the sky behind it, and against the face and
/// the rim of the tile at either end.
fn least_contrast_of_bridges(game: &Game) -> f32 {
    let shapes = &game.frame.scene.shapes;
    let places_of = |wanted| {
        let is_it =
            move |shape: &Shape| matches!(*shape, Shape::Sprite { sprite, .. } if sprite == wanted);
        (0..shapes.len()).filter(move |&index| is_it(&shapes[index]))
    };
    let first_bridge = places_of(art::BRIDGE).next().unwrap();
    // Each tile is followed by its pattern.
    let after_tiles = places_of(art::TILE).next_back().unwrap() + 2;
    let color = |drawn: usize, at: Point| {
        let at = at * (1.0 / game.frame.scene.zoom);
        // A star is no part of the sky's colour.
        let large = shapes[..drawn].iter().filter(|shape| !matches!(shape, Shape::Box { .. }));
        large.fold([0.0; 3], |under, shape| paint(under, shape, at))
    };
    let mut least = f32::INFINITY;
    for (a, b) in game.play().puzzle().map().links() {
        let along = |share| game.tile(a).centre().towards(game.tile(b).centre(), share);
        let planks = (40..60).map(|percent| color(after_tiles, along(percent as f32 / 100.0)));
        let bridge = planks.fold([0.0; 3], |sum, it| [0, 1, 2].map(|i| sum[i] + it[i] / 20.0));
        let sky = [0.35, 0.5, 0.65].map(|share| color(first_bridge, along(share)));
        let tiles = [0.1, 0.2, 0.27, 0.73, 0.8, 0.9].map(|share| color(after_tiles, along(share)));
        least = sky.into_iter().chain(tiles).map(|it| contrast([bridge, it])).fold(least, f32::min);
    }
    least
}

#[test]
fn every_bridge_has_a_contrast_of_three_to_one_against_the_sky_and_its_tiles() {
    let others = Question::BEYOND_ESCAPE.map(questions::address).into_iter().chain([ROUND.into()]);
    let mut faint = Vec::new();
    for mut game in Stage::all().map(at_stage).chain(others.map(|address| Game::at(&address))) {
        for size in [(360.0, 640.0), (1280.0, 720.0)] {
            game.size = size;
            game.send([]);
            let least = least_contrast_of_bridges(&game);
            if least < 3.0 {
                faint.push(format!("{} has {least} at {size:?}", game.play().round().id()));
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn each_chapter_has_a_sky_a_skyline_and_tiles_of_its_own() {
    let mut seen = Vec::new();
    let mut skies = Vec::new();
    for chapter in 0..Stage::CHAPTERS {
        let shapes = at_stage(Stage::at(chapter, 0)).frame.scene.shapes;
        let sprite = |shape: &Shape| {
            if let Shape::Sprite { sprite, .. } = *shape { Some(sprite) } else { None }
        };
        let tile = shapes.iter().position(|it| sprite(it) == Some(art::TILE)).unwrap();
        let ground = shapes.iter().rposition(|it| matches!(it, Shape::Gradient { .. })).unwrap();
        for own in [sprite(&shapes[tile + 1]).unwrap(), sprite(&shapes[ground - 1]).unwrap()] {
            assert!(!seen.contains(&own), "{own:?} comes again in chapter {chapter}");
            seen.push(own);
        }
        assert!(!skies.contains(&shapes[0]));
        skies.push(shapes[0].clone());
    }
}
