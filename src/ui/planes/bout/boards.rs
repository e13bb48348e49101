//! The battle's two boards.

use super::{Act, Beat, Bout};
use crate::planes::{Odds, View};
use crate::ui::planes::board::{FOE, Grid};
use crate::ui::planes::page::Page;
use crate::ui::planes::stage::Bay;
use crate::ui::planes::{Command, words};
use crate::ui::scene::Color;
use crate::ui::strings::{Term, Told};
use crate::ui::theme::{CORAL, GOLD, TEAL, TEXT, TEXT_DIM};

/// Seconds in which a shot's flash dies away, and in which the AI's sight closes in.
const FLASH: f64 = 0.55;
const CLOSING: f64 = 0.3;

impl Bout {
    /// Whether the AI's shot is what there is to see.
    pub(super) fn is_under_fire(&self) -> bool {
        let is_theirs = self.game.shots().last().is_some_and(|(side, _)| side != self.seat);
        matches!(self.beat, Beat::Sighting(_)) || self.beat == Beat::Landing && is_theirs
    }

    /// How far the present beat's motion of so many seconds has come, from 0 to 1.
    fn motion(&self, page: &mut Page, is_playing: bool, seconds: f64) -> f32 {
        let view = page.view;
        let share = if is_playing && !self.is_paused {
            view.progress(view.now - (self.clock - self.since), seconds)
        } else {
            1.0
        };
        if share < 1.0 {
            page.wake_at(view.now);
        }
        share
    }

    /// The other side's board, as far as the shots have shown it.
    pub(super) fn draw_target(&self, page: &mut Page, bay: Bay, seen: &View, carried: bool) {
        let (view, chart) = (page.view, &seen.attack);
        let name = words::board(view, self.terms.level, self.seat.other());
        let grid = bay.draw(page, &name, Some((chart, FOE)));
        let disclosed = self.game.disclosed(self.seat.other()).filter(|_| self.beat == Beat::Over);

        let landed = self.motion(page, self.beat == Beat::Landing && !self.is_under_fire(), FLASH);
        grid.fleet(&mut page.scene, disclosed.map(|layout| (layout, FOE)), chart, landed);
        if self.is_over() {
            return;
        }
        self.draw_lesson(page, grid, seen);
        for &plane in self.sketch().planes() {
            let is_possible = chart.possible_planes().any(|it| it == plane);
            grid.outline(&mut page.scene, plane.pose(), if is_possible { TEXT } else { CORAL });
            if !is_possible {
                grid.cross(&mut page.scene, plane.head());
            }
        }
        if self.is_pencilling {
            return self.draw_sketch(page, grid, view.say(Term::Pencil), carried);
        } else if self.terms.level.is_none() && self.beat != Beat::Aiming {
            return;
        }
        if let Some(Command::Act(Act::Pick(cell))) =
            page.interaction.hovered.filter(|_| !self.is_lesson)
        {
            grid.tint(&mut page.scene, cell, Color::WHITE.faded(0.12));
        }
        let aim = self.cursor.map(|cell| {
            let color = if chart.open().contains(cell) { TEAL } else { TEXT_DIM };
            grid.sight(&mut page.scene, cell, color, 1.0);
            view.say_with(Told::Aim, &[&cell])
        });
        page.tell(&aim.unwrap_or_default());
        page.grid = Some(grid);
    }

    fn draw_lesson(&self, page: &mut Page, grid: Grid, View { attack, .. }: &View) {
        match self.lesson_cell() {
            _ if !self.is_lesson || self.beat != Beat::Aiming => {}
            Some(cell) => grid.tint(&mut page.scene, cell, GOLD),
            None => {
                let odds = Odds::of(&attack.possible_layouts());
                grid.heat(&mut page.scene, &odds, attack.open());
                page.tell(&words::likeliest(page.view, &odds, attack));
            }
        }
    }

    pub(super) fn draw_home(&self, page: &mut Page, bay: Bay, seen: &View) {
        let name = words::board(page.view, self.terms.level, self.seat);
        let grid = bay.draw(page, &name, Some((&seen.defence, TEAL)));
        let landed = self.motion(page, self.beat == Beat::Landing && self.is_under_fire(), FLASH);
        grid.fleet(&mut page.scene, seen.own.map(|layout| (layout, TEAL)), &seen.defence, landed);
        if let Beat::Sighting(cell) = self.beat {
            let closed = self.motion(page, true, CLOSING);
            grid.sight(&mut page.scene, cell, GOLD, closed);
        }
    }

    /// Both boards for a screen reader, whichever shows.
    pub(super) fn list_boards(&self, page: &mut Page, seen: &View) {
        let view = page.view;
        let [target, home] =
            [self.seat.other(), self.seat].map(|it| words::board(view, self.terms.level, it));
        let own: Vec<_> = seen
            .own
            .iter()
            .flat_map(|it| it.planes())
            .map(|it| words::pose(view, it.pose()))
            .collect();
        let lines = [
            words::chart(view, &target, &seen.attack),
            words::list(view, &home, &own),
            words::chart(view, &home, &seen.defence),
        ];
        page.account.map.extend(lines.into_iter().flatten());
    }
}
