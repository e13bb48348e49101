//! The pictures of `assets/art`, as pixels.

use macroquad::miniquad::conf::Icon;
use macroquad::texture::Image;

use super::drawing::{Drawing, Gradient, Layer, Paint, Step};
use crate::screens::art;
use crate::ui::Sprite;

const DRAWINGS: &[&Drawing] = &include!(concat!(env!("OUT_DIR"), "/drawings.rs"));

/// The thief, as the window's icon.
pub fn icon() -> Icon {
    let thief = picture(art::THIEF);
    Icon { small: shrunk(&thief), medium: shrunk(&thief), big: shrunk(&thief) }
}

/// A square picture averaged down to so many bytes.
fn shrunk<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let block = image.width() / side;
    std::array::from_fn(|byte| {
        let (x, y) = (byte / 4 % side * block, byte / 4 / side * block);
        let pixel =
            |at: usize| image.get_image_data()[(y + at / block) * image.width() + x + at % block];
        let sum: usize = (0..block * block).map(|at| usize::from(pixel(at)[byte % 4])).sum();
        (sum / (block * block)) as u8
    })
}

/// A sprite with its colours multiplied by their opacity.
pub fn picture(sprite: Sprite) -> Image {
    zoomed(sprite, 1)
}

pub(super) fn zoomed(sprite: Sprite, zoom: u16) -> Image {
    let drawing = DRAWINGS[sprite.index()];
    let bytes = drawing.pixels(zoom).into_flattened();
    Image { bytes, width: drawing.width * zoom, height: drawing.height * zoom }
}

/// Returns the zoom that keeps a sprite sharp at so many pixels of width. The smaller pictures are
/// soft or never large, and twice a larger one would take too long to make.
pub(super) fn zoom_for(sprite: Sprite, width: f32) -> u16 {
    if DRAWINGS[sprite.index()].width == 256 && width > 384.0 { 2 } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::{Direction, Hex};

    #[test]
    fn each_drawing_looks_as_resvg_renders_its_file() {
        let files = include!(concat!(env!("OUT_DIR"), "/picture-pixels.rs"));
        for (file, drawing) in files.into_iter().zip(DRAWINGS) {
            let (drawn, wanted) =
                (drawing.pixels(1).into_flattened(), std::fs::read(file).unwrap());
            let gaps = drawn.iter().zip(wanted).map(|(a, b)| f32::from(a.abs_diff(b)));
            let mean = gaps.clone().sum::<f32>() / drawn.len() as f32;
            let worst = gaps.fold(0.0, f32::max);
            // The two smooth an edge in different ways.
            assert!(mean < 2.0 && worst < 128.0, "{file}: off by {mean}, and at worst {worst}");
        }
    }

    #[test]
    fn a_drawing_at_twice_its_size_shrinks_back_to_the_same_picture() {
        for sprite in [art::GATE, art::THIEF, art::MOON] {
            let shrunk = shrunk::<{ 256 * 256 * 4 }>(&zoomed(sprite, zoom_for(sprite, 600.0)));
            let gaps =
                shrunk.iter().zip(picture(sprite).bytes).map(|(a, b)| f32::from(a.abs_diff(b)));
            assert!(gaps.sum::<f32>() < shrunk.len() as f32, "{sprite:?}");
            assert_eq!([384.0, 600.0].map(|width| zoom_for(sprite, width)), [1, 2]);
        }
    }

    #[test]
    fn no_figure_hides_a_bridge() {
        let figures = [art::THIEF, art::SLEEPY_GUARD, art::GUARD, art::STERN_GUARD, art::GATE];
        let of_thief = [art::THIEF_ALARM, art::THIEF_TRIUMPH, art::THIEF_DISMAY, art::THIEF_FOOLED];
        let of_guard = [art::GUARD_ALARM, art::GUARD_TRIUMPH, art::GUARD_DISMAY, art::GUARD_FOOLED];
        for sprite in figures.into_iter().chain(of_thief).chain(of_guard) {
            let image = picture(sprite);
            let side = image.width();
            let opaque =
                image.get_image_data().iter().enumerate().filter(|(_, pixel)| pixel[3] > 0);
            for (index, _) in opaque {
                // These are shares of the picture's side. A bridge comes into sight about 0.36 out.
                let [x, y] = [index % side, index / side].map(|at| at as f32 / side as f32 - 0.5);
                for direction in Direction::ALL {
                    let (dx, dy) = Hex::new(0, 0).step(direction).centre();
                    let (along, across) = (x * dx + y * dy, x * dy - y * dx);
                    assert!(along < 0.37 || across.abs() > 0.08, "{sprite:?} at {x}, {y}");
                }
            }
        }
    }
}
