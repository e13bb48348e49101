//! A card of a fixed size with a title, tabs and a list, and the parts of such lists.

use super::describe;
use super::portrait::portrait;
use super::prelude::*;

/// `tabs` may be empty. `body` takes the rest of the card, and should scroll.
pub fn show<'a>(
    page: &mut Page,
    name: impl Words + 'static,
    tabs: Vec<Button<'a>>,
    body: Node<'a>,
) {
    let (name, back) =
        (title(name).left().pad(TIGHT, 0.0), button(Common::Back, Next::Back).in_header());
    let tabs = (!tabs.is_empty()).then(|| flow(1, tabs));
    let top = match tabs {
        Some(tabs) if page.is_low() => row![tabs, back],
        tabs => col![row![name, back], ..tabs],
    };
    let padding = if page.is_low() || page.canvas.w < 420.0 { GAP } else { 18.0 };
    let content = col![top.gap(NEAR), body.high(2.0 * TOUCH..ANY)].gap(GAP).pad(padding, padding);
    let (width, height) = (if page.is_low() { 720.0 } else { 480.0 }, 520.0 * page.text_scale());
    page.show(card(content).wide(0.0..width).high(height.min(page.canvas.h - 2.0 * GAP)));
}

pub fn bar<'a>(done: u32, whole: u32) -> Node<'a> {
    canvas(move |page, area| {
        page.scene.fill(area, area.h / 2.0, EDGE);
        if done > 0 {
            let part = Rect { w: (area.w * done as f32 / whole as f32).max(area.h), ..area };
            page.scene.fill(part, area.h / 2.0, if done == whole { GOLD } else { TEAL });
        }
    })
}

pub fn plate<'a>() -> Node<'a> {
    canvas(|page, area| page.scene.fill(area, 10.0, CONTROL))
}

/// Its items begin at the top.
pub fn list<'a>(items: impl IntoIterator<Item = Node<'a>>) -> Node<'a> {
    col![grid(1, items).gap(TIGHT), space(0.0..ANY)].node()
}

/// `about` is what it takes.
pub fn award<'a>(
    page: &mut Page,
    progress: Progress,
    about: impl Words + Copy + 'static,
) -> Node<'a> {
    let Progress { award, count, goal } = progress;
    let (name, figures) = (describe::award(award)[0], format!("{count}/{goal}"));
    page.tell(format!("{} {figures} · {}", page.say(name), page.say(about)));
    let star = icon(art::STAR, 24.0, if progress.is_earned() { GOLD } else { EDGE });
    let bar = bar(count, goal).wide(TOUCH).high(NEAR);
    let words = col![row![label(name).left(), note(figures).snug(), bar], note(about).left()];
    row![star, words].pad(GAP, TIGHT).over(plate())
}

/// A player's picture and name over his level.
pub fn pilot<'a>(cx: &Context, avatar: u32, name: Text, experience: u32) -> Node<'a> {
    let (rank, next_at) = rank_of(experience);
    let head = col![
        portrait(avatar).high(0.0..120.0),
        name.size(Size::Large).told(),
        text(cx.fill(Phrase::Rank, &[&rank])).color(TEAL),
        bar(experience, next_at).high(GAP),
        note(cx.fill(Phrase::Experience, &[&experience, &next_at])).told(),
    ];
    head.gap(2.0).wide(0.0..if cx.is_low() { 200.0 } else { 260.0 })
}

/// As `67%`.
pub fn share(part: u32, whole: u32) -> String {
    match whole {
        0 => "—".to_owned(),
        _ => format!("{}%", (200 * part + whole) / (2 * whole)),
    }
}
