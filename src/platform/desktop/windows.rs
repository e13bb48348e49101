//! What miniquad leaves out or gets wrong on Windows: the console, the window's place, a pointer
//! that leaves, minimising, and dropped files.

use std::cell::Cell;
use std::ffi::OsString;
use std::mem::{transmute, zeroed};
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use macroquad::miniquad::window;
use winapi::shared::minwindef::{LPARAM, LRESULT, UINT, WPARAM};
use winapi::shared::windef::{HWND, POINT, RECT};
use winapi::um::processenv::SetStdHandle;
use winapi::um::shellapi::{DragFinish, DragQueryFileW, HDROP};
use winapi::um::winbase::{STD_ERROR_HANDLE, STD_OUTPUT_HANDLE};
use winapi::um::wincon::{FreeConsole, GetConsoleProcessList};
use winapi::um::wingdi::wglGetCurrentDC;
use winapi::um::winuser::{
    CallWindowProcW, ClientToScreen, GWLP_WNDPROC, GetClientRect, GetMonitorInfoW, GetWindowRect,
    MK_LBUTTON, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, SIZE_MINIMIZED,
    SWP_NOZORDER, SetWindowLongPtrW, SetWindowPos, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
    WM_DROPFILES, WM_MOUSELEAVE, WM_MOUSEMOVE, WM_SIZE, WNDPROC, WindowFromDC,
};

use super::placement::fitted;
use super::report::{Report, push};
use crate::ui::Rect;

thread_local! {
    /// miniquad's window procedure.
    static USUAL: Cell<WNDPROC> = const { Cell::new(None) };
    static IS_POINTER_INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Call it once, when the window is open.
pub fn attach() {
    close_own_console();
    // SAFETY: the window is this thread's, and what is swapped out of it is a window procedure.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        if !window.is_null() {
            place(window);
            let usual = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
            USUAL.set(transmute::<isize, WNDPROC>(usual as _));
        }
    }
}

/// The game is a console program, so that a terminal waits for its words and its exit code. Started
/// from anywhere else it gets a console that no other process shares.
fn close_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the list has room for two, and std writes nothing to a null handle.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 {
            SetStdHandle(STD_OUTPUT_HANDLE, null_mut());
            SetStdHandle(STD_ERROR_HANDLE, null_mut());
        }
    }
}

/// # Safety
/// The window must be open.
unsafe fn place(window: HWND) {
    let area = |it: RECT| {
        let [x, y, right, bottom] = [it.left, it.top, it.right, it.bottom].map(|it| it as f32);
        Rect::new(x, y, right - x, bottom - y)
    };
    // SAFETY: all the structs are plain numbers, and each call fills the one that it is given.
    unsafe {
        let (mut outer, mut inner, mut corner): (RECT, RECT, POINT) = zeroed();
        let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..zeroed() };
        let nearest = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
        if GetMonitorInfoW(nearest, &raw mut monitor) == 0
            || GetWindowRect(window, &raw mut outer) == 0
            || GetClientRect(window, &raw mut inner) == 0
            || ClientToScreen(window, &raw mut corner) == 0
        {
            return;
        }
        let (outer, inner) = (area(outer), area(inner));
        let old = Rect::new(corner.x as f32, corner.y as f32, inner.w, inner.h);
        let new = fitted(old, area(monitor.rcWork), window::dpi_scale());
        let [x, y] = [outer.x + new.x - old.x, outer.y + new.y - old.y].map(|it| it as i32);
        let [w, h] = [outer.w + new.w - old.w, outer.h + new.h - old.h].map(|it| it as i32);
        SetWindowPos(window, null_mut(), x, y, w, h, SWP_NOZORDER);
    }
}

/// Sees each message before miniquad does.
unsafe extern "system" fn procedure(window: HWND, message: UINT, w: WPARAM, l: LPARAM) -> LRESULT {
    match message {
        WM_MOUSEMOVE => {
            if !IS_POINTER_INSIDE.replace(true) {
                let mut wish = TRACKMOUSEEVENT {
                    cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
                    dwFlags: TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                };
                // SAFETY: the struct is whole, and outlives the call.
                unsafe { TrackMouseEvent(&raw mut wish) };
                push(Report::Entered);
            }
            if w & MK_LBUTTON == 0 {
                push(Report::ButtonIsUp);
            }
        }
        WM_MOUSELEAVE => {
            IS_POINTER_INSIDE.set(false);
            push(Report::Left);
        }
        WM_SIZE => push(Report::Hidden(w == SIZE_MINIMIZED)),
        // miniquad would read all that was dropped, and panic at a folder.
        WM_DROPFILES => {
            // SAFETY: this message's first argument is a drop.
            unsafe { first_path(w as HDROP) }.map(Report::Dropped).into_iter().for_each(push);
            return 0;
        }
        _ => {}
    }
    // SAFETY: the message goes on unchanged to the procedure that it was meant for.
    unsafe { CallWindowProcW(USUAL.get(), window, message, w, l) }
}

/// # Safety
/// The drop must be that of a message, and is not to be used again.
unsafe fn first_path(drop: HDROP) -> Option<PathBuf> {
    // SAFETY: the first call only measures, and the second is told the buffer's length.
    unsafe {
        let room = DragQueryFileW(drop, 0, null_mut(), 0) + 1;
        let mut path = vec![0; room as usize];
        let length = DragQueryFileW(drop, 0, path.as_mut_ptr(), room);
        DragFinish(drop);
        path.truncate(length as usize);
        (length > 0).then(|| OsString::from_wide(&path).into())
    }
}
