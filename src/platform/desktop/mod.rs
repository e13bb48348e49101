//! Opens the window on a desktop, or says in a line why it cannot.

mod clipboard;
mod destination;
mod events;
mod folder;
mod frames;
mod idle;
#[cfg(has_sound)]
mod speaker;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use macroquad::miniquad::conf::{Conf, LinuxBackend, Platform};
use macroquad::miniquad::window;

pub use self::destination::Destination;
pub use self::folder::ConfigFolder;
use super::{SystemFonts, art};
use crate::screens::App;
use crate::ui::font;

/// The window's size when it opens, in points.
const WINDOW: (f32, f32) = (960.0, 680.0);

static OPENED: AtomicBool = AtomicBool::new(false);

/// Shows the game until its window is closed. Where no window can open, it ends the process.
pub fn run(app: App) {
    font::install(SystemFonts::default());
    let mut config = Conf {
        window_title: "六边形追击 Hex Chase".to_owned(),
        window_width: WINDOW.0 as i32,
        window_height: WINDOW.1 as i32,
        high_dpi: true,
        icon: Some(art::icon()),
        platform: Platform { linux_wm_class: "hex-chase", ..Default::default() },
        ..Default::default()
    };
    if cfg!(target_os = "linux") {
        config.platform.linux_backend = linux_backend();
    }

    // miniquad reports a dead display or a missing driver only by panicking.
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !OPENED.load(Ordering::Relaxed) {
            let cause = info.payload().downcast_ref::<String>().map(String::as_str);
            let cause =
                cause.or(info.payload().downcast_ref::<&str>().copied()).unwrap_or_default();
            give_up(&format!(
                "the display does not answer, or has no OpenGL ({})",
                cause.replace('\n', " ")
            ));
        }
        usual_report(info);
    }));

    macroquad::Window::from_config(config, async move {
        OPENED.store(true, Ordering::Relaxed);
        // X11 and Windows take the first size as pixels, which makes a small window on a dense
        // screen. Nine tenths of the full size still fit 1080 lines at a scale of 1.5.
        let wanted = window::dpi_scale() * 0.9;
        if window::screen_size().0 < WINDOW.0 * wanted && wanted > 1.0 {
            window::set_window_size((WINDOW.0 * wanted) as u32, (WINDOW.1 * wanted) as u32);
        }
        frames::run(app).await;
    });
}

/// X11 where there is one, as miniquad's Wayland support is the younger.
fn linux_backend() -> LinuxBackend {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
    let sockets = PathBuf::from(setting("XDG_RUNTIME_DIR").unwrap_or_default());
    if setting("DISPLAY").is_some() {
        LinuxBackend::X11Only
    } else if setting("WAYLAND_DISPLAY").is_some_and(|name| sockets.join(name).exists()) {
        LinuxBackend::WaylandOnly
    } else {
        give_up("there is no display (neither DISPLAY nor WAYLAND_DISPLAY names one)")
    }
}

fn give_up(cause: &str) -> ! {
    eprintln!("error: cannot open a window: {cause}");
    process::exit(1)
}
