//! The sheet that adds so many fresh rounds to a pack, by their question, idea and difficulty.

use super::listing;
use super::prelude::*;
use crate::chase::{AnyIdea, Difficulty, Idea, Question, Tactic};
use crate::class::Fresh;
use crate::pack::MAX_ROUNDS;

const MOST_AT_ONCE: usize = 30;

const OF_ESCAPES: [(AnyIdea, Phrase); 4] = [
    (AnyIdea::OfEscape(Idea::Lure), Phrase::Lure),
    (AnyIdea::OfEscape(Idea::Tempo), Phrase::Tempo),
    (AnyIdea::OfEscape(Idea::Fork), Phrase::Fork),
    (AnyIdea::OfEscape(Idea::Lasso), Phrase::Lasso),
];
const OF_CATCHES: [(AnyIdea, Phrase); 3] = [
    (AnyIdea::OfCatch(Tactic::Herd), Phrase::Herd),
    (AnyIdea::OfCatch(Tactic::Wait), Phrase::Wait),
    (AnyIdea::OfCatch(Tactic::Retreat), Phrase::Retreat),
];

pub struct FreshSheet {
    question: Question,
    idea: Option<AnyIdea>,
    /// With `None`, the rounds are deep escapes.
    difficulty: Option<Difficulty>,
    count: usize,
}

impl Default for FreshSheet {
    fn default() -> Self {
        Self {
            question: Question::Escape,
            idea: None,
            difficulty: Some(Difficulty::Easy),
            count: 6,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Question(Question),
    Idea(Option<AnyIdea>),
    Difficulty(Option<Difficulty>),
    More(isize),
    Add,
}

impl Message for Wish {
    fn pace(&self) -> Pace {
        match self {
            Self::More(_) => Pace::Held,
            Self::Add => Pace::Once,
            _ => Pace::Quick,
        }
    }
}

impl FreshSheet {
    fn ideas(&self) -> &'static [(AnyIdea, Phrase)] {
        if self.question.plays_guard() { &OF_CATCHES } else { &OF_ESCAPES }
    }

    /// A round is fresh if none of the player's packs has it.
    fn add(&self, Kept { id, pack }: Kept, class: &Class, fx: &mut Effects) -> Next {
        let &Self { question, idea, difficulty, count } = self;
        if pack.rounds.len() + count > MAX_ROUNDS {
            fx.refuse(fx.fill(General::PackIsFull, &[&MAX_ROUNDS]));
            return Next::Stay;
        }
        let packs = class.saves.packs.get();
        let known = packs.kept().flat_map(|(_, pack)| &pack.rounds).map(|it| it.round.clone());
        let luck = (fx.utc * 1000.0) as u64 as u32;
        let wish = Fresh { question, idea, difficulty, count, known: known.collect(), luck };
        let rounds = class.worker.run(&wish);
        match rounds.len() {
            0 => {
                fx.refuse(Phrase::NoneFresh);
                return Next::Stay;
            }
            found if found < count => fx.remind(fx.fill(Phrase::OnlySoManyFresh, &[&found])),
            found => fx.confirm(fx.fill(Phrase::Added, &[&found])),
        }
        class.edit(id, |pack| pack.rounds.extend(rounds));
        Next::Back
    }
}

impl PackScreen for FreshSheet {
    type State = Class;
    type Message = Wish;

    fn view(&self, _: Kept, _: &Class, page: &mut Page) {
        let questions = Question::ALL.map(|it| {
            button(listing::question(it), Wish::Question(it)).chosen_if(it == self.question)
        });
        let ideas = self.ideas().iter().map(|&(idea, name)| (Some(idea), name));
        let ideas = [(None, Phrase::AnyIdea)].into_iter().chain(ideas);
        let ideas =
            ideas.map(|(idea, name)| button(name, Wish::Idea(idea)).chosen_if(idea == self.idea));
        let levels = Difficulty::ALL.map(|it| (Some(it), listing::difficulty(it)));
        let deep = self.question.is_escape().then_some((None, Phrase::Deep));
        let levels = levels.into_iter().chain(deep).map(|(level, name)| {
            button(name, Wish::Difficulty(level)).chosen_if(level == self.difficulty)
        });
        let count = row![
            button("−", Wish::More(-1)).spoken(page.say(Phrase::Fewer)).idle_if(self.count == 1),
            label(self.count.to_string()).size(Size::Title).told(),
            button("+", Wish::More(1))
                .spoken(page.say(Phrase::More))
                .idle_if(self.count == MOST_AT_ONCE),
        ];
        let groups = [
            (Phrase::Question, flow(1, questions)),
            (Phrase::Idea, flow(1, ideas)),
            (Phrase::Difficulty, flow(1, levels)),
            (Phrase::HowMany, count),
        ];
        let groups = groups.map(|(name, choices)| col![note(name).left(), choices].gap(TIGHT));
        let refusal = page.notice().map(|notice| Text::of(Some(notice)).left());
        sheet(Phrase::FreshRounds)
            .body(refusal)
            .body([grid(if page.is_low() { 2 } else { 1 }, groups).gap(APART)])
            .buttons([button(page.fill(Phrase::Add, &[&self.count]), Wish::Add).main()])
            .show(page);
    }

    fn update(&mut self, kept: Kept, class: &mut Class, wish: Wish, fx: &mut Effects) -> Next {
        match wish {
            Wish::Question(question) => {
                self.question = question;
                if !question.is_escape() {
                    self.difficulty.get_or_insert(Difficulty::Hard);
                }
                self.idea = self.idea.filter(|&idea| self.ideas().iter().any(|it| it.0 == idea));
            }
            Wish::Idea(idea) => self.idea = idea,
            Wish::Difficulty(difficulty) => self.difficulty = difficulty,
            Wish::More(by) => {
                self.count = self.count.saturating_add_signed(by).clamp(1, MOST_AT_ONCE)
            }
            Wish::Add => return self.add(kept, class, fx),
        }
        Next::Stay
    }
}
