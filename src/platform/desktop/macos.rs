//! What miniquad leaves out on macOS: whether the window can be seen.

use std::cell::Cell;

use macroquad::miniquad::native::apple::frameworks::{BOOL, NO, ObjcId, msg_send, sel, sel_impl};
use macroquad::miniquad::window;

use super::report::{self, Report};

thread_local! {
    static WAS_HIDDEN: Cell<bool> = const { Cell::new(false) };
}

/// Queues a report if the window has been minimised or hidden, or has come back.
#[allow(unexpected_cfgs, reason = "objc's macros ask for a feature of their own")]
pub fn report_hiding() {
    // SAFETY: this is the main thread, the view lives as long as the window, and both messages
    // take no arguments. A view with no window gives nil, which answers NO.
    let is_visible: BOOL = unsafe {
        let window: ObjcId = msg_send![window::apple_view(), window];
        msg_send![window, isVisible]
    };
    let is_hidden = is_visible == NO;
    if WAS_HIDDEN.replace(is_hidden) != is_hidden {
        report::push(Report::Hidden(is_hidden));
    }
}
