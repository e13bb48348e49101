//! What is settled before the window opens, and what follows as soon as it has.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self, LinuxBackend, Platform};

use super::placement::{TITLE, WINDOW};
use super::report::Watcher;
use super::system::System;
use super::window::Window;
use crate::platform::{Renderer, art};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub struct Opening {
    system: System,
    #[cfg(target_os = "linux")]
    search: Option<super::x11::Search>,
}

impl Opening {
    /// Ends the process if there is no display, or later if that gives no window.
    pub fn prepare() -> Self {
        let Some(system) = System::find() else {
            give_up("there is no display (neither DISPLAY nor WAYLAND_DISPLAY names one)")
        };
        explain_early_panics();
        Self {
            system,
            #[cfg(target_os = "linux")]
            search: (system == System::X11).then(super::x11::Search::begin).flatten(),
        }
    }

    pub fn conf(&self) -> Conf {
        let platform = Platform {
            linux_wm_class: "hex-chase",
            linux_backend: match self.system {
                System::Wayland => LinuxBackend::WaylandOnly,
                _ => LinuxBackend::X11Only,
            },
            blocking_event_loop: self.system.has_alarm(),
            ..Platform::default()
        };
        let miniquad_conf = conf::Conf {
            window_title: self.title(),
            window_width: WINDOW.0 as i32,
            window_height: WINDOW.1 as i32,
            high_dpi: true,
            icon: Some(art::icon()),
            platform,
            ..conf::Conf::default()
        };
        let any_input = UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            ..UpdateTrigger::default()
        };
        Conf { update_on: Some(any_input), ..Renderer::conf(miniquad_conf) }
    }

    /// Call it inside macroquad's loop.
    pub fn finish(self) -> Window {
        IS_OPEN.store(true, Ordering::Relaxed);
        Window::new(self.system, self.watcher())
    }

    fn title(&self) -> String {
        #[cfg(target_os = "linux")]
        if let Some(search) = &self.search {
            return search.title.clone();
        }
        TITLE.to_owned()
    }

    fn watcher(self) -> Option<Box<dyn Watcher>> {
        #[cfg(target_os = "linux")]
        return Some(Box::new(self.search?.watch().ok()?));
        #[cfg(target_os = "windows")]
        return Some(Box::new(super::windows::Watch::begin()));
        #[cfg(target_os = "macos")]
        return None;
    }
}

/// miniquad reports a dead display or a missing driver only by panicking.
fn explain_early_panics() {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !IS_OPEN.load(Ordering::Relaxed) {
            let cause = info.payload().downcast_ref::<String>().map(String::as_str);
            let cause = cause.or(info.payload().downcast_ref::<&str>().copied());
            let cause = cause.unwrap_or_default().replace('\n', " ");
            give_up(&format!("the display does not answer, or has no OpenGL ({cause})"));
        }
        usual_report(info);
    }));
}

fn give_up(cause: &str) -> ! {
    eprintln!("error: cannot open a window: {cause}");
    process::exit(1)
}
