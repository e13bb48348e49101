//! The six digits that name a room.

use std::fmt;
use std::str::FromStr;

use super::fault::Fault;
use crate::planes::rules::named::stored_as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(u32);

impl RoomCode {
    pub const DIGITS: usize = 6;

    /// None begins with a 0, which people would leave out.
    pub fn of_random(number: u32) -> Self {
        Self(100_000 + number % 900_000)
    }

    /// As `482 913`, which is easier to read out.
    pub fn spaced(self) -> String {
        format!("{:03} {:03}", self.0 / 1000, self.0 % 1000)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06}", self.0)
    }
}

impl FromStr for RoomCode {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let is_code = text.len() == Self::DIGITS && text.bytes().all(|it| it.is_ascii_digit());
        text.parse().ok().filter(|_| is_code).map(Self).ok_or(Fault::BadCode)
    }
}

stored_as_text!(RoomCode);
