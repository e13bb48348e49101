//! The ideas that a line of play carries out, each at its move and with what it has achieved.

use crate::chase::grade::ideas::{self, Idea, Loop};
use crate::chase::rules::{Cell, CellSet, Position, Puzzle};
use crate::chase::solve::Solver;

/// An idea that has worked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insight {
    pub idea: Idea,
    /// The turn whose move closes the loop, or leaves the guard his choice. It counts from 0.
    pub turn: usize,
    /// The turns behind the position from which the loop set out. For a fork it is `turn`.
    pub since: usize,
    /// The cells of a loop. For a lure it is the cell at which the thief turns back, and for a fork
    /// the one on which he waits.
    pub place: CellSet,
    pub effect: Effect,
}

/// What an idea has achieved. A loop brings the thief back to a cell, and these compare the
/// position then with that of his earlier visit. Each pair of numbers is then and now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The guard's distance to the exit has grown.
    DrawnOff(u8, u8),
    /// The distance between the figures has changed.
    Gap(u8, u8),
    /// The position's par has fallen.
    Shorter(usize, usize),
    /// The guard was no further from the exit than the thief, and now he is. These are their distances.
    Behind { guard: u8, thief: u8 },
    /// The best move now leads to this cell. At the earlier visit it kept no sure escape.
    Opens(Cell),
    /// Two replies of the guard, each with the best move after it. No move is best after both.
    Either([(Cell, Cell); 2]),
    /// The guard has so many replies, and no one list of moves escapes within par after them all.
    Choices(usize),
}

impl Insight {
    /// Those of a line, which is a position and then that after each turn. A turn has at most one,
    /// and only if its move was a best one.
    pub fn along(puzzle: &Puzzle, line: &[Position]) -> Vec<Self> {
        let solver = Solver::complete(puzzle.rules());
        let loops = ideas::loops(line.iter().map(|at| at.thief));
        // Once one list of moves will do, best play has no fork left to make.
        let (mut insights, mut has_list) = (Vec::new(), false);
        for (turn, pair) in line.windows(2).enumerate() {
            if !solver.best_moves(pair[0]).contains(pair[1].thief) {
                has_list = false;
                continue;
            }
            has_list = has_list || solver.one_list_escapes(pair[0]);
            let closed = loops.iter().find(|it| it.end == turn + 1);
            let of_loop = closed.and_then(|it| Self::of_loop(puzzle, &solver, line, it));
            let fork = || (!has_list).then(|| Self::of_fork(puzzle, &solver, line, turn))?;
            insights.extend(of_loop.or_else(fork));
        }
        insights
    }

    /// None where the loop has brought the escape no nearer.
    fn of_loop(puzzle: &Puzzle, solver: &Solver, line: &[Position], closed: &Loop) -> Option<Self> {
        let (&Loop { idea, start, end, cells }, map) = (closed, &puzzle.map);
        let (then, now) = (line[start], line[end]);
        let pars = Some((solver.moves_left(then)?, solver.moves_left(now)?));
        let shorter = pars.filter(|(then, now)| now < then)?;
        let [post, guard, thief] =
            [then.guard, now.guard, now.thief].map(|cell| map.distance(cell, puzzle.exit));
        let [gap_then, gap] = [then, now].map(|at| map.distance(at.thief, at.guard));

        let drawn_off = (guard > post).then_some(Effect::DrawnOff(post, guard));
        let behind = (post <= thief && guard > thief).then_some(Effect::Behind { guard, thief });
        let gap = (gap != gap_then).then_some(Effect::Gap(gap_then, gap));
        let new_way = solver.best_move(now).filter(|&step| !solver.sure_moves(then).contains(step));
        let opens = new_way.map(Effect::Opens);
        // Of what is true, each idea tells first what it is played for.
        let (effect, place) = match idea {
            Idea::Lure => (behind.or(drawn_off).or(opens).or(gap), line[end - 1].thief.into()),
            Idea::Tempo => (opens.or(gap).or(drawn_off), cells),
            _ => (behind.or(opens).or(drawn_off).or(gap), cells),
        };
        let effect = effect.unwrap_or(Effect::Shorter(shorter.0, shorter.1));
        Some(Self { idea, turn: end - 1, since: start, place, effect })
    }

    /// A fork happens where the guard's reply decides the next move, or else settles the route.
    fn of_fork(puzzle: &Puzzle, solver: &Solver, line: &[Position], turn: usize) -> Option<Self> {
        let (before, after) = (line[turn], line[turn + 1]);
        let replies = puzzle.rules().replies(Position { thief: after.thief, ..before }).possible();
        if after.thief == puzzle.exit || replies.len() < 2 {
            return None;
        }
        let next = |guard| Position { guard, ..after };
        let answer = |guard| Some((guard, solver.best_move(next(guard))?));
        let own = solver.best_moves(after);
        let other = replies.iter().find(|&it| (solver.best_moves(next(it)) & own).is_empty());
        let effect = match other {
            Some(other) => Effect::Either([answer(after.guard)?, answer(other)?]),
            None if solver.one_list_escapes(after) => Effect::Choices(replies.len()),
            None => return None,
        };
        Some(Self { idea: Idea::Fork, turn, since: turn, place: after.thief.into(), effect })
    }
}
