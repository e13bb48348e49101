//! What the battle's screen says: its title, clock and message.

use std::fmt::Display;

use super::{Beat, Bout};
use crate::planes::{Outcome, Phase, Side, View};
use crate::ui::planes::page::Page;
use crate::ui::planes::stage::Stage;
use crate::ui::planes::words;
use crate::ui::scene::Color;
use crate::ui::strings::{Phrase, Term};
use crate::ui::theme::{CORAL, GOLD, TEAL, TEXT};

impl Bout {
    pub(super) fn draw_header(&self, page: &mut Page, stage: &Stage, seen: &View) {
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

    pub(super) fn opponent(&self) -> Term {
        if self.is_lesson { Term::Lesson } else { words::opponent(self.terms.level)[0] }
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

    pub(super) fn message(&self, page: &Page, seen: &View) -> (String, Color) {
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
}
