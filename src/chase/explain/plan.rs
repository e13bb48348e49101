//! What the hints tell: the idea that decides the round, its place, and the route.

use super::course::Course;
use super::guide::{Guide, Task};
use super::insight::Insight;
use super::reasons::{Finesse, Purpose};
use crate::chase::grade::{Idea, Tactic};
use crate::chase::play::{Coach, Play, Round};
use crate::chase::rules::{Cell, CellSet, Difficulty, Pairs, Position, Puzzle};
use crate::chase::solve::{Hunt, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Idea(Idea),
    /// No idea is needed, but the escape is longer than the shortest way.
    LongWay,
    /// A shortest way surely escapes.
    Run,
    /// This is the next idea on the main line of a catch.
    Tactic(Tactic),
    /// The catch has no idea left.
    CloseIn,
    /// A bridge is still to be changed.
    Bridge(Purpose),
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
    /// The length of the sure win.
    pub moves: usize,
    /// The cells of the idea, if it is a loop.
    place: CellSet,
}

impl Plan {
    /// Returns the plan from where a play stands, or `None` without a sure win.
    pub fn of(play: &Play) -> Option<Self> {
        if play.awaits_bridge() {
            Self::of_bridge(play.round())
        } else if play.question().plays_guard() {
            Self::of_catch(play)
        } else {
            Self::of_escape(play)
        }
    }

    fn new(approach: Approach, outline: Guide, route: Guide, moves: usize) -> Self {
        Self {
            approach,
            needs_odd_gap: false,
            is_any_way_safe: false,
            place: outline.mark.into_iter().collect(),
            outline,
            route,
            moves,
        }
    }

    /// The outline marks that end of the answer which leaves the most to choose from.
    fn of_bridge(round: &Round) -> Option<Self> {
        let answer = round.answer()?;
        let candidates = round.puzzle().candidates();
        let choices = |end: &Cell| candidates.iter().filter(|it| it.ends().contains(end)).count();
        let outline =
            Guide { mark: answer.ends().into_iter().max_by_key(choices), ..Guide::default() };
        let route = Guide { bridge: Some(answer), ..Guide::default() };
        let approach = Approach::Bridge(Purpose::of(round.puzzle(), answer)?);
        Some(Self::new(approach, outline, route, round.par().into()))
    }

    /// The thief has no dice, so the line is just what will happen.
    fn of_catch(play: &Play) -> Option<Self> {
        let puzzle = play.puzzle();
        let moves = Coach::new(puzzle).hint_after(play, play.moves().len())?.moves;
        let hunt = Hunt::new(puzzle.rules());
        // Of the best moves, the one that ends nearest the thief carries out any idea.
        let turn = |&at: &Position| {
            let best = puzzle.map.in_key_order(at.guard, hunt.best_moves(at));
            Some(hunt.turn(at, best.min_by_key(|&step| puzzle.map.distance(step, at.thief))?))
        };
        let line =
            Vec::from_iter(std::iter::successors(Some(play.position()), turn).take(moves + 1));
        let way = Vec::from_iter(line.iter().map(|at| at.guard));
        let first = first_leg(&way);
        let second = first_leg(&way[first.len()..]);
        let finesse =
            |turn: usize| Some((turn, Finesse::within(&hunt, line[turn], way[turn + 1])?));
        let (approach, turn) = match (0..moves).find_map(finesse) {
            Some((turn, finesse)) => (Approach::Tactic(finesse.tactic), turn),
            None => (Approach::CloseIn, 0),
        };
        let outline = Guide {
            task: if turn <= first.len() { Task::StepTo } else { Task::Prepare },
            arrows: first[..turn.min(first.len())].to_vec(),
            mark: Some(way[turn + 1]),
            ..Guide::default()
        };
        let route = Guide { arrows: first.to_vec(), sequel: second.to_vec(), ..Guide::default() };
        Some(Self::new(approach, outline, route, moves))
    }

    fn of_escape(play: &Play) -> Option<Self> {
        let puzzle = play.puzzle();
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
        let has_idea = |plan: &Self| {
            !matches!(plan.approach, Approach::LongWay | Approach::Run | Approach::CloseIn)
        };
        let is_same = self.approach == other.approach && self.place == other.place;
        is_same || !has_idea(self) && !has_idea(other)
    }
}

/// Returns the steps of a way up to the first that closes a loop, as arrows that went on would cross.
fn first_leg(way: &[Cell]) -> &[Cell] {
    let closing = (1..way.len()).find(|&step| way[..step].contains(&way[step]));
    &way[1..=closing.unwrap_or(way.len() - 1)]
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
