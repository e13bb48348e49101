//! A match: checked commands go in, and events come out.

use super::cell::Cell;
use super::chart::{Chart, Shot};
use super::layout::Layout;
use super::named::{named, stored_as_text};
use super::refusal::Refusal;

named! {
    Side {
        One = "one",
        Two = "two",
    }
}

stored_as_text!(Side);

impl Side {
    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Place(Layout),
    Fire(Cell),
    Resign,
}

/// Something that both sides may be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Side),
    Fired(Side, Shot),
    /// This side is to fire.
    Turn(Side),
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing,
    Turn(Side),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Side,
    pub by_resignation: bool,
}

/// All that one side may know. It has no place for the other's hidden planes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub side: Side,
    pub phase: Phase,
    pub own: Option<Layout>,
    /// What the other side hid. None until the match is over.
    pub disclosed: Option<Layout>,
    /// Both sides' shots, in the order in which they fell.
    pub shots: Vec<(Side, Shot)>,
    /// This side's shots.
    pub attack: Chart,
    /// The other side's shots.
    pub defence: Chart,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    first: Side,
    phase: Phase,
    /// Both by side: what it hides, and what it has fired.
    layouts: [Option<Layout>; 2],
    charts: [Chart; 2],
}

impl Match {
    /// `first` is the side that will fire first.
    pub fn new(first: Side) -> Self {
        Self { first, phase: Phase::Placing, layouts: [None; 2], charts: Default::default() }
    }

    /// The match that these layouts, by side, and these shots lead to.
    pub fn replayed(
        first: Side,
        layouts: [Option<Layout>; 2],
        shots: &[Cell],
        resigned: Option<Side>,
    ) -> Result<Self, Refusal> {
        let mut game = Self::new(first);
        for (side, layout) in Side::ALL.into_iter().zip(layouts) {
            layout.map(|layout| game.apply(side, Command::Place(layout))).transpose()?;
        }
        for (&cell, side) in shots.iter().zip([first, first.other()].into_iter().cycle()) {
            game.apply(side, Command::Fire(cell))?;
        }
        resigned.map(|side| game.apply(side, Command::Resign)).transpose()?;
        Ok(game)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn view(&self, side: Side) -> View {
        View {
            side,
            phase: self.phase,
            disclosed: self.disclosed(side.other()),
            shots: self.shots().collect(),
            own: self.layouts[side as usize],
            attack: self.charts[side as usize].clone(),
            defence: self.charts[side.other() as usize].clone(),
        }
    }

    /// What a side hid, once the match is over.
    pub fn disclosed(&self, side: Side) -> Option<Layout> {
        self.layouts[side as usize].filter(|_| matches!(self.phase, Phase::Over(_)))
    }

    /// Both sides' shots, in the order in which they fell.
    pub fn shots(&self) -> impl Iterator<Item = (Side, Shot)> {
        (0..).map_while(|index: usize| {
            let side = if index.is_multiple_of(2) { self.first } else { self.first.other() };
            Some((side, *self.charts[side as usize].shots().get(index / 2)?))
        })
    }

    pub fn apply(&mut self, side: Side, command: Command) -> Result<Vec<Event>, Refusal> {
        let before = self.phase;
        let done = match (command, self.phase) {
            (_, Phase::Over(_)) => return Err(Refusal::Over),
            (Command::Place(layout), _) => Some(self.place(side, layout)?),
            (_, Phase::Placing) => return Err(Refusal::NotBegun),
            (Command::Fire(cell), _) => Some(self.fire(side, cell)?),
            (Command::Resign, _) => {
                self.phase = Phase::Over(Outcome { winner: side.other(), by_resignation: true });
                None
            }
        };
        let next = match self.phase {
            Phase::Turn(side) if self.phase != before => Some(Event::Turn(side)),
            Phase::Over(outcome) => Some(Event::Ended(outcome)),
            _ => None,
        };
        Ok(done.into_iter().chain(next).collect())
    }

    fn place(&mut self, side: Side, layout: Layout) -> Result<Event, Refusal> {
        if self.layouts[side as usize].is_some() {
            return Err(Refusal::AlreadyPlaced);
        }
        self.layouts[side as usize] = Some(layout);
        if self.layouts[side.other() as usize].is_some() {
            self.phase = Phase::Turn(self.first);
        }
        Ok(Event::Placed(side))
    }

    fn fire(&mut self, side: Side, cell: Cell) -> Result<Event, Refusal> {
        let target = self.layouts[side.other() as usize].ok_or(Refusal::NotBegun)?;
        let chart = &mut self.charts[side as usize];
        if self.phase != Phase::Turn(side) {
            return Err(Refusal::NotYourTurn);
        }
        chart.check(cell)?;
        let shot = chart.fire(cell, target);
        self.phase = if chart.is_complete() {
            Phase::Over(Outcome { winner: side, by_resignation: false })
        } else {
            Phase::Turn(side.other())
        };
        Ok(Event::Fired(side, shot))
    }
}
