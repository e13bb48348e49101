//! Turns on one board: who may move where, who answers, and when it is over.

use crate::chase::rules::{Cell, CellSet, Outcome, Position, Puzzle, roll};
use crate::chase::solve::{Defence, Hunt};

/// Why the thief cannot make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The round has ended.
    #[error("the round is over")]
    RoundOver,
    /// No link leads from the thief to that cell.
    #[error("no link leads there")]
    NotLinked,
    /// A link leads to that cell, and the guard stands on it.
    #[error("the guard is in the way")]
    GuardInTheWay,
}

/// Who answers the player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// This guard follows the dice of a seed.
    Dice(u32),
    /// This guard takes the most stubborn of the steps that his rule allows.
    Stubborn,
    /// This thief is perfect, and is free once the guard has made so many moves.
    Thief { dawn: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    opponent: Opponent,
    /// It holds the first position, and that after each turn.
    line: Vec<Position>,
}

impl Game {
    pub fn new(puzzle: Puzzle, opponent: Opponent) -> Self {
        Self { line: vec![puzzle.start], puzzle, opponent }
    }

    /// Returns a game that begins where this one stands, and in which no dice are rolled.
    pub fn trial(&self) -> Self {
        let opponent = match self.moves_left() {
            Some(dawn) => Opponent::Thief { dawn },
            None => Opponent::Stubborn,
        };
        Self { puzzle: self.puzzle.clone(), opponent, line: vec![self.position()] }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn line(&self) -> &[Position] {
        &self.line
    }

    pub fn turns(&self) -> usize {
        self.line.len() - 1
    }

    pub fn position(&self) -> Position {
        self.line[self.turns()]
    }

    /// Returns the moves that the player has before dawn, or `None` where there is no limit.
    pub fn moves_left(&self) -> Option<usize> {
        let Opponent::Thief { dawn } = self.opponent else { return None };
        Some(dawn - self.turns())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        // A thief is trapped only when it is his move.
        if self.puzzle.question.plays_guard() && self.turns() == 0 && self.moves_left() > Some(0) {
            return None;
        }
        let at_dawn = (self.moves_left() == Some(0)).then_some(Outcome::Escaped);
        self.puzzle.rules().outcome(self.position()).or(at_dawn)
    }

    pub fn legal_moves(&self) -> CellSet {
        let at = self.position();
        match self.outcome() {
            Some(_) => CellSet::EMPTY,
            None if self.puzzle.question.plays_guard() => self.puzzle.map.linked(at.guard),
            None => self.puzzle.rules().moves(at),
        }
    }

    /// Makes the player's move, and lets the other figure reply.
    pub fn step(&mut self, to: Cell) -> Result<(), Refusal> {
        let legal = self.legal_moves();
        let from = self.puzzle.question.own_cell(self.position());
        if legal.contains(to) {
            self.line.push(self.after(to));
            Ok(())
        } else if legal.is_empty() {
            Err(Refusal::RoundOver)
        } else if self.puzzle.map.linked(from).contains(to) {
            Err(Refusal::GuardInTheWay)
        } else {
            Err(Refusal::NotLinked)
        }
    }

    pub fn go_back_to(&mut self, turns: usize) {
        self.line.truncate(turns.saturating_add(1));
    }

    /// Returns where the other figure may go after a legal step, each with its chance. It tells
    /// nothing of the dice, and is empty where the step ends the round.
    pub fn answers(&self, step: Cell) -> Vec<(Cell, f64)> {
        let at = self.position();
        if let Opponent::Dice(_) = self.opponent {
            let replies = self.puzzle.rules().replies(Position { thief: step, ..at });
            return replies.odds().filter(|_| step != self.puzzle.exit).collect();
        }
        let [from, to] = [at, self.after(step)].map(|it| self.puzzle.question.other_cell(it));
        Vec::from_iter((from != to).then_some((to, 1.0)))
    }

    /// Returns the position after a legal step and its reply.
    fn after(&self, step: Cell) -> Position {
        let Puzzle { map, exit, difficulty, .. } = &self.puzzle;
        let at = self.position();
        let thief_moved = Position { thief: step, ..at };
        match self.opponent {
            Opponent::Dice(_) if step == *exit => thief_moved,
            Opponent::Dice(seed) => {
                let guard = roll(map, *difficulty, seed, self.turns(), thief_moved);
                Position { guard, ..thief_moved }
            }
            // A stand-off can go on for as many moves as a link holds, so no turn is solved twice.
            Opponent::Stubborn => {
                let earlier = self.line.windows(2).find(|it| it[0] == at && it[1].thief == step);
                earlier.map_or_else(|| Defence::new(&self.puzzle).turn(at, step), |it| it[1])
            }
            Opponent::Thief { .. } => Hunt::new(self.puzzle.rules()).turn(at, step),
        }
    }
}
