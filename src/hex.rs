//! Axial hexagon coordinates: pointy-top, with `r` growing downwards.

/// The place of a hexagon on the plane.
///
/// Hexagons sort in reading order: top to bottom, then left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    /// The row, growing downwards.
    pub r: i32,
    /// The place along the row, growing to the right.
    pub q: i32,
}

impl Hex {
    /// The hexagon at `(q, r)`.
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    /// The hexagon that touches this one on the given side.
    ///
    /// ```
    /// use hex_chase::hex::{Direction, Hex};
    /// assert_eq!(Hex::new(0, 0).step(Direction::UpRight), Hex::new(1, -1));
    /// ```
    pub const fn step(self, direction: Direction) -> Self {
        let Self { q, r } = self;
        match direction {
            Direction::UpLeft => Self::new(q, r - 1),
            Direction::UpRight => Self::new(q + 1, r - 1),
            Direction::Left => Self::new(q - 1, r),
            Direction::Right => Self::new(q + 1, r),
            Direction::DownLeft => Self::new(q - 1, r + 1),
            Direction::DownRight => Self::new(q, r + 1),
        }
    }

    /// The side on which `other` touches this hexagon, if it does.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&side| self.step(side) == other)
    }

    /// The centre on a plane where touching hexagons are 1 apart and `y` grows downwards.
    pub fn centre(self) -> (f32, f32) {
        const ROW_HEIGHT: f32 = 0.866_025_4;
        let (q, r) = (self.q as f32, self.r as f32);
        (q + r / 2.0, r * ROW_HEIGHT)
    }

    pub(crate) const fn plus(self, shift: Self) -> Self {
        Self::new(self.q + shift.q, self.r + shift.r)
    }

    /// Steps from `(0, 0)`.
    pub(crate) const fn radius(self) -> i32 {
        (self.q.abs() + self.r.abs() + (self.q + self.r).abs()) / 2
    }
}

/// One of the six sides of a hexagon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Key `w`.
    UpLeft,
    /// Key `e`.
    UpRight,
    /// Key `a`.
    Left,
    /// Key `d`.
    Right,
    /// Key `z`.
    DownLeft,
    /// Key `x`.
    DownRight,
}

impl Direction {
    /// All six, in the order `w e a d z x`, which breaks ties between moves.
    pub const ALL: [Self; 6] =
        [Self::UpLeft, Self::UpRight, Self::Left, Self::Right, Self::DownLeft, Self::DownRight];

    /// The three that lead onwards in reading order. Each link leaves one of its ends this way.
    pub(crate) const FORWARD: [Self; 3] = [Self::Right, Self::DownLeft, Self::DownRight];

    /// The key that lies this way from `S` on a keyboard, in lower case.
    pub const fn key(self) -> char {
        ['w', 'e', 'a', 'd', 'z', 'x'][self as usize]
    }

    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
        }
    }

    /// The direction of a lower-case key.
    pub fn from_key(key: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.key() == key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_point_the_way_they_lie_round_s() {
        let signs = |key| {
            let (x, y) = Hex::new(0, 0).step(Direction::from_key(key).unwrap()).centre();
            assert!((x.hypot(y) - 1.0).abs() < 1e-6);
            ((x * 2.0) as i32, y.round() as i32)
        };
        let expected = [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)];
        assert_eq!(['w', 'e', 'a', 'd', 'z', 'x'].map(signs), expected);
    }
}
