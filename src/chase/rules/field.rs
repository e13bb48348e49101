//! The field on which every generated map lies, a hexagon of 37 spaces, as a bit board.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::hex::{Direction, Hex};
use crate::rng::Rng;

/// Every space lies within this many steps of `(0, 0)`: seven across fit a phone.
pub const RADIUS: i32 = 3;
/// Bits in a row. One is spare, so that a step off the end of a row lands on no space.
const ROW: i32 = 2 * RADIUS + 2;

/// A set of the field's spaces, one bit each, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field(u64);

impl Field {
    pub const EMPTY: Self = Self(0);
    pub const WHOLE: Self = Self::within(RADIUS);

    /// The spaces at most `radius` steps from the centre.
    pub const fn within(radius: i32) -> Self {
        let (mut bits, mut bit) = (0, 0);
        while bit < u64::BITS {
            bits |= ((Self::hex_of(bit).radius() <= radius) as u64) << bit;
            bit += 1;
        }
        Self(bits)
    }

    const fn hex_of(bit: u32) -> Hex {
        Hex::new(bit as i32 % ROW - RADIUS, bit as i32 / ROW - RADIUS)
    }

    pub fn contains(self, hex: Hex) -> bool {
        self & hex.into() != Self::EMPTY
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The spaces in reading order.
    pub fn iter(self) -> impl Iterator<Item = Hex> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let first = (bits != 0).then(|| Self::hex_of(bits.trailing_zeros()));
            bits &= bits.wrapping_sub(1);
            first
        })
    }

    /// One of the spaces, at random.
    pub fn any(self, rng: &mut Rng) -> Option<Hex> {
        self.iter().nth(rng.below(self.len()))
    }

    /// How many of the spaces come before this one in reading order.
    pub fn rank(self, hex: Hex) -> usize {
        Self(self.0 & Self::from(hex).0.wrapping_sub(1)).len()
    }

    /// The [`rank`](Self::rank) of each of some spaces, in reading order.
    pub fn ranks(self, spaces: Self) -> impl Iterator<Item = usize> {
        let mut bits = spaces.0;
        std::iter::from_fn(move || {
            let before = (bits != 0).then(|| Self(self.0 & !bits & (bits - 1)));
            bits &= bits.wrapping_sub(1);
            before.map(Self::len)
        })
    }

    /// Every space moved one step. Those that leave the field are lost.
    pub fn shifted(self, side: Direction) -> Self {
        let Hex { q, r } = Hex::new(0, 0).step(side);
        Self(self.0.rotate_left((r * ROW + q).cast_unsigned())) & Self::WHOLE
    }

    /// Counts the pairs of these spaces that share a side.
    pub fn touches(self) -> usize {
        Direction::FORWARD.map(|side| (self & self.shifted(side)).len()).iter().sum()
    }

    /// The spaces that touch at least one, at least two and at least three of these.
    pub fn touching(self) -> [Self; 3] {
        Direction::ALL.into_iter().fold([Self::EMPTY; 3], |[one, two, three], side| {
            let near = self.shifted(side);
            [one | near, two | one & near, three | two & near]
        })
    }

    /// The spaces that have one of these on all six sides.
    pub fn interior(self) -> Self {
        Direction::ALL.into_iter().fold(self, |inner, side| inner & self.shifted(side))
    }

    /// The spaces that touch the outside, not merely a hole.
    pub fn rim(self) -> Self {
        let mut exposed = Self::WHOLE - const { Self::within(RADIUS - 1) };
        loop {
            let grown = exposed | (exposed - self).touching()[0];
            if grown == exposed {
                return self & exposed;
            }
            exposed = grown;
        }
    }
}

impl From<Hex> for Field {
    /// Empty if the hexagon is off the field.
    fn from(hex: Hex) -> Self {
        let bit = (hex.r + RADIUS) * ROW + hex.q + RADIUS;
        if hex.radius() <= RADIUS { Self(1 << bit) } else { Self::EMPTY }
    }
}

impl FromIterator<Hex> for Field {
    fn from_iter<I: IntoIterator<Item = Hex>>(hexes: I) -> Self {
        hexes.into_iter().fold(Self::EMPTY, |field, hex| field | hex.into())
    }
}

impl BitOr for Field {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Field {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for Field {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Field {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_field_holds_37_spaces_in_reading_order() {
        let hexes: Vec<_> = Field::WHOLE.iter().collect();
        assert_eq!(hexes.len(), 37);
        assert!(hexes.is_sorted());
        assert!(hexes.iter().map(|&hex| Field::WHOLE.rank(hex)).eq(0..37));
    }

    #[test]
    fn a_shift_is_a_step_and_never_wraps_round() {
        for hex in Field::WHOLE.iter() {
            for side in Direction::ALL {
                assert_eq!(Field::from(hex).shifted(side), hex.step(side).into());
            }
        }
    }

    #[test]
    fn a_hole_makes_no_rim_until_it_joins_the_outside() {
        let holed = Field::WHOLE - Hex::new(2, 0).into();
        assert!(!holed.rim().contains(Hex::new(1, 0)));
        assert!((holed - Hex::new(3, 0).into()).rim().contains(Hex::new(1, 0)));
    }
}
