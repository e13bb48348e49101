//! Checks on a screen at rest: that everything fits, and can be read.

use std::cell::RefCell;
use std::collections::HashMap;

use hex_chase::chase::Play;
use hex_chase::platform::art::picture;
use hex_chase::screens::art;
use hex_chase::ui::{Color, Margins, Point, Rect, Shape, Sprite};
use macroquad::texture::Image;

use crate::support::Game;

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-0.01, -0.01);
    outer.contains(Point::new(inner.x, inner.y))
        && outer.contains(Point::new(inner.right(), inner.bottom()))
}

/// Each shape, with the list that cuts it, in the host's points.
fn clipped(game: &Game) -> Vec<(&Shape, Option<Rect>)> {
    let (scene, mut clip) = (&game.frame.scene, None);
    let with_clip = |shape| {
        if let &Shape::Clip(area) = shape {
            clip = area.map(|area| area.scaled(scene.zoom));
        }
        (shape, clip)
    };
    scene.shapes.iter().map(with_clip).collect()
}

/// The areas that scroll.
pub fn lists(game: &Game) -> Vec<Rect> {
    clipped(game)
        .into_iter()
        .filter_map(|(shape, clip)| clip.filter(|_| matches!(shape, Shape::Clip(_))))
        .collect()
}

/// What shows of an area. A list may cut it at its top and bottom, but never at a side.
fn shown(area: Rect, clip: Option<Rect>) -> Option<Rect> {
    let Some(clip) = clip else { return Some(area) };
    assert!(
        clip.x <= area.x + 0.01 && area.right() <= clip.right() + 0.01,
        "{area:?} is wider than its list"
    );
    Some(area.within(clip)).filter(|part| part.h > 0.01)
}

/// The targets that are legal moves of the chase. Each must lie on the tile that it leads to.
pub fn legal_moves(game: &Game) -> usize {
    let is_at_table = game.screens().last() == Some(&"chase-table");
    let moves = game.table().filter(|_| is_at_table).map(Play::legal_moves).unwrap_or_default();
    let targets = &game.frame.narration.targets;
    if game.offers("Walk it") || game.offers("照此走") {
        // They are those of the ghost.
        return targets.iter().take_while(|it| it.0.chars().nth(1) == Some(' ')).count();
    }
    for (index, cell) in moves.iter().enumerate() {
        let (name, area) = &targets[index];
        assert!(area.h < 0.01 || holds(game.tile(cell), *area), "{name} is not on its tile");
    }
    moves.len()
}

/// The nickname as it is drawn, which is always just before the player's level.
fn nickname(game: &Game) -> Option<&str> {
    let is_level = |text: &str| text.starts_with("Level ") || text.starts_with("等级 ");
    game.texts().windows(2).find(|pair| is_level(pair[1].0)).map(|pair| pair[0].0)
}

pub fn assert_tidy(game: &Game) {
    let (size, zoom, shapes, lists) =
        (game.size, game.frame.scene.zoom, clipped(game), lists(game));
    let size = (size, game.host.larger_text, game.screens().pop());
    let Margins { top, right, bottom, left } = game.host.margins;
    let window = Rect::new(left, top, game.size.0 - left - right, game.size.1 - top - bottom);
    let is_typed = game.frame.fields.iter().any(|field| !field.content.is_empty());
    let (nickname, has_names) =
        (nickname(game), game.screens().iter().any(|it| ["chase-maps", "class-maps"].contains(it)));
    let (mut texts, mut boxes, mut large, mut tiles) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (shape, clip) in shapes {
        match *shape {
            Shape::Text { ref text, area, font, .. } => {
                assert!(area.h * zoom >= 11.0, "{text:?} is tiny at {size:?}: {area:?}");
                let may_be_typed = (is_typed || has_names || nickname == Some(text)) && !font.bold;
                assert!(may_be_typed || text.chars().all(|c| font.covers(c)), "{text:?}");
                texts.extend(shown(area.scaled(zoom), clip).map(|area| (text, area)));
            }
            Shape::Box { area, .. } if area.w.min(area.h) > 16.0 => {
                boxes.extend(shown(area.scaled(zoom), clip));
                // Cards and buttons are as high as a finger.
                large.extend(shown(area.scaled(zoom), clip).filter(|_| area.h >= 43.9));
            }
            Shape::Sprite { sprite: art::TILE, area, .. } => {
                tiles.extend(shown(area.inset(area.w * 0.21, area.h * 0.17).scaled(zoom), clip));
            }
            _ => {}
        }
    }
    for (index, &(text, area)) in texts.iter().enumerate() {
        assert!(holds(window, area), "{text:?} is cut off at {size:?}: {area:?}");
        for (other, place) in &texts[..index] {
            assert!(!area.overlaps(*place), "{text:?} meets {other:?} at {size:?}");
        }
        let mut frames = boxes.iter().filter(|frame| frame.overlaps(area));
        assert!(frames.all(|&frame| holds(frame, area)), "{text:?} overflows a box at {size:?}");
    }

    // Only keys, odds and numbers lie on a tile, and the focus of a round of the trail.
    // The picture of a kept map, or of a round in a teacher's list, lies on a card.
    let is_on_a_card = |name: &str| {
        matches!(name, "chase-trail" | "chase-maps" | "chase-map") || name.starts_with("class-")
    };
    large.retain(|_| !size.2.is_some_and(is_on_a_card));
    let is_mark = |text: &str| text.len() <= 2 || text.ends_with('%') && text.len() <= 4;
    let words = texts.iter().filter(|line| !is_mark(line.0)).map(|line| &line.1);
    // One of the editor's tools has a tile for its picture.
    let tool = game.frame.narration.targets.iter().find(|it| it.0 == "Cells" || it.0 == "格子");
    tiles.retain(|&tile| tool.is_none_or(|tool| !holds(tool.1, tile)));
    for tile in tiles {
        assert!(holds(window, tile), "a tile is cut off at {size:?}");
        let cover = large.iter().chain(words.clone()).find(|area| area.overlaps(tile));
        assert!(cover.is_none(), "{cover:?} hides the tile {tile:?} at {size:?}");
    }
    assert!(large.into_iter().all(|area| holds(window, area)), "a box is cut off at {size:?}");

    let is_cut = |area: Rect| {
        lists.iter().any(|list| area.y < list.y + 0.01 || area.bottom() > list.bottom() - 0.01)
    };
    let targets = game.large_targets();
    let (cells, buttons) = targets.split_at(legal_moves(game));
    let fields = game.frame.fields.iter().map(|field| field.shown);
    let controls: Vec<Rect> =
        buttons.iter().map(|&(_, area)| area).chain(fields).filter(|it| it.h > 0.01).collect();
    for (index, &area) in controls.iter().enumerate() {
        assert!(
            area.w > 43.99 && (area.h > 43.99 || is_cut(area)),
            "{area:?} is too small to tap at {size:?}"
        );
        assert!(holds(window, area), "{area:?} is cut off at {size:?}");
        let inner = area.inset(0.01, 0.01);
        assert!(!controls[..index].iter().any(|other| other.overlaps(inner)), "at {size:?}");
        let mut labels = texts.iter().filter(|line| line.1.overlaps(inner));
        assert!(labels.all(|line| holds(area, line.1)), "a text runs into {area:?} at {size:?}");
    }
    let small = game.frame.narration.targets.iter().filter(|it| !targets.contains(it));
    for (name, cell) in small.filter(|it| it.1.h > 0.01) {
        let is_clear = holds(window, *cell) && !controls.iter().any(|area| area.overlaps(*cell));
        assert!(is_clear && cell.w >= 16.0, "{name} is hidden or tiny at {size:?}");
    }
    // The status is the largest text at the table.
    let is_enlarged = game
        .frame
        .scene
        .shapes
        .iter()
        .any(|it| matches!(it, Shape::Text { font, .. } if font.size > 22.0));
    if window.w.min(window.h) >= 360.0 && window.w.max(window.h) >= 640.0 && !is_enlarged {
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
            let contrast = contrast([ground, over(ground, *color)]);
            if contrast < least.0 {
                least = (contrast, text);
            }
        }
    }
    least
}

pub fn contrast(colors: [[f32; 3]; 2]) -> f32 {
    let [a, b] = colors.map(|rgb| luminance(rgb) + 0.05);
    a.max(b) / a.min(b)
}

/// The colour at a point once a shape is drawn over it.
pub fn paint(under: [f32; 3], shape: &Shape, at: Point) -> [f32; 3] {
    thread_local! {
        static PICTURES: RefCell<HashMap<Sprite, Image>> = RefCell::default();
    }
    match *shape {
        Shape::Box { area, fill, .. } if area.contains(at) => over(under, fill),
        Shape::Gradient { area, top, bottom } if area.contains(at) => {
            over(over(under, top), bottom.faded((at.y - area.y) / area.h))
        }
        Shape::Sprite { sprite, area, tint, angle, .. } => {
            let (sin, cos) = angle.sin_cos();
            let Point { x, y } = at - area.centre();
            let at = area.centre() + Point::new(x * cos + y * sin, y * cos - x * sin);
            if !area.contains(at) {
                return under;
            }
            let pixel = PICTURES.with_borrow_mut(|pictures| {
                let image = pictures.entry(sprite).or_insert_with(|| picture(sprite));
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
