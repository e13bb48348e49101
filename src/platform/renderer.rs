//! Draws a scene.

use macroquad::camera::{Camera2D, set_camera};
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::vec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, window,
};
use macroquad::models::{Mesh, draw_mesh};

use super::mesh;
use super::textures::Textures;
use crate::ui::{Rect, Scene, Shape};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying mediump vec2 uv;
varying mediump vec4 color;
uniform mat4 Model;
uniform mat4 Projection;

void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    color = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
    uv = texcoord;
}";

/// The bias prefers the larger of two mipmaps, which keeps small sprites crisp.
const FRAGMENT_SHADER: &str = "#version 100
varying mediump vec2 uv;
varying mediump vec4 color;
uniform sampler2D Texture;

void main() {
    gl_FragColor = color * texture2D(Texture, uv, -0.5);
}";

pub struct Renderer {
    /// Blends colours that are already multiplied by their opacity.
    material: Material,
    textures: Textures,
}

impl Renderer {
    pub fn new() -> Self {
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, under));
        let pipeline_params = PipelineParams { color_blend, ..Default::default() };
        let shaders = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material =
            load_material(shaders, MaterialParams { pipeline_params, ..Default::default() });
        Self {
            material: material.expect("the shaders are plain GLSL 100"),
            textures: Textures::default(),
        }
    }

    /// `dpi_scale` is the pixels for each of the host's points.
    pub fn draw(&mut self, scene: &Scene, dpi_scale: f32) {
        let (width, height) = window::screen_size();
        let middle = vec2(width, height) / 2.0;
        set_camera(&Camera2D { target: middle, zoom: middle.recip(), ..Default::default() });
        gl_use_material(&self.material);
        for shape in &scene.shapes {
            draw_mesh(&self.mesh(shape, scene.zoom * dpi_scale));
        }
        gl_use_default_material();
        self.textures.sweep();
    }

    /// `scale` is the pixels for each unit of the shape.
    fn mesh(&mut self, shape: &Shape, scale: f32) -> Mesh {
        match *shape {
            Shape::Gradient { area, top, bottom } => {
                mesh::quad(area.scaled(scale), 0.0, [top, bottom], None)
            }
            Shape::Box { area, radius, fill, border: (width, border) } => {
                let width = if width > 0.0 { (width * scale).round().max(1.0) } else { 0.0 };
                mesh::rounded_box(
                    snapped(area.scaled(scale)),
                    radius * scale,
                    fill,
                    (width, border),
                )
            }
            Shape::Sprite { sprite, area, angle, tint } => {
                mesh::quad(area.scaled(scale), angle, [tint; 2], Some(self.textures.sprite(sprite)))
            }
            Shape::Text { ref text, area, font, color } => {
                let area = area.scaled(scale);
                let (texture, pixels) =
                    self.textures.line(text, font.scaled(scale), area.x, area.centre().y);
                mesh::quad(pixels, 0.0, [color; 2], Some(texture))
            }
        }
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
