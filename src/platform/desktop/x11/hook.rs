//! Takes the window's events from Xlib before miniquad sees them. It would drop their times, the
//! keys' places and much else.
//!
//! Xlib lets an extension replace the function that decodes each type of event. Ours calls the
//! usual one, and keeps the event for itself.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{c_int, c_void};

use super::xlib::{Decoder, Display, XEvent, Xlib};

/// Says whether an event is ours. Xlib is locked meanwhile, so it must not be called.
pub type Filter = Box<dyn Fn(&XEvent) -> bool>;

// Only the window's thread uses this display, so the decoders run on no other.
thread_local! {
    static HOOKS: RefCell<HashMap<c_int, (Decoder, Filter)>> = RefCell::default();
    static TAKEN: RefCell<Vec<XEvent>> = const { RefCell::new(Vec::new()) };
}

/// From now on, takes those events of this type that pass the filter. Call it once for a type.
pub fn install(xlib: &Xlib, kind: c_int, filter: Filter) {
    // SAFETY: the display is open, and `decode` has the C signature.
    let usual = unsafe { (xlib.more.XESetWireToEvent)(xlib.display, kind, Some(decode)) };
    HOOKS.with_borrow_mut(|hooks| hooks.extend(usual.map(|usual| (kind, (usual, filter)))));
}

/// The events that Xlib has read since the last call, oldest first.
pub fn taken() -> Vec<XEvent> {
    TAKEN.take()
}

pub fn has_taken() -> bool {
    TAKEN.with_borrow(|taken| !taken.is_empty())
}

unsafe extern "C" fn decode(display: *mut Display, event: *mut XEvent, wire: *mut c_void) -> c_int {
    // SAFETY: Xlib passes an event's bytes. The first is its type, and a bit for who sent it.
    let kind = c_int::from(unsafe { *wire.cast::<u8>() } & 0x7f);
    HOOKS.with_borrow(|hooks| {
        let Some((usual, is_ours)) = hooks.get(&kind) else { return 0 };
        // SAFETY: `event` is room for one, which is cleared so that every byte of the copy is set.
        // The usual decoder gets the arguments that were meant for it.
        let event = unsafe {
            event.write_bytes(0, 1);
            if usual(display, event, wire) == 0 {
                return 0;
            }
            *event
        };
        if !is_ours(&event) {
            return 1;
        }
        TAKEN.with_borrow_mut(|taken| taken.push(event));
        0
    })
}
