//! Draws a scene.

use macroquad::miniquad::{GlContext, TextureId};

use super::batch::Batch;
use super::mesh::{self, Mesh};
use super::textures::Textures;
use crate::ui::{Color, Rect, Scene, Shape};

pub struct Renderer {
    /// Not macroquad's, which the page never starts and the window draws nothing with.
    gl: GlContext,
    batch: Batch,
    textures: Textures,
}

impl Renderer {
    /// Needs an open window.
    #[allow(clippy::new_without_default, reason = "a default would need no window")]
    pub fn new() -> Self {
        let mut gl = GlContext::new();
        Self { batch: Batch::new(&mut gl), textures: Textures::new(&mut gl), gl }
    }

    /// `dpi_scale` is the pixels for each of the host's points.
    pub fn draw(&mut self, scene: &Scene, dpi_scale: f32) {
        let (scale, mut clip) = (scene.zoom * dpi_scale, None);
        self.batch.begin(&mut self.gl);
        for shape in &scene.shapes {
            if let Shape::Clip(area) = *shape {
                clip = area.map(|area| area.scaled(scale));
            } else if let Some((mesh, texture)) = self.mesh(shape, scale) {
                self.batch.add(&mut self.gl, &mesh, texture, clip);
            }
        }
        self.batch.end(&mut self.gl);
        self.textures.sweep();
    }

    /// `scale` is the pixels for each unit of the shape.
    fn mesh(&mut self, shape: &Shape, scale: f32) -> Option<(Mesh, TextureId)> {
        let Self { gl, textures, .. } = self;
        Some(match *shape {
            Shape::Gradient { area, top, bottom } => {
                (mesh::quad(area.scaled(scale), 0.0, [top, bottom]), textures.white)
            }
            Shape::Box { area, radius, fill, border: (width, border) } => {
                let width = if width > 0.0 { (width * scale).round().max(1.0) } else { 0.0 };
                let area = snapped(area.scaled(scale));
                (mesh::rounded_box(area, radius * scale, fill, (width, border)), textures.white)
            }
            Shape::Sprite { sprite, area, angle, tint } => {
                (mesh::quad(area.scaled(scale), angle, [tint; 2]), textures.sprite(gl, sprite))
            }
            Shape::Text { ref text, area, font, color } => {
                let (area, font) = (area.scaled(scale), font.scaled(scale));
                // A tint would stain the emoji, so the system's lines come in their colour.
                let ink = font.uses_system(text).then_some(color.rgb);
                let tint = if ink.is_some() { Color::WHITE.faded(color.alpha) } else { color };
                let (texture, (width, height)) = textures.line(gl, text, font, ink);
                let (left, top) = font.corner(area.x, area.centre().y);
                let pixels = Rect::new(left as f32, top as f32, width as f32, height as f32);
                (mesh::quad(pixels, 0.0, [tint; 2]), texture)
            }
            Shape::Clip(_) => return None,
        })
    }
}

/// Moves long edges onto whole pixels, where they are sharp. A dot keeps its exact centre.
fn snapped(area: Rect) -> Rect {
    if area.w == area.h {
        return area;
    }
    let (x, y) = (area.x.round(), area.y.round());
    Rect::new(x, y, area.right().round() - x, area.bottom().round() - y)
}
