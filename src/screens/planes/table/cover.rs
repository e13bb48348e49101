//! The cover between two players.

use super::facts::Facts;
use super::update::Act;
use crate::screens::planes::board;
use crate::screens::planes::prelude::*;
use crate::screens::settings::gear;

pub fn show(&Facts { table, ref view, ref cast, .. }: &Facts, page: &mut Page) {
    let (name, digit) = (cast.side(page, view.side), ['1', '2'][view.side as usize]);
    let last_shot = view.shots.last().map(|&it| (cast.shot(page, it), TEXT_DIM));
    let refusal = table.refusal.map(|reason| (page.fill(reason, &[&digit]), CORAL));
    let plane = canvas(|page, area| {
        let side = if area.h > 50.0 { area.h * 0.85 } else { 0.0 };
        board::flying(&mut page.scene, Rect::square(area.centre(), side), 0.0, TEAL);
    });
    let mut parts = vec![
        text(page.fill(Phrase::Covered, &[&name])).node(),
        Text::of(page.notice().or(refusal).or(last_shot)).about(1.0).node(),
    ];
    // It keeps clear of the bottom row, where a tap too many on Hand over would land.
    let uncover = button(page.fill(Phrase::Uncover, &[&name]), Act::Uncover).main().node();
    parts.insert(if page.is_low() { 0 } else { parts.len() }, uncover);
    let content = col![plane.high(0.0..140.0), title(name).size(Size::Headline).told(), ..parts];
    let card = card(content.gap(NEAR).pad(14.0, APART)).wide(0.0..380.0);
    let header = row![button(General::Menu, Next::Back).in_header(), space(0.0), gear()];
    let card = if page.is_low() {
        card.pad(72.0 * page.text_scale(), 0.0)
    } else {
        card.pad(0.0, TOUCH + GAP)
    };
    page.show(layers![card, col![header, space(0.0..ANY)]].pad(0.0, GAP));
    page.key(Key::Enter, Act::Confirm);
    page.key(digit, Act::Uncover);
}
