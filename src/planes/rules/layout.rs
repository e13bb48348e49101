//! Three planes that do not overlap: what a side hides.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::cell::{Cell, CellSet};
use super::named::stored_as_text;
use super::plane::{Heading, Plane, Pose};
use crate::seed::plain_form;

/// How many planes a side has.
pub const PLANES: usize = 3;

/// The planes are in order, so that equal layouts are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout([Plane; PLANES]);

/// What a layout says to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    Hit,
    /// The shot found this plane's head.
    Destroyed(Plane),
}

impl Answer {
    /// How many answers one cell can give: a head may have any heading.
    pub const KINDS: usize = 6;

    /// A miss, a hit, and then the heads in the order of their headings.
    pub fn kind(self) -> usize {
        match self {
            Self::Miss => 0,
            Self::Hit => 1,
            Self::Destroyed(plane) => 2 + plane.pose().heading as usize,
        }
    }
}

/// Why a text or a list of planes is no layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("a layout has {PLANES} planes, not {0}")]
    Count(usize),
    #[error("{0:?} is not a head and a heading, such as C1:up")]
    Form(String),
    #[error("{0:?} is not a cell: the columns are A to J, and the rows 1 to 10")]
    Cell(String),
    #[error("{0:?} is not a heading: they are up, down, left and right")]
    Heading(String),
    #[error("the plane {}:{} sticks out over the board's edge", .0.head, .0.heading)]
    OffBoard(Pose),
    #[error("the planes {0} and {1} overlap at {2}")]
    Overlap(Plane, Plane, Cell),
    #[error("{0:?} names no plane, such as C1:up: if it is a title or a header, remove it")]
    NoPlanes(String),
    /// The fault of one plane in a text, with its number from 1.
    #[error("{1} (plane {0})")]
    InPlane(usize, Box<LayoutError>),
}

static ALL: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    let clear_of = |earlier: Plane, taken: CellSet| {
        let later = Plane::all().skip(earlier.index() + 1);
        later.filter(move |plane| !plane.cells().meets(taken))
    };
    let mut layouts = Vec::new();
    for a in Plane::all() {
        for b in clear_of(a, a.cells()) {
            layouts.extend(clear_of(b, a.cells() | b.cells()).map(|c| Layout([a, b, c])));
        }
    }
    layouts
});

impl Layout {
    pub fn new(planes: &[Plane]) -> Result<Self, LayoutError> {
        let &[a, b, c] = planes else { return Err(LayoutError::Count(planes.len())) };
        for (one, other) in [(a, b), (a, c), (b, c)] {
            if let Some(cell) = (one.cells() & other.cells()).iter().next() {
                return Err(LayoutError::Overlap(one, other, cell));
            }
        }
        let (low, high) = (a.min(b), a.max(b));
        Ok(Self([low.min(c), c.clamp(low, high), high.max(c)]))
    }

    /// All 11,968. They are listed when first asked for.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn planes(self) -> [Plane; PLANES] {
        self.0
    }

    pub fn cells(self) -> CellSet {
        let [a, b, c] = self.0;
        a.cells() | b.cells() | c.cells()
    }

    /// What a shot at a cell hears.
    pub fn answer(self, cell: Cell) -> Answer {
        match self.0.into_iter().find(|plane| plane.cells().contains(cell)) {
            None => Answer::Miss,
            Some(plane) if plane.head() == cell => Answer::Destroyed(plane),
            Some(_) => Answer::Hit,
        }
    }
}

/// As `C1:up H1:up C6:up`.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.0;
        write!(f, "{a} {b} {c}")
    }
}

/// Spaces, commas or semicolons part the planes. A head and its heading may be parted in the same
/// way, as in two columns of a spreadsheet.
impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        // A quoted field reads the same without its quotes, as no word can hold a separator.
        let is_gap = |c: char| c.is_whitespace() || ",;、|\"'“”‘".contains(c);
        let is_heading = |word: &str| word.parse::<Heading>().is_ok();
        let plain = String::from_iter(text.chars().filter_map(plain_form)).replace(':', " : ");
        let mut words = plain.split(is_gap).filter(|word| !word.is_empty()).peekable();
        let is_of_a_plane = |word| is_heading(word) || Cell::parse(word).is_some();
        if words.peek().is_some() && !words.clone().any(is_of_a_plane) {
            return Err(LayoutError::NoPlanes(quoted(text.trim())));
        }
        let mut planes = Vec::new();
        while let Some(head) = words.next() {
            let heading = match words.next_if_eq(&":") {
                Some(_) => words.next(),
                None => words.next_if(|word| is_heading(word)),
            };
            let plane = plane_of(head, heading);
            planes.push(plane.map_err(|it| LayoutError::InPlane(planes.len() + 1, it.into()))?);
        }
        Self::new(&planes)
    }
}

impl FromStr for Plane {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        match text.split_once(':') {
            Some((head, heading)) => plane_of(head, Some(heading)),
            None => plane_of(text, None),
        }
    }
}

fn plane_of(head: &str, heading: Option<&str>) -> Result<Plane, LayoutError> {
    let heading = heading.ok_or_else(|| LayoutError::Form(quoted(head)))?;
    let pose = Pose {
        head: head.parse()?,
        heading: heading.parse().map_err(|_| LayoutError::Heading(quoted(heading)))?,
    };
    Plane::new(pose).ok_or(LayoutError::OffBoard(pose))
}

impl FromStr for Cell {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        Self::parse(text).ok_or_else(|| LayoutError::Cell(quoted(text)))
    }
}

/// As much of a bad word as a message repeats.
fn quoted(word: &str) -> String {
    word.chars().take(20).collect()
}

stored_as_text!(Cell);
stored_as_text!(Plane);
stored_as_text!(Layout);
