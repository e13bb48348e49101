//! Random numbers that are the same on every platform and in every release.
//!
//! Only `seed_from_u64` and `next_u32` come from the library. Ranges and shuffles are defined
//! here, because those of `rand` have changed between versions and with pointer width.

use std::ops::RangeInclusive;

use rand_core::{Rng as _, SeedableRng};
use rand_xorshift::XorShiftRng;

/// A stream of random numbers.
#[derive(Clone, Debug)]
pub struct Rng(XorShiftRng);

impl Rng {
    /// The stream that belongs to a list of words. Lists that differ give unrelated streams.
    pub fn keyed(words: &[u64]) -> Self {
        let mut stream = Self(XorShiftRng::seed_from_u64(0));
        for word in words {
            let so_far = u64::from(stream.next_u32()) << 32 | u64::from(stream.next_u32());
            stream = Self(XorShiftRng::seed_from_u64(so_far ^ word));
        }
        stream
    }

    /// Any 32-bit number.
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number in the range.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: u8) -> bool {
        self.below(100) < usize::from(percent)
    }

    /// The items in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_keys_give_even_first_rolls() {
        let mut counts = [0; 6];
        for key in 0..6000 {
            counts[Rng::keyed(&[7, key]).below(6)] += 1;
        }
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
