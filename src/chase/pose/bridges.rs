//! Finds the start of a map that makes the best build or cut.

use std::cell::LazyCell;

use super::guesses::Guesses;
use super::order::{Order, Score, Theme, cost_of_outskirts, starts};
use crate::chase::climb::Site;
use crate::chase::grade::asked::{LEAST_CANDIDATES, LEAST_SETUP};
use crate::chase::grade::{BridgeGrade, ideas};
use crate::chase::rules::{Bridge, Pairs, Position, Puzzle};
use crate::chase::solve::{Setups, Solver};

/// What each move of the escape costs that is not a part of its setup.
const WALK: i32 = 30;
/// What each step to and fro costs after the first turn back. Such waiting only lengthens the setup.
const PACE: i32 = 130;
/// A rule of thumb that may pick the answer costs this much times its chance.
const GUESSED: i32 = 600;
/// No rule may narrow the choice down to the answer and fewer than two others.
const LEAST_CHOICES: usize = 3;
/// Each candidate beyond so many costs so much, as it is one more to try and no more to see.
const ENOUGH_CANDIDATES: usize = 10;
const CLUTTER: i32 = 20;
/// An answer in a ring of another size counts as so many misses, so that no climb settles for one.
const OTHER_RING: usize = 5;
/// So many starts of each answer are scored.
const TRIED: usize = 3;

pub fn judge(site: &Site, order: &Order) -> Option<(Position, Score)> {
    let rules = site.rules();
    let candidates = Bridge::candidates(rules.map, order.question);
    if candidates.len() < LEAST_CANDIDATES {
        return None;
    }
    let unsolved = starts(rules) - Solver::complete(rules).won_within(usize::MAX);
    let given = site.puzzle(unsolved.iter().next()?);
    let changed = Vec::from_iter(candidates.iter().map(|&bridge| given.changed(bridge)));
    let solvers = Vec::from_iter(changed.iter().map(|it| Solver::complete(it.rules())));
    let guesses = LazyCell::new(|| Guesses::new(&given, &candidates, &changed));
    let mut solved = Pairs::default();
    let mut solved_twice = Pairs::default();
    for won in solvers.iter().map(|solver| solver.won_within(usize::MAX)) {
        solved_twice = solved_twice | solved & won;
        solved = solved | won;
    }

    let clutter = CLUTTER * candidates.len().saturating_sub(ENOUGH_CANDIDATES) as i32;
    let mut found = Vec::new();
    for ((&answer, changed), solver) in candidates.iter().zip(&changed).zip(&solvers) {
        let own = (solver.won_within(usize::MAX) & unsolved) - solved_twice;
        if own.is_empty() {
            continue;
        }
        let is_other_ring = answer.ring(rules.map).is_none_or(|it| !order.ring.contains(&it));
        let setups = Setups::new(solver);
        let sound = (own & same_distance(&given, changed)) - setups.at_most(LEAST_SETUP - 1);
        let scored = sound.iter().filter_map(|start| {
            let setup = setups.of(start)?;
            let misses = order.depth_misses(BridgeGrade::depth(setup))
                + OTHER_RING * usize::from(is_other_ring);
            let walk = solver.moves_left(start)? - setup;
            Some((start, Score { misses, merit: -WALK * walk as i32 - clutter }))
        });
        let mut scored = Vec::from_iter(scored);
        scored.sort_by_key(|(_, score)| -score.points());
        for (start, mut score) in scored.into_iter().take(TRIED) {
            let line = solver.main_line(start);
            if let Theme::Idea(idea) = order.theme {
                score.misses += 2 * usize::from(!ideas::along(solver, &line).contains(&idea));
            }
            let is_pacing = |turns: &&[Position]| {
                turns[0].thief == turns[2].thief && turns[1].thief == turns[3].thief
            };
            score.merit -= PACE * line.windows(4).filter(is_pacing).count() as i32;
            let visited = line.iter().flat_map(|at| [at.thief, at.guard]);
            score.merit -= cost_of_outskirts(rules, visited.collect());
            let choices = guesses.fewest_choices(start, answer);
            score.merit -= GUESSED / choices as i32;
            score.misses += LEAST_CHOICES.saturating_sub(choices);
            found.push((start, score));
        }
    }
    found.into_iter().max_by_key(|(_, score)| score.points())
}

/// Returns the positions in which the change leaves the thief as far from the exit as he was.
fn same_distance(given: &Puzzle, changed: &Puzzle) -> Pairs {
    let [before, after] = [given, changed].map(|it| it.map.graph().rings(it.exit));
    let thieves = before.zip(after).flat_map(|(before, after)| (before & after).iter());
    Pairs::from_rows(thieves.collect(), |_| given.map.cells())
}
