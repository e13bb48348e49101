//! The desktop window and the web page, and the only user of macroquad and the clock. Each feeds
//! the interface its events, and draws the scenes that come back.

pub mod art;

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod mesh;
#[cfg(target_arch = "wasm32")]
mod page;
mod renderer;
#[cfg(any(has_sound, test))]
mod sound;
mod textures;

use macroquad::conf::Conf;
use macroquad::miniquad;

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::{ConfigFolder, Destination, run};
#[cfg(target_arch = "wasm32")]
pub use self::page::{LocalStorage, Visit, run};

/// A number that differs from one launch to the next.
pub fn entropy() -> u64 {
    utc().to_bits()
}

/// Seconds since 1970.
pub fn utc() -> f64 {
    miniquad::date::now()
}

fn config(miniquad_conf: miniquad::conf::Conf) -> Conf {
    // Each change of texture takes buffers of this size, and the defaults are five times too big.
    Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 2000,
        draw_call_index_capacity: 4000,
        ..Default::default()
    }
}
