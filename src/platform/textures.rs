//! Textures for sprites and lines of text. All hold colours multiplied by their opacity, so that
//! scaling leaves no dark fringe.

use std::collections::HashMap;

use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::{MipmapFilterMode, RenderingBackend, TextureId, TextureParams};
use macroquad::prelude::{Image, ImageFormat, Texture2D, get_internal_gl};

use crate::ui::font::Font;
use crate::ui::{Rect, Sprite};

/// A line's text, its size as bits, and whether it is bold.
type LineKey = (String, u32, bool);

struct Line {
    texture: TextureId,
    width: usize,
    height: usize,
    in_use: bool,
}

/// Textures, made when they are first drawn.
///
/// Each line of text is rasterised whole, at its exact size in pixels, and kept while it is on the
/// screen. macroquad's glyph atlas would keep every size that a resized window passes through, and
/// draws black boxes in a frame in which it grows.
#[derive(Default)]
pub struct Textures {
    sprites: HashMap<Sprite, TextureId>,
    lines: HashMap<LineKey, Line>,
}

impl Textures {
    pub fn sprite(&mut self, sprite: Sprite) -> Texture2D {
        let texture = self.sprites.entry(sprite).or_insert_with(|| {
            let mut image = picture(sprite);
            for [r, g, b, a] in image.get_image_data_mut() {
                [*r, *g, *b] =
                    [*r, *g, *b].map(|value| (u16::from(value) * u16::from(*a) / 255) as u8);
            }
            upload(image.width(), image.height(), &image.bytes, MipmapFilterMode::Linear)
        });
        Texture2D::from_miniquad_texture(*texture)
    }

    /// The texture of a line that starts at `x` with its middle at `y`, and the pixels that it takes.
    pub fn line(&mut self, text: &str, font: Font, x: f32, y: f32) -> (Texture2D, Rect) {
        let line = self
            .lines
            .entry((text.to_owned(), font.size.to_bits(), font.bold))
            .or_insert_with(|| {
                let coverage = font.rasterize(text);
                let (width, height) = (coverage.width, coverage.height);
                let pixels: Vec<u8> =
                    coverage.values.iter().flat_map(|&value| [value; 4]).collect();
                Line {
                    texture: upload(width, height, &pixels, MipmapFilterMode::None),
                    width,
                    height,
                    in_use: true,
                }
            });
        line.in_use = true;
        let (left, top) = font.corner(x, y);
        let area = Rect::new(left as f32, top as f32, line.width as f32, line.height as f32);
        (Texture2D::from_miniquad_texture(line.texture), area)
    }

    /// Frees the lines that were not asked for since the last call.
    pub fn sweep(&mut self) {
        for (_, line) in self.lines.extract_if(|_, line| !std::mem::take(&mut line.in_use)) {
            with_backend(|backend| backend.delete_texture(line.texture));
        }
    }
}

/// The thief, as the window's icon.
pub fn icon() -> Icon {
    let thief = picture(Sprite::Thief);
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

fn picture(sprite: Sprite) -> Image {
    macro_rules! built {
        ($name:literal) => {
            include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".png"))
        };
    }
    let png: &[u8] = match sprite {
        Sprite::Tile => built!("tile"),
        Sprite::Ring => built!("ring"),
        Sprite::Bridge => built!("bridge"),
        Sprite::Thief => built!("thief"),
        Sprite::Guard => built!("guard"),
        Sprite::Gate => built!("gate"),
        Sprite::Glow => built!("glow"),
        Sprite::Moon => built!("moon"),
        Sprite::Pagoda => built!("pagoda"),
        Sprite::Hall => built!("hall"),
        Sprite::House => built!("house"),
    };
    Image::from_file_with_format(png, Some(ImageFormat::Png)).expect("build.rs wrote a valid PNG")
}

/// Goes past `Texture2D`'s constructors, which offer no mipmaps and list every texture for ever.
fn upload(width: usize, height: usize, rgba: &[u8], mipmap_filter: MipmapFilterMode) -> TextureId {
    let allocate_mipmaps = mipmap_filter != MipmapFilterMode::None;
    let (width, height) = (width as u32, height as u32);
    let params =
        TextureParams { width, height, mipmap_filter, allocate_mipmaps, ..Default::default() };
    with_backend(|backend| {
        let texture = backend.new_texture_from_data_and_format(rgba, params);
        if allocate_mipmaps {
            backend.texture_generate_mipmaps(texture);
        }
        texture
    })
}

fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: the borrow ends with this call, and no caller's `work` calls back into macroquad.
    work(unsafe { get_internal_gl() }.quad_context)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::{Direction, Hex};

    #[test]
    fn no_figure_hides_a_bridge() {
        for sprite in [Sprite::Thief, Sprite::Guard, Sprite::Gate] {
            let image = picture(sprite);
            let side = image.width();
            let opaque =
                image.get_image_data().iter().enumerate().filter(|(_, pixel)| pixel[3] > 0);
            for (index, _) in opaque {
                // In pitches from the cell's centre. A tile's edge lies 0.36 out.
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
