//! All that a side knows of the other's board: its shots, and what each heard.

use super::cell::{Cell, CellSet};
use super::layout::{Answer, Layout, PLANES};
use super::plane::Plane;
use super::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
}

/// Some layout always gives all its answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart {
    pub(in crate::planes) shots: Vec<Shot>,
}

impl Chart {
    /// Fires at an [open](Self::open) cell of the layout that took the earlier shots.
    pub fn fire(&mut self, cell: Cell, target: Layout) -> Shot {
        let shot = Shot { cell, answer: target.answer(cell) };
        self.shots.push(shot);
        shot
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The chart as it was after so many shots.
    pub fn after(&self, count: usize) -> Self {
        Self { shots: self.shots.iter().copied().take(count).collect() }
    }

    pub fn destroyed(&self) -> impl Iterator<Item = Plane> + Clone {
        self.shots.iter().filter_map(|shot| match shot.answer {
            Answer::Destroyed(plane) => Some(plane),
            _ => None,
        })
    }

    pub fn is_complete(&self) -> bool {
        self.destroyed().count() == PLANES
    }

    pub fn fired(&self) -> CellSet {
        self.shots.iter().map(|shot| shot.cell).collect()
    }

    pub fn revealed(&self) -> CellSet {
        self.destroyed().fold(CellSet::default(), |cells, plane| cells | plane.cells())
    }

    /// The cells that may be fired at.
    pub fn open(&self) -> CellSet {
        CellSet::ALL - self.fired() - self.revealed()
    }

    /// Where the shot goes when its time is up: to the aim, or else to the open cell that `pick`
    /// chooses from so many.
    pub fn forced_shot(
        &self,
        aim: Option<Cell>,
        pick: impl FnOnce(usize) -> usize,
    ) -> Option<Cell> {
        let open = self.open();
        aim.filter(|&cell| open.contains(cell)).or_else(|| open.iter().nth(pick(open.len())))
    }

    /// Why a cell is not open, if it is not.
    pub fn check(&self, cell: Cell) -> Result<(), Refusal> {
        if self.fired().contains(cell) {
            Err(Refusal::AlreadyFired)
        } else if self.revealed().contains(cell) {
            Err(Refusal::Revealed)
        } else {
            Ok(())
        }
    }

    /// The cells that gave this answer.
    pub fn heard(&self, answer: Answer) -> CellSet {
        self.shots.iter().filter(|shot| shot.answer == answer).map(|shot| shot.cell).collect()
    }

    /// The planes yet to be found that no shot rules out, each taken on its own.
    pub fn possible_planes(&self) -> impl Iterator<Item = Plane> + use<> {
        let (open, barred) = (self.open(), self.heard(Answer::Miss) | self.revealed());
        Plane::all()
            .filter(move |plane| !plane.cells().meets(barred) && open.contains(plane.head()))
    }

    pub fn allows(&self, plane: Plane) -> bool {
        self.possible_planes().any(|possible| possible == plane)
    }

    /// The layouts that would have given just these answers.
    pub fn possible_layouts(&self) -> Vec<Layout> {
        let mut fits = [false; Plane::COUNT];
        self.possible_planes().chain(self.destroyed()).for_each(|plane| fits[plane.index()] = true);
        // Only a destroyed plane fits over its own head, so a layout that covers the heads holds them.
        let struck = self.fired() - self.heard(Answer::Miss);
        let explains = |layout: &Layout| {
            let [a, b, c] = layout.planes().map(|plane| fits[plane.index()]);
            a & b & c && (struck - layout.cells()).is_empty()
        };
        Layout::all().iter().copied().filter(explains).collect()
    }
}
