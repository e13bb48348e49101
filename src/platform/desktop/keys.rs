//! What a press of a key means, and what the keys are called, on any layout.

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::ui::{Event, Key};

/// The first character after the Latin letters and their accents.
const NOT_LATIN: char = '\u{370}';
/// Characters from here on come from an input method, and are written on no key.
const COMPOSED: char = '\u{2e80}';
/// What a Russian keyboard has where a US one has A to Z.
const RUSSIAN: &str = "фисвуапршолдьтщзйкыегмцчня";

/// A press of a key, with as much as the system tells of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// It matters only for keys that are not letters.
    pub code: KeyCode,
    /// The lower-case letter that a US keyboard has there.
    pub place: Option<char>,
    pub typed: Option<char>,
    pub mods: KeyMods,
    pub repeat: bool,
}

impl Stroke {
    /// For miniquad's codes. They are places on Windows and macOS. On Linux they are the symbols
    /// of the first layout, which is the best guess at a place there.
    pub fn of_code(code: KeyCode, mods: KeyMods, repeat: bool) -> Self {
        // The code of a letter key is its capital in ASCII.
        let capital = char::from_u32(code as u32).filter(char::is_ascii_uppercase);
        Self { code, place: capital.map(|it| it.to_ascii_lowercase()), typed: None, mods, repeat }
    }

    /// Adds what the key typed. On Linux miniquad has no code for a Russian letter.
    pub fn typing(self, typed: char) -> Self {
        let russian = ('a'..='z').zip(RUSSIAN.chars()).find(|pair| pair.1 == lower(typed));
        let guess = russian.filter(|_| self.code == KeyCode::Unknown).map(|pair| pair.0);
        Self { typed: Some(typed), place: self.place.or(guess), ..self }
    }

    pub fn is_paste(&self) -> bool {
        (self.is_shortcut() && self.letter() == Some('v'))
            || (self.code == KeyCode::Insert && self.mods.shift)
    }

    /// The text comes first, or it would land in a field that the key has just opened.
    pub fn events(&self) -> impl Iterator<Item = Event> + use<> {
        let (place, key) = if self.is_shortcut() {
            (None, self.shortcut())
        } else {
            (self.place.or(pad_place(self.code)), self.named().or(self.letter().map(Key::Letter)))
        };
        let placed = Event::Placed { place, key, repeat: self.repeat };
        let text = self.text().map(|text| Event::Text(text.into()));
        text.into_iter().chain((place.is_some() || key.is_some()).then_some(placed))
    }

    /// Windows reports AltGr, which types characters, as Ctrl with Alt.
    fn is_shortcut(&self) -> bool {
        self.mods.logo || self.mods.ctrl != self.mods.alt
    }

    fn shortcut(&self) -> Option<Key> {
        match self.letter()? {
            'a' => Some(Key::SelectAll),
            'z' if !self.mods.shift => Some(Key::Undo),
            'z' | 'y' => Some(Key::Redo),
            _ => None,
        }
    }

    fn text(&self) -> Option<char> {
        // macOS sends its arrow and function keys as characters of this private range.
        let is_key = |c: char| c.is_control() || c == ' ' || ('\u{f700}'..='\u{f8ff}').contains(&c);
        self.typed.filter(|&typed| !is_key(typed) && !self.is_shortcut())
    }

    /// The Latin letter that it types or, in another script, that of its place.
    fn letter(&self) -> Option<char> {
        match self.typed {
            _ if self.named().is_some() => None,
            // With Ctrl, Windows and macOS type a letter's number in the alphabet.
            Some(number @ '\u{1}'..='\u{1a}') => Some(char::from(b'a' - 1 + number as u8)),
            Some(typed) if typed.is_ascii_alphabetic() => Some(typed.to_ascii_lowercase()),
            Some(typed) if typed < NOT_LATIN => None,
            _ => self.place,
        }
    }

    fn named(&self) -> Option<Key> {
        // With NumLock off the number pad types nothing, and is a second set of these keys.
        let is_mute = self.typed.is_none();
        Some(match (self.code, is_mute) {
            (KeyCode::Tab, _) if self.mods.shift => Key::BackTab,
            (KeyCode::Tab, _) => Key::Tab,
            (KeyCode::Enter | KeyCode::KpEnter, _) => Key::Enter,
            (KeyCode::Space, _) => Key::Space,
            (KeyCode::Escape, _) => Key::Escape,
            (KeyCode::Backspace, _) => Key::Backspace,
            (KeyCode::Delete, _) | (KeyCode::KpDecimal, true) => Key::Delete,
            (KeyCode::Left, _) | (KeyCode::Kp4, true) => Key::Left,
            (KeyCode::Right, _) | (KeyCode::Kp6, true) => Key::Right,
            (KeyCode::Up, _) | (KeyCode::Kp8, true) => Key::Up,
            (KeyCode::Down, _) | (KeyCode::Kp2, true) => Key::Down,
            (KeyCode::Home, _) | (KeyCode::Kp7, true) => Key::Home,
            (KeyCode::End, _) | (KeyCode::Kp1, true) => Key::End,
            (KeyCode::PageUp, _) | (KeyCode::Kp9, true) => Key::PageUp,
            (KeyCode::PageDown, _) | (KeyCode::Kp3, true) => Key::PageDown,
            _ => return None,
        })
    }
}

fn pad_place(code: KeyCode) -> Option<char> {
    Some(match code {
        KeyCode::Kp7 => 'w',
        KeyCode::Kp9 => 'e',
        KeyCode::Kp4 => 'a',
        KeyCode::Kp6 => 'd',
        KeyCode::Kp1 => 'z',
        KeyCode::Kp3 => 'x',
        _ => return None,
    })
}

fn lower(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

/// The names of the keys that lie where a US keyboard has A to Z.
pub struct KeyCaps {
    names: [char; 26],
    /// The system tells the layout, so there is nothing to learn.
    is_told: bool,
}

impl Default for KeyCaps {
    fn default() -> Self {
        Self { names: std::array::from_fn(|index| char::from(b'a' + index as u8)), is_told: false }
    }
}

impl KeyCaps {
    pub fn told(names: [char; 26]) -> Self {
        Self { names, is_told: true }
    }

    /// None if they are A to Z.
    pub fn unusual(&self) -> Option<[char; 26]> {
        Some(self.names).filter(|&names| names != Self::default().names)
    }

    /// Where the system tells the layout, a key's place is found from what it typed.
    pub fn placed(&self, stroke: Stroke) -> Stroke {
        if !self.is_told || stroke.code == KeyCode::KpDecimal {
            return stroke;
        }
        let typed = stroke.typed.map(lower);
        let found = ('a'..='z').zip(self.names).find(|&(_, name)| Some(name) == typed);
        Stroke { place: found.map(|(place, _)| place), ..stroke }
    }

    /// Names a key after what it typed. A key that had that name takes this one's old name.
    pub fn learn(&mut self, stroke: &Stroke) {
        let (Some(place), Some(typed)) = (stroke.place, stroke.text()) else { return };
        // An accented letter is more likely the work of a dead key before it.
        let is_a_name = typed.is_ascii() || (NOT_LATIN..COMPOSED).contains(&typed);
        let is_plain = !stroke.mods.alt && (!stroke.mods.shift || typed.is_uppercase());
        let index = ('a'..='z').position(|letter| letter == place);
        let Some(index) = index.filter(|_| is_a_name && is_plain && !self.is_told) else { return };
        match self.names.iter().position(|&name| name == lower(typed)) {
            Some(other) => self.names.swap(index, other),
            None => self.names[index] = lower(typed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

    fn stroke(code: KeyCode, mods: KeyMods, typed: char) -> Stroke {
        Stroke::of_code(code, mods, false).typing(typed)
    }

    fn meaning(stroke: Stroke) -> Option<(Option<char>, Option<Key>)> {
        stroke.events().find_map(|event| match event {
            Event::Placed { place, key, .. } => Some((place, key)),
            _ => None,
        })
    }

    #[test]
    fn a_key_has_its_place_and_means_the_latin_letter_that_it_types() {
        for (code, typed, place, letter) in [
            (KeyCode::Z, 'w', Some('z'), Some('w')),
            (KeyCode::Semicolon, 'M', None, Some('m')),
            (KeyCode::M, ',', Some('m'), None),
            (KeyCode::R, 'к', Some('r'), Some('r')),
            (KeyCode::Unknown, 'Я', Some('z'), Some('z')),
            (KeyCode::Kp1, '1', Some('z'), None),
        ] {
            assert_eq!(meaning(stroke(code, PLAIN, typed)), Some((place, letter.map(Key::Letter))));
        }
        let mute = Stroke::of_code(KeyCode::Kp4, PLAIN, false);
        assert_eq!(meaning(mute), Some((Some('a'), Some(Key::Left))));
    }

    #[test]
    fn shortcuts_go_by_the_letter_as_each_system_types_it() {
        let command = KeyMods { logo: true, ..PLAIN };
        for undo in [(KeyCode::W, CTRL, '\u{1a}'), (KeyCode::W, command, 'z')] {
            assert_eq!(meaning(stroke(undo.0, undo.1, undo.2)), Some((None, Some(Key::Undo))));
        }
        assert_eq!(stroke(KeyCode::Z, CTRL, '\u{17}').events().count(), 0);
        assert!(stroke(KeyCode::Period, CTRL, '\u{16}').is_paste());
        assert!(stroke(KeyCode::V, CTRL, 'м').is_paste());
        assert!(!stroke(KeyCode::V, CTRL, 'k').is_paste());
    }

    #[test]
    fn a_told_layout_gives_each_key_its_place() {
        let told = |names: &str| KeyCaps::told(Vec::from_iter(names.chars()).try_into().unwrap());
        let (french, dvorak) =
            (told("qbcdefghijkl,noparstuvzxyw"), told("axje.uidchtnmbrl'poygk,qf;"));
        for (caps, code, typed, place) in [
            (&french, KeyCode::Z, 'Z', Some('w')),
            (&french, KeyCode::M, 'm', None),
            (&dvorak, KeyCode::Period, '.', Some('e')),
            (&dvorak, KeyCode::KpDecimal, '.', None),
            (&told(RUSSIAN), KeyCode::W, 'я', Some('z')),
        ] {
            assert_eq!(caps.placed(stroke(code, PLAIN, typed)).place, place, "{typed}");
        }
    }

    #[test]
    fn names_are_learned_from_typing_and_none_shows_twice() {
        let mut caps = KeyCaps::default();
        caps.learn(&stroke(KeyCode::E, PLAIN, 'ê'));
        caps.learn(&stroke(KeyCode::A, PLAIN, '啊'));
        caps.learn(&stroke(KeyCode::D, KeyMods { ctrl: true, alt: true, ..PLAIN }, '@'));
        assert_eq!(caps.unusual(), None);
        caps.learn(&stroke(KeyCode::Z, PLAIN, 'W'));
        caps.learn(&stroke(KeyCode::A, PLAIN, 'ф'));
        assert_eq!(String::from_iter(caps.unusual().unwrap()), "фbcdefghijklmnopqrstuvzxyw");
    }
}
