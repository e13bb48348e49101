//! Textures for sprites and lines of text. All hold colours multiplied by their opacity, so that
//! scaling leaves no dark fringe.

use std::collections::HashMap;

use macroquad::miniquad::{MipmapFilterMode, RenderingBackend, TextureId, TextureParams};
use macroquad::prelude::{Texture2D, get_internal_gl};

use super::art;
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
    /// Textures of lines that have gone. miniquad keeps a record of each that it ever made, so
    /// using them again is what keeps memory flat.
    spare: Vec<TextureId>,
}

impl Textures {
    pub fn sprite(&mut self, sprite: Sprite) -> Texture2D {
        let texture = self.sprites.entry(sprite).or_insert_with(|| {
            let image = art::picture(sprite);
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
                let texture = match self.spare.pop() {
                    Some(texture) => refill(texture, width, height, &pixels),
                    None => upload(width, height, &pixels, MipmapFilterMode::None),
                };
                Line { texture, width, height, in_use: true }
            });
        line.in_use = true;
        let (left, top) = font.corner(x, y);
        let area = Rect::new(left as f32, top as f32, line.width as f32, line.height as f32);
        (Texture2D::from_miniquad_texture(line.texture), area)
    }

    /// Lets go of the lines that were not asked for since the last call.
    pub fn sweep(&mut self) {
        let unused = self.lines.extract_if(|_, line| !std::mem::take(&mut line.in_use));
        self.spare.extend(unused.map(|(_, line)| line.texture));
    }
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

fn refill(texture: TextureId, width: usize, height: usize, rgba: &[u8]) -> TextureId {
    with_backend(|backend| {
        backend.texture_resize(texture, width as u32, height as u32, Some(rgba))
    });
    texture
}

fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: the borrow ends with this call, and no caller's `work` calls back into macroquad.
    work(unsafe { get_internal_gl() }.quad_context)
}
