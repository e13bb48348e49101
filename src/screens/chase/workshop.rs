//! The player's own maps, as the editor and the list of them share them.

use super::describe;
use super::prelude::*;
use crate::store::{Maps, Saved, Work};

pub struct Workshop {
    pub maps: Saved<Maps>,
    pub stopwatch: fn() -> f64,
}

impl Workshop {
    pub fn work(&self) -> Work {
        self.maps.get().work.last().copied().unwrap_or_default()
    }

    pub fn draft(&self) -> Draft {
        self.work().draft
    }

    /// One step, which Undo takes back. Returns whether that has changed anything.
    pub fn put(&self, work: Work) -> bool {
        let is_change = work != self.work();
        if is_change {
            self.maps.change(|maps| maps.add_step(work));
        }
        is_change
    }

    pub fn can_undo(&self) -> bool {
        self.maps.get().work.len() > 1
    }

    /// Returns the state that it has left.
    pub fn undo(&self) -> Option<Work> {
        let mut undone = None;
        self.maps.change(|maps| undone = maps.undo_step());
        undone
    }

    /// Puts another map into the editor. `source` is the kept map that it is, where that is known.
    pub fn begin(&self, draft: Draft, source: Option<u64>, fx: &mut Effects) {
        let (maps, old) = (self.maps.get(), self.draft());
        let id_of = |draft| maps.kept().rfind(|it| it.draft == draft).map(|it| it.id);
        if draft != old || source.is_some() {
            self.put(Work { draft, source: source.or(id_of(draft)) });
        }
        if draft != old && old.cell_count() > 0 && id_of(old).is_none() {
            fx.confirm(Making::DraftIsBehind);
        }
    }
}

/// Whether there is a solution, and then what it takes or what is missing.
pub fn verdict(cx: &Context, draft: &Draft, appraisal: &Appraisal) -> (Notice, String) {
    let list = |items: Vec<String>| items.join(&cx.say(Making::Comma));
    let ideas_in_words = |names: Vec<String>| match names.is_empty() {
        true => cx.say(Making::NoIdeas),
        false => cx.fill(Making::IdeasAre, &[&list(names)]),
    };
    let (headline, color, detail) = match appraisal {
        Appraisal::Unplayable(_) if draft.cell_count() == 0 => {
            (cx.say(Making::EmptyMap), TEXT, cx.say(Making::HowToBegin))
        }
        Appraisal::Unplayable(Lack { pieces, cut_off }) => {
            let names = [Making::TheThief, Making::TheGuard, Making::TheGate];
            let names = list(pieces.iter().map(|&it| cx.say(names[it as usize])).collect());
            let missing = (!pieces.is_empty()).then(|| cx.fill(Making::Missing, &[&names]));
            let apart = (!cut_off.is_empty()).then(|| cx.fill(Making::CutOff, &[&cut_off.len()]));
            (cx.say(Making::NotPlayable), TEXT, cx.say(missing) + &cx.say(apart))
        }
        Appraisal::NoSureEscape => (cx.say(Making::NoEscape), CORAL, cx.say(Making::GuardHolds)),
        Appraisal::Asked(_, AskedGrade::Catch(grade)) => match grade.par {
            Some(par) => {
                let names = grade.ideas.iter().map(|&it| cx.say(describe::tactic(it)));
                (cx.fill(Asking::SureCatchIs, &[&par]), GOLD, ideas_in_words(names.collect()))
            }
            None => (cx.say(Asking::NoCatch), CORAL, cx.say(Asking::ThiefGetsAway)),
        },
        Appraisal::Asked(_, AskedGrade::Bridge(grade)) => verdict_on_bridges(cx, grade),
        Appraisal::Sound(round, Depth { sight, setup, ideas, .. }) => {
            let sight = match (setup, sight) {
                (Some(0), _) => cx.say(Making::JustRun),
                (_, Some(1)) => cx.say(Making::SightOfOne),
                _ => cx.fill(Making::SightOf, &[sight]),
            };
            let ideas =
                ideas_in_words(ideas.iter().map(|&it| cx.say(describe::idea(it))).collect());
            (cx.fill(Making::SureEscape, &[&round.par()]), GOLD, sight + &ideas)
        }
    };
    ((headline, color), detail.trim_end().to_owned())
}

fn verdict_on_bridges(cx: &Context, grade: &BridgeGrade) -> (String, Color, String) {
    let choice = cx.fill(Asking::Candidates, &[&grade.candidates]);
    match (grade.best, grade.answers.len()) {
        _ if grade.needs_no_change => {
            (cx.say(Asking::NeedsNoChange), CORAL, cx.say(Asking::EscapesAsItIs))
        }
        (None, _) => (cx.say(Asking::NoAnswer), CORAL, choice + &cx.say(Asking::NoneWorks)),
        (Some(answer), 1) => (cx.fill(Asking::OneAnswer, &[&answer.par]), GOLD, choice),
        (Some(_), count) => {
            (cx.fill(Asking::SeveralAnswers, &[&count]), TEXT, cx.say(Asking::AnyWorks))
        }
    }
}

/// Why it can be neither played nor shared. None if it can.
pub fn objection(appraisal: &Appraisal, cx: &Context) -> Option<String> {
    match appraisal {
        Appraisal::Unplayable(_) => Some(cx.say(Making::FinishItFirst)),
        Appraisal::NoSureEscape => Some(cx.say(Making::NeedsEscape)),
        Appraisal::Asked(None, _) => Some(cx.say(Asking::NeedsSolution)),
        Appraisal::Sound(..) | Appraisal::Asked(Some(_), _) => None,
    }
}
