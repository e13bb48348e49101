//! Opens the window on a desktop, or says in a line why it cannot.

#[cfg(target_os = "linux")]
mod bell;
mod clipboard;
mod clock;
mod destination;
mod events;
mod files;
mod folder;
mod frames;
mod handler;
mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod placement;
mod report;
mod socket;
mod source;
#[cfg(has_sound)]
mod speaker;
mod system;
mod transfer;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "windows")]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use macroquad::miniquad;
use macroquad::miniquad::conf::{Conf, LinuxBackend, Platform};

pub use self::clock::utc_offset;
pub use self::destination::Destination;
pub use self::folder::ConfigFolder;
use self::frames::Frames;
use self::handler::Handler;
use self::placement::WINDOW;
pub use self::socket::Socket;
use self::source::Source;
use self::system::System;
pub use self::transfer::{export, import};
use super::{SystemFonts, art};
use crate::screens::App;
use crate::ui::font;

static OPENED: AtomicBool = AtomicBool::new(false);

/// Shows the game until its window is closed. Where no window can open, it ends the process.
pub fn run(app: App) {
    let Some(system) = System::find() else {
        give_up("there is no display (neither DISPLAY nor WAYLAND_DISPLAY names one)")
    };
    let linux_backend =
        if system == System::Wayland { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    font::install(SystemFonts::default());
    let config = Conf {
        window_title: "六边形追击 Hex Chase".to_owned(),
        window_width: WINDOW.0 as i32,
        window_height: WINDOW.1 as i32,
        high_dpi: true,
        icon: Some(art::icon()),
        platform: Platform { linux_wm_class: "hex-chase", linux_backend, ..Default::default() },
        ..Default::default()
    };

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

    miniquad::start(config, move || {
        let frames = Frames::new(app, Source::new(system));
        OPENED.store(true, Ordering::Relaxed);
        Box::new(Handler::new(frames, system))
    });
}

fn give_up(cause: &str) -> ! {
    eprintln!("error: cannot open a window: {cause}");
    process::exit(1)
}
