//! The X server's keyboard layout. macroquad knows a key only by what it types, and the layout
//! tells where that key lies.

use std::error::Error;

use x11rb::protocol::xkb::{
    ConnectionExt, EventType, ID, KeySymMap, MapPart, SelectEventsAux, SelectEventsAuxStateNotify,
    StatePart,
};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// The codes of the keys where a US keyboard has A to Z. Linux gives them to every keyboard.
const LETTERS: [u8; 26] = [
    38, 56, 54, 40, 26, 41, 42, 43, 31, 44, 45, 46, 58, 57, 32, 33, 24, 27, 39, 28, 30, 55, 25, 53,
    29, 52,
];

/// Asks for an event whenever the layout changes.
pub fn subscribe(x: &RustConnection) -> Result<(), Box<dyn Error>> {
    x.xkb_use_extension(1, 0)?.reply()?;
    let group = StatePart::GROUP_STATE;
    let details = SelectEventsAux::new()
        .state_notify(SelectEventsAuxStateNotify { affect_state: group, state_details: group });
    let whole = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
    let (keyboard, symbols) = (ID::USE_CORE_KBD.into(), MapPart::KEY_SYMS);
    x.xkb_select_events(keyboard, EventType::default(), whole, symbols, symbols, &details)?
        .check()?;
    Ok(())
}

/// Returns what the keys in the places of A to Z type in the active layout.
pub fn layout(x: &RustConnection) -> Result<[char; 26], Box<dyn Error>> {
    let keyboard = ID::USE_CORE_KBD.into();
    let group = x.xkb_get_state(keyboard)?.reply()?.group.into();
    // The zeros would ask for parts of the map's other tables.
    let (full, partial, mods) = (MapPart::KEY_SYMS, MapPart::default(), Default::default());
    let map =
        x.xkb_get_map(keyboard, full, partial, 0, 0, 0, 0, 0, 0, 0, 0, mods, 0, 0, 0, 0, 0, 0)?;
    let map = map.reply()?;
    let keys = map.map.syms_rtrn.unwrap_or_default();
    Ok(std::array::from_fn(|index| {
        let at = LETTERS[index].checked_sub(map.first_key_sym);
        let key = at.and_then(|at| keys.get(usize::from(at)));
        key.and_then(|key| typed(key, group)).unwrap_or(char::from(b'a' + index as u8))
    }))
}

/// What a key types with no modifier. Each of the player's layouts is a group.
fn typed(key: &KeySymMap, group: u8) -> Option<char> {
    let groups = key.group_info & 0x0f;
    let first_level = usize::from(group.checked_rem(groups)?) * usize::from(key.width);
    Keysym::new(*key.syms.get(first_level)?).key_char().filter(|it| !it.is_control())
}
