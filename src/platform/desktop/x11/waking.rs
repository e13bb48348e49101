//! Wakes macroquad's blocking loop, by sending events to its window.
//!
//! `schedule_update` cannot do that from another thread. It would not end the wait, and miniquad
//! panics if its lock is taken at the wrong moment.

use std::thread::sleep;

use x11rb::connection::Connection;
use x11rb::errors::ConnectionError;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, ButtonPressEvent, ClientMessageEvent, ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

use crate::platform::desktop::alarm;

/// The button that stands for a turn of the wheel to the left.
const WHEEL_LEFT: u8 = 6;

/// Runs until the connection is lost.
pub fn keep_waking(x: &RustConnection, window: Window) -> Result<(), ConnectionError> {
    // macroquad draws a frame for this, and the game ignores it.
    let wake = ButtonPressEvent {
        response_type: BUTTON_PRESS_EVENT,
        detail: WHEEL_LEFT,
        event: window,
        ..Default::default()
    };
    // This draws no frame. After a burst of events miniquad 0.4.11 waits for one more before it
    // draws, so the last of a player's input would otherwise wait for his next.
    let nudge = ClientMessageEvent::new(32, window, x11rb::NONE, [0_u32; 5]);
    loop {
        let event: [u8; 32] = if alarm::take() { wake.into() } else { nudge.into() };
        // With no mask, an event goes only to the window's own program.
        x.send_event(false, window, EventMask::NO_EVENT, event)?.ignore_error();
        x.flush()?;
        sleep(alarm::TICK);
    }
}
