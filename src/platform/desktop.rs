//! Opens the window on a desktop, or says in a line why it cannot.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use macroquad::miniquad::conf::LinuxBackend;
use macroquad::miniquad::window;

use super::idle::Idler;
use super::{WINDOW, config, frames};
use crate::ui::App;

static OPENED: AtomicBool = AtomicBool::new(false);

/// Shows the game until its window is closed. Where no window can open, it ends the process.
pub fn run(app: App) {
    let mut config = config();
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let (linux, x11) = (cfg!(target_os = "linux"), is_set("DISPLAY"));
    if linux && !x11 && !is_set("WAYLAND_DISPLAY") {
        give_up("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)");
    }
    config.miniquad_conf.platform.linux_backend =
        if x11 { LinuxBackend::X11Only } else { LinuxBackend::WaylandOnly };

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
        // X11 takes the first size as pixels, which makes a small window on a dense screen.
        let scale = window::dpi_scale();
        if linux && x11 && scale > 1.0 {
            window::set_window_size((WINDOW.0 * scale) as u32, (WINDOW.1 * scale) as u32);
        }
        let idler = Idler::new();
        frames(app, |seconds| idler.rest(seconds)).await;
    });
}

fn give_up(cause: &str) -> ! {
    eprintln!("error: cannot open a window: {cause}");
    process::exit(1)
}
