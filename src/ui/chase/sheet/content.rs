//! What each sheet says and offers.

use super::Sheet;
use crate::chase::Difficulty;
use crate::ui::chase::buttons::{CommandButton, LANGUAGE};
use crate::ui::chase::result::stars_as_text;
use crate::ui::chase::table::Table;
use crate::ui::chase::{Action, Command, Context, phrases};
use crate::ui::profile::{Daily, Escape, Flaw, MAX_STORED_BYTES, Trouble};
use crate::ui::scene::Color;
use crate::ui::strings::{Phrase, Spoken};
use crate::ui::theme::{CORAL, GOLD, TEXT, TEXT_DIM};
use crate::ui::view::View;
use crate::ui::widgets::Button;

pub struct Content {
    pub title: Phrase,
    pub paragraphs: Vec<(String, Color)>,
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
        let daily = |difficulty| keeper.profile().daily(session.today(), difficulty);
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
        let best = keeper.profile().best_streak;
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

    fn settings(&Context { view, keeper, .. }: &Context) -> Self {
        let button = |command, label| CommandButton::new(view, (command, label));
        let sound = match (view.host.silent, keeper.profile().sound) {
            (true, _) => button(Command::SwitchSound, Phrase::NoSound).styled(Button::Idle),
            (_, true) => button(Command::SwitchSound, Phrase::SoundOn),
            (_, false) => button(Command::SwitchSound, Phrase::SoundOff),
        };
        let motion = if view.host.reduced_motion { Phrase::MotionOff } else { Phrase::MotionOn };
        let buttons = vec![
            button(Command::Open(Sheet::Rules), Phrase::RulesAndKeys),
            CommandButton::new(view, LANGUAGE),
            sound,
            button(Command::SwitchMotion, motion),
        ];
        let remedy = view.host.silent.then(|| (view.say(Phrase::HowToGetSound).into(), TEXT_DIM));
        Self { title: Phrase::Settings, paragraphs: remedy.into_iter().collect(), buttons }
    }

    fn storage(&Context { view, keeper, .. }: &Context) -> Self {
        let cause = keeper.news().map(|Trouble { name, flaw, .. }| match flaw {
            Flaw::Unreadable => view.say_with(Phrase::FileUnreadable, &[&name]),
            Flaw::TooLarge => {
                view.say_with(Phrase::FileTooLarge, &[&name, &(MAX_STORED_BYTES >> 20)])
            }
            Flaw::Damaged(line) => view.say_with(Phrase::FileDamaged, &[&name, &line]),
            Flaw::Newer => view.say_with(Phrase::FileNewer, &[&name]),
        });
        let sequel = [Phrase::FileKept]
            .into_iter()
            .chain(keeper.is_saving().then_some(Phrase::SavingBeside));
        let lines = cause.into_iter().chain(sequel.map(|phrase| view.say(phrase).to_owned()));
        let button = CommandButton::new(view, (Command::Close, Phrase::Understood));
        Self {
            title: Phrase::Storage,
            paragraphs: lines.map(|line| (line, TEXT)).collect(),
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
