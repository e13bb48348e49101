//! The sheets of rules and of keys.

use super::prelude::*;
use super::state::Planes;

pub struct RulesSheet;

impl Screen for RulesSheet {
    type State = Planes;
    type Message = Next;

    fn view(&self, _: &Planes, page: &mut Page) {
        let rules =
            [Phrase::RulePlanes, Phrase::RuleShots, Phrase::RuleWin].map(|rule| text(rule).left());
        sheet(Phrase::Rules)
            .body(rules)
            .buttons([button(Phrase::Keys, Next::open(KEYS))])
            .show(page);
    }
}

pub struct KeysSheet;

impl Screen for KeysSheet {
    type State = Planes;
    type Message = Next;

    fn view(&self, _: &Planes, page: &mut Page) {
        let keys = [
            Phrase::KeysAim,
            Phrase::KeysPlace,
            Phrase::KeysBattle,
            Phrase::KeysOnline,
            Phrase::KeysOther,
        ];
        sheet(Phrase::Keys).body(keys.map(|line| text(line).left())).show(page);
    }
}
