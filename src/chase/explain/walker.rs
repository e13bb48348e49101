//! A thief who walks without looking at the guard, and all the cells where the guard may then be.

use crate::chase::rules::{Cell, CellSet, Pairs, Position, Rules};

/// A step fails if any reply of the guard can block it, or leads out of the positions that are safe.
#[derive(Clone, Copy)]
pub(super) struct Walker<'a> {
    rules: Rules<'a>,
    pub thief: Cell,
    /// It is empty once the thief has escaped, so that no later step can fail.
    guards: CellSet,
}

impl<'a> Walker<'a> {
    pub fn new(rules: Rules<'a>, at: Position) -> Self {
        Self { rules, thief: at.thief, guards: at.guard.into() }
    }

    pub fn is_within(self, safe: &Pairs) -> bool {
        (self.guards - safe[self.thief]).is_empty()
    }

    pub fn step(self, thief: Cell, safe: &Pairs) -> Option<Self> {
        if self.guards.contains(thief) {
            return None;
        }
        let mut guards = CellSet::EMPTY;
        if thief != self.rules.exit {
            for guard in self.guards.iter() {
                guards |= self.rules.replies(Position { thief, guard }).possible();
            }
        }
        Some(Self { thief, guards, ..self }).filter(|it| it.is_within(safe))
    }

    pub fn follow(self, way: &[Cell], safe: &Pairs) -> Option<Self> {
        way.iter().try_fold(self, |walker, &cell| walker.step(cell, safe))
    }

    /// Takes every shortest way to a cell at once, and fails if any of them does.
    pub fn go_to(self, goal: Cell, safe: &Pairs) -> Option<Self> {
        let mut walkers = vec![self];
        while walkers[0].thief != goal {
            let mut further: Vec<Self> = Vec::new();
            for walker in walkers {
                for cell in steps_towards(self.rules, walker.thief, goal).iter() {
                    let moved = walker.step(cell, safe)?;
                    match further.iter_mut().find(|other| other.thief == cell) {
                        Some(other) => other.guards |= moved.guards,
                        None => further.push(moved),
                    }
                }
            }
            walkers = further;
        }
        walkers.pop()
    }
}

/// Returns the first steps of the shortest ways from one cell to another.
pub(super) fn steps_towards(rules: Rules, from: Cell, goal: Cell) -> CellSet {
    let distance = rules.map.distance(from, goal);
    rules.map.linked(from).filter(|cell| rules.map.distance(cell, goal) < distance)
}
