//! Textures for sprites and lines of text. All hold colours multiplied by their opacity, so that
//! scaling leaves no dark fringe.

use std::collections::HashMap;

use macroquad::miniquad::{
    GlContext, MipmapFilterMode, RenderingBackend, TextureId, TextureParams,
};

use super::art;
use crate::ui::Sprite;
use crate::ui::font::{Coverage, Font, Picture};

/// A line's text, its size as bits, whether it is bold, and its ink.
type LineKey = (String, u32, bool, Option<[u8; 3]>);

struct Line {
    texture: TextureId,
    size: (usize, usize),
    in_use: bool,
}

/// Textures, made when they are first drawn.
///
/// Each line of text is rasterised whole, at its exact size in pixels, and kept while it is on the
/// screen. An atlas of glyphs would keep every size that a resized window passes through.
pub struct Textures {
    /// For shapes that have only a colour.
    pub white: TextureId,
    sprites: HashMap<Sprite, TextureId>,
    lines: HashMap<LineKey, Line>,
    /// Textures of lines that have gone. miniquad keeps a record of each that it ever made, so
    /// using them again is what keeps memory flat.
    spare: Vec<TextureId>,
}

impl Textures {
    pub fn new(gl: &mut GlContext) -> Self {
        let white = upload(gl, (1, 1), &[u8::MAX; 4], MipmapFilterMode::None);
        Self { white, sprites: HashMap::new(), lines: HashMap::new(), spare: Vec::new() }
    }

    pub fn sprite(&mut self, gl: &mut GlContext, sprite: Sprite) -> TextureId {
        *self.sprites.entry(sprite).or_insert_with(|| {
            let image = art::picture(sprite);
            upload(gl, (image.width(), image.height()), &image.bytes, MipmapFilterMode::Linear)
        })
    }

    /// A line's texture and its size: in the system's fonts and this `ink`, or with none, in the
    /// embedded fonts and white.
    pub fn line(
        &mut self,
        gl: &mut GlContext,
        text: &str,
        font: Font,
        ink: Option<[u8; 3]>,
    ) -> (TextureId, (usize, usize)) {
        let key = (text.to_owned(), font.size.to_bits(), font.bold, ink);
        let line = self.lines.entry(key).or_insert_with(|| {
            let Picture { width, height, pixels } = match ink {
                Some(rgb) => font.paint(text, rgb),
                None => in_white(font.rasterize(text)),
            };
            let (size, rgba) = ((width, height), pixels.as_flattened());
            let refill = |&texture: &TextureId| {
                gl.texture_resize(texture, width as u32, height as u32, Some(rgba));
            };
            let spare = self.spare.pop().inspect(refill);
            let texture = spare.unwrap_or_else(|| upload(gl, size, rgba, MipmapFilterMode::None));
            Line { texture, size, in_use: true }
        });
        line.in_use = true;
        (line.texture, line.size)
    }

    /// Lets go of the lines that were not asked for since the last call.
    pub fn sweep(&mut self) {
        let unused = self.lines.extract_if(|_, line| !std::mem::take(&mut line.in_use));
        self.spare.extend(unused.map(|(_, line)| line.texture));
    }
}

fn in_white(Coverage { width, height, values }: Coverage) -> Picture {
    Picture { width, height, pixels: values.into_iter().map(|value| [value; 4]).collect() }
}

fn upload(
    gl: &mut GlContext,
    (width, height): (usize, usize),
    rgba: &[u8],
    mipmap_filter: MipmapFilterMode,
) -> TextureId {
    let allocate_mipmaps = mipmap_filter != MipmapFilterMode::None;
    let (width, height) = (width as u32, height as u32);
    let params =
        TextureParams { width, height, mipmap_filter, allocate_mipmaps, ..Default::default() };
    let texture = gl.new_texture_from_data_and_format(rgba, params);
    if allocate_mipmaps {
        gl.texture_generate_mipmaps(texture);
    }
    texture
}
