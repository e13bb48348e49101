//! The sheet of rules and keys.

use super::describe;
use super::prelude::*;
use super::state::Chase;

const RULES: [Phrase; 6] = [
    Phrase::RuleMove,
    Phrase::RuleGuard,
    Phrase::RuleLoss,
    Phrase::RulePar,
    Phrase::RuleStars,
    Phrase::RuleSketch,
];

const KEYS: [(&str, Phrase); 10] = [
    ("7 9 4 6 1 3", Phrase::KeyMoveByPad),
    ("← →", Phrase::KeyAim),
    ("U, Backspace, Ctrl+Z", Phrase::Undo),
    ("H · P", Phrase::KeyHintSketch),
    ("R · N", Phrase::KeyRetryNew),
    ("V · C", Phrase::KeyReviewShare),
    ("↑ ↓ · S · P", Phrase::KeyInReview),
    ("M · L", Phrase::KeySoundLanguage),
    ("Esc · K", Phrase::KeyMenuRules),
    ("Tab · Enter", Phrase::KeyButtons),
];

pub struct RulesSheet;

impl Screen for RulesSheet {
    type State = Chase;
    type Message = Next;

    fn view(&self, _: &Chase, page: &mut Page) {
        let further = [Asking::RuleCatch, Asking::RuleBridge].map(text);
        let rules = RULES.map(text).into_iter().chain(further);
        let rules = column(rules.map(|rule| rule.left().node()).collect()).gap(GAP);
        let others = KEYS.map(|(key, does)| (key.to_owned(), does));
        let all = [&[(describe::move_keys(page), Phrase::KeyMove)], &others[..]].concat();
        let line = |(key, does): (String, Phrase)| {
            row![text(does).color(TEXT_DIM).left().quiet(), text(key).color(TEAL).right().quiet()]
                .node()
        };
        let keys = column(all.iter().cloned().map(line).collect()).gap(TIGHT);
        let both = grid(if page.is_low() { 2 } else { 1 }, [rules, keys]).gap(APART);
        sheet(General::RulesAndKeys).body([both]).show(page);
        for (key, does) in all {
            page.tell(page.fill(Spoken::Named, &[&does, &key]));
        }
    }
}
