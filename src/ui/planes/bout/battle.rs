//! The battle's screen, up to its result: what goes where, and its buttons.

use super::{Act, Beat, Bout, CONFIRM, MENU};
use crate::ui::geometry::Rect;
use crate::ui::host::Key;
use crate::ui::planes::page::{CommandButton, Page};
use crate::ui::planes::stage::Stage;
use crate::ui::planes::{Command, Sheet, words};
use crate::ui::strings::{Phrase, Term, Told};
use crate::ui::widgets::Button;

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
            let done = page.button(CONFIRM, Term::Done).styled(Button::Main);
            self.sketch_buttons(page, stage.rows, &[], done);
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
