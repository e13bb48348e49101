//! Bounds on a chance that do not hang on floating-point noise.

/// Inclusive bounds on a chance.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    floor: f64,
    ceiling: f64,
}

impl Bounds {
    /// Chances of exactly 1/4 are common, and their sums can be off in the last digits. The slack
    /// is relative, so a ceiling of 0 gets none: a sum of no terms is exact.
    const SLACK: f64 = 1e-12;

    pub const NONE: Self = Self::at_most(1.0);

    pub const fn between(floor: f64, ceiling: f64) -> Self {
        Self { floor, ceiling }
    }

    pub const fn at_most(ceiling: f64) -> Self {
        Self::between(0.0, ceiling)
    }

    pub fn have_a_ceiling(self) -> bool {
        self.ceiling < 1.0
    }

    /// Whether any chance at all is too much.
    pub fn forbid_hope(self) -> bool {
        self.ceiling == 0.0
    }

    pub fn exceeded_by(self, chance: f64) -> bool {
        chance > self.ceiling * (1.0 + Self::SLACK)
    }

    pub fn contain(self, chance: f64) -> bool {
        chance >= self.floor * (1.0 - Self::SLACK) && !self.exceeded_by(chance)
    }
}
