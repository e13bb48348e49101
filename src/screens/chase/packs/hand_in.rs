//! The sheet on which a pupil copies his result for the teacher.

use crate::pack::{HandIn, MAX_PUPIL, Pack, Try};
use crate::screens::chase::modes::pack;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::name_field::NameField;
use crate::screens::of_pack::{Kept, PackScreen, title_of};

pub struct HandInSheet {
    name: NameField,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Type,
    Copy,
}

impl Message for Step {}

impl HandInSheet {
    pub fn open(chase: &Chase) -> Self {
        Self { name: NameField::new(&chase.saves.packs.get().name, MAX_PUPIL) }
    }
}

/// Returns the player's best attempt at each round that he has tried.
fn tries(chase: &Chase, pack: &Pack) -> Vec<Try> {
    let packs = chase.saves.packs.get();
    pack.rounds.iter().filter_map(|it| packs.best_try(&it.round).cloned()).collect()
}

fn solved(tries: &[Try]) -> usize {
    tries.iter().filter(|it| it.stars > 0).count()
}

fn figures(tries: &[Try], pack: &Pack, cx: &Context) -> String {
    cx.fill(Phrase::PackSolved, &[&solved(tries), &pack.rounds.len()])
}

impl PackScreen for HandInSheet {
    type State = Chase;
    type Message = Step;

    fn view(&self, Kept { pack, .. }: Kept, chase: &Chase, page: &mut Page) {
        let notice = page.notice().unwrap_or((page.say(Phrase::HandInIs), TEXT_DIM));
        let tries = tries(chase, pack);
        // These rounds have stars from before the game kept the moves of a solution.
        let unproven =
            pack::progress(&chase.rounds.dealer, pack).solved.saturating_sub(solved(&tries));
        let unproven = (unproven > 0).then(|| page.fill(Phrase::Unproven, &[&unproven]));
        sheet(Phrase::HandIn)
            .body([text(title_of(pack, page)).size(Size::Large).left()])
            .body([text(figures(&tries, pack, page)).color(GOLD).left()])
            .body(unproven.map(|words| text(words).color(CORAL).left()))
            .body([self.name.view(page, page.say(Phrase::YourName), Step::Type)])
            .body([Text::of(Some(notice)).left().about(2.0)])
            .buttons([button(Phrase::CopyResult, Step::Copy).main()])
            .show(page);
    }

    fn update(
        &mut self,
        Kept { pack, .. }: Kept,
        chase: &mut Chase,
        step: Step,
        fx: &mut Effects,
    ) -> Next {
        let tries = tries(chase, pack);
        match (step, self.name.name()) {
            (Step::Type, _) => self.name.typed = fx.text.clone(),
            // It would replace whatever he has handed in from another browser.
            (Step::Copy, _) if tries.is_empty() => fx.refuse(Phrase::NothingTried),
            (Step::Copy, None) => fx.sound(Cue::REFUSAL),
            (Step::Copy, Some(name)) if name.is_empty() => {
                fx.refuse(Phrase::NameFirst);
                fx.focus(Step::Type);
            }
            (Step::Copy, Some(name)) => {
                chase.saves.packs.change(|packs| packs.name = name.clone());
                let code = HandIn::new(pack, fx.utc as u32, &name, &tries).code();
                let about = [name, title_of(pack, fx), figures(&tries, pack, fx)].join(" · ");
                fx.copy_and_say(format!("{about}\n{code}"), Phrase::ResultCopied);
            }
        }
        Next::Stay
    }
}
