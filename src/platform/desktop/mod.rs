//! The game in a window: macroquad's loop, or a line that says why no window can open.

mod alarm;
mod chooser;
mod clipboard;
mod clock;
mod destination;
mod dialogue;
mod events;
mod files;
mod folder;
mod keys;
mod listener;
mod opening;
mod placement;
mod report;
mod services;
mod socket;
#[cfg(has_sound)]
mod speaker;
mod system;
mod transfer;
mod window;
#[cfg(target_os = "windows")]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::window::{next_frame, screen_dpi_scale};

pub use self::clock::utc_offset;
pub use self::destination::Destination;
pub use self::folder::ConfigFolder;
use self::opening::Opening;
use self::services::Services;
pub use self::socket::Socket;
pub use self::transfer::{export, import};
use super::{Renderer, SystemFonts};
use crate::screens::App;
use crate::ui::font;

/// Shows the game until its window is closed. Where no window can open, it ends the process.
pub fn run(app: App) {
    font::install(SystemFonts::default());
    let app = Rc::new(RefCell::new(app));
    let opening = Opening::prepare();
    macroquad::Window::from_config(opening.conf(), play(Rc::clone(&app), opening));
    // A last frame lets the interface save what is typed, or what it could not save before.
    app.borrow_mut().frame(&window::closed());
}

async fn play(app: Rc<RefCell<App>>, opening: Opening) {
    let mut renderer = Renderer::new();
    let mut services = Services::default();
    let mut window = opening.finish();
    loop {
        let input = window.input(services.answers());
        let frame = app.borrow_mut().frame(&input);
        services.obey(&frame, window.has_focus());
        renderer.draw(&frame.scene, screen_dpi_scale());
        window.rest(&frame, services.has_answers());
        next_frame().await;
    }
}
