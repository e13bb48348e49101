//! A round is a puzzle with a sure escape, and the seed that rolls its guard's dice.

use crate::chase::grade::Players;
use crate::chase::rules::{Cell, MapCode, Position, Puzzle, roll};
use crate::chase::solve::{self, Solver};

/// What a seed and a difficulty stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(in crate::chase) seed: u32,
    pub(in crate::chase) puzzle: Puzzle,
    pub(in crate::chase) par: u16,
    pub(in crate::chase) relaxed: u8,
}

impl Round {
    /// A round on any puzzle that has a sure escape.
    #[doc(hidden)]
    pub fn new(seed: u32, puzzle: Puzzle) -> Option<Self> {
        let par = solve::par(puzzle.rules(), puzzle.start)?;
        Some(Self { seed, puzzle, par, relaxed: 0 })
    }

    /// The round of a map code, if that has a sure escape. Its seed only rolls the dice: it is a
    /// function of the code, and does not generate this map.
    #[doc(hidden)]
    pub fn of_code(code: MapCode) -> Option<Self> {
        Self::new(code.dice(), code.puzzle())
    }

    /// The seed of the map and of the guard's dice.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The map, exit, start and difficulty.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The fewest moves that reach the exit whatever the guard rolls.
    pub fn par(&self) -> u16 {
        self.par
    }

    /// How many notches the generator gave on its bound for thoughtless play. Nearly always 0.
    pub fn relaxed(&self) -> u8 {
        self.relaxed
    }

    /// The position after each turn of playing the best move against this seed's dice.
    ///
    /// Kind dice can make it shorter than par. The guard does not move in the last entry.
    pub fn solution(&self) -> Vec<Position> {
        let solver = Solver::new(self.puzzle.rules(), self.puzzle.start);
        let mut at = self.puzzle.start;
        let mut positions = Vec::new();
        while let Some(best) = solver.best_move(at) {
            at = self.after_turn(positions.len(), at, best);
            positions.push(at);
        }
        positions
    }

    /// Whether the router may already stray from every shortest sure escape on the first move.
    #[doc(hidden)]
    pub fn first_move_decides(&self) -> bool {
        let (rules, start) = (self.puzzle.rules(), self.puzzle.start);
        let instinct =
            Players::new(rules).router.steps(rules.map.graph(), start.thief, start.guard);
        !(instinct - Solver::new(rules, start).best_moves(start)).is_empty()
    }

    /// Plays one turn: the thief's legal step, then, unless he is out, the guard's reply.
    pub(super) fn after_turn(&self, turn: usize, from: Position, step: Cell) -> Position {
        let at = Position { thief: step, ..from };
        if step == self.puzzle.exit {
            return at;
        }
        Position {
            guard: roll(&self.puzzle.map, self.puzzle.difficulty, self.seed, turn, at),
            ..at
        }
    }
}
