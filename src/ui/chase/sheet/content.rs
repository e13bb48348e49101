//! What each sheet says and offers.

use super::Sheet;
use crate::chase::Difficulty;
use crate::ui::chase::buttons::CommandButton;
use crate::ui::chase::result::stars_as_text;
use crate::ui::chase::table::Table;
use crate::ui::chase::{Action, Command, Context, phrases};
use crate::ui::profile::{Daily, Escape};
use crate::ui::settings;
use crate::ui::strings::{Phrase, Spoken};
use crate::ui::theme::{CORAL, GOLD, TEXT};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Paragraph};

pub struct Content {
    pub title: Phrase,
    pub paragraphs: Vec<Paragraph>,
    pub buttons: Vec<CommandButton>,
}

impl Content {
    pub fn of(sheet: Sheet, cx: &Context) -> Self {
        let mut content = match sheet {
            Sheet::Daily => Self::daily(cx),
            Sheet::Streak => Self::streak(cx),
            Sheet::Settings => Self::settings(cx),
            Sheet::Storage => Self::storage(cx),
            Sheet::Rules => {
                return Self { title: Phrase::RulesAndKeys, paragraphs: vec![], buttons: vec![] };
            }
        };
        if !cx.keeper.is_saving() {
            content.paragraphs.push((cx.view.say(Phrase::NotSaving).to_owned(), CORAL));
        }
        content
    }

    fn daily(&Context { view, session, keeper, .. }: &Context) -> Self {
        let daily = |difficulty| keeper.get().daily(session.today(), difficulty);
        let next = Difficulty::ALL.into_iter().find(|&level| daily(level).escape.is_none());
        let button = |level| {
            let button = daily_button(view, level, daily(level));
            if Some(level) == next { button.styled(Button::Main) } else { button }
        };
        Self {
            title: Phrase::Daily,
            paragraphs: vec![(view.say_with(Phrase::DailyAbout, &[&session.today()]), TEXT)],
            buttons: Difficulty::ALL.map(button).into(),
        }
    }

    fn streak(&Context { view, session, keeper, .. }: &Context) -> Self {
        let best = keeper.get().best_streak;
        let (figures, label) = match session.seats().waiting_streak().and_then(Table::streak) {
            Some(wins) => {
                (view.say_with(Phrase::StreakLength, &[&wins, &best]), Phrase::ResumeStreak)
            }
            None => (view.say_with(Phrase::BestStreak, &[&best]), Phrase::StartStreak),
        };
        let button = CommandButton::new(view, (Command::Play(Action::Streak), label));
        let buttons = vec![button.styled(Button::Main)];
        let paragraphs = vec![(view.say(Phrase::StreakAbout).to_owned(), TEXT), (figures, GOLD)];
        Self { title: Phrase::Streak, paragraphs, buttons }
    }

    fn settings(&Context { view, .. }: &Context) -> Self {
        let rules = CommandButton::new(view, (Command::Open(Sheet::Rules), Phrase::RulesAndKeys));
        let switches = [Command::SwitchLanguage, Command::SwitchSound, Command::SwitchMotion];
        let buttons = [rules].into_iter().chain(settings::switches(view, switches)).collect();
        Self { title: Phrase::Settings, paragraphs: settings::remedy(view), buttons }
    }

    fn storage(&Context { view, keeper, .. }: &Context) -> Self {
        let button = CommandButton::new(view, (Command::Close, Phrase::Understood));
        Self {
            title: Phrase::Storage,
            paragraphs: settings::explain(view, keeper.news(), keeper.is_saving()),
            buttons: vec![button.styled(Button::Main)],
        }
    }
}

fn daily_button(view: &View, difficulty: Difficulty, daily: Daily) -> CommandButton {
    let (command, name) =
        (Command::Play(Action::StartDaily(difficulty)), view.say(phrases(difficulty)[0]));
    let Some(Escape { moves, rating }) = daily.escape else {
        let state = if daily.effort.attempts > 0 { Phrase::DailyTried } else { Phrase::DailyFresh };
        return CommandButton::labelled(command, view.say_with(state, &[&name]));
    };
    let (stars, moves) = (rating.stars(), moves.len());
    let label = view.say_with(Phrase::DailyDone, &[&name, &stars_as_text(stars), &moves]);
    let spoken = Some(view.say_with(Spoken::DailyWithStars, &[&name, &stars, &moves]));
    CommandButton { spoken, ..CommandButton::labelled(command, label) }
}
