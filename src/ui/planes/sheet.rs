//! The small screens beside the game: each is a card with a title, some words and some buttons.

use super::bout::Act;
use super::page::{CommandButton, Page};
use super::record::{Keeper, Options};
use super::{Command, Request};
use crate::planes::Habits;
use crate::ui::host::Key;
use crate::ui::settings;
use crate::ui::strings::{Phrase, Term};
use crate::ui::theme::{CORAL, TEXT, TEXT_DIM};
use crate::ui::widgets::{Button, Paragraph, SheetLayout};

/// Each temperament's name, and the line about it.
const TEMPERAMENTS: [[Term; 2]; 4] = [
    [Term::Aggressive, Term::AggressiveIs],
    [Term::Defensive, Term::DefensiveIs],
    [Term::Analytical, Term::AnalyticalIs],
    [Term::Unpredictable, Term::UnpredictableIs],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Options,
    Settings,
    Rules,
    Keys,
    Resign,
    /// Tells of a stored file that cannot be used.
    Storage,
}

impl Sheet {
    pub fn draw(self, page: &mut Page, keeper: &Keeper) {
        let view = page.view;
        let (title, mut paragraphs, buttons) = self.content(page, keeper);
        if !keeper.is_saving() && [Self::Settings, Self::Storage].contains(&self) {
            paragraphs.push((view.say(Phrase::NotSaving).to_owned(), CORAL));
        }
        let back = (self != Self::Storage).then(|| page.button(Command::Close, Phrase::Back));
        let layout = SheetLayout::new(view, (&paragraphs, 0.0), &buttons, back);
        layout.draw(&mut page.scene, title, &paragraphs);
        page.tell(title);
        paragraphs.iter().for_each(|(text, _)| page.tell(text));
        buttons.iter().for_each(|button| page.tell(&button.label));
        layout.buttons.iter().for_each(|button| page.place(button));
        page.key(Key::Escape, Command::Close);
    }

    fn content(
        self,
        page: &Page,
        keeper: &Keeper,
    ) -> (&'static str, Vec<Paragraph>, Vec<CommandButton>) {
        let view = page.view;
        let said =
            |terms: &[Term]| terms.iter().map(|&it| (view.say(it).to_owned(), TEXT)).collect();
        match self {
            Self::Options => {
                let (paragraphs, buttons) = options(page, keeper.get().options);
                (view.say(Term::Options), paragraphs, buttons)
            }
            Self::Settings => {
                let requests =
                    [Request::SwitchLanguage, Request::SwitchSound, Request::SwitchMotion];
                let mut buttons =
                    vec![page.button(Command::Open(Self::Rules), Phrase::RulesAndKeys)];
                buttons.extend(settings::switches(view, requests.map(Command::Ask)));
                (view.say(Phrase::Settings), settings::remedy(view), buttons)
            }
            Self::Rules => {
                let keys = page.button(Command::Open(Self::Keys), Term::Keys);
                (
                    view.say(Term::Rules),
                    said(&[Term::RulePlanes, Term::RuleShots, Term::RuleWin]),
                    vec![keys],
                )
            }
            Self::Keys => {
                let terms = [Term::KeysAim, Term::KeysPlace, Term::KeysBattle, Term::KeysOther];
                (view.say(Term::Keys), said(&terms), Vec::new())
            }
            Self::Resign => {
                let button =
                    page.button(Command::Act(Act::Resign), Term::Resign).styled(Button::Main);
                (view.say(Term::Resign), said(&[Term::ResignIs]), vec![button])
            }
            Self::Storage => {
                let paragraphs = settings::explain(view, keeper.news(), keeper.is_saving());
                let button = page.button(Command::Close, Phrase::Understood).styled(Button::Main);
                (view.say(Phrase::Storage), paragraphs, vec![button])
            }
        }
    }
}

fn options(page: &Page, options: Options) -> (Vec<Paragraph>, Vec<CommandButton>) {
    let view = page.view;
    let [name, about] = TEMPERAMENTS[options.temperament as usize].map(|term| view.say(term));
    let learning = view.say(if options.learning { Term::On } else { Term::Off });
    let limit = match options.limit {
        0 => view.say(Term::Off).to_owned(),
        seconds => view.say_with(Term::Seconds, &[&seconds]),
    };
    let paragraphs = vec![
        (about.to_owned(), TEXT),
        (view.say_with(Term::LearningIs, &[&Habits::MEMORY]), TEXT_DIM),
        (view.say(Term::LimitIs).to_owned(), TEXT_DIM),
    ];
    let buttons = [
        (Command::NextTemperament, Term::Temperament, name),
        (Command::SwitchLearning, Term::Learning, learning),
        (Command::NextLimit, Term::Limit, &limit),
        (
            Command::SwitchClock,
            if options.ticking { Term::ClockSeconds } else { Term::ClockMinutes },
            "",
        ),
    ];
    let button = |(command, term, value): (_, Term, &str)| {
        CommandButton::labelled(command, view.say_with(term, &[&value]))
    };
    (paragraphs, buttons.map(button).into())
}
