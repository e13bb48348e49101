//! The one material that everything is drawn with.

use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying vec2 uv;
varying mediump vec4 color;
uniform mat4 Projection;

void main() {
    gl_Position = Projection * vec4(position, 1.0);
    color = vec4(color0.rgb * color0.a / 255.0, color0.a) / 255.0;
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
uniform sampler2D Texture;

void main() {
    gl_FragColor = color * texture2D(Texture, uv, -0.5);
}";

/// Unlike macroquad's default, it takes textures whose colours are multiplied by their opacity.
pub fn premultiplied() -> Material {
    let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, under));
    let pipeline_params = PipelineParams { color_blend, ..Default::default() };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    load_material(source, MaterialParams { pipeline_params, ..Default::default() })
        .expect("the shaders are plain GLSL 100")
}
