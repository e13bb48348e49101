//! The scripted players that rounds are graded against, and their exact chances of escape.

use std::mem;

use super::cells::{Cell, CellSet, PerCell};
use super::rules::{PerPosition, Position, Rules};

/// A player that is not out after this many moves has failed.
const HORIZON: usize = 30;

/// A way to play without thinking ahead. Each chooses evenly among the moves that it likes best.
#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Takes any legal move.
    Wanderer,
    /// Heads straight for the exit.
    Runner,
    /// Heads for the exit, but keeps out of the guard's reach where it can.
    Dodger,
    /// Dodges, and follows the shortest way round the guard.
    Router,
    /// Shuns the router's moves for this many turns, then plays as the router.
    Backer(usize),
}

impl Player {
    /// The players whose best chance is a round's *obvious* chance, likeliest winner first.
    pub const OBVIOUS: [Self; 3] = [Self::Router, Self::Dodger, Self::Runner];
}

/// The scripted players under some rules.
pub struct Players<'a> {
    rules: Rules<'a>,
    /// For each cell of the guard, the distances to the exit with that cell removed.
    detours: PerCell<PerCell<u8>>,
}

impl<'a> Players<'a> {
    pub fn new(rules: Rules<'a>) -> Self {
        let mut detours = PerCell::default();
        for guard in rules.map.cells().iter() {
            detours[guard] = rules.map.graph().distances(rules.exit, guard.into());
        }
        Self { rules, detours }
    }

    /// The moves among which a player chooses on turn number `turn`, counted from 0.
    pub fn choices(&self, player: Player, turn: usize, at: Position) -> CellSet {
        let Rules { map, exit, .. } = self.rules;
        let legal = self.rules.moves(at);
        let safe = legal - (map.linked(at.guard) - exit);
        let distance = |step: Cell| map.distance(exit, step);
        let routed =
            || safe.or(legal).best_by(|step| (self.detours[at.guard][step], distance(step)));
        match player {
            Player::Wanderer => legal,
            Player::Runner => legal.best_by(distance),
            Player::Dodger => safe.or(legal).best_by(distance),
            Player::Backer(turns) if turn < turns => (safe - routed()).or(routed()),
            Player::Router | Player::Backer(_) => routed(),
        }
    }

    /// A player's chance of escaping within 30 moves, over its own choices and the guard's odds.
    pub fn chance(&self, player: Player, start: Position) -> f64 {
        self.chance_by_move(player, start).last().unwrap_or(0.0)
    }

    /// The chance of being out after 1, 2, 3, ... moves, until it can rise no more.
    /// A caller that only tests a ceiling can stop early.
    pub fn chance_by_move(&self, player: Player, start: Position) -> impl Iterator<Item = f64> {
        let mut escaped = 0.0;
        let mut in_play = vec![(start, 1.0)];
        let mut next = Spread::default();
        (0..HORIZON).map_while(move |turn| {
            if in_play.is_empty() {
                return None;
            }
            for (at, chance) in in_play.drain(..) {
                let choices = self.choices(player, turn, at);
                for thief in choices.iter() {
                    let chance = chance / choices.len() as f64;
                    if thief == self.rules.exit {
                        escaped += chance;
                        continue;
                    }
                    let replies = self.rules.replies(Position { thief, ..at }).odds();
                    for (guard, odds) in replies.filter(|&(guard, _)| guard != thief) {
                        next.add(Position { thief, guard }, chance * odds);
                    }
                }
            }
            in_play.extend(next.drain());
            Some(escaped)
        })
    }
}

/// Chances summed by position, where most positions have none.
#[derive(Default)]
struct Spread {
    chances: PerPosition<f64>,
    reached: Vec<Position>,
}

impl Spread {
    fn add(&mut self, at: Position, chance: f64) {
        if self.chances[at] == 0.0 {
            self.reached.push(at);
        }
        self.chances[at] += chance;
    }

    fn drain(&mut self) -> impl Iterator<Item = (Position, f64)> {
        self.reached.drain(..).map(|at| (at, mem::take(&mut self.chances[at])))
    }
}
