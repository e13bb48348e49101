//! The numbers that people read out and type: those of a room, of a friend, and for signing in.

use std::fmt;
use std::str::FromStr;

use super::fault::Fault;
use crate::planes::rules::named::stored_as_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code<const DIGITS: usize>(u64);

pub type RoomCode = Code<6>;
pub type FriendCode = Code<9>;
pub type SignInCode = Code<12>;

impl<const DIGITS: usize> Code<DIGITS> {
    /// None begins with a 0, which people would leave out.
    pub fn of_random(number: u64) -> Self {
        let least = 10_u64.pow(DIGITS as u32 - 1);
        Self(least + number % (9 * least))
    }

    /// As `482 913`, which is easier to read out.
    pub fn spaced(self) -> String {
        let digits = self.to_string();
        Vec::from_iter((0..DIGITS).step_by(3).map(|at| &digits[at..at + 3])).join(" ")
    }
}

impl<const DIGITS: usize> fmt::Display for Code<DIGITS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$}", self.0)
    }
}

impl<const DIGITS: usize> FromStr for Code<DIGITS> {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let is_code = text.len() == DIGITS && text.bytes().all(|it| it.is_ascii_digit());
        text.parse().ok().filter(|_| is_code).map(Self).ok_or(Fault::BadCode)
    }
}

stored_as_text!(RoomCode);
stored_as_text!(FriendCode);
stored_as_text!(SignInCode);
