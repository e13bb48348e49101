//! A round is a puzzle with a solution, and the seed that rolls its guard's dice.

use std::fmt;

use super::game::{Game, Opponent};
use super::lesson::Lesson;
use crate::chase::grade::Players;
use crate::chase::rules::{Bridge, Difficulty, MapCode, Position, Puzzle, Question};
use crate::chase::solve::{self, Hunt, OwnSolver, Solver};

/// Which round this is. The same name always stands for the same map and the same dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoundId {
    Seeded(u32, Difficulty),
    Mapped(MapCode),
    Lesson(Lesson),
}

impl RoundId {
    pub fn question(self) -> Question {
        match self {
            Self::Seeded(..) => Question::Escape,
            Self::Mapped(code) => code.question(),
            Self::Lesson(lesson) => lesson.question(),
        }
    }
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
    answer: Option<Bridge>,
}

impl Round {
    /// A round on any puzzle that has a solution. A build or a cut must also need its bridge.
    #[doc(hidden)]
    pub fn new(seed: u32, puzzle: Puzzle) -> Option<Self> {
        let escape = || solve::par(puzzle.rules(), puzzle.start);
        let (answer, par) = match puzzle.question {
            Question::Escape => (None, escape()?),
            Question::Catch => (None, Hunt::new(puzzle.rules()).par(puzzle.start)? as u16),
            Question::Build | Question::Cut if escape().is_some() => return None,
            Question::Build | Question::Cut => {
                let (bridge, par) = solve::answers(&puzzle).into_iter().min_by_key(|it| it.1)?;
                (Some(bridge), par)
            }
        };
        Some(Self { answer, ..Self::solved(seed, puzzle, par, 0) })
    }

    /// A seed's round, whose par is known already.
    pub(in crate::chase) fn solved(seed: u32, puzzle: Puzzle, par: u16, relaxed: u8) -> Self {
        Self { id: RoundId::Seeded(seed, puzzle.difficulty), puzzle, par, relaxed, answer: None }
    }

    /// The round of a map code, if that has a solution. Its seed only rolls the dice: it is a
    /// function of the code, and does not generate this map.
    #[doc(hidden)]
    pub fn of_code(code: MapCode) -> Option<Self> {
        Some(Self { id: RoundId::Mapped(code), ..Self::new(0, code.puzzle())? })
    }

    #[doc(hidden)]
    pub fn of_lesson(lesson: Lesson) -> Self {
        let round = Self::new(0, lesson.puzzle()).expect("a lesson has a solution");
        Self { id: RoundId::Lesson(lesson), ..round }
    }

    #[doc(hidden)]
    pub fn id(&self) -> RoundId {
        self.id
    }

    #[doc(hidden)]
    pub fn question(&self) -> Question {
        self.puzzle.question
    }

    /// Returns the bridge of a build's or a cut's solution. Of several, it has the least par.
    #[doc(hidden)]
    pub fn answer(&self) -> Option<Bridge> {
        self.answer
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
        self.solved_game().line()[1..].to_vec()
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

    /// Returns the game at its start. After a change of a bridge the guard rolls no dice, so that
    /// no wrong bridge can be saved by luck.
    pub(super) fn game(&self, bridge: Option<Bridge>) -> Game {
        let opponent = match self.question() {
            Question::Escape => Opponent::Dice(self.seed()),
            Question::Catch => {
                Opponent::Thief { dawn: usize::from(self.par) + Question::SPARE_MOVES }
            }
            Question::Build | Question::Cut => Opponent::Stubborn,
        };
        let puzzle = bridge.map_or_else(|| self.puzzle.clone(), |it| self.puzzle.changed(it));
        Game::new(puzzle, opponent)
    }

    pub(super) fn solved_game(&self) -> Game {
        let mut game = self.game(self.answer);
        let puzzle = game.puzzle().clone();
        let solver = OwnSolver::new(&puzzle);
        while let Some(best) =
            solver.best_move(game.position()).filter(|_| game.outcome().is_none())
        {
            game.step(best).expect("a best move is legal");
        }
        game
    }
}
