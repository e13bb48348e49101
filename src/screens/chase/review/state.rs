//! The line under review, what the coach has found in it, and the ways through it.

use crate::screens::chase::board::Playback;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;

/// Seconds that each move of the solution stays, as it plays by itself. One with an idea stays
/// long enough for its sentence to be read.
const PACE: f64 = 1.1;
const PACE_AT_AN_IDEA: f64 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Go {
    Earlier,
    Later,
    EarlierMistake,
    LaterMistake,
    /// It goes to the next mistake, and after the last one to the first.
    NextMistake,
    First,
    Last,
    /// Stop the solution where it is, or let it go on.
    PauseOrGoOn,
    /// From the player's moves to the solution, or back.
    OtherLine,
}

impl Message for Go {
    fn pace(&self) -> Pace {
        match self {
            Self::Earlier | Self::Later => Pace::Held,
            Self::EarlierMistake | Self::LaterMistake | Self::NextMistake => Pace::Quick,
            _ => Pace::Once,
        }
    }
}

pub struct Review {
    /// These are the moves that were played, by the player or by the pupil that this heading names.
    pub(super) played: Play,
    pub(super) pupil: Option<String>,
    pub(super) line: Play,
    pub(super) is_solution: bool,
    /// The start of `line`, and the position after each turn.
    pub(super) positions: Vec<Position>,
    pub(super) verdicts: Vec<Verdict>,
    insights: Vec<Insight>,
    /// It holds the idea that each move of a catch carries out, if any.
    pub(super) finesses: Vec<Option<Finesse>>,
    /// The turns behind the last position with a sure win.
    last_sure_turn: usize,
    has_wrong_bridge: bool,
    /// The turns behind the position that shows. The move after them is the one under review.
    pub(super) turn: usize,
    /// When it came to that turn.
    pub(super) since: f64,
    pub(super) playback: Playback,
    /// When the solution makes its next move.
    pub(super) due: Option<f64>,
}

impl Review {
    pub fn open(chase: &Chase, detail: &str, cx: &Context) -> Option<Self> {
        let attempt = chase.rounds.in_hand().filter(|attempt| attempt.is_over())?;
        let (line, turn) = detail.split_once(' ').unwrap_or_default();
        Some(Self::of(&attempt.play, line == "solution", turn.parse().ok(), cx))
    }

    /// `detail` is the round, the moves and a heading, with a space between each.
    pub fn of_pupil(detail: &str, cx: &Context) -> Option<Self> {
        let (round, rest) = detail.split_once(' ')?;
        let (keys, name) = rest.split_once(' ')?;
        let play = moves::replay(RoundId::parse(round)?.checked_round()?, keys).ok()?;
        Some(Self { pupil: Some(name.to_owned()), ..Self::of(&play, false, None, cx) })
    }

    /// Without a turn, it shows the move that lost the round. For a win it shows the first slip,
    /// or else the first wasted move, or else the start.
    fn of(play: &Play, is_solution: bool, turn: Option<usize>, cx: &Context) -> Self {
        let line = if is_solution { Play::solved(play.round().clone()) } else { play.clone() };
        let puzzle = line.puzzle();
        let positions = Vec::from_iter(line.positions());
        let coach = Coach::new(puzzle);
        let verdicts = coach.verdicts(&line);
        let plays_guard = line.question().plays_guard();
        let insights = if plays_guard { Vec::new() } else { Insight::along(puzzle, &positions) };
        let finesse = |turn: usize| {
            let is_best = plays_guard && verdicts[turn] == Verdict::Best;
            is_best.then(|| Finesse::of(puzzle, positions[turn], line.moves()[turn]))?
        };
        let finesses = (0..verdicts.len()).map(finesse).collect();
        let last_sure_turn = coach.last_sure_turn(&line).unwrap_or(0);
        let is_lost = !line.is_solved();
        let slip = verdicts.iter().position(|&it| it == Verdict::Slip);
        let mistake = slip.or(verdicts.iter().position(|it| it.is_mistake()));
        let turn =
            turn.or(is_lost.then_some(last_sure_turn)).or(mistake).unwrap_or(0).min(verdicts.len());
        let playback = Playback::resting(&line, turn);
        Self {
            played: play.clone(),
            pupil: None,
            has_wrong_bridge: Coach::has_wrong_bridge(&line),
            line,
            is_solution,
            positions,
            verdicts,
            insights,
            finesses,
            last_sure_turn,
            turn,
            since: cx.now,
            playback,
            due: None,
        }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.line.puzzle()
    }

    /// The move under review, and how good it is. There is none in the last position.
    pub(super) fn step(&self) -> Option<(Cell, Verdict)> {
        Some((*self.line.moves().get(self.turn)?, self.verdicts[self.turn]))
    }

    pub(super) fn best(&self) -> Option<Hint> {
        Coach::new(self.puzzle()).hint_after(&self.line, self.turn)
    }

    pub(super) fn insight_at(&self, turn: usize) -> Option<&Insight> {
        self.insights.iter().find(|it| it.turn == turn)
    }

    pub(super) fn has_idea(&self, turn: usize) -> bool {
        self.insight_at(turn).is_some() || self.finesses[turn].is_some()
    }

    /// Whether the start is under review, and the bridge that was changed there is wrong.
    pub(super) fn is_at_wrong_bridge(&self) -> bool {
        self.turn == 0 && self.has_wrong_bridge
    }

    /// Returns what comes of the move under review if that is a slip, or of a wrong bridge.
    pub(super) fn refutation(&self) -> Option<Refutation> {
        if self.is_at_wrong_bridge() {
            return Refutation::of_board(self.puzzle());
        }
        self.step()
            .filter(|it| it.1 == Verdict::Slip)
            .map(|_| Refutation::of(&self.line, self.turn))
    }

    /// Whether a turn's move was a slip after which the thief had a sure escape again.
    pub(super) fn was_let_pass(&self, turn: usize) -> bool {
        self.verdicts.get(turn) == Some(&Verdict::Slip) && turn < self.last_sure_turn
    }

    pub(super) fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> + use<'_> {
        (0..self.verdicts.len())
            .filter(|&turn| self.verdicts[turn].is_mistake() || turn == 0 && self.has_wrong_bridge)
    }

    pub(super) fn go(&mut self, go: Go, fx: &mut Effects) {
        let last = self.verdicts.len();
        let was_playing = self.due.take().is_some();
        let later_mistake = self.mistakes().find(|&turn| turn > self.turn);
        let turn = match go {
            Go::Earlier => self.turn.checked_sub(1),
            Go::Later => Some(last.min(self.turn + 1)),
            Go::EarlierMistake => self.mistakes().rfind(|&turn| turn < self.turn),
            Go::LaterMistake => later_mistake,
            Go::NextMistake => later_mistake.or(self.mistakes().next()),
            Go::First => Some(0),
            Go::Last => Some(last),
            Go::OtherLine => {
                let other = Self::of(&self.played, !self.is_solution, None, fx);
                *self = Self { pupil: self.pupil.take(), ..other };
                None
            }
            // From its end, the solution begins again.
            Go::PauseOrGoOn if !was_playing => Some((self.turn + 1) % (last + 1)),
            Go::PauseOrGoOn => None,
        };
        if let Some(turn) = turn.filter(|&turn| turn != self.turn) {
            fx.sound(if turn > self.turn { sounds::STEP } else { sounds::UNDO });
            self.playback.run_to(turn, fx);
            (self.turn, self.since) = (turn, fx.now);
        }
        let plays = go == Go::OtherLine || go == Go::PauseOrGoOn && !was_playing;
        if plays && self.is_solution && self.turn < self.verdicts.len() {
            let pace = if self.has_idea(self.turn) { PACE_AT_AN_IDEA } else { PACE };
            self.due = Some(fx.now + pace);
        }
    }

    /// The solution makes its next move, once that is due.
    pub(super) fn play_on(&mut self, fx: &mut Effects) {
        if self.due.take_if(|due| *due <= fx.now).is_some() {
            self.go(Go::PauseOrGoOn, fx);
        }
    }
}
