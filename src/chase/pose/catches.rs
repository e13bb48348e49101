//! Finds the start of a map that makes the best catch.

use super::order::{Order, Score, Theme, cost_of_outskirts, starts};
use crate::chase::climb::Site;
use crate::chase::grade::asked::{CATCH_PAR, HOUND, SENTRY};
use crate::chase::grade::catch::{hound, sentry};
use crate::chase::grade::{Bounds, CatchGrade, Tactic};
use crate::chase::rules::{CellSet, PerCell, Position};
use crate::chase::solve::Hunt;

/// What a turn earns in which a move that holds the exit gives up the catch all the same.
const FALSE_WAY: i32 = 45;
/// What a turn earns in which a move opens the exit, so that the gate has a part to play.
const GATE: i32 = 15;
/// What it earns to take up an idea.
const TURNING_POINT: i32 = 60;
/// What each turn costs, so that a mere walk is a loss.
const TURN: i32 = 45;
/// What a turn costs that has several best moves.
const LOOSE_TURN: i32 = 25;
/// So many of the best starts are played by the thoughtless guards, which is the slow part.
const TRIED: usize = 3;

/// The main line from one position to its end.
#[derive(Clone, Copy, Default)]
struct Line {
    first: Option<Tactic>,
    has: [bool; 3],
    turning_points: u8,
    merit: i16,
    /// Either figure visits the first of these, and the guard the second.
    visited: CellSet,
    patrolled: CellSet,
    has_triangle: bool,
}

/// Returns the best start, unless it has fewer points than `floor`.
pub fn judge(site: &Site, order: &Order, floor: i32) -> Option<(Position, Score)> {
    let hunt = Hunt::new(site.rules());
    hunt.by_par().nth(CATCH_PAR.start() - 2)?;
    let starts = starts(site.rules());
    let mut lines = PerCell::filled(PerCell::filled(Line::default()));
    let mut found = Vec::new();
    // A line is one turn and then a line of lower par, so each position is looked at only once.
    for (par, positions) in hunt.by_par().take(*CATCH_PAR.end()) {
        for at in positions.iter() {
            let next = hunt.turn(at, hunt.best_move(at)?);
            let rest = if par == 1 { Line::default() } else { lines[next.thief][next.guard] };
            let line = extended(rest, &hunt, at, par);
            lines[at.thief][at.guard] = line;
            if par + 1 >= *CATCH_PAR.start() && starts.contains(at) {
                let mut score = score(line, par, order);
                if score.points() >= floor {
                    score.merit -= cost_of_outskirts(site.rules(), line.visited);
                    found.push((at, score));
                }
            }
        }
    }
    found.sort_by_key(|(_, score)| -score.points());
    let mut best: Option<(Position, Score)> = None;
    for (start, mut score) in found.into_iter().take(TRIED) {
        let beats_best = |score: Score| best.is_none_or(|best| score.points() > best.1.points());
        if !beats_best(score) {
            break;
        }
        score.misses += usize::from(Bounds::at_most(HOUND).exceeded_by(hound(&hunt, start)));
        score.misses += usize::from(Bounds::at_most(SENTRY).exceeded_by(sentry(&hunt, start)));
        if beats_best(score) {
            best = Some((start, score));
        }
    }
    best
}

/// Returns a line with one more turn at its head.
fn extended(rest: Line, hunt: &Hunt<'_>, at: Position, par: usize) -> Line {
    let map = hunt.rules().map;
    let first = Tactic::of(hunt, at, par);
    let is_turning_point = first.is_some() && first != rest.first;
    let has_false_way = !(hunt.holding_moves(at) - hunt.moves_within(at, usize::MAX)).is_empty();
    let is_loose = hunt.moves_within(at, par).len() > 1;
    let minds_gate = hunt.holding_moves(at) != map.linked(at.guard);
    let gain = GATE * i32::from(minds_gate)
        + FALSE_WAY * i32::from(has_false_way)
        + TURNING_POINT * i32::from(is_turning_point);
    let cost = TURN + LOOSE_TURN * i32::from(is_loose);
    let beside = map.linked(at.guard) & rest.patrolled;
    Line {
        first,
        patrolled: rest.patrolled | at.guard,
        has_triangle: rest.has_triangle
            || beside.iter().any(|it| !(map.linked(it) & beside).is_empty()),
        has: Tactic::ALL.map(|it| rest.has[it as usize] || first == Some(it)),
        turning_points: rest.turning_points + u8::from(is_turning_point),
        merit: rest.merit + (gain - cost) as i16,
        visited: rest.visited | at.thief | at.guard,
    }
}

fn score(line: Line, par: usize, order: &Order) -> Score {
    let wrong_ideas = match &order.theme {
        Theme::Tactics(wanted) => {
            Tactic::ALL.iter().filter(|&it| wanted.contains(it) != line.has[*it as usize]).count()
        }
        _ => usize::from(line.turning_points == 0),
    };
    let depth = CatchGrade::depth(par, line.turning_points.into());
    let wrong_ideas = wrong_ideas + usize::from(order.shuns_triangles && line.has_triangle);
    let misses =
        2 * wrong_ideas + usize::from(par < *CATCH_PAR.start()) + order.depth_misses(depth);
    Score { misses, merit: line.merit.into() }
}
