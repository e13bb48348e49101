//! The first screen of Planes: the choice of opponent, and the ways to everything else.

use super::board::{self, FOE};
use super::logbook::{self, Tab};
use super::page::{CommandButton, Page};
use super::record::{Career, Record};
use super::{Command, Request, Sheet, words};
use crate::planes::{Level, Tree};
use crate::ui::backdrop;
use crate::ui::font::Font;
use crate::ui::geometry::{Point, Rect};
use crate::ui::host::Key;
use crate::ui::scene::{Color, Scene, Sprite};
use crate::ui::strings::{Phrase, Term, Told};
use crate::ui::text::Align;
use crate::ui::theme::{GAP, GOLD, TEAL, TEXT, TEXT_DIM, TOUCH};
use crate::ui::widgets::{self, Button, ROW_GAP};

/// The card without its padding: two rows of opponents, a line about one, and the main button.
const CARD: f32 = 3.0 * TOUCH + ROW_GAP + 40.0;

pub fn draw(page: &mut Page, record: &Record, can_resume: bool) {
    let view = page.view;
    let mut body = view.canvas.inset(view.gutter(), GAP);
    let padding = if view.canvas.h >= 600.0 { 18.0 } else { 10.0 };
    let beside = view.is_low().then(|| body.cut_right((body.w * 0.57).min(400.0)));
    body.cut_right(if view.is_low() { GAP } else { 0.0 });
    let mut top = body.cut_top(TOUCH);
    let mut block = body.at_most(400.0, 580.0);
    let others = block.cut_bottom(TOUCH);
    block.cut_bottom(GAP);
    let card = beside.unwrap_or_else(|| block.cut_bottom(CARD + 2.0 * padding));
    let card = card.at_most(card.w, CARD + 2.0 * padding);

    backdrop::moon_beside_panel(&mut page.scene, view);
    let goal = block.cut_bottom(f32::min(56.0, block.h * 0.58));
    let title = block.cut_bottom(f32::min(54.0, block.h));
    if block.h >= 56.0 {
        emblem(&mut page.scene, block);
    }
    page.line(view.say(Phrase::Planes), title, Font::bold(title.h * 0.72), GOLD);
    page.prose(view.say(Term::Goal), goal, TEXT);

    widgets::card(&mut page.scene, card);
    draw_choice(page, card.inset(padding, padding), record.opponent, can_resume);
    let kind = if record.tutorial_played { Button::Plain } else { Button::Offered };
    let buttons = [
        page.button(Command::Tutorial, Term::Lesson).styled(kind),
        page.button(Command::Open(Sheet::Options), Term::Options),
        page.button(Command::Show(Tab::Pilot), Term::Record),
    ];
    page.row(&buttons, others);

    let leave = CommandButton::labelled(
        Command::Ask(Request::Leave),
        format!("← {}", view.say(Term::Chase)),
    );
    let spoken = Some(view.say(Phrase::Title).to_owned());
    page.key(Key::Escape, leave.command);
    page.place(&CommandButton { spoken, ..leave.at(top.cut_left(78.0)) });
    page.gear(top.cut_right(TOUCH));
    top.cut_left(GAP);
    if top.w >= 140.0 {
        logbook::portrait(&mut page.scene, record.portrait(), top.cut_right(40.0));
        top.cut_right(4.0);
        let rank = view.say_with(Term::Rank, &[&Career::of(record).rank().0]);
        let name = words::nickname(view, record);
        let font = Font::regular(15.0);
        if font.width(name) * 0.75 <= top.w {
            page.scene.label(name, top.cut_top(24.0), Align::Right, font, TEXT);
        }
        page.scene.label(&rank, top, Align::Right, Font::regular(13.0), TEXT_DIM);
    }
}

fn draw_choice(page: &mut Page, mut area: Rect, chosen: Option<Level>, can_resume: bool) {
    let view = page.view;
    let opponents: Vec<_> = Level::ALL.map(Some).into_iter().chain([None]).collect();
    let rows = area.cut_top(2.0 * TOUCH + ROW_GAP).rows(2, ROW_GAP);
    for (three, row) in opponents.chunks(3).zip(rows) {
        let button = |&level: &Option<Level>| {
            let kind = if level == chosen { Button::Chosen } else { Button::Plain };
            page.button(Command::Oppose(level), words::opponent(level)[0]).styled(kind)
        };
        page.row(&three.iter().map(button).collect::<Vec<_>>(), row);
    }
    let at = chosen.map_or(Level::ALL.len(), |level| level as usize);
    for (key, by) in [(Key::Left, -1), (Key::Right, 1), (Key::Up, -3), (Key::Down, 3)] {
        if let Some(&level) = at.checked_add_signed(by).and_then(|at| opponents.get(at)) {
            page.key(key, Command::Oppose(level));
        }
    }

    let mut buttons = vec![page.button(Command::Start, Term::Start).styled(Button::Main)];
    buttons.extend(can_resume.then(|| page.button(Command::Resume(None), Phrase::Resume)));
    page.row(&buttons, area.cut_bottom(TOUCH));
    let [name, mut about] = words::opponent(chosen).map(|term| view.say(term));
    if chosen == Some(Level::Master) && Tree::embedded().is_err() {
        about = view.say(Term::MasterLacks);
    }
    page.scene.paragraph(about, area, Align::Centre, Font::regular(13.5), TEXT_DIM);
    page.tell(&view.say_with(Told::Opponent, &[&name, &about]));
    page.tell(view.say(Told::LobbyKeys));
}

/// The game in one picture: a plane with another in its sight.
fn emblem(scene: &mut Scene, area: Rect) {
    let side = (area.h * 0.74).min(area.w / 2.6).min(116.0);
    let [own, foe] =
        [(-0.62, 0.04), (0.62, -0.04)].map(|(x, y)| area.centre() + Point::new(x, y) * side);
    scene.sprite(Sprite::Glow, own, side * 1.9, TEAL.faded(0.3));
    board::flying(scene, Rect::square(own, side), 0.5, TEAL);
    board::flying(scene, Rect::square(foe, side), -0.5, FOE);
    let head = foe + Point::new(-0.19, -0.35) * side;
    scene.sprite(Sprite::Glow, head, side, GOLD.faded(0.6));
    scene.sprite(Sprite::Burst, head, side * 0.3, Color::WHITE);
    scene.sprite(Sprite::Sight, head, side * 0.55, GOLD);
}
