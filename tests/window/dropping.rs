//! The other side of a drop, by the XDND protocol.

use hex_chase::ui::Point;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    SelectionRequestEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::harness::{Window, eventually};
use crate::server::Server;

/// Drops a list of addresses as a file manager does. Returns whether the window took it.
pub fn drop_on(window: &Window, list: &str) -> bool {
    let server = Server::connect();
    let (x, target) = (&server.connection, window.number());
    let (source, class) = (x.generate_id().unwrap(), WindowClass::INPUT_ONLY);
    x.create_window(0, source, server.root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, server.atom("XdndSelection"), 0_u32).unwrap();
    let proxy = x.get_property(false, target, server.atom("XdndProxy"), AtomEnum::WINDOW, 0, 1);
    let proxy = proxy.unwrap().reply().unwrap().value32().and_then(|mut it| it.next());
    let send = |name, data| server.send(proxy.unwrap_or(target), target, name, data);

    let pointer = window.on_screen(Point::new(50.0, 50.0));
    let at = (pointer.x as u32) << 16 | pointer.y as u32;
    send("XdndEnter", [source, 5 << 24, server.atom("text/uri-list"), 0, 0]);
    send("XdndPosition", [source, 0, at, 0, server.atom("XdndActionCopy")]);
    let mut is_taken = None;
    eventually("the end of the drop", || {
        match x.poll_for_event().unwrap() {
            Some(Event::SelectionRequest(asked)) => give(&server, &asked, list),
            Some(Event::ClientMessage(message)) => {
                let is_welcome = message.data.as_data32()[1] & 1 == 1;
                if message.type_ == server.atom("XdndStatus") && is_welcome {
                    send("XdndDrop", [source, 0, 0, 0, 0]);
                } else {
                    is_taken = Some(is_welcome);
                }
            }
            _ => {}
        }
        is_taken.is_some()
    });
    is_taken.unwrap()
}

fn give(server: &Server, asked: &SelectionRequestEvent, list: &str) {
    let SelectionRequestEvent { requestor, selection, target, property, .. } = *asked;
    let x = &server.connection;
    x.change_property8(PropMode::REPLACE, requestor, property, target, list.as_bytes()).unwrap();
    let answer = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        requestor,
        selection,
        target,
        property,
        ..Default::default()
    };
    x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap().check().unwrap();
}
