//! Points and rectangles, with `y` growing downwards.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point a share of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle. Layouts are made by cutting strips off one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(centre: Point, w: f32, h: f32) -> Self {
        Self::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn square(centre: Point, side: f32) -> Self {
        Self::around(centre, side, side)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..=self.right()).contains(&point.x) && (self.y..=self.bottom()).contains(&point.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Smaller by `dx` at the left and right, and by `dy` at the top and bottom.
    pub fn inset(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w - 2.0 * dx, self.h - 2.0 * dy)
    }

    /// The middle part, at most `w` by `h`.
    pub fn at_most(self, w: f32, h: f32) -> Self {
        Self::around(self.centre(), self.w.min(w), self.h.min(h))
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.w * factor, self.h * factor)
    }

    pub fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self { h, ..*self };
        self.y += h;
        self.h -= h;
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Self {
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Self {
        let strip = Self { w, ..*self };
        self.x += w;
        self.w -= w;
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Self {
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// Equal rows with a gap between them.
    pub fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let stride = (self.h + gap) / count as f32;
        (0..count).map(move |index| Self {
            y: self.y + stride * index as f32,
            h: stride - gap,
            ..self
        })
    }
}
