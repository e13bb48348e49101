//! The grades of depth by plain recursion, word for word from their definitions.

use std::collections::HashMap;

use hex_chase::chase::{Depth, Idea, Setup};

use crate::reference::{Reference, lowest};

/// The thief's cell and the guard's.
type At = (usize, usize);

pub struct DepthReference {
    pub rules: Reference,
    set_up: HashMap<(usize, At), bool>,
    survived: HashMap<(usize, At), bool>,
}

impl DepthReference {
    pub fn new(setup: &Setup) -> Self {
        Self { rules: Reference::new(setup), set_up: HashMap::new(), survived: HashMap::new() }
    }

    fn start(&self) -> At {
        (self.rules.setup.thief, self.rules.setup.guard)
    }

    /// In the order `w e a d z x`.
    fn replies(&self, (thief, guard): At) -> Vec<At> {
        let replies = self.rules.replies(thief, guard);
        let is_possible = |step: &&usize| replies.iter().any(|(reply, _)| reply == *step);
        self.rules.linked[guard].iter().filter(is_possible).map(|&reply| (thief, reply)).collect()
    }

    fn is_set_up_within(&mut self, moves: usize, at @ (thief, guard): At) -> bool {
        if let Some(&known) = self.set_up.get(&(moves, at)) {
            return known;
        }
        let distance = self.rules.distance[thief][self.rules.setup.exit];
        let is_clear_run = self.rules.feints_within(distance, thief, guard).is_some();
        let answer = is_clear_run
            || moves > 0
                && thief != guard
                && self.rules.legal(thief, guard).into_iter().any(|step| {
                    self.replies((step, guard))
                        .into_iter()
                        .all(|next| self.is_set_up_within(moves - 1, next))
                });
        self.set_up.insert((moves, at), answer);
        answer
    }

    /// Whether the move that has just been made survives so many replies.
    fn survives(&mut self, turns: usize, moved @ (thief, _): At) -> bool {
        if let Some(&known) = self.survived.get(&(turns, moved)) {
            return known;
        }
        let answer = thief == self.rules.setup.exit
            || self.replies(moved).into_iter().all(|(_, guard)| {
                let mut moves = self.rules.legal(thief, guard).into_iter();
                guard != thief
                    && (turns == 1 || moves.any(|step| self.survives(turns - 1, (step, guard))))
            });
        self.survived.insert((turns, moved), answer);
        answer
    }

    fn candidates(&mut self, sight: usize, (thief, guard): At) -> Vec<usize> {
        for turns in (1..=sight).rev() {
            let mut moves = self.rules.legal(thief, guard);
            moves.retain(|&step| self.survives(turns, (step, guard)));
            if !moves.is_empty() {
                return moves;
            }
        }
        self.rules.legal(thief, guard)
    }

    fn planner(
        &mut self,
        player @ (sight, seeks): (usize, bool),
        turn: usize,
        at @ (thief, guard): At,
        known: &mut HashMap<(usize, At), f64>,
    ) -> f64 {
        if turn == 30 || thief == guard {
            return 0.0;
        } else if self.is_set_up_within(sight, at) {
            return 1.0;
        } else if let Some(&chance) = known.get(&(turn, at)) {
            return chance;
        }
        let candidates = self.candidates(sight, at);
        let to_the_exit = &self.rules.distance[self.rules.setup.exit];
        let moves = lowest(candidates, |step| if seeks { to_the_exit[step] } else { 0 });
        let mut chance = 0.0;
        for &step in &moves {
            for (reply, odds) in self.rules.replies(step, guard) {
                chance += odds / moves.len() as f64
                    * self.planner(player, turn + 1, (step, reply), known);
            }
        }
        known.insert((turn, at), chance);
        chance
    }

    /// The chance of the seeker of a sight.
    pub fn seeker(&mut self, sight: usize) -> f64 {
        self.planner((sight, true), 0, self.start(), &mut HashMap::new())
    }

    fn sight(&mut self) -> usize {
        let sees = |&sight: &usize| {
            let chance = |seeks| self.planner((sight, seeks), 0, self.start(), &mut HashMap::new());
            [false, true].map(chance).iter().any(|&chance| chance > 0.10 + 1e-12)
        };
        (1..).find(sees).unwrap()
    }

    /// The best chance of any way on from a route, given the chance of each place of the guard.
    fn tourer(&self, route: &mut Vec<usize>, guard: &[f64]) -> f64 {
        let mut best = 0.0_f64;
        for &step in &self.rules.linked[*route.last().unwrap()] {
            if route.contains(&step) {
                continue;
            }
            let free = (0..guard.len()).filter(|&cell| cell != step && guard[cell] > 0.0);
            if step == self.rules.setup.exit {
                best = best.max(free.map(|cell| guard[cell]).sum());
                continue;
            }
            let mut next = vec![0.0; guard.len()];
            for cell in free {
                self.rules
                    .replies(step, cell)
                    .into_iter()
                    .for_each(|(reply, odds)| next[reply] += guard[cell] * odds);
            }
            next[step] = 0.0;
            if next.iter().any(|&chance| chance > 0.0) {
                route.push(step);
                best = best.max(self.tourer(route, &next));
                route.pop();
            }
        }
        best
    }

    fn main_line(&mut self, at @ (thief, guard): At) -> Vec<At> {
        let step = self.rules.best_move(thief, guard).unwrap();
        if step == self.rules.setup.exit {
            return vec![at, (step, guard)];
        }
        let replies = self.replies((step, guard));
        let pars: Vec<_> =
            replies.iter().map(|&(thief, guard)| self.rules.par(thief, guard)).collect();
        let first_greatest = pars.iter().position(|par| Some(par) == pars.iter().max()).unwrap();
        [vec![at], self.main_line(replies[first_greatest])].concat()
    }

    fn one_list_escapes(&mut self, moves: usize, thief: usize, guards: &[usize]) -> bool {
        let each_can =
            guards.iter().all(|&guard| self.rules.feints_within(moves, thief, guard).is_some());
        each_can
            && self.rules.linked[thief]
                .clone()
                .into_iter()
                .filter(|step| !guards.contains(step))
                .any(|step| {
                    let mut next: Vec<_> = guards
                        .iter()
                        .flat_map(|&guard| self.replies((step, guard)))
                        .map(|at| at.1)
                        .collect();
                    next.sort_unstable();
                    next.dedup();
                    step == self.rules.setup.exit || self.one_list_escapes(moves - 1, step, &next)
                })
    }

    fn ideas(&mut self, main_line: &[At]) -> Vec<Idea> {
        let (mut trail, mut loops) = (Vec::new(), Vec::new());
        for (turn, &(thief, _)) in main_line.iter().enumerate() {
            if let Some(place) = trail.iter().position(|&cell| cell == thief) {
                loops.push((turn, trail.split_off(place).len()));
            }
            trail.push(thief);
        }
        let idea = |&(turn, length): &(usize, usize)| match length {
            2 if loops.iter().any(|&(earlier, _)| earlier + 1 == turn) => None,
            2 => Some(Idea::Lure),
            3 => Some(Idea::Tempo),
            _ => Some(Idea::Lasso),
        };
        let (thief, guard) = self.start();
        let is_fork = !self.one_list_escapes(main_line.len() - 1, thief, &[guard]);
        loops.iter().filter_map(idea).chain(is_fork.then_some(Idea::Fork)).collect()
    }

    /// Holds the depth of the setup to the reference's own figures.
    #[track_caller]
    pub fn assert_agrees(&mut self, depth: &Depth) {
        let start @ (thief, guard) = self.start();
        let mut whereabouts = vec![0.0; self.rules.linked.len()];
        whereabouts[guard] = 1.0;
        let tourer = self.tourer(&mut vec![thief], &whereabouts);
        assert!(
            depth.tourer.is_exact && (depth.tourer.chance - tourer).abs() < 1e-8,
            "{depth:?} {tourer}"
        );

        let line: Vec<_> =
            depth.main_line.iter().map(|at| (at.thief.index(), at.guard.index())).collect();
        if self.rules.par(thief, guard).is_none() {
            return assert_eq!(
                (depth.setup, depth.sight, line.len(), depth.ideas.len()),
                (None, None, 0, 0)
            );
        }
        assert_eq!(
            depth.setup.map(usize::from),
            (0..).find(|&moves| self.is_set_up_within(moves, start))
        );
        assert_eq!(depth.sight.map(usize::from), Some(self.sight()));
        assert_eq!(line, self.main_line(start));
        assert_eq!(depth.ideas, self.ideas(&line));
    }
}
