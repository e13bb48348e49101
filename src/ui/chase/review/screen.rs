//! The review's screen: the board with one move marked, a verdict on it, and a strip of all moves.

use super::{Leap, Review};
use crate::chase::{Cell, Coach, Hint};
use crate::ui::chase::board::{Board, Highlights};
use crate::ui::chase::buttons::{BACK, CommandButton};
use crate::ui::chase::layout::{LONG_NOTICE, Layout};
use crate::ui::chase::{
    Account, Action, Command, Context, Control, Screen, common_shortcut, header, places, result,
};
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;
use crate::ui::scene::{Color, Scene, Sprite};
use crate::ui::strings::{Phrase, Spoken};
use crate::ui::text::Align;
use crate::ui::theme::{CORAL, GOLD, TEAL, TEXT, TEXT_DIM};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button};

/// The room for each move on the strip.
const PIP: f32 = 20.0;

impl Screen for Review {
    fn controls(&self, cx: &Context) -> Vec<Control> {
        self.buttons(cx.view).iter().map(CommandButton::control).collect()
    }

    fn shortcut(&self, _: &Context, key: Key) -> Option<Command> {
        Some(Command::Leap(match key {
            Key::Left | Key::Backspace | Key::Letter('a' | 'u') => Leap::Earlier,
            Key::Space | Key::Enter if self.due.is_some() => Leap::Pause,
            Key::Right | Key::Space | Key::Enter | Key::Letter('d') => Leap::Later,
            Key::Up => Leap::EarlierSlip,
            Key::Down => Leap::LaterSlip,
            Key::Home => Leap::First,
            Key::End => Leap::Last,
            Key::Letter('s') => Leap::OtherLine,
            Key::Letter('r') => return Some(Command::Play(Action::Retry)),
            Key::Letter('n') => return Some(Command::Play(Action::NewRound)),
            Key::Escape | Key::Letter('v') => return Some(Command::Close),
            _ => return common_shortcut(key),
        }))
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (view, mut layout) = (cx.view, Layout::new(cx.view, LONG_NOTICE));
        let board = Board::fit(self.line.round().puzzle(), layout.board);
        board.draw(scene, &self.playback.moment(view), &self.highlights(view));
        if let Some(table) = cx.session.table() {
            header::draw(scene, view, &layout, table, cx.session.wins());
        }
        let (title, font) = (layout.status.cut_top(30.0), Font::bold(22.0));
        scene.label(&self.title(view), title, Align::Centre, font, TEXT);
        self.draw_strip(scene, layout.status);
        let (verdict, color) = self.notice(cx);
        scene.paragraph(&verdict, layout.notice, Align::Centre, Font::regular(15.0), color);
        self.buttons(view).iter().for_each(|button| button.draw(scene, cx.interaction));
    }

    fn account(&self, cx: &Context) -> Account {
        let (view, puzzle) = (cx.view, self.line.round().puzzle());
        let slips = places::list(view, self.slips.iter().map(|turn| (turn + 1).to_string()));
        let status = vec![
            self.title(view),
            self.notice(cx).0.replace(['×', '★', '—'], ""),
            places::position(view, puzzle, self.line.position_after(self.turn)),
            if slips.is_empty() { slips } else { view.say_with(Spoken::Slips, &[&slips]) },
            view.say(Spoken::ReviewKeys).to_owned(),
        ];
        let targets = self.buttons(view).iter().map(CommandButton::target).collect();
        Account { status, map: places::bridges(view, puzzle.map()), targets }
    }

    fn wake(&self, cx: &Context) -> Option<f64> {
        let own = if self.playback.is_running(cx.view) { Some(cx.view.now) } else { self.due };
        own.into_iter().chain(cx.session.table()?.wake(cx)).reduce(f64::min)
    }
}

impl Review {
    fn buttons(&self, view: &View) -> Vec<CommandButton> {
        let layout = Layout::new(view, LONG_NOTICE);
        let leap = |leap, label, is_possible| {
            let button = CommandButton::new(view, (Command::Leap(leap), label));
            button.styled(if is_possible { Button::Plain } else { Button::Idle })
        };
        let other_line = if self.is_solution { Phrase::OwnMoves } else { Phrase::Solution };
        let all = [
            leap(Leap::Earlier, Phrase::Earlier, self.turn > 0),
            match self.due {
                Some(_) => leap(Leap::Pause, Phrase::Pause, true),
                None => leap(Leap::Later, Phrase::Later, self.step().is_some()),
            },
            leap(Leap::OtherLine, other_line, true),
            CommandButton::new(view, BACK),
        ];
        let mut buttons = widgets::rows(&all, &layout.button_rows);
        buttons.push(CommandButton::settings(view, layout.settings));
        buttons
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

    fn title(&self, view: &View) -> String {
        let name = view.say(if self.is_solution { Phrase::SolutionName } else { Phrase::Review });
        match self.step() {
            Some(_) => {
                view.say_with(Phrase::MoveOf, &[&name, &(self.turn + 1), &self.line.moves().len()])
            }
            None => view.say_with(Phrase::EndOf, &[&name]),
        }
    }

    /// The table underneath may have an answer to a key, such as that for the sound.
    fn notice(&self, &Context { view, session, .. }: &Context) -> (String, Color) {
        let remark = session.table().and_then(|table| table.remark_notice(view));
        remark.unwrap_or_else(|| self.verdict(view))
    }

    fn verdict(&self, view: &View) -> (String, Color) {
        let Some(step) = self.step() else {
            let ending = self.line.outcome().map(result::title);
            return ending
                .map_or((String::new(), TEXT), |(end, color)| (view.say(end).into(), color));
        };
        let (map, at) = (self.line.round().puzzle().map(), self.line.position_after(self.turn));
        let heading = |to| places::heading(view, map, at.thief, to);
        let played = heading(step);
        match self.best() {
            Some(best) if self.is_slip() => {
                (view.say_with(Phrase::MoveSlips, &[&played, &heading(best.step)]), CORAL)
            }
            Some(best) if best.step == step => {
                (view.say_with(Phrase::MoveIsBest, &[&played, &best.moves]), GOLD)
            }
            Some(_) => (view.say_with(Phrase::MoveKeeps, &[&played]), TEXT),
            None => (view.say_with(Phrase::MoveHopes, &[&played]), TEXT_DIM),
        }
    }

    fn highlights(&self, view: &View) -> Highlights {
        let step = self.step().filter(|_| !self.playback.is_running(view));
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
            let at = Point::new(left + PIP * (turn - first) as f32, area.centre().y + 1.0);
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
}
