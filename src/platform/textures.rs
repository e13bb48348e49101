//! Textures for sprites and lines of text. All hold colours multiplied by their opacity, so that
//! scaling leaves no dark fringe.

use std::collections::HashMap;

use macroquad::miniquad::{MipmapFilterMode, RenderingBackend, TextureParams};
use macroquad::texture::Texture2D;
use macroquad::window::get_internal_gl;

use super::art;
use crate::ui::Sprite;
use crate::ui::font::{Coverage, Font, Picture};

/// A line's text, its size as bits, whether it is bold, and its ink.
type LineKey = (String, u32, bool, Option<[u8; 3]>);

struct Line {
    texture: Texture2D,
    in_use: bool,
}

/// Textures, made when they are first drawn.
///
/// Each line of text is rasterised whole, at its exact size in pixels, and kept while it is on the
/// screen. macroquad's atlas of glyphs would keep every size that a resized window passes through,
/// and it turns text into black boxes when it grows in the middle of a frame.
#[derive(Default)]
pub struct Textures {
    sprites: HashMap<(Sprite, u16), Texture2D>,
    lines: HashMap<LineKey, Line>,
    /// Textures of lines that have gone. macroquad keeps a record of each that it ever made, so
    /// using them again is what keeps memory flat.
    spare: Vec<Texture2D>,
}

impl Textures {
    /// It is to be drawn so many pixels wide.
    pub fn sprite(&mut self, sprite: Sprite, width: f32) -> Texture2D {
        let zoom = art::zoom_for(sprite, width);
        self.sprites.entry((sprite, zoom)).or_insert_with(|| with_mipmaps(sprite, zoom)).clone()
    }

    /// A line in the system's fonts and this `ink`, or with none, in the game's fonts and white.
    pub fn line(&mut self, text: &str, font: Font, ink: Option<[u8; 3]>) -> Texture2D {
        let key = (text.to_owned(), font.size.to_bits(), font.bold, ink);
        let line = self.lines.entry(key).or_insert_with(|| {
            let picture = match ink {
                Some(rgb) => font.paint(text, rgb),
                None => in_white(font.rasterize(text)),
            };
            Line { texture: filled(self.spare.pop(), &picture), in_use: true }
        });
        line.in_use = true;
        line.texture.clone()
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

/// The spare texture with this picture in it, or else a new one.
fn filled(spare: Option<Texture2D>, picture: &Picture) -> Texture2D {
    let (width, height) = (picture.width as u16, picture.height as u16);
    let rgba = picture.pixels.as_flattened();
    let Some(texture) = spare else { return Texture2D::from_rgba8(width, height, rgba) };
    let id = texture.raw_miniquad_id();
    with_backend(|gl| gl.texture_resize(id, width.into(), height.into(), Some(rgba)));
    texture
}

fn with_mipmaps(sprite: Sprite, zoom: u16) -> Texture2D {
    let image = art::zoomed(sprite, zoom);
    let params = TextureParams {
        width: image.width.into(),
        height: image.height.into(),
        mipmap_filter: MipmapFilterMode::Linear,
        allocate_mipmaps: true,
        ..Default::default()
    };
    Texture2D::from_miniquad_texture(with_backend(|gl| {
        let id = gl.new_texture_from_data_and_format(&image.bytes, params);
        gl.texture_generate_mipmaps(id);
        id
    }))
}

/// `Texture2D` can neither change its size nor have mipmaps. macroquad lends its backend for that.
fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: no work in this file calls macroquad while it has the backend.
    work(unsafe { get_internal_gl() }.quad_context)
}
