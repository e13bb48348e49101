//! What macroquad does not tell or do on Windows: the console, the window's place, a pointer that
//! leaves, minimising, dropped files, and waking the loop.

mod dropping;
mod waking;

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use macroquad::miniquad::window;
use windows::Win32::Foundation::{HANDLE, HWND, RECT};
use windows::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows::Win32::UI::WindowsAndMessaging::{GetWindowInfo, WINDOWINFO};
use windows::core::Result;

use self::waking::Standing;
use super::placement::fitted;
use super::report::{Report, Watcher};
use crate::ui::Rect;

pub struct Watch {
    window: HWND,
    dropped: Receiver<PathBuf>,
    standing: Standing,
}

impl Watch {
    /// Call it once, when the window is open.
    pub fn begin() -> Self {
        // A console that stays keeps nobody from playing.
        _ = close_own_console();
        let (window, measures) = find_window();
        // A window that cannot be measured stays as it opened.
        if let Ok((info, screen)) = measures {
            fit_window(&info, &screen);
        }
        waking::keep_waking(window);
        Self { window, dropped: dropping::accept(window), standing: Standing::default() }
    }
}

impl Watcher for Watch {
    fn reports(&mut self) -> Vec<Report> {
        let mut reports = Vec::from_iter(self.dropped.try_iter().map(Report::Dropped));
        let now = Standing::of(self.window);
        if now.has_pointer != self.standing.has_pointer {
            reports.push(if now.has_pointer { Report::Entered } else { Report::Left });
        }
        if now.is_minimised != self.standing.is_minimised {
            reports.push(Report::Hidden(now.is_minimised));
        }
        self.standing = now;
        reports
    }
}

/// The game is a console program, so that a terminal waits for its words and its exit code. Started
/// from anywhere else it gets a console that no other process shares.
fn close_own_console() -> Result<()> {
    // SAFETY: no handle of the console is in use, and std writes nothing to a null one.
    unsafe {
        if GetConsoleProcessList(&mut [0; 2]) == 1 {
            FreeConsole()?;
            SetStdHandle(STD_OUTPUT_HANDLE, HANDLE::default())?;
            SetStdHandle(STD_ERROR_HANDLE, HANDLE::default())?;
        }
    }
    Ok(())
}

/// Returns the window that macroquad draws in, with its measures and those of its screen.
fn find_window() -> (HWND, Result<(WINDOWINFO, MONITORINFO)>) {
    let mut info = WINDOWINFO { cbSize: size_of::<WINDOWINFO>() as u32, ..Default::default() };
    let mut screen = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the only pointers are to the two structs, and each states its own size.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        let outcome = GetWindowInfo(window, &raw mut info)
            .and_then(|()| GetMonitorInfoW(monitor, &raw mut screen).ok());
        (window, outcome.map(|()| (info, screen)))
    }
}

fn fit_window(info: &WINDOWINFO, screen: &MONITORINFO) {
    let (frame, old) = (area(info.rcWindow), area(info.rcClient));
    let new = fitted(old, area(screen.rcWork), window::dpi_scale());
    window::set_window_size(new.w as u32, new.h as u32);
    // The place is that of the frame. miniquad reads it as signed, for screens left of the first.
    let [x, y] = [frame.x + new.x - old.x, frame.y + new.y - old.y].map(|at| at as i32);
    window::set_window_position(x.cast_unsigned(), y.cast_unsigned());
}

fn area(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left as f32, top as f32, (right - left) as f32, (bottom - top) as f32)
}
