//! The rules and the keys, all on one sheet: stacked, or side by side in a low window.

use crate::ui::font::Font;
use crate::ui::geometry::Rect;
use crate::ui::scene::Scene;
use crate::ui::strings::{Phrase, Spoken};
use crate::ui::text::{self, Align};
use crate::ui::theme::{GAP, TEAL, TEXT, TEXT_DIM};
use crate::ui::view::View;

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

/// The height that it would like. It makes do with less.
pub fn height(view: &View) -> f32 {
    if view.is_low() { 260.0 } else { 510.0 }
}

pub fn draw(scene: &mut Scene, view: &View, area: Rect) {
    let mut rules = area.inset(4.0, 0.0);
    rules.cut_top(4.0);
    let keys = if view.is_low() {
        let keys = rules.cut_right(rules.w * 0.46);
        rules.cut_right(GAP);
        keys
    } else {
        let keys = rules.cut_bottom(rules.h * 0.45);
        rules.cut_bottom(4.0);
        keys
    };

    let heights = |font| RULES.map(|rule| text::height(view.say(rule), font, rules.w));
    let spare = |font| rules.h - heights(font).iter().sum::<f32>();
    let font = text::largest(Font::regular(15.0), |font| spare(font) >= 20.0);
    let (heights, gap) = (heights(font), spare(font) / RULES.len() as f32);
    for (rule, height) in RULES.into_iter().zip(heights) {
        scene.paragraph(view.say(rule), rules.cut_top(height + gap), Align::Left, font, TEXT);
    }

    let fits = |font: Font| {
        let width = |&(key, does): &(&str, Phrase)| font.width(key) + font.width(view.say(does));
        KEYS.iter().all(|row| width(row) + 2.0 * GAP <= keys.w)
    };
    let font = text::largest(Font::regular(font.size.min(14.0)), fits);
    for ((key, does), row) in KEYS.into_iter().zip(keys.rows(KEYS.len(), 0.0)) {
        scene.label(view.say(does), row, Align::Left, font, TEXT_DIM);
        scene.label(key, row, Align::Right, font, TEAL);
    }
}

pub fn in_words(view: &View) -> impl Iterator<Item = String> {
    let keys = KEYS.map(|(key, does)| view.say_with(Spoken::KeyDoes, &[&view.say(does), &key]));
    RULES.map(|rule| view.say(rule).to_owned()).into_iter().chain(keys)
}
