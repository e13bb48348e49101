//! A finished match, shot by shot, with the odds as they stood before each.

use super::board::percent;
use super::page::Page;
use super::stage::{Bay, Stage};
use super::{Command, words};
use crate::planes::{Chart, Level, Match, Odds, Shot, Side};
use crate::ui::host::Key;
use crate::ui::strings::{Phrase, Term, Told};
use crate::ui::theme::{GOLD, TEAL, TEXT};
use crate::ui::widgets::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leap {
    /// So many shots on or back. Two keep to the same board.
    By(i8),
    OtherBoard,
}

pub struct Review {
    game: Match,
    level: Option<Level>,
    shots: Vec<(Side, Shot)>,
    /// How many shots have fallen. The next is the one in question.
    step: usize,
    /// Whose shots a single board shows.
    shooter: Side,
    /// By shooter: what it knew at this step.
    knowledge: [(Chart, Odds); 2],
}

impl Review {
    pub fn new(game: Match, level: Option<Level>) -> Self {
        let shots: Vec<_> = game.shots().collect();
        let shooter = shots.first().map_or(Side::One, |&(side, _)| side);
        let knowledge = Side::ALL.map(|side| known(&game, side, &[]));
        Self { game, level, shots, step: 0, shooter, knowledge }
    }

    pub fn leap(&mut self, leap: Leap) {
        let (end, is_shooters) =
            (self.shots.len(), |&step: &usize| self.shots[step].0 == self.shooter);
        match leap {
            Leap::By(-2) => self.step = (0..self.step).rfind(is_shooters).unwrap_or(self.step),
            Leap::By(shots) => self.step = self.step.saturating_add_signed(shots.into()).min(end),
            Leap::OtherBoard => {
                self.step = (self.step + 1).min(end);
                self.shooter = self.shooter.other();
            }
        }
        self.shooter = self.shots.get(self.step).map_or(self.shooter, |&(side, _)| side);
        self.knowledge = Side::ALL.map(|side| known(&self.game, side, &self.shots[..self.step]));
    }

    pub fn draw(&self, page: &mut Page) {
        let (view, stage, end) = (page.view, Stage::new(page.view), self.shots.len());
        let title = match self.shots.get(self.step) {
            Some(_) => view.say_with(Term::ShotOf, &[&(self.step + 1), &end]),
            None => view.say_with(Phrase::EndOf, &[&view.say(Phrase::Review)]),
        };
        let below = stage.title(page, &title, GOLD);
        Stage::subtitle(page, view.say(Term::HeatIs), below);
        let (chart, odds) = &self.knowledge[self.shooter as usize];
        let message = self.shots.get(self.step).map(|&(side, shot)| {
            let best = odds.likeliest(chart.open()).unwrap_or(shot.cell);
            let fired = words::shot(view, self.level, (side, shot));
            view.say_with(
                Term::NextShot,
                &[&fired, &percent(odds, shot.cell), &percent(odds, best)],
            )
        });
        let last = || self.shots.last().map(|&shot| words::shot(view, self.level, shot));
        page.prose(&message.or_else(last).unwrap_or_default(), stage.message, TEXT);
        page.tell(&words::likeliest(view, odds, chart));

        let stride = if let Some(second) = stage.second_bay {
            self.draw_board(page, stage.bay, Side::One);
            self.draw_board(page, second, Side::Two);
            1
        } else {
            self.draw_board(page, stage.bay, self.shooter);
            page.key(Key::Letter('s'), Command::Leap(Leap::OtherBoard));
            page.row(
                &[page.button(Command::Leap(Leap::OtherBoard), Term::OtherBoard)],
                stage.rows[0],
            );
            2
        };
        page.tell(view.say(Told::ReviewKeys));
        let [first, earlier, later, last] =
            [i8::MIN, -stride, stride, i8::MAX].map(|by| Command::Leap(Leap::By(by)));
        let kind = |is_open, kind| if is_open { kind } else { Button::Idle };
        let buttons = [
            page.button(earlier, Phrase::Earlier)
                .styled(kind(self.step >= stride as usize, Button::Plain)),
            page.button(later, Phrase::Later).styled(kind(self.step < end, Button::Offered)),
        ];
        if stride == 1 {
            buttons
                .into_iter()
                .zip(stage.rows)
                .for_each(|(button, row)| page.place(&button.at(row)));
        } else {
            page.row(&buttons, stage.rows[1]);
        }
        stage.header_buttons(page, (Command::Close, Phrase::Back));
        for (key, command) in
            [(Key::Home, first), (Key::Left, earlier), (Key::Right, later), (Key::End, last)]
        {
            page.key(key, command);
        }
    }

    fn draw_board(&self, page: &mut Page, bay: Bay, shooter: Side) {
        let (view, (chart, odds)) = (page.view, &self.knowledge[shooter as usize]);
        let board = words::board(view, self.level, shooter.other());
        let name = format!("{board} · {}", view.say_with(Term::Layouts, &[&odds.total()]));
        let grid = bay.draw(page, &name, None);
        page.tell(&name);
        page.account.map.extend(words::chart(view, &board, chart));
        let scene = &mut page.scene;
        grid.fleet(scene, None, chart, 1.0);
        grid.heat(scene, odds, chart.open());
        for plane in self.game.disclosed(shooter.other()).iter().flat_map(|it| it.planes()) {
            grid.outline(scene, plane.pose(), TEXT);
        }
        if let Some((_, shot)) = self.shots.get(self.step).filter(|next| next.0 == shooter) {
            grid.sight(scene, shot.cell, TEAL, 1.0);
        }
    }
}

fn known(game: &Match, side: Side, fallen: &[(Side, Shot)]) -> (Chart, Odds) {
    let chart = game.view(side).attack.after(fallen.iter().filter(|it| it.0 == side).count());
    let odds = Odds::of(&chart.possible_layouts());
    (chart, odds)
}
