//! Numbers that no client can foresee, from the system.

use std::fmt::Write;

pub fn number() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

/// A number in `0..bound`.
pub fn below(bound: usize) -> usize {
    (number() % bound as u64) as usize
}

/// For an account or a match. It is small enough for JavaScript to read exactly.
pub fn id() -> u64 {
    number() >> 11
}

/// 256 bits, in hexadecimal.
pub fn token() -> String {
    (0..4).fold(String::new(), |mut token, _| {
        _ = write!(token, "{:016x}", number());
        token
    })
}
