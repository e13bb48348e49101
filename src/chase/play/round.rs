//! A round is a puzzle with a sure escape, and the seed that rolls its guard's dice.

use std::fmt;

use super::lesson::Lesson;
use super::question::Question;
use crate::chase::grade::Players;
use crate::chase::rules::{Cell, Difficulty, MapCode, Position, Puzzle, roll};
use crate::chase::solve::{self, Solver};

/// Which round this is. The same name always stands for the same map and the same dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoundId {
    Seeded(u32, Difficulty),
    Mapped(MapCode),
    Lesson(Lesson),
}

/// As the parameters of its link, such as `seed=7&difficulty=easy`. A lesson is `lesson=1`.
impl fmt::Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seeded(seed, difficulty) => write!(f, "seed={seed}&difficulty={difficulty}"),
            Self::Mapped(code) => write!(f, "map={code}"),
            Self::Lesson(lesson) => write!(f, "lesson={}", *lesson as u8 + 1),
        }
    }
}

/// What a seed and a difficulty stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    id: RoundId,
    pub(super) puzzle: Puzzle,
    par: u16,
    relaxed: u8,
}

impl Round {
    /// A round on any puzzle that has a sure escape.
    #[doc(hidden)]
    pub fn new(seed: u32, puzzle: Puzzle) -> Option<Self> {
        let par = solve::par(puzzle.rules(), puzzle.start)?;
        Some(Self::solved(seed, puzzle, par, 0))
    }

    /// A seed's round, whose par is known already.
    pub(in crate::chase) fn solved(seed: u32, puzzle: Puzzle, par: u16, relaxed: u8) -> Self {
        Self { id: RoundId::Seeded(seed, puzzle.difficulty), puzzle, par, relaxed }
    }

    /// The round of a map code, if that has a sure escape. Its seed only rolls the dice: it is a
    /// function of the code, and does not generate this map.
    #[doc(hidden)]
    pub fn of_code(code: MapCode) -> Option<Self> {
        Some(Self { id: RoundId::Mapped(code), ..Self::new(0, code.puzzle())? })
    }

    #[doc(hidden)]
    pub fn of_lesson(lesson: Lesson) -> Self {
        let round = Self::new(0, lesson.puzzle()).expect("a lesson has a sure escape");
        Self { id: RoundId::Lesson(lesson), ..round }
    }

    #[doc(hidden)]
    pub fn id(&self) -> RoundId {
        self.id
    }

    #[doc(hidden)]
    pub fn question(&self) -> Question {
        Question::Escape
    }

    /// The seed of the map and of the guard's dice.
    pub fn seed(&self) -> u32 {
        match self.id {
            RoundId::Seeded(seed, _) => seed,
            RoundId::Mapped(code) => code.dice(),
            RoundId::Lesson(_) => 0,
        }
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
        let rules = self.puzzle.rules();
        let start = self.puzzle.start;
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
            guard: roll(&self.puzzle.map, self.puzzle.difficulty, self.seed(), turn, at),
            ..at
        }
    }
}
