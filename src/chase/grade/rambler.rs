//! The rambler, who knows one trick: lead the guard to the far end of the map, and come back.
//!
//! He is no part of a round's grade. The climber holds him down because, left alone, it builds
//! most of its maps round that trick: a long stick with a loop at its end.

use super::odds::HORIZON;
use crate::chase::rules::{Cell, CellSet, Position, Rules};

/// His chance, where he picks evenly among the cells furthest from the exit that are in no tail.
pub fn chance(rules: Rules<'_>, start: Position) -> f64 {
    let graph = rules.map.graph();
    let tails = graph.tails();
    let rings = graph.rings(rules.exit).map(|ring| ring - tails);
    let far_ends = rings.filter(|ring| !ring.is_empty()).last().unwrap_or(rules.exit.into());
    summed_chances(far_ends, rules, start) / far_ends.len() as f64
}

/// His chances when he turns back at each of these cells, added up.
pub fn summed_chances(turning_points: CellSet, rules: Rules<'_>, start: Position) -> f64 {
    turning_points.iter().map(|cell| chance_by_way_of(cell, rules, start)).sum()
}

fn chance_by_way_of(turning_point: Cell, rules: Rules<'_>, start: Position) -> f64 {
    // Where he may be and what he is making for, with the chance of that. There are seldom many.
    let (mut now, mut next) = (vec![((start, turning_point), 1.0)], Vec::new());
    let mut escaped = 0.0;
    for _ in 0..HORIZON {
        for ((at, target), chance) in now.drain(..) {
            let target = if at.thief == target { rules.exit } else { target };
            let steps = steps_towards(target, rules, at);
            let chance = chance * steps.share();
            if steps.contains(rules.exit) {
                escaped += chance;
            }
            for thief in (steps - rules.exit).iter() {
                let replies = rules.replies(Position { thief, ..at }).odds();
                for (guard, odds) in replies.filter(|&(guard, _)| guard != thief) {
                    let state = (Position { thief, guard }, target);
                    match next.iter_mut().find(|(known, _)| *known == state) {
                        Some((_, sum)) => *sum += chance * odds,
                        None => next.push((state, chance * odds)),
                    }
                }
            }
        }
        std::mem::swap(&mut now, &mut next);
    }
    escaped
}

/// The safe moves that are nearest a cell: by a way round the guard, if there is one.
fn steps_towards(target: Cell, rules: Rules<'_>, at: Position) -> CellSet {
    let graph = rules.map.graph();
    let safe = rules.moves(at) - (graph.linked(at.guard) - rules.exit);
    if safe.len() <= 1 {
        return safe;
    }
    let rings = graph.rings_within(graph.cells() - at.guard, target).chain(graph.rings(target));
    rings.map(|ring| ring & safe).find(|nearest| !nearest.is_empty()).unwrap_or(safe)
}
