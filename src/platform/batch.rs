//! Gathers a frame's triangles, and hands them to OpenGL in few calls.

use std::ops::Range;

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, GlContext, PassAction, Pipeline, PipelineParams, RenderingBackend,
    ShaderMeta, ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat, window,
};

use super::mesh::{Mesh, Vertex};
use crate::ui::Rect;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec2 texcoord;
attribute vec4 tint;
varying vec2 uv;
varying mediump vec4 color;
uniform vec2 screen;

void main() {
    gl_Position = vec4((position / screen - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
    color = vec4(tint.rgb * tint.a / 255.0, tint.a) / 255.0;
    uv = texcoord;
}";

/// `mediump` can be too coarse to tell the pixels of a long line apart. The bias prefers the larger
/// of two mipmaps, which keeps small sprites crisp.
const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
varying highp vec2 uv;
#else
varying mediump vec2 uv;
#endif
varying mediump vec4 color;
uniform sampler2D picture;

void main() {
    gl_FragColor = color * texture2D(picture, uv, -0.5);
}";

/// What the buffers hold. A busier frame fills them more than once.
const VERTICES: usize = 16_384;
const INDICES: usize = 4 * VERTICES;

/// Neighbouring triangles with the same texture and clip.
struct Call {
    texture: TextureId,
    clip: Option<Rect>,
    indices: Range<usize>,
}

pub struct Batch {
    pipeline: Pipeline,
    vertex_buffer: BufferId,
    index_buffer: BufferId,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    calls: Vec<Call>,
}

impl Batch {
    pub fn new(gl: &mut GlContext) -> Self {
        let mut buffer = |kind, source| gl.new_buffer(kind, BufferUsage::Stream, source);
        let batch = Self {
            vertex_buffer: buffer(
                BufferType::VertexBuffer,
                BufferSource::empty::<Vertex>(VERTICES),
            ),
            index_buffer: buffer(BufferType::IndexBuffer, BufferSource::empty::<u16>(INDICES)),
            pipeline: pipeline(gl),
            vertices: Vec::with_capacity(VERTICES),
            indices: Vec::with_capacity(INDICES),
            calls: Vec::new(),
        };
        release(gl);
        batch
    }

    pub fn begin(&mut self, gl: &mut GlContext) {
        let screen: [f32; 2] = window::screen_size().into();
        let clear =
            PassAction::Clear { color: Some((0.0, 0.0, 0.0, 1.0)), depth: None, stencil: None };
        gl.begin_default_pass(clear);
        gl.apply_pipeline(&self.pipeline);
        gl.apply_uniforms_from_bytes(screen.as_ptr().cast(), size_of_val(&screen));
    }

    /// The mesh and the clip are in pixels.
    pub fn add(&mut self, gl: &mut GlContext, mesh: &Mesh, texture: TextureId, clip: Option<Rect>) {
        if self.vertices.len() + mesh.vertices.len() > VERTICES
            || self.indices.len() + mesh.indices.len() > INDICES
        {
            self.flush(gl);
        }
        let (base, start) = (self.vertices.len() as u16, self.indices.len());
        self.vertices.extend_from_slice(&mesh.vertices);
        self.indices.extend(mesh.indices.iter().map(|index| base + index));
        let end = self.indices.len();
        match self.calls.last_mut() {
            Some(call) if (call.texture, call.clip) == (texture, clip) => call.indices.end = end,
            _ => self.calls.push(Call { texture, clip, indices: start..end }),
        }
    }

    pub fn end(&mut self, gl: &mut GlContext) {
        self.flush(gl);
        gl.end_render_pass();
        release(gl);
    }

    fn flush(&mut self, gl: &mut GlContext) {
        gl.buffer_update(self.vertex_buffer, BufferSource::slice(&self.vertices));
        gl.buffer_update(self.index_buffer, BufferSource::slice(&self.indices));
        let screen = window::screen_size();
        for Call { texture, clip, indices } in self.calls.drain(..) {
            let [x, y, width, height] = scissor(clip, screen);
            gl.apply_scissor_rect(x, y, width, height);
            gl.apply_bindings_from_slice(&[self.vertex_buffer], self.index_buffer, &[texture]);
            gl.draw(indices.start as i32, indices.len() as i32, 1);
        }
        self.vertices.clear();
        self.indices.clear();
    }
}

/// Makes miniquad forget what is bound, as another game in the page may draw next.
fn release(gl: &mut GlContext) {
    gl.commit_frame();
}

/// The nearest whole pixels of the screen, as OpenGL takes them: with `y` from the bottom.
fn scissor(clip: Option<Rect>, (width, height): (f32, f32)) -> [i32; 4] {
    let area = clip.unwrap_or(Rect::new(0.0, 0.0, width, height));
    let pixel = |at: f32, limit: f32| at.max(0.0).min(limit).round() as i32;
    let (left, right) = (pixel(area.x, width), pixel(area.right(), width));
    let (top, bottom) = (pixel(area.y, height), pixel(area.bottom(), height));
    [left, height as i32 - bottom, (right - left).max(0), (bottom - top).max(0)]
}

/// Blends colours that are already multiplied by their opacity.
fn pipeline(gl: &mut GlContext) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let uniforms = vec![UniformDesc::new("screen", UniformType::Float2)];
    let meta =
        ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["picture".into()] };
    let shader = gl.new_shader(source, meta).expect("the shaders are plain GLSL 100");
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("texcoord", VertexFormat::Float2),
        VertexAttribute::new("tint", VertexFormat::Byte4),
    ];
    let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, under));
    let params = PipelineParams { color_blend, ..Default::default() };
    gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
