//! What the other figure can make of a move that gave up the sure win, or of a wrong bridge.

use crate::chase::play::Play;
use crate::chase::rules::{Position, Puzzle};
use crate::chase::solve::{Defence, Hunt};

/// Where the round does not end, at most so many turns show how it goes nowhere.
const STAND_OFF: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The position before the mistake, and that after each turn from there on.
    pub line: Vec<Position>,
    pub threat: Threat,
}

/// What comes of a mistake, whatever the player does after its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    /// The thief has at most so many moves left before he is caught or trapped.
    Capture(usize),
    /// The guard cannot catch the thief, but keeps him from the exit.
    StandOff,
    /// The thief reaches the exit within so many more moves.
    Breakout(usize),
    /// The thief cannot force the exit, but stays free for ever.
    Evasion,
    /// A catch still takes so many moves, and dawn comes sooner.
    Dawn(usize),
}

impl Refutation {
    /// Refutes the slip that a play made after so many turns. The line begins with the reply that
    /// was made, unless that was a kind one.
    pub fn of(play: &Play, turn: usize) -> Self {
        let before = play.position_after(turn);
        let after = play.position_after(turn + 1);
        if let Some(dawn) = play.moves_left_after(turn) {
            return Self::by_thief(play.puzzle(), [before, after], dawn);
        }
        let defence = Defence::new(play.puzzle());
        let was_kind = defence.has_sure_escape(after);
        let after = if was_kind { defence.turn(before, after.thief) } else { after };
        Self::by_guard(&defence, [before, after])
    }

    /// Shows the thief's best try on a board with no sure escape. Returns `None` if he has a sure
    /// escape, or no move at all.
    pub fn of_board(puzzle: &Puzzle) -> Option<Self> {
        let defence = Defence::new(puzzle);
        let after = defence.best_try(puzzle.start)?;
        let is_lost = !defence.has_sure_escape(puzzle.start);
        is_lost.then(|| Self::by_guard(&defence, [puzzle.start, after]))
    }

    fn by_guard(defence: &Defence, first_turn: [Position; 2]) -> Self {
        let threat = defence.moves_left(first_turn[1]).map_or(Threat::StandOff, Threat::Capture);
        let line = play_out(first_turn, threat != Threat::StandOff, |at| defence.best_try(at));
        Self { line, threat }
    }

    /// `dawn` counts the guard's moves from the first position on.
    fn by_thief(puzzle: &Puzzle, first_turn: [Position; 2], dawn: usize) -> Self {
        let hunt = Hunt::new(puzzle.rules());
        let threat = match (hunt.moves_to_exit(first_turn[1]), hunt.par(first_turn[1])) {
            (Some(moves), _) => Threat::Breakout(moves),
            (None, Some(par)) => Threat::Dawn(par),
            (None, None) => Threat::Evasion,
        };
        // The guard holds the exit for as long as he can, and keeps as near the thief as that allows.
        let best_try = |at: Position| {
            let steps = puzzle.map.in_key_order(at.guard, puzzle.map.linked(at.guard));
            let chase = steps.min_by_key(|&step| {
                let holds_for = hunt.moves_to_exit(hunt.turn(at, step)).unwrap_or(usize::MAX);
                (usize::MAX - holds_for, puzzle.map.distance(step, at.thief))
            });
            let step = hunt.best_move(at).or(chase).filter(|_| at.thief != puzzle.exit)?;
            Some(hunt.turn(at, step))
        };
        let mut line = play_out(first_turn, matches!(threat, Threat::Breakout(_)), best_try);
        line.truncate(dawn + 1);
        Self { line, threat }
    }
}

/// Goes on to the end of the round if it `will_end`, and otherwise for a few turns that are new.
fn play_out(
    first_turn: [Position; 2],
    will_end: bool,
    turn: impl Fn(Position) -> Option<Position>,
) -> Vec<Position> {
    let mut line = first_turn.to_vec();
    while let Some(next) = turn(line[line.len() - 1])
        && (will_end || line.len() <= STAND_OFF && !line[1..].contains(&next))
    {
        line.push(next);
    }
    line
}
