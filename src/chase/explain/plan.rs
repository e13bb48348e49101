//! What the hints tell: the idea that decides the round, its place, and the route.

use super::course::Course;
use super::guide::Guide;
use super::insight::Insight;
use crate::chase::grade::Idea;
use crate::chase::play::Play;
use crate::chase::rules::{Cell, CellSet, Difficulty, Pairs, Position, Puzzle};
use crate::chase::solve::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Idea(Idea),
    /// No idea is needed, but the escape is longer than the shortest way.
    LongWay,
    /// A shortest way surely escapes.
    Run,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub approach: Approach,
    /// Whether the idea is an odd ring, and no sure escape leaves the gap to the guard even.
    pub needs_odd_gap: bool,
    /// Whether every shortest way to the exit surely escapes.
    pub is_any_way_safe: bool,
    /// The place of the idea, with as few arrows as make it true.
    pub outline: Guide,
    /// The way there and beyond, drawn in full.
    pub route: Guide,
    /// The length of the sure escape.
    pub moves: usize,
    /// The cells of the idea, if it is a loop.
    place: CellSet,
}

impl Plan {
    /// Returns the plan from where a play stands, or `None` without a sure escape.
    pub fn of(play: &Play) -> Option<Self> {
        let puzzle = play.round().puzzle();
        let now = play.position();
        let solver = Solver::complete(puzzle.rules());
        let moves = solver.moves_left(now)?;
        let mut line = best_play_so_far(play, &solver);
        let behind = line.len();
        line.extend(solver.main_line(now));

        let course = Course::new(puzzle.rules(), &solver, &line[behind..]);
        let is_clear = moves == usize::from(puzzle.map.distance(now.thief, puzzle.exit));
        let mut plan = Self {
            approach: if is_clear { Approach::Run } else { Approach::LongWay },
            needs_odd_gap: false,
            is_any_way_safe: course.is_any_way_safe(),
            outline: Guide::default(),
            route: course.in_full(),
            moves,
            place: CellSet::EMPTY,
        };
        let mut ahead = Insight::along(puzzle, &line);
        ahead.retain(|it| it.turn >= behind && !is_spent(it, behind));
        if let Some(decisive) = decisive_loop(puzzle, &solver, &ahead, &line, now) {
            let marks = marks_of(decisive, &line);
            let end = decisive.turn + 1;
            plan.approach = Approach::Idea(decisive.idea);
            plan.place = decisive.place;
            let is_odd_ring = !marks.ring.len().is_multiple_of(2);
            plan.needs_odd_gap = is_odd_ring && needs_odd_gap(puzzle, &solver, now, line[end]);
            plan.route.ring = marks.ring.clone();
            plan.outline = course.to_loop(marks, decisive.since.checked_sub(behind), end - behind);
        } else if ahead.is_empty() {
            plan.outline = course.to_exit();
        } else {
            plan.approach = Approach::Idea(Idea::Fork);
            plan.outline = course.to_stop();
        }
        Some(plan)
    }

    /// Whether a hint of this plan would only repeat that of another.
    pub fn repeats(&self, other: &Self) -> bool {
        let has_idea = |plan: &Self| matches!(plan.approach, Approach::Idea(_));
        let is_same = self.approach == other.approach && self.place == other.place;
        is_same || !has_idea(self) && !has_idea(other)
    }
}

/// Returns the positions before the last run of best moves, which may have begun a loop.
fn best_play_so_far(play: &Play, solver: &Solver) -> Vec<Position> {
    let mut line = Vec::from_iter(play.positions().take(play.moves().len()));
    let was_worse = |(&at, &step)| !solver.best_moves(at).contains(step);
    let astray = line.iter().zip(play.moves()).rposition(was_worse);
    line.split_off(astray.map_or(0, |turn| turn + 1))
}

/// A ring that was left for another loop has done its work, and to close it is only the way back.
fn is_spent(insight: &Insight, behind: usize) -> bool {
    let is_ring = matches!(insight.idea, Idea::Tempo | Idea::Lasso);
    is_ring && insight.since < behind && insight.turn + 1 - insight.since > insight.place.len()
}

/// Returns the first loop without whose cells there is no sure escape, or else simply the first.
fn decisive_loop<'a>(
    puzzle: &Puzzle,
    solver: &Solver,
    ahead: &'a [Insight],
    line: &[Position],
    now: Position,
) -> Option<&'a Insight> {
    let cells = puzzle.map.cells();
    let is_needed = |insight: &&Insight| {
        let barred = insight.place - line[insight.since].thief;
        !solver.escapes_through(Pairs::from_rows(cells - barred, |_| cells), now)
    };
    let mut loops = ahead.iter().filter(|it| it.idea != Idea::Fork);
    loops.clone().find(is_needed).or(loops.next())
}

/// A lure marks the cell to turn back at, and any other loop its ring.
fn marks_of(insight: &Insight, line: &[Position]) -> Guide {
    if insight.idea == Idea::Lure {
        return Guide { mark: Some(line[insight.turn].thief), ..Guide::default() };
    }
    // A smaller loop on the way may visit a cell early, so the last visit gives the order.
    let mut ring: Vec<Cell> = Vec::new();
    for at in &line[insight.since..=insight.turn] {
        ring.retain(|&cell| cell != at.thief);
        ring.push(at.thief);
    }
    ring.retain(|&cell| insight.place.contains(cell));
    Guide { ring, ..Guide::default() }
}

/// Whether the gap is even now and odd after the loop, and the thief cannot escape while it stays even.
/// A guard who strays changes that by himself, so it is a reason only against one who never does.
fn needs_odd_gap(puzzle: &Puzzle, solver: &Solver, now: Position, after_loop: Position) -> bool {
    let map = &puzzle.map;
    let at_even_gap = |thief| map.cells().filter(|it| map.distance(thief, it).is_multiple_of(2));
    let even = Pairs::from_rows(map.cells(), at_even_gap);
    puzzle.difficulty() == Difficulty::Hard
        && even.contains(now)
        && !even.contains(after_loop)
        && !solver.escapes_through(even, now)
}
