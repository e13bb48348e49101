//! How good a puzzle a deep round is, by a puzzle setter's rules of thumb.

use crate::chase::grade::rambler;
use crate::chase::rules::{Position, Rules};
use crate::chase::solve::Solver;

/// A wrong move is tempting when it survives so many replies.
const TEMPTING: usize = 2;

/// What a turn costs that offers no false way. One that offers some earns 1.
const IDLE_TURN: f64 = 0.5;
/// What a cell costs at which the rambler could turn back and escape.
const TURNING_POINT: f64 = 1.0;

/// Higher is better: many real choices, a short walk between and after them, and few trips out and
/// back that would do as well. It is in hundredths of a point, so that rounding noise counts for nothing.
pub fn of(rules: Rules<'_>, start: Position) -> i32 {
    let solver = Solver::new(rules, start);
    let (main_line, clear_runs) = (solver.main_line(start), solver.clear_runs());
    let looks_safe = solver.rewind().surviving_arrivals().nth(TEMPTING - 1).unwrap_or_default();
    let has_a_false_way = |&&at: &&Position| {
        let wrong = rules.moves(at) - solver.best_moves(at);
        wrong.iter().any(|thief| looks_safe.contains(Position { thief, ..at }))
    };
    let before_the_run = main_line.iter().take_while(|&&at| !clear_runs.contains(at));
    let choices = before_the_run.filter(has_a_false_way).count();
    let idle = main_line.len().saturating_sub(1 + choices);
    let turning_points = rambler::summed_chances(rules.map.cells(), rules, start);
    let points = choices as f64 - IDLE_TURN * idle as f64 - TURNING_POINT * turning_points;
    (points * 100.0).round() as i32
}
