//! The pictures of `assets/art`, by the names of their files.

use std::fmt;

const NAMES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/picture-names.rs"));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sprite(u8);

impl Sprite {
    /// A path is drawn with one of these for each of its straight parts.
    pub const LINE: Self = Self::named("line");

    /// Returns the picture in the file `NAME.svg`. In a constant, a wrong name stops the build.
    pub const fn named(name: &str) -> Self {
        let mut index = 0;
        while index < NAMES.len() {
            if NAMES[index].eq_ignore_ascii_case(name) {
                return Self(index as u8);
            }
            index += 1;
        }
        panic!("assets/art has no picture of this name");
    }

    /// Returns its place in the build's list of pictures.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[self.index()])
    }
}
