//! The catch written a second time, with plain tables of distances and of moves to the end.

use std::collections::HashMap;

use hex_chase::chase::{Setup, Tactic};

use crate::explain::At;
use crate::reference::{FAR, Reference, lowest};

pub struct CatchReference {
    pub rules: Reference,
    /// With the guard to move: his moves to the catch, and the thief's to the exit. `FAR` is never.
    par: [[usize; 30]; 30],
    out: [[usize; 30]; 30],
}

impl CatchReference {
    pub fn new(setup: &Setup) -> Self {
        let mut tables =
            Self { rules: Reference::new(setup), par: [[FAR; 30]; 30], out: [[FAR; 30]; 30] };
        tables.out[setup.exit] = [0; 30];
        let cells = 0..setup.cells.len();
        let pairs = cells.clone().flat_map(|thief| cells.clone().map(move |guard| (thief, guard)));
        loop {
            let before = (tables.par, tables.out);
            for (thief, guard) in
                pairs.clone().filter(|&(thief, guard)| thief != guard && thief != setup.exit)
            {
                let steps = tables.rules.linked[guard].iter();
                let par = steps.clone().map(|&step| tables.par_by((thief, step))).min();
                let out = steps.map(|&step| tables.out_by((thief, step))).max();
                tables.par[thief][guard] = par.unwrap();
                tables.out[thief][guard] = out.unwrap();
            }
            if before == (tables.par, tables.out) {
                return tables;
            }
        }
    }

    pub fn par(&self, (thief, guard): At) -> usize {
        self.par[thief][guard]
    }

    pub fn out(&self, (thief, guard): At) -> usize {
        self.out[thief][guard]
    }

    pub fn gap(&self, (thief, guard): At) -> usize {
        self.rules.distance[thief][guard]
    }

    fn flights(&self, (thief, guard): At) -> Vec<usize> {
        if thief == guard { Vec::new() } else { self.rules.legal(thief, guard) }
    }

    /// The guard's moves to the catch, counting the one that has just led here.
    pub fn par_by(&self, moved: At) -> usize {
        let pars = self.flights(moved).into_iter().map(|thief| self.par((thief, moved.1)));
        FAR.min(1 + pars.max().unwrap_or(0))
    }

    /// The thief's moves to the exit, when it is his move.
    pub fn out_by(&self, moved: At) -> usize {
        let outs = self.flights(moved).into_iter().map(|thief| self.out((thief, moved.1)));
        FAR.min(1 + outs.min().unwrap_or(FAR))
    }

    pub fn reply(&self, moved: At) -> At {
        let rank = |thief| (self.out((thief, moved.1)), FAR - self.par((thief, moved.1)));
        (lowest(self.flights(moved), rank).first().copied().unwrap_or(moved.0), moved.1)
    }

    pub fn best_moves(&self, at: At) -> Vec<usize> {
        lowest(self.rules.linked[at.1].clone(), |step| self.par_by((at.0, step)))
    }

    pub fn holding_moves(&self, at: At) -> Vec<usize> {
        let steps = self.rules.linked[at.1].iter().copied();
        steps.filter(|&step| self.out_by((at.0, step)) == FAR).collect()
    }

    /// The positions of the main line with the guard to move.
    pub fn line(&self, start: At) -> Vec<At> {
        let next =
            |&at: &At| (self.par(at) > 1).then(|| self.reply((at.0, self.best_moves(at)[0])));
        std::iter::successors((self.par(start) < FAR).then_some(start), next).collect()
    }

    pub fn idea(&self, at: At) -> Option<Tactic> {
        let gap = |&step: &usize| self.gap((at.0, step));
        let nearest = self.best_moves(at).iter().map(gap).min().unwrap();
        let spoils = |step: &usize| gap(step) < self.gap(at) && self.par_by((at.0, *step)) == FAR;
        match nearest.cmp(&self.gap(at)) {
            std::cmp::Ordering::Less => {
                self.rules.linked[at.1].iter().any(spoils).then_some(Tactic::Herd)
            }
            std::cmp::Ordering::Equal => Some(Tactic::Wait),
            std::cmp::Ordering::Greater => Some(Tactic::Retreat),
        }
    }

    /// The chance of a guard who picks evenly among the holding moves that `rank` puts lowest. It is
    /// told the position and the step.
    pub fn chance(&self, start: At, rank: &dyn Fn(At, usize) -> usize) -> f64 {
        let dawn = if self.par(start) < FAR { self.par(start) + 4 } else { 0 };
        self.chance_within(start, dawn, rank, &mut HashMap::new())
    }

    fn chance_within(
        &self,
        at: At,
        moves: usize,
        rank: &dyn Fn(At, usize) -> usize,
        known: &mut HashMap<(At, usize), f64>,
    ) -> f64 {
        if moves == 0 || self.par(at) <= 2 {
            return f64::from(self.par(at) <= moves);
        }
        if let Some(&chance) = known.get(&(at, moves)) {
            return chance;
        }
        let steps = lowest(self.holding_moves(at), |step| rank(at, step));
        let chances = steps
            .iter()
            .map(|&step| self.chance_within(self.reply((at.0, step)), moves - 1, rank, known));
        let chance = chances.sum::<f64>() / steps.len().max(1) as f64;
        known.insert((at, moves), chance);
        chance
    }
}
