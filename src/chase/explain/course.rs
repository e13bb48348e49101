//! How much of the main line a hint must draw, so that following it cannot go wrong.

use super::guide::{Guide, Task, laps};
use super::walker::{Walker, steps_towards};
use crate::chase::rules::{Cell, CellSet, Pairs, Position, Rules};
use crate::chase::solve::Solver;

/// The main line from where the thief stands.
pub(super) struct Course<'a> {
    rules: Rules<'a>,
    solver: &'a Solver<'a>,
    line: &'a [Position],
    /// The thief's cell after each move.
    way: Vec<Cell>,
    /// The positions with a sure escape.
    safe: Pairs,
    /// Those of them with a shorter one than the thief has now.
    nearer: Pairs,
}

/// A part of the course that can be walked without a look at the guard. It ends where it closes a
/// loop, as arrows that went on would cross.
struct Leg<'a> {
    /// The moves of the course that are made by its end.
    end: usize,
    walker: Walker<'a>,
    /// Whether the next move depends on the guard's replies so far.
    needs_look: bool,
}

impl<'a> Course<'a> {
    pub fn new(rules: Rules<'a>, solver: &'a Solver<'a>, line: &'a [Position]) -> Self {
        let way = Vec::from_iter(line[1..].iter().map(|at| at.thief));
        let safe = solver.won_within(usize::MAX);
        let nearer = solver.won_within(way.len() - 1);
        Self { rules, solver, line, way, safe, nearer }
    }

    /// The guide to a loop whose place is marked already. It begins and ends after so many moves,
    /// and one that has begun before has no `start`.
    pub fn to_loop(&self, marks: Guide, start: Option<usize>, end: usize) -> Guide {
        let leg = self.first_leg();
        if leg.end < end {
            return self.to_end_of(&leg, marks);
        }
        for drawn in start.map_or(0..0, |start| 0..start + 1) {
            let walker = self.after(drawn);
            let task = match marks.mark {
                Some(mark) => self.can_turn_back(walker, mark).then_some(Task::TurnBack),
                None => self.can_go_round(walker, &marks.ring).then_some(Task::GoRound),
            };
            if let Some(task) = task {
                return Guide { task, arrows: self.way[..drawn].to_vec(), ..marks };
            }
        }
        Guide { arrows: self.way[..end].to_vec(), ..marks }
    }

    /// The guide to the exit or, if the way there depends on the guard, to where it does.
    pub fn to_exit(&self) -> Guide {
        let leg = self.first_leg();
        for drawn in 0..=leg.end {
            let walker = self.after(drawn);
            // The cell halfway along tells most of the way.
            let mut places = Vec::from_iter(drawn..self.way.len() - 1);
            places.sort_by_key(|place| (2 * (place + 1)).abs_diff(drawn + self.way.len()));
            let mut marks = places.into_iter().map(|place| self.way[place]);
            if let mark @ Some(_) = marks.find(|&mark| self.can_pass_by(drawn, walker, mark)) {
                let arrows = self.way[..drawn].to_vec();
                return Guide { task: Task::PassBy, arrows, mark, ..Guide::default() };
            }
        }
        self.to_stop()
    }

    /// The guide to the first cell at which the thief must look at the guard.
    pub fn to_stop(&self) -> Guide {
        self.to_end_of(&self.first_leg(), Guide::default())
    }

    /// The first two legs, drawn in full.
    pub fn in_full(&self) -> Guide {
        let first = self.first_leg();
        let there = self.line[first.end];
        let walker = if first.needs_look { Walker::new(self.rules, there) } else { first.walker };
        let second = self.leg(first.end, walker);
        let stops = [&first, &second].into_iter().filter(|leg| leg.needs_look);
        Guide {
            arrows: self.way[..first.end].to_vec(),
            sequel: self.way[first.end..second.end].to_vec(),
            ghost: first.needs_look.then_some(there.guard),
            stops: stops.map(|leg| leg.walker.thief).collect(),
            ..Guide::default()
        }
    }

    /// Whether every shortest way to the exit surely escapes.
    pub fn is_any_way_safe(&self) -> bool {
        self.after(0).go_to(self.rules.exit, &self.safe).is_some()
    }

    fn to_end_of(&self, leg: &Leg, marks: Guide) -> Guide {
        let mut arrows = self.way[..leg.end].to_vec();
        let stop = leg.walker.thief;
        let closes_loop = self.line[..leg.end].iter().any(|at| at.thief == stop);
        if closes_loop || !leg.needs_look {
            let has_place = marks.mark.is_some() || !marks.ring.is_empty();
            let task = if has_place { Task::Prepare } else { Task::Follow };
            let stops = CellSet::only_if(leg.needs_look, stop);
            return Guide { task, arrows, stops, ..marks };
        }
        if self.has_gained(self.after(0).go_to(stop, &self.safe)) {
            arrows.clear();
        }
        // A cell has room for only one badge.
        let mark = marks.mark.filter(|&mark| mark != stop);
        Guide { task: Task::Watch(stop), arrows, stops: stop.into(), mark, ..marks }
    }

    fn first_leg(&self) -> Leg<'a> {
        self.leg(0, self.after(0))
    }

    /// A leg keeps to par: after any replies, the escape takes no longer than along the main line.
    fn leg(&self, start: usize, mut walker: Walker<'a>) -> Leg<'a> {
        let mut visited = CellSet::EMPTY;
        for end in start..self.way.len() {
            let in_time = self.solver.won_within(self.way.len() - end - 1);
            match walker.step(self.way[end], &in_time) {
                Some(next) if !visited.contains(walker.thief) => {
                    visited |= walker.thief;
                    walker = next;
                }
                next => return Leg { end, walker, needs_look: next.is_none() },
            }
        }
        Leg { end: self.way.len(), walker, needs_look: false }
    }

    /// The thief after some moves of the first leg.
    fn after(&self, moves: usize) -> Walker<'a> {
        let walker = Walker::new(self.rules, self.line[0]);
        walker.follow(&self.way[..moves], &self.safe).expect("a leg is safe")
    }

    fn has_gained(&self, walker: Option<Walker>) -> bool {
        walker.is_some_and(|walker| walker.is_within(&self.nearer))
    }

    fn can_turn_back(&self, walker: Walker, mark: Cell) -> bool {
        steps_towards(self.rules, mark, walker.thief).iter().all(|last| {
            let beside = walker.go_to(last, &self.safe);
            self.has_gained(beside.and_then(|it| it.follow(&[mark, last], &self.safe)))
        })
    }

    fn can_go_round(&self, walker: Walker, ring: &[Cell]) -> bool {
        let distance = |cell: &Cell| self.rules.map.distance(walker.thief, *cell);
        let nearest = ring.iter().map(distance).min();
        ring.iter().filter(|cell| Some(distance(cell)) == nearest).all(|&entry| {
            let there = walker.go_to(entry, &self.safe);
            let goes_round = |lap: &Vec<Cell>| there.and_then(|it| it.follow(lap, &self.safe));
            laps(ring, entry).iter().all(|lap| self.has_gained(goes_round(lap)))
        })
    }

    fn can_pass_by(&self, drawn: usize, walker: Walker, mark: Cell) -> bool {
        let is_passed = self.line[..=drawn].iter().any(|at| at.thief == mark);
        let onward = |there: Walker| there.go_to(self.rules.exit, &self.safe).is_some();
        !is_passed && walker.go_to(mark, &self.safe).is_some_and(onward)
    }
}
