//! The sheet of rules and keys.

use super::prelude::*;
use super::state::Chase;

const RULES: [Phrase; 5] =
    [Phrase::RuleMove, Phrase::RuleGuard, Phrase::RuleLoss, Phrase::RulePar, Phrase::RuleStars];

const KEYS: [(&str, Phrase); 10] = [
    ("W E A D Z X", Phrase::KeyMove),
    ("← →", Phrase::KeyAim),
    ("U, Backspace, Ctrl+Z", Phrase::Undo),
    ("H", Phrase::Hint),
    ("R · N", Phrase::KeyRetryNew),
    ("V · C", Phrase::KeyReviewShare),
    ("↑ ↓ · S", Phrase::KeyInReview),
    ("M · L", Phrase::KeySoundLanguage),
    ("Esc · K", Phrase::KeyMenuRules),
    ("Tab · Enter", Phrase::KeyButtons),
];

pub struct RulesSheet;

impl Screen for RulesSheet {
    type State = Chase;
    type Message = Next;

    fn view(&self, _: &Chase, page: &mut Page) {
        let rules = column(RULES.map(|rule| text(rule).left().node()).into()).gap(GAP);
        let line = |(key, does): (&'static str, Phrase)| {
            row![text(does).color(TEXT_DIM).left().quiet(), text(key).color(TEAL).right().quiet()]
                .node()
        };
        let keys = column(KEYS.map(line).into()).gap(TIGHT);
        let both = grid(if page.is_low() { 2 } else { 1 }, [rules, keys]).gap(APART);
        sheet(General::RulesAndKeys).body([both]).show(page);
        for (key, does) in KEYS {
            page.tell(page.fill(Spoken::Named, &[&does, &key]));
        }
    }
}
