//! The battle's screen, up to its result.

use std::fmt::Display;

use super::placing::{CONFIRM, MENU};
use super::{Act, Beat, Bout};
use crate::planes::{Odds, Outcome, Phase, Side, View};
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::planes::board::{FOE, Grid};
use crate::ui::planes::page::{CommandButton, Page};
use crate::ui::planes::stage::{Bay, Stage};
use crate::ui::planes::{Command, Sheet, words};
use crate::ui::scene::Color;
use crate::ui::strings::{Phrase, Term, Told};
use crate::ui::theme::{CORAL, GOLD, TEAL, TEXT, TEXT_DIM};
use crate::ui::widgets::Button;

/// Seconds in which a shot's flash dies away, and in which the AI's sight closes in.
const FLASH: f64 = 0.55;
const CLOSING: f64 = 0.3;

impl Bout {
    pub(super) fn draw_battle(&self, page: &mut Page, carried: bool) {
        let (view, stage, seen) = (page.view, Stage::new(page.view), &self.view());
        self.draw_header(page, &stage, seen);
        if self.is_pencilling {
            self.sketch_message(page, stage.message, Term::HowToPencil);
        } else {
            let (message, color) = self.message(page, seen);
            page.prose(&message, stage.message, color);
        }
        let counts = [&seen.attack, &seen.defence].map(|chart| chart.destroyed().count());
        page.tell(&view.say_with(Told::Standing, &[&counts[0], &counts[1]]));

        let is_home = !self.is_pencilling && self.is_under_fire() != self.looks_home;
        if stage.second_bay.is_some() || !is_home {
            self.draw_target(page, stage.bay, seen, carried);
        }
        if let Some(bay) = stage.second_bay.or(is_home.then_some(stage.bay)) {
            self.draw_home(page, bay, seen);
        }
        self.list_boards(page, seen);

        let switch = stage.second_bay.is_none().then(|| {
            let shown = if is_home { self.seat.other() } else { self.seat };
            let label = if self.terms.level.is_some() {
                words::board(view, self.terms.level, shown)
            } else {
                view.say(Term::OtherBoard).to_owned()
            };
            page.key(Key::Letter('s'), Command::Act(Act::SwitchBoard));
            CommandButton::labelled(Command::Act(Act::SwitchBoard), label)
        });
        let pencil = Command::Act(Act::SwitchPencil);
        if self.is_pencilling {
            self.sketch_buttons(
                page,
                stage.rows,
                &[],
                page.button(CONFIRM, Term::Done).styled(Button::Main),
            );
            stage.header_buttons(page, MENU);
            page.key(Key::Escape, pencil);
            page.key(Key::Letter('p'), pencil);
            self.sketch_keys(page);
        } else {
            self.draw_buttons(page, stage.rows, switch);
            stage.header_buttons(page, MENU);
        }
        if let Some(left) = self.time_left() {
            page.wake_at(view.now + left);
        }
    }

    fn draw_header(&self, page: &mut Page, stage: &Stage, seen: &View) {
        let (view, level) = (page.view, self.terms.level);
        let (mut title, color) = match (self.beat, seen.phase, self.game.shots().last()) {
            (Beat::Over, Phase::Over(Outcome { winner, .. }), _) => match (level, winner) {
                (None, _) => {
                    (view.say_with(Term::Wins, &[&words::side(view, level, winner)]), GOLD)
                }
                (_, Side::One) => (view.say(Term::Won).to_owned(), GOLD),
                (_, Side::Two) => (view.say(Term::Lost).to_owned(), CORAL),
            },
            (Beat::Sighting(cell), ..) => (view.say_with(Term::TheirTurn, &[&cell]), CORAL),
            (Beat::Landing | Beat::HandOver, _, Some((_, shot))) => {
                let (term, color) = words::answer(shot.answer);
                (format!("{} {}", shot.cell, view.say(term)), color)
            }
            _ if level.is_none() => (words::side(view, level, self.seat), TEAL),
            _ => (view.say(Phrase::YourTurn).to_owned(), TEAL),
        };
        let told = title.clone();
        let left = self.time_left().filter(|_| self.beat == Beat::Aiming);
        if let Some(left) = left {
            title = format!("{title} · {}", view.say_with(Term::Seconds, &[&(left.ceil() as u32)]));
            page.wake_at(view.now + left - (left.ceil() - 1.0));
        }
        let below =
            stage.title(page, &title, if left.is_some_and(|it| it <= 5.0) { CORAL } else { color });
        page.account.status[0] = told;

        let progress = view
            .say_with(Term::Progress, &[&view.say(self.opponent()), &seen.attack.shots().len()]);
        let clock = self.clock_face(page);
        Stage::subtitle(page, &format!("{progress} · {clock}"), below);
        page.tell(&progress);
    }

    fn clock_face(&self, page: &mut Page) -> String {
        let (face, step) = if self.terms.options.ticking || self.beat == Beat::Over {
            (words::time(self.clock as u32), 1.0)
        } else {
            let minutes = self.clock as u32 / 60;
            let count: &dyn Display = if minutes == 0 { &"<1" } else { &minutes };
            (page.view.say_with(Term::Minute, &[count]), 60.0)
        };
        if self.is_running() {
            page.wake_at(page.view.now + step - self.clock % step);
        }
        face
    }

    fn message(&self, page: &Page, seen: &View) -> (String, Color) {
        let (view, level) = (page.view, self.terms.level);
        let shots: Vec<_> = self.game.shots().map(|shot| words::shot(view, level, shot)).collect();
        let latest = shots[shots.len().saturating_sub(2)..].join(" · ");
        match (seen.phase, self.notice) {
            (Phase::Over(outcome), _) if self.beat == Beat::Over => {
                (self.result(page, outcome), TEXT)
            }
            (_, Some(notice)) if notice == self.lesson_term() => (self.lesson_words(view), CORAL),
            (_, Some(notice)) => (view.say(notice).to_owned(), CORAL),
            _ if self.is_paused => (view.say(Term::Paused).to_owned(), TEXT),
            _ if self.is_lesson && self.beat == Beat::Aiming => (self.lesson_words(view), TEXT),
            _ if shots.is_empty() && self.beat == Beat::Aiming => {
                (view.say(Term::HowToFire).to_owned(), TEXT)
            }
            _ => (latest, TEXT),
        }
    }

    fn result(&self, page: &Page, Outcome { winner, by_resignation }: Outcome) -> String {
        let (view, (experience, awards)) = (page.view, &self.reward);
        let name = |side| words::side(view, self.terms.level, side);
        let mut parts = vec![match by_resignation {
            true => view.say_with(Term::Resigned, &[&name(winner.other())]),
            false if self.is_lesson => return view.say(Term::LessonLearnt).to_owned(),
            false => view.say_with(
                Term::AllDown,
                &[&name(winner), &self.game.view(winner).attack.shots().len()],
            ),
        }];
        parts.extend((*experience > 0).then(|| view.say_with(Term::Gained, &[experience])));
        parts.extend(match awards[..] {
            [] => None,
            [award] => Some(view.say_with(Term::Earned, &[&view.say(award)])),
            _ => Some(view.say_with(Term::EarnedSeveral, &[&awards.len()])),
        });
        parts.join(" · ")
    }

    /// Whether the AI's shot is what there is to see.
    fn is_under_fire(&self) -> bool {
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
    fn draw_target(&self, page: &mut Page, bay: Bay, seen: &View, carried: bool) {
        let (view, chart) = (page.view, &seen.attack);
        let grid = bay.draw(
            page,
            &words::board(view, self.terms.level, self.seat.other()),
            Some((chart, FOE)),
        );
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
            grid.sight(
                &mut page.scene,
                cell,
                if chart.open().contains(cell) { TEAL } else { TEXT_DIM },
                1.0,
            );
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

    fn draw_home(&self, page: &mut Page, bay: Bay, seen: &View) {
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
    fn list_boards(&self, page: &mut Page, seen: &View) {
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

    fn draw_buttons(&self, page: &mut Page, rows: [Rect; 2], switch: Option<CommandButton>) {
        let (view, mut others) = (page.view, Vec::from_iter(switch));
        let mut offer = |page: &mut Page, key, command, label| {
            page.key(Key::Letter(key), command);
            others.push(CommandButton::labelled(command, String::from(label)));
        };
        let (main, keys) = if self.beat == Beat::Over {
            offer(page, 'v', Command::Review(None), view.say(Phrase::Review));
            let (command, label) = if self.is_lesson {
                (Command::Menu, Term::Done)
            } else {
                (Command::Rematch, Term::Rematch)
            };
            page.key(Key::Letter('r'), command);
            (page.button(command, label).styled(Button::Main), Told::ResultKeys)
        } else {
            if !self.is_over() && !self.is_lesson {
                offer(page, 'p', Command::Act(Act::SwitchPencil), view.say(Term::Pencil));
                offer(page, 'q', Command::Open(Sheet::Resign), view.say(Term::Resign));
            }
            (self.fire_button(page), Told::BattleKeys)
        };
        page.row(&others, rows[0]);
        page.row(&[main], rows[1]);
        page.tell(view.say(keys));
    }

    fn fire_button(&self, page: &mut Page) -> CommandButton {
        page.key(Key::Enter, CONFIRM);
        page.key(Key::Space, CONFIRM);
        if self.terms.level.is_none() && self.beat != Beat::Aiming && !self.is_over() {
            return page.button(CONFIRM, Term::HandOver).styled(Button::Main);
        }
        self.cursor_keys(page, self.cursor);
        match self.cursor.filter(|_| self.beat == Beat::Aiming) {
            Some(cell) => {
                CommandButton::labelled(CONFIRM, page.view.say_with(Term::FireAt, &[&cell]))
                    .styled(Button::Main)
            }
            None => page.button(CONFIRM, Term::Fire).styled(Button::Idle),
        }
    }
}
