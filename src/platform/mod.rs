//! The window, and the only user of macroquad and the clock: it feeds the interface its events,
//! and draws the scenes that come back.

mod clipboard;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod events;
#[cfg(not(target_arch = "wasm32"))]
mod idle;
mod mesh;
mod renderer;
mod textures;

use macroquad::conf::Conf;
use macroquad::miniquad::{self, CursorIcon, window};
use macroquad::window::next_frame;

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::run;
use self::events::Events;
use self::renderer::Renderer;
use crate::ui::{App, Cursor, Input, Request};

/// The window's size when it opens, in points.
const WINDOW: (f32, f32) = (960.0, 680.0);

/// Shows the game in the page's canvas.
#[cfg(target_arch = "wasm32")]
pub fn run(app: App) {
    // The browser paces the frames, and nothing may sleep there.
    macroquad::Window::from_config(config(), frames(app, |_| {}));
}

/// A number that differs from one launch to the next.
pub fn entropy() -> u64 {
    miniquad::date::now().to_bits()
}

fn config() -> Conf {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "六边形追击 Hex Chase".to_owned(),
        window_width: WINDOW.0 as i32,
        window_height: WINDOW.1 as i32,
        high_dpi: true,
        icon: Some(textures::icon()),
        platform: miniquad::conf::Platform { linux_wm_class: "hex-chase", ..Default::default() },
        ..Default::default()
    };
    // Each change of texture takes buffers of this size, and the defaults are five times too big.
    Conf {
        miniquad_conf,
        draw_call_vertex_capacity: 2000,
        draw_call_index_capacity: 4000,
        ..Default::default()
    }
}

/// The frame loop. `rest` may wait for input, for at most the given seconds if there are any.
async fn frames(mut app: App, mut rest: impl FnMut(Option<f64>)) {
    let (events, mut renderer, mut clock) = (Events::subscribe(), Renderer::new(), Clock::start());
    let (mut wake, mut drawn_size) = (None, (0.0, 0.0));
    loop {
        let (events, size) = (events.drain(), window::screen_size());
        if events.is_empty() && size == drawn_size {
            rest(wake.map(|at: f64| at - clock.now()));
        }
        let scale = window::dpi_scale();
        let frame = app.frame(&Input {
            now: clock.now(),
            width: size.0 / scale,
            height: size.1 / scale,
            events,
        });
        frame.requests.iter().for_each(|request| grant(request, scale));
        renderer.draw(&frame.scene, scale);
        (wake, drawn_size) = (frame.wake, size);
        next_frame().await;
    }
}

fn grant(request: &Request, scale: f32) {
    match request {
        Request::SetCursor(cursor) => window::set_mouse_cursor(match cursor {
            Cursor::Arrow => CursorIcon::Default,
            Cursor::Hand => CursorIcon::Pointer,
            Cursor::Text => CursorIcon::Text,
        }),
        // An input method that stayed on during play would swallow the letter keys.
        Request::StopEditing => window::set_ime_enabled(false),
        Request::EditText { area, .. } => {
            window::set_ime_enabled(true);
            window::set_ime_position((area.x * scale) as i32, (area.bottom() * scale) as i32);
        }
    }
}

/// Seconds since the start. The system's clock can be set back, and this one then stands still.
struct Clock {
    elapsed: f64,
    last_reading: f64,
}

impl Clock {
    fn start() -> Self {
        Self { elapsed: 0.0, last_reading: miniquad::date::now() }
    }

    fn now(&mut self) -> f64 {
        let reading = miniquad::date::now();
        self.elapsed += (reading - self.last_reading).max(0.0);
        self.last_reading = reading;
        self.elapsed
    }
}
