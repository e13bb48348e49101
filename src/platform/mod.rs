//! The desktop window and the web page, and the only user of macroquad and the clock. Each runs
//! macroquad's loop, which feeds the interface its events and draws the scenes that come back.

pub mod art;

#[cfg(target_arch = "wasm32")]
mod canvas_text;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod drawing;
#[cfg(target_arch = "wasm32")]
mod jobs;
mod mask;
mod material;
mod mesh;
#[cfg(target_arch = "wasm32")]
mod messages;
#[cfg(target_arch = "wasm32")]
mod page;
mod renderer;
#[cfg(any(has_sound, test))]
mod sound;
#[cfg(not(target_arch = "wasm32"))]
mod system_fonts;
mod textures;

use macroquad::miniquad;

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::{ConfigFolder, Destination, Socket, export, import, run, utc_offset};
#[cfg(target_arch = "wasm32")]
pub use self::{
    jobs::serve_job,
    page::{run_chase, run_planes},
};
#[cfg(not(target_arch = "wasm32"))]
pub use self::{renderer::Renderer, system_fonts::SystemFonts};

/// A number that differs from one launch to the next.
pub fn entropy() -> u64 {
    utc().to_bits()
}

/// Seconds since 1970.
pub fn utc() -> f64 {
    miniquad::date::now()
}
