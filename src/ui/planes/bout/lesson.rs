//! The tutorial: one plane to place, three shots to make as told, and the rest with the odds shown.

use super::{Bout, Terms};
use crate::planes::{Cell, Habits, Layout, Level, PLANES, Side};
use crate::ui::planes::record::Options;
use crate::ui::planes::sketch::Sketch;
use crate::ui::strings::Term;
use crate::ui::view::View;

/// They leave the lower part of the board to the third.
const PLACED: [&str; 2] = ["C1:up", "H1:up"];
/// After the script, the likeliest heads find the other two in three shots.
const TARGET: &str = "C2:up J3:right F6:left";
const SCRIPT: [(&str, Term); 3] =
    [("D8", Term::LessonMiss), ("C3", Term::LessonHit), ("C2", Term::LessonHead)];

pub fn target() -> Option<Layout> {
    TARGET.parse().ok()
}

impl Bout {
    pub fn lesson() -> Self {
        let (level, options) = (Some(Level::Beginner), Options::default());
        let mut bout =
            Self::new(Terms { level, options, seed: 0, first: Side::One }, Habits::default());
        let placed: Vec<_> = PLACED.iter().filter_map(|plane| plane.parse().ok()).collect();
        (bout.is_lesson, bout.sketches[0]) = (true, Sketch::of(&placed));
        bout
    }

    /// The only cell that may be fired at just now, if there is one.
    pub(super) fn lesson_cell(&self) -> Option<Cell> {
        self.lesson_step()?.0.parse().ok()
    }

    pub(super) fn lesson_term(&self) -> Term {
        self.lesson_step().map_or(Term::LessonRest, |&(_, term)| term)
    }

    pub(super) fn lesson_words(&self, view: &View) -> String {
        match self.lesson_step() {
            Some((cell, term)) => view.say_with(*term, &[cell]),
            None => view
                .say_with(Term::LessonRest, &[&(PLANES - self.view().attack.destroyed().count())]),
        }
    }

    fn lesson_step(&self) -> Option<&(&str, Term)> {
        SCRIPT.get(self.view().attack.shots().len()).filter(|_| self.is_lesson)
    }
}
