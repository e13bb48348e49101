//! The rules written a second time, as plainly as possible, sharing no code with the game.
//! It searches forwards by recursion where the solver works backwards on bit sets.

use std::collections::{HashMap, HashSet, VecDeque};

use hex_chase::chase::{Difficulty, Grade, Setup};

/// In the order `w e a d z x`.
pub const SIDES: [[i32; 2]; 6] = [[0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1]];
pub const FAR: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Wanderer,
    Runner,
    Dodger,
    Router,
    Backer(usize),
}

pub struct Reference {
    pub setup: Setup,
    /// Each cell's linked cells, in the order `w e a d z x`.
    pub linked: Vec<Vec<usize>>,
    pub distance: Vec<Vec<usize>>,
    detour: Vec<Vec<usize>>,
    /// What `feints_within` has already worked out.
    known: HashMap<(usize, usize, usize), Option<usize>>,
}

pub fn around([q, r]: [i32; 2]) -> [[i32; 2]; 6] {
    SIDES.map(|[dq, dr]| [q + dq, r + dr])
}

fn distances(linked: &[Vec<usize>], from: usize, removed: Option<usize>) -> Vec<usize> {
    let mut distance = vec![FAR; linked.len()];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        if distance[cell] == FAR && Some(cell) != removed {
            distance[cell] = steps;
            queue.extend(linked[cell].iter().map(|&next| (next, steps + 1)));
        }
    }
    distance
}

pub fn lowest<K: Ord>(moves: Vec<usize>, key: impl Fn(usize) -> K) -> Vec<usize> {
    let best = moves.iter().map(|&m| key(m)).min();
    moves.into_iter().filter(|&m| Some(key(m)) == best).collect()
}

impl Reference {
    pub fn new(setup: &Setup) -> Self {
        let count = setup.cells.len();
        let links_of = |a: usize| {
            let touching = around(setup.cells[a]).into_iter();
            touching
                .filter_map(|hex| setup.cells.iter().position(|&other| other == hex))
                .filter(|&b| setup.links.contains(&[a, b]) || setup.links.contains(&[b, a]))
                .collect()
        };
        let linked: Vec<Vec<usize>> = (0..count).map(links_of).collect();
        Self {
            setup: setup.clone(),
            distance: (0..count).map(|cell| distances(&linked, cell, None)).collect(),
            detour: (0..count).map(|guard| distances(&linked, setup.exit, Some(guard))).collect(),
            linked,
            known: HashMap::new(),
        }
    }

    pub fn legal(&self, thief: usize, guard: usize) -> Vec<usize> {
        self.linked[thief].iter().copied().filter(|&cell| cell != guard).collect()
    }

    /// The guard's steps that have a chance above zero, with that chance.
    pub fn replies(&self, thief: usize, guard: usize) -> Vec<(usize, f64)> {
        let gap = |cell: usize| self.distance[thief][cell];
        let steps = self.linked[guard].iter().copied();
        let closer: Vec<_> = steps.clone().filter(|&step| gap(step) < gap(guard)).collect();
        let side: Vec<_> = steps.filter(|&step| gap(step) == gap(guard)).collect();
        let pursuit = match self.setup.difficulty {
            _ if side.is_empty() => 1.0,
            Difficulty::Easy => 0.60,
            Difficulty::Normal => 0.85,
            Difficulty::Hard => 1.0,
        };
        let closer = closer.iter().map(|&step| (step, pursuit / closer.len() as f64));
        let side = side.iter().map(|&step| (step, (1.0 - pursuit) / side.len() as f64));
        closer.chain(side).filter(|&(_, chance)| chance > 0.0).collect()
    }

    pub fn choices(&self, player: Player, turn: usize, thief: usize, guard: usize) -> Vec<usize> {
        let exit = self.setup.exit;
        let legal = self.legal(thief, guard);
        let mut safe = legal.clone();
        safe.retain(|cell| *cell == exit || !self.linked[guard].contains(cell));
        let careful = if safe.is_empty() { legal.clone() } else { safe.clone() };
        let router = lowest(careful.clone(), |m| (self.detour[guard][m], self.distance[exit][m]));
        safe.retain(|cell| !router.contains(cell));
        match player {
            Player::Wanderer => legal,
            Player::Runner => lowest(legal, |m| self.distance[exit][m]),
            Player::Dodger => lowest(careful, |m| self.distance[exit][m]),
            Player::Backer(k) if turn < k && !safe.is_empty() => safe,
            Player::Router | Player::Backer(_) => router,
        }
    }

    pub fn chance(&self, player: Player) -> f64 {
        self.chance_of(&|turn, thief, guard| self.choices(player, turn, thief, guard))
    }

    /// The chance of a player whose choices are a function of the turn, the thief and the guard.
    pub fn chance_of(&self, player: &impl Fn(usize, usize, usize) -> Vec<usize>) -> f64 {
        self.chance_from(player, 0, self.setup.thief, self.setup.guard, &mut HashMap::new())
    }

    fn chance_from(
        &self,
        player: &impl Fn(usize, usize, usize) -> Vec<usize>,
        turn: usize,
        thief: usize,
        guard: usize,
        known: &mut HashMap<(usize, usize, usize), f64>,
    ) -> f64 {
        if turn == 30 || thief == guard {
            return 0.0;
        }
        if let Some(&chance) = known.get(&(turn, thief, guard)) {
            return chance;
        }
        let choices = player(turn, thief, guard);
        let mut sum = 0.0;
        for &step in &choices {
            if step == self.setup.exit {
                sum += 1.0;
                continue;
            }
            for (reply, odds) in self.replies(step, guard) {
                sum += odds * self.chance_from(player, turn + 1, step, reply, known);
            }
        }
        let chance = sum / choices.len().max(1) as f64;
        known.insert((turn, thief, guard), chance);
        chance
    }

    /// The fewest feints of a sure escape within so many moves. None if there is no such escape.
    pub fn feints_within(&mut self, moves: usize, thief: usize, guard: usize) -> Option<usize> {
        if moves == 0 || thief == guard {
            return None;
        }
        if let Some(&feints) = self.known.get(&(moves, thief, guard)) {
            return feints;
        }
        let steps = self.legal(thief, guard).into_iter();
        let feints = steps.filter_map(|step| self.feints_by(step, moves, thief, guard)).min();
        self.known.insert((moves, thief, guard), feints);
        feints
    }

    fn feints_by(
        &mut self,
        step: usize,
        moves: usize,
        thief: usize,
        guard: usize,
    ) -> Option<usize> {
        let mut worst = 0;
        if step != self.setup.exit {
            for (reply, _) in self.replies(step, guard) {
                worst = worst.max(self.feints_within(moves - 1, step, reply)?);
            }
        }
        Some(worst + usize::from(!self.choices(Player::Router, 0, thief, guard).contains(&step)))
    }

    /// A shortest sure escape never repeats a position, so it is no longer than their number.
    pub fn par(&mut self, thief: usize, guard: usize) -> Option<usize> {
        (1..=self.linked.len().pow(2))
            .find(|&moves| self.feints_within(moves, thief, guard).is_some())
    }

    pub fn best_move(&mut self, thief: usize, guard: usize) -> Option<usize> {
        let par = self.par(thief, guard)?;
        let mut steps = self.legal(thief, guard).into_iter();
        steps.find(|&step| self.feints_by(step, par, thief, guard).is_some())
    }

    pub fn cells_in_tails(&self) -> usize {
        self.linked.len() - self.core().len()
    }

    /// The cells that are in no tail.
    pub fn core(&self) -> HashSet<usize> {
        let mut left: HashSet<usize> = (0..self.linked.len()).collect();
        loop {
            let links_left =
                |cell: usize| self.linked[cell].iter().filter(|c| left.contains(c)).count();
            match left.iter().copied().find(|&cell| links_left(cell) <= 1) {
                Some(dead_end) => left.remove(&dead_end),
                None => return left,
            };
        }
    }

    /// Holds a grade of the setup to the reference's own figures.
    #[track_caller]
    pub fn assert_agrees(&mut self, grade: &Grade) {
        let Setup { thief, guard, .. } = self.setup;
        let par = self.par(thief, guard);
        let feints = par.and_then(|par| self.feints_within(par.max(9), thief, guard));
        assert_eq!((grade.par.map(usize::from), grade.feints.map(usize::from)), (par, feints));

        let backer = (1..=3).map(|k| self.chance(Player::Backer(k))).fold(0.0, f64::max);
        for (chance, expected) in [
            (grade.chances.wanderer, self.chance(Player::Wanderer)),
            (grade.chances.runner, self.chance(Player::Runner)),
            (grade.chances.dodger, self.chance(Player::Dodger)),
            (grade.chances.router, self.chance(Player::Router)),
            (grade.chances.backer, backer),
        ] {
            assert!((chance - expected).abs() < 1e-12, "{chance} is not {expected}");
        }
    }

    /// Whether empty space leads from the exit to far away.
    pub fn exit_is_on_the_rim(&self) -> bool {
        let mut seen: HashSet<_> = self.setup.cells.iter().copied().collect();
        let mut open = around(self.setup.cells[self.setup.exit]).to_vec();
        while let Some(hex) = open.pop() {
            if hex[0].abs() > 5 || hex[1].abs() > 5 {
                return true;
            }
            if seen.insert(hex) {
                open.extend(around(hex));
            }
        }
        false
    }
}
