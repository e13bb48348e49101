//! Up to three planes being arranged on a board: a side's own, or its pencil marks.
//!
//! At most one is held. That one is a preview, and may lie where it does not fit.

use super::cell::{Cell, SIDE};
use super::layout::PLANES;
use super::plane::{Heading, Plane, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Lift the plane on a cell, drop the held one if its head is there, or else hold one there.
    Tap(Cell),
    /// Hold a new plane, somewhere that it fits.
    Take,
    /// Turn the held plane about its head, and drop it.
    Face(Heading),
    /// Turn the held plane, or else the last one, about its middle.
    Rotate,
    /// Take away the held plane, or else the last one.
    Remove,
    Drop,
    /// Put the held plane back where it came from.
    Cancel,
}

/// Why an edit is not carried through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacementError {
    SticksOut,
    Overlaps,
    NoneLeft,
    NoneThere,
}

#[derive(Clone, Default)]
pub struct Sketch {
    planes: Vec<Plane>,
    held: Option<Pose>,
    /// Where the held plane was lifted from.
    origin: Option<Plane>,
}

impl Sketch {
    pub fn of(planes: &[Plane]) -> Self {
        Self { planes: planes.to_vec(), ..Self::default() }
    }

    /// Those that lie on the board.
    pub fn planes(&self) -> &[Plane] {
        &self.planes
    }

    /// The same, with the held plane [put down](Self::put_down).
    pub fn settled(&self) -> Vec<Plane> {
        let mut sketch = self.clone();
        sketch.put_down();
        sketch.planes
    }

    pub fn held(&self) -> Option<Pose> {
        self.held
    }

    /// How many have yet to be taken.
    pub fn left(&self) -> usize {
        PLANES.saturating_sub(self.planes.len() + usize::from(self.held.is_some()))
    }

    pub fn fit(&self, pose: Pose) -> Result<Plane, PlacementError> {
        let plane = Plane::new(pose).ok_or(PlacementError::SticksOut)?;
        let is_clear = self.planes.iter().all(|other| !other.cells().meets(plane.cells()));
        if is_clear { Ok(plane) } else { Err(PlacementError::Overlaps) }
    }

    /// The new plane that a tap on a cell would bring, heading a way that fits if any does.
    pub fn preview(&self, head: Cell) -> Option<Pose> {
        let poses = Heading::ALL.map(|heading| Pose { head, heading });
        let best = |test: &dyn Fn(Pose) -> bool| poses.into_iter().find(|&pose| test(pose));
        let pose = best(&|it| self.fit(it).is_ok()).or(best(&|it| Plane::new(it).is_some()));
        (self.left() > 0 && self.under(head).is_none()).then_some(pose.unwrap_or(poses[0]))
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), PlacementError> {
        match (edit, self.held) {
            (Edit::Tap(cell), Some(held)) if held.head == cell => return self.edit(Edit::Drop),
            (Edit::Tap(cell), Some(held))
                if self.under(cell).is_none() || self.fit(held).is_err() =>
            {
                self.move_head(cell);
            }
            (Edit::Tap(cell), _) => {
                if !self.lift(cell) {
                    self.held = Some(self.preview(cell).ok_or(PlacementError::NoneLeft)?);
                }
            }
            (Edit::Take, _) if self.left() == 0 => return Err(PlacementError::NoneLeft),
            (Edit::Take, _) => {
                self.put_down();
                let poses = Plane::all().map(Plane::pose);
                self.held = poses.clone().find(|&it| self.fit(it).is_ok()).or(poses.clone().next());
            }
            (Edit::Face(heading), Some(held)) => {
                self.held = Some(Pose { heading, ..held });
                return self.edit(Edit::Drop);
            }
            (Edit::Rotate, Some(held)) => self.held = Some(turned(held)),
            (Edit::Remove, Some(_)) => (self.held, self.origin) = (None, None),
            (Edit::Drop, Some(held)) => {
                self.planes.push(self.fit(held)?);
                (self.held, self.origin) = (None, None);
            }
            (Edit::Cancel, _) => {
                self.planes.extend(self.origin.take());
                self.held = None;
            }
            (Edit::Rotate, None) => {
                let last = self.planes.pop().ok_or(PlacementError::NoneThere)?;
                (self.held, self.origin) = (Some(turned(last.pose())), Some(last));
                return self.edit(Edit::Drop);
            }
            (Edit::Remove, None) => drop(self.planes.pop().ok_or(PlacementError::NoneThere)?),
            (Edit::Face(_) | Edit::Drop, None) => return Err(PlacementError::NoneThere),
        }
        Ok(())
    }

    pub fn move_head(&mut self, head: Cell) {
        self.held = self.held.map(|held| Pose { head, ..held });
    }

    /// Whether a plane lies on a cell, held or not.
    pub fn covers(&self, cell: Cell) -> bool {
        self.under(cell).is_some() || self.held.is_some_and(|held| held.cells().contains(cell))
    }

    /// Begins to drag whatever lies on a cell. Returns how far its middle is from there.
    pub fn grab(&mut self, cell: Cell) -> Option<(i8, i8)> {
        let is_held = self.held.is_some_and(|held| held.cells().contains(cell)) || self.lift(cell);
        let held = self.held.filter(|_| is_held)?;
        let (dx, dy) = held.heading.ahead(-2);
        Some((held.head.column() + dx - cell.column(), held.head.row() + dy - cell.row()))
    }

    /// Brings the held plane's middle as near to a column and row as the board's edge allows.
    pub fn carry(&mut self, (column, row): (i8, i8)) {
        self.held = self.held.map(|held| centred(column, row, held.heading).unwrap_or(held));
    }

    /// Lets go of the held plane: where it is if it fits, or else where it came from.
    pub fn put_down(&mut self) {
        let _ = self.edit(Edit::Drop).or_else(|_| self.edit(Edit::Cancel));
    }

    pub fn erase(&mut self, gone: impl Fn(Plane) -> bool) {
        self.planes.retain(|&plane| !gone(plane));
    }

    /// False if no plane lies there.
    fn lift(&mut self, cell: Cell) -> bool {
        let Some(plane) = self.under(cell) else { return false };
        self.put_down();
        self.erase(|other| other == plane);
        (self.held, self.origin) = (Some(plane.pose()), Some(plane));
        true
    }

    fn under(&self, cell: Cell) -> Option<Plane> {
        self.planes.iter().copied().find(|plane| plane.cells().contains(cell))
    }
}

/// A quarter turn clockwise, and back onto the board if it was sticking out.
fn turned(pose: Pose) -> Pose {
    let (dx, dy) = pose.heading.ahead(-2);
    centred(pose.head.column() + dx, pose.head.row() + dy, pose.heading.clockwise()).unwrap_or(pose)
}

fn centred(column: i8, row: i8, heading: Heading) -> Option<Pose> {
    let centre = Cell::at(column.clamp(2, SIDE - 3), row.clamp(2, SIDE - 3))?;
    Some(Pose { head: centre.shifted(heading.ahead(2))?, heading })
}
