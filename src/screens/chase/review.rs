//! The review of a finished round: its moves one by one, or those of the solution.

use super::arena::Arena;
use super::board::{Highlights, Playback};
use super::describe;
use super::prelude::*;
use super::state::Chase;
use super::table::Act;

/// Seconds that each move of the solution stays, as it plays by itself.
const PACE: f64 = 1.1;
/// The room for each move on the strip.
const PIP: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Go {
    Earlier,
    Later,
    EarlierSlip,
    LaterSlip,
    First,
    Last,
    /// Stop the solution where it is.
    Pause,
    /// From the player's moves to the solution, or back.
    OtherLine,
}

impl Message for Go {
    fn pace(&self) -> Pace {
        match self {
            Self::Earlier | Self::Later => Pace::Held,
            Self::EarlierSlip | Self::LaterSlip => Pace::Quick,
            _ => Pace::Once,
        }
    }
}

pub struct Review {
    line: Play,
    is_solution: bool,
    /// The turns of `line` that gave up the sure escape.
    slips: Vec<usize>,
    /// The turns behind the position that shows. The move after them is the one under review.
    turn: usize,
    playback: Playback,
    /// When the solution makes its next move.
    due: Option<f64>,
}

impl Review {
    /// To open it counts as help.
    pub fn open(chase: &mut Chase, detail: &str, cx: &Context) -> Option<Self> {
        let attempt = &chase.seats.table().filter(|deal| deal.attempt.is_over())?.attempt;
        let (line, turn) = detail.split_once(' ').unwrap_or_default();
        let review = Self::of(attempt.play(), line == "solution", turn.parse().ok());
        chase.dealer.ledger.note_help(attempt.id());
        chase.report(cx);
        Some(review)
    }

    /// Without a turn, it shows the first move that gave up the sure escape, or else the first of all.
    fn of(play: &Play, is_solution: bool, turn: Option<usize>) -> Self {
        let mut line = play.clone();
        if is_solution {
            line = Play::new(play.round().clone());
            for position in play.round().solution() {
                line.step(position.thief).expect("the solution's moves are legal");
            }
        }
        let slips = Coach::new(line.round().puzzle()).slips(&line);
        let turn = turn.or(slips.first().copied()).unwrap_or(0).min(line.moves().len());
        Self { playback: Playback::resting(&line, turn), line, is_solution, slips, turn, due: None }
    }

    /// The move under review. There is none in the last position.
    fn step(&self) -> Option<Cell> {
        self.line.moves().get(self.turn).copied()
    }

    fn best(&self) -> Option<Hint> {
        Coach::new(self.line.round().puzzle()).hint(self.line.position_after(self.turn))
    }

    fn is_slip(&self) -> bool {
        self.slips.contains(&self.turn)
    }

    fn title(&self, cx: &Context) -> String {
        let name =
            if self.is_solution { cx.say(Phrase::SolutionName) } else { cx.say(General::Review) };
        match self.step() {
            Some(_) => {
                cx.fill(Phrase::MoveOf, &[&name, &(self.turn + 1), &self.line.moves().len()])
            }
            None => cx.fill(General::EndOf, &[&name]),
        }
    }

    fn verdict(&self, cx: &Context) -> Option<Notice> {
        let Some(step) = self.step() else {
            return Some(describe::outcome(cx, self.line.outcome()?));
        };
        let (map, at) = (self.line.round().puzzle().map(), self.line.position_after(self.turn));
        let heading = |to| describe::heading(cx, map, at.thief, to);
        let played = heading(step);
        Some(match self.best() {
            Some(best) if self.is_slip() => {
                (cx.fill(Phrase::MoveSlips, &[&played, &heading(best.step)]), CORAL)
            }
            Some(best) if best.step == step => {
                (cx.fill(Phrase::MoveIsBest, &[&played, &best.moves]), GOLD)
            }
            Some(_) => (cx.fill(Phrase::MoveKeeps, &[&played]), TEXT),
            None => (cx.fill(Phrase::MoveHopes, &[&played]), TEXT_DIM),
        })
    }

    fn highlights(&self, cx: &Context) -> Highlights {
        let step = self.step().filter(|_| !self.playback.is_running(cx));
        let best = self.best().map(|best| best.step);
        Highlights {
            played: step.map(|step| (step, self.is_slip())),
            best: best.filter(|_| step.is_some() && (self.is_slip() || best == step)),
            ..Default::default()
        }
    }

    /// A dot for a move with a sure escape, a cross for a slip, and a dash for one with none. A long
    /// round shows the moves round the present one.
    fn draw_strip(&self, scene: &mut Scene, area: Rect) {
        let (coach, moves) = (Coach::new(self.line.round().puzzle()), self.line.moves().len());
        let count = moves.min((area.w / PIP) as usize);
        let first = self.turn.saturating_sub(count / 2).min(moves - count);
        let left = area.centre().x - PIP * (count as f32 - 1.0) / 2.0;
        for (turn, position) in self.line.positions().enumerate().skip(first).take(count) {
            let at = Point::new(left + PIP * (turn - first) as f32, area.centre().y);
            if self.slips.contains(&turn) {
                scene.sprite(Sprite::Cross, at, 14.0, CORAL);
            } else if coach.hint(position).is_some() {
                scene.dot(at, 4.0, TEAL);
            } else {
                scene.fill(Rect::around(at, 8.0, 2.0), 1.0, TEXT_DIM);
            }
            if turn == self.turn {
                scene.outline(Rect::square(at, PIP), PIP / 2.0, 1.5, TEXT);
            }
        }
    }

    fn buttons(&self, page: &mut Page) -> Node<'_> {
        let onward = if self.due.is_some() { Go::Pause } else { Go::Later };
        page.keys([Key::Left, Key::Backspace, Key::Place('a'), 'u'.into()], Go::Earlier);
        page.keys([Key::Right, Key::Place('d')], Go::Later);
        page.keys([Key::Space, Key::Enter], onward);
        page.key(Key::Up, Go::EarlierSlip);
        page.key(Key::Down, Go::LaterSlip);
        page.key(Key::Home, Go::First);
        page.key(Key::End, Go::Last);
        page.key('r', Act::Retry);
        page.key('n', Act::NewRound);
        let other_line = if self.is_solution { Phrase::OwnMoves } else { Phrase::Solution };
        let buttons = [
            button(General::Earlier, Go::Earlier).idle_if(self.turn == 0),
            match onward {
                Go::Pause => button(Phrase::Pause, onward),
                _ => button(General::Later, onward).idle_if(self.step().is_none()),
            },
            button(other_line, Go::OtherLine).key('s'),
            button(Common::Back, Next::Back).key('v'),
        ];
        flow(if page.is_low() { 2 } else { 1 }, buttons).node()
    }
}

impl Screen for Review {
    type State = Chase;
    type Message = Go;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let (round, title) = (self.line.round(), self.title(page));
        let notice = page.notice().or_else(|| self.verdict(page));
        let slips = page.list(self.slips.iter().map(|turn| (turn + 1).to_string()));
        page.tell(title.clone());
        page.tell(notice.as_ref().map(|(words, _)| words.replace(['×', '★', '—'], "")));
        page.tell(describe::position(page, round.puzzle(), self.line.position_after(self.turn)));
        page.tell((!slips.is_empty()).then(|| page.fill(Told::Slips, &[&slips])));
        page.tell(Told::ReviewKeys);
        page.describe(describe::bridges(page, round.puzzle().map()));
        page.wake_at(if self.playback.is_running(page) { Some(page.now) } else { self.due });

        let (moment, highlights) = (self.playback.moment(page), self.highlights(page));
        let (wins, status, buttons) =
            (chase.dealer.ledger.wins(), (title, TEXT), self.buttons(page));
        let subtitle = canvas(|page, area| self.draw_strip(&mut page.scene, area)).high(PIP);
        let (is_wordy, result, reveal) = (true, None, 0.0);
        let warning = None;
        let arena = Arena {
            round,
            wins,
            warning,
            status,
            subtitle,
            notice,
            is_wordy,
            buttons,
            result,
            reveal,
        };
        arena.show(page, |page, board| board.draw(&mut page.scene, &moment, &highlights));
    }

    fn update(&mut self, chase: &mut Chase, go: Go, fx: &mut Effects) -> Next {
        let (last, mut slips) = (self.line.moves().len(), self.slips.iter().copied());
        self.due = None;
        let turn = match (go, chase.seats.table()) {
            (Go::Earlier, _) => self.turn.checked_sub(1),
            (Go::Later, _) => Some(last.min(self.turn + 1)),
            (Go::EarlierSlip, _) => slips.rfind(|&slip| slip < self.turn),
            (Go::LaterSlip, _) => slips.find(|&slip| slip > self.turn),
            (Go::First, _) => Some(0),
            (Go::Last, _) => Some(last),
            (Go::OtherLine, Some(deal)) => {
                *self = Self::of(deal.attempt.play(), !self.is_solution, None);
                self.due = self.is_solution.then_some(fx.now + PACE);
                None
            }
            (Go::Pause | Go::OtherLine, _) => None,
        };
        if let Some(turn) = turn.filter(|&turn| turn != self.turn) {
            fx.sound(if turn > self.turn { Cue::Step } else { Cue::Undo });
            self.playback.run_to(turn, fx);
            self.turn = turn;
        }
        Next::Stay
    }

    /// The solution plays on.
    fn tick(&mut self, chase: &mut Chase, _: f64, fx: &mut Effects) {
        if self.due.is_some_and(|due| due <= fx.now) {
            self.update(chase, Go::Later, fx);
            self.due = self.step().map(|_| fx.now + PACE);
        }
    }

    fn detail(&self, _: &Chase) -> String {
        format!("{} {}", if self.is_solution { "solution" } else { "moves" }, self.turn)
    }
}
