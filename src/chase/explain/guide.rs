//! The marks that a hint puts on the board, and what is left of them as the player follows them.

use crate::chase::rules::{Bridge, Cell, CellSet, Map, Position, Puzzle};

/// What the player is to do once he has followed the arrows, if there are any. He may take any
/// shortest way to the place of a task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    /// The arrows are all that there is to do.
    #[default]
    Follow,
    /// The arrows only prepare the idea, whose place is for later.
    Prepare,
    /// He goes to this cell, and there the way depends on the guard. The idea's place is for later.
    Watch(Cell),
    /// He goes to the marked cell, and takes his last step back.
    TurnBack,
    /// He goes to the nearest cell of the ring, and once round it in either direction.
    GoRound,
    /// He goes to the marked cell, and from there to the exit.
    PassBy,
    /// He steps to the marked cell, which is one bridge away. As the guard, he carries out an idea so.
    StepTo,
}

/// Whoever does just what a guide says is nearer to a sure win, whatever the replies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guide {
    pub task: Task,
    /// The cells to step on first. They visit no cell twice before their end, so their order is plain.
    pub arrows: Vec<Cell>,
    /// More of them, which go on from the end of `arrows`.
    pub sequel: Vec<Cell>,
    /// Where the guard must stand at the end of `arrows` for the sequel to hold, if that matters.
    pub ghost: Option<Cell>,
    /// The cells at which the player must stop and look at the guard.
    pub stops: CellSet,
    pub mark: Option<Cell>,
    /// The cells of a ring, in their order round it.
    pub ring: Vec<Cell>,
    /// This is the bridge to build or to cut.
    pub bridge: Option<Bridge>,
}

impl Guide {
    /// Returns what is left after a turn, or `None` if the player has gone his own way.
    pub fn after(mut self, puzzle: &Puzzle, from: Cell, now: Position) -> Option<Self> {
        let to = puzzle.question.own_cell(now);
        if self.arrows.is_empty() {
            self.walk_freely(&puzzle.map, from, to)?;
        } else if self.arrows.remove(0) != to {
            return None;
        }
        if self.arrows.is_empty() && self.ghost.is_none_or(|ghost| ghost == now.guard) {
            self.arrows = std::mem::take(&mut self.sequel);
            self.ghost = None;
            self.stops = self.stops - to;
        }
        Some(self)
    }

    /// Whether nothing is left to do, once the player has followed it to this cell.
    pub fn is_done(&self, cell: Cell) -> bool {
        match self.task {
            Task::Follow | Task::Prepare => self.arrows.is_empty(),
            Task::Watch(stop) => cell == stop,
            Task::PassBy => self.mark == Some(cell),
            Task::StepTo => self.arrows.is_empty() && self.mark == Some(cell),
            Task::TurnBack | Task::GoRound => false,
        }
    }

    /// Takes a step that no arrow shows. Once the rest of the task is settled, arrows show that.
    fn walk_freely(&mut self, map: &Map, from: Cell, to: Cell) -> Option<()> {
        let goals = match self.task {
            Task::GoRound => self.ring.iter().copied().collect(),
            Task::Watch(stop) => CellSet::from(stop),
            _ => CellSet::from(self.mark?),
        };
        if self.task == Task::GoRound && goals.contains(from) {
            let lap = laps(&self.ring, from).into_iter().find(|lap| lap[0] == to)?;
            self.arrows = lap[1..].to_vec();
            self.task = Task::Follow;
            return Some(());
        }
        if self.task == Task::TurnBack && goals.contains(to) {
            self.arrows = vec![from];
            self.task = Task::Follow;
        }
        let distance = |cell| goals.iter().map(|goal| map.distance(cell, goal)).min();
        (distance(to) < distance(from)).then_some(())
    }
}

/// Returns the two ways round a ring from one of its cells back to that cell.
pub(super) fn laps(ring: &[Cell], start: Cell) -> [Vec<Cell>; 2] {
    let mut laps = [ring.to_vec(), ring.iter().rev().copied().collect()];
    for lap in &mut laps {
        let place = lap.iter().position(|&cell| cell == start);
        lap.rotate_left(place.map_or(0, |place| place + 1));
    }
    laps
}
