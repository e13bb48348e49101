//! Draws a scene through macroquad.

use macroquad::camera::{Camera2D, set_camera};
use macroquad::conf::Conf;
use macroquad::material::{Material, gl_use_material};
use macroquad::math::vec2;
use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::{self, FilterMode};
use macroquad::models::{Mesh, draw_mesh};

use super::textures::Textures;
use super::{material, mesh};
use crate::ui::{Color, Rect, Scene, Shape};

pub struct Renderer {
    material: Material,
    textures: Textures,
}

impl Renderer {
    /// The settings of macroquad that suit this game's scenes.
    ///
    /// macroquad keeps buffers of this size for every change of texture in a frame, and each line of
    /// text is such a change. Its usual ones are ten times as large. These hold any one shape.
    pub fn conf(miniquad_conf: miniquad::conf::Conf) -> Conf {
        Conf {
            miniquad_conf,
            update_on: None,
            default_filter_mode: FilterMode::Linear,
            draw_call_vertex_capacity: 1024,
            draw_call_index_capacity: 4096,
        }
    }

    /// Call it inside macroquad's loop.
    #[allow(clippy::new_without_default, reason = "a default would need no window")]
    pub fn new() -> Self {
        Self { material: material::premultiplied(), textures: Textures::default() }
    }

    /// `dpi_scale` is the pixels for each of the host's points.
    pub fn draw(&mut self, scene: &Scene, dpi_scale: f32) {
        let scale = scene.zoom * dpi_scale;
        gl_use_material(&self.material);
        let mut has_room = clip_to(None);
        for shape in &scene.shapes {
            if let Shape::Clip(area) = *shape {
                has_room = clip_to(area.map(|area| area.scaled(scale)));
            } else if has_room && let Some(mesh) = self.mesh(shape, scale) {
                draw_mesh(&mesh);
            }
        }
        self.textures.sweep();
    }

    /// `scale` is the pixels for each unit of the shape.
    fn mesh(&mut self, shape: &Shape, scale: f32) -> Option<Mesh> {
        Some(match *shape {
            Shape::Gradient { area, top, bottom } => {
                mesh::quad(area.scaled(scale), 0.0, [top, bottom], None)
            }
            Shape::Box { area, radius, fill, border: (width, border) } => {
                let width = if width > 0.0 { (width * scale).round().max(1.0) } else { 0.0 };
                let area = snapped(area.scaled(scale));
                mesh::rounded_box(area, radius * scale, fill, (width, border))
            }
            Shape::Sprite { sprite, area, angle, tint, is_mirrored } => {
                let texture = self.textures.sprite(sprite, area.w * scale);
                let area =
                    if is_mirrored { Rect { x: area.right(), w: -area.w, ..area } } else { area };
                mesh::quad(area.scaled(scale), angle, [tint; 2], Some(texture))
            }
            Shape::Text { ref text, area, font, color } => {
                let (area, font) = (area.scaled(scale), font.scaled(scale));
                // A tint would stain the emoji, so the system's lines come in their colour.
                let ink = font.uses_system(text).then_some(color.rgb);
                let tint = if ink.is_some() { Color::WHITE.faded(color.alpha) } else { color };
                let texture = self.textures.line(text, font, ink);
                let (left, top) = font.corner(area.x, area.centre().y);
                let pixels = Rect::new(left as f32, top as f32, texture.width(), texture.height());
                mesh::quad(pixels, 0.0, [tint; 2], Some(texture))
            }
            Shape::Clip(_) => return None,
        })
    }
}

/// Sets a camera that counts in pixels and shows only the nearest whole pixels of `clip`. Returns
/// false if that leaves none.
fn clip_to(clip: Option<Rect>) -> bool {
    let (screen_width, screen_height) = screen_size();
    let area = clip.unwrap_or(Rect::new(0.0, 0.0, screen_width, screen_height));
    let pixel = |at: f32, limit: f32| at.max(0.0).min(limit).round();
    let (left, right) = (pixel(area.x, screen_width), pixel(area.right(), screen_width));
    let (top, bottom) = (pixel(area.y, screen_height), pixel(area.bottom(), screen_height));
    let (width, height) = (right - left, bottom - top);
    if width <= 0.0 || height <= 0.0 {
        return false;
    }
    set_camera(&Camera2D {
        target: vec2(left + width / 2.0, top + height / 2.0),
        zoom: vec2(2.0 / width, 2.0 / height),
        // A viewport counts its rows from the bottom.
        viewport: Some((left as i32, (screen_height - bottom) as i32, width as i32, height as i32)),
        ..Camera2D::default()
    });
    true
}

/// Moves long edges onto whole pixels, where they are sharp. A dot keeps its exact centre.
fn snapped(area: Rect) -> Rect {
    if area.w == area.h {
        return area;
    }
    let (x, y) = (area.x.round(), area.y.round());
    Rect::new(x, y, area.right().round() - x, area.bottom().round() - y)
}
