//! Checks on a screen at rest: that everything fits, and can be read.

use std::cell::RefCell;
use std::collections::HashMap;

use hex_chase::platform::art;
use hex_chase::ui::{Color, Margins, Point, Rect, Shape, Sprite};
use macroquad::texture::Image;

use crate::support::Game;

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-0.01, -0.01);
    outer.contains(Point::new(inner.x, inner.y))
        && outer.contains(Point::new(inner.right(), inner.bottom()))
}

pub fn assert_tidy(game: &Game) {
    let (size, scene, texts) = (game.size, &game.frame.scene, game.texts());
    let Margins { top, right, bottom, left } = game.host.margins;
    let window = Rect::new(left, top, size.0 - left - right, size.1 - top - bottom);
    let boxes = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Box { area, .. } if area.w.min(area.h) > 16.0 => Some(area.scaled(scene.zoom)),
        _ => None,
    });
    for (index, &(text, area)) in texts.iter().enumerate() {
        assert!(
            holds(window, area) && area.h >= 11.0,
            "{text:?} is cut off or tiny at {size:?}: {area:?}"
        );
        for (other, place) in &texts[..index] {
            assert!(!area.overlaps(*place), "{text:?} meets {other:?} at {size:?}");
        }
        let mut frames = boxes.clone().filter(|frame| frame.overlaps(area));
        assert!(frames.all(|frame| holds(frame, area)), "{text:?} overflows a box at {size:?}");
    }
    for shape in &scene.shapes {
        if let Shape::Text { text, font, .. } = shape {
            let is_typed = game.frame.field.as_ref().is_some_and(|field| !field.content.is_empty());
            assert!(is_typed && !font.bold || text.chars().all(|c| font.covers(c)), "{text:?}");
        }
    }

    // Only keys and odds lie on a tile. Cards and buttons are as high as a finger.
    let is_mark = |text: &str| text.len() == 1 || text.ends_with('%') && text.len() <= 4;
    let words = texts.iter().filter(|line| !is_mark(line.0)).map(|line| line.1);
    let large = boxes.filter(|area| area.h >= 43.9 * scene.zoom);
    for tile in game.sprites(Sprite::Tile) {
        let tile = tile.inset(tile.w * 0.13, tile.h * 0.08);
        assert!(holds(window, tile), "a tile is cut off at {size:?}");
        let hides = large.clone().chain(words.clone()).any(|area| area.overlaps(tile));
        assert!(!hides, "a tile is hidden at {size:?}");
    }
    assert!(large.into_iter().all(|area| holds(window, area)), "a box is cut off at {size:?}");

    // Legal moves come first among the targets, and each is named by its key.
    let targets = game.large_targets();
    let moves = targets.iter().take_while(|(name, _)| name.as_bytes()[1] == b' ').count();
    let (cells, buttons) = targets.split_at(moves);
    let field = game.frame.field.iter().map(|field| field.area);
    let controls: Vec<Rect> = buttons.iter().map(|&(_, area)| area).chain(field).collect();
    for (index, &area) in controls.iter().enumerate() {
        assert!(area.w.min(area.h) > 43.99, "{area:?} is too small to tap at {size:?}");
        assert!(holds(window, area), "{area:?} is cut off at {size:?}");
        assert!(!controls[..index].iter().any(|other| other.overlaps(area)), "at {size:?}");
        let mut labels = texts.iter().filter(|line| line.1.overlaps(area.inset(0.01, 0.01)));
        assert!(labels.all(|line| holds(area, line.1)), "a text runs into {area:?} at {size:?}");
    }
    for (name, cell) in &game.frame.narration.targets[targets.len()..] {
        let is_clear = holds(window, *cell) && !controls.iter().any(|area| area.overlaps(*cell));
        assert!(is_clear && cell.w >= 16.0, "{name} is hidden or tiny at {size:?}");
    }
    if window.w.min(window.h) >= 360.0 && window.w.max(window.h) >= 640.0 {
        assert!(cells.iter().all(|(_, area)| area.w >= 44.0), "a cell is small at {size:?}");
    }
}

/// The lowest contrast, as WCAG defines it, of any text at its two ends or its middle.
pub fn least_contrast(game: &Game) -> (f32, &str) {
    let shapes = &game.frame.scene.shapes;
    let mut least = (f32::INFINITY, "");
    for (index, shape) in shapes.iter().enumerate() {
        let Shape::Text { text, area, color, .. } = shape else { continue };
        for x in [area.x + 1.0, area.centre().x, area.right() - 1.0] {
            let at = Point::new(x, area.centre().y);
            let ground =
                shapes[..index].iter().fold([0.0; 3], |under, shape| paint(under, shape, at));
            let [a, b] = [ground, over(ground, *color)].map(|rgb| luminance(rgb) + 0.05);
            if a.max(b) / a.min(b) < least.0 {
                least = (a.max(b) / a.min(b), text);
            }
        }
    }
    least
}

/// The colour at a point once a shape is drawn over it.
fn paint(under: [f32; 3], shape: &Shape, at: Point) -> [f32; 3] {
    thread_local! {
        static PICTURES: RefCell<HashMap<Sprite, Image>> = RefCell::default();
    }
    match *shape {
        Shape::Box { area, fill, .. } if area.contains(at) => over(under, fill),
        Shape::Gradient { area, top, bottom } if area.contains(at) => {
            over(over(under, top), bottom.faded((at.y - area.y) / area.h))
        }
        Shape::Sprite { sprite, area, tint, .. } if area.contains(at) => {
            let pixel = PICTURES.with_borrow_mut(|pictures| {
                let image = pictures.entry(sprite).or_insert_with(|| art::picture(sprite));
                let x = (at.x - area.x) / area.w * (image.width() - 1) as f32;
                let y = (at.y - area.y) / area.h * (image.height() - 1) as f32;
                image.get_image_data()[y as usize * image.width() + x as usize].map(unit)
            });
            // A picture's colours are multiplied by their opacity already.
            let lit = |channel: usize| pixel[channel] * unit(tint.rgb[channel]) * tint.alpha;
            [0, 1, 2].map(|channel| lit(channel) + under[channel] * (1.0 - pixel[3] * tint.alpha))
        }
        _ => under,
    }
}

fn over(under: [f32; 3], Color { rgb, alpha }: Color) -> [f32; 3] {
    [0, 1, 2].map(|channel| unit(rgb[channel]) * alpha + under[channel] * (1.0 - alpha))
}

fn unit(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}

fn luminance(rgb: [f32; 3]) -> f32 {
    let [r, g, b] =
        rgb.map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    0.2126 * r + 0.7152 * g + 0.0722 * b
}
