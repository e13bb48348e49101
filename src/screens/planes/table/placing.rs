//! The screen for placing.

use super::facts::{Amend, Facts};
use super::update::Act;
use super::{sketching, status};
use crate::screens::planes::arena::{Arena, board, captioned, has_two_boards};
use crate::screens::planes::board::flying;
use crate::screens::planes::prelude::*;
use crate::screens::settings::gear;
use crate::screens::storage::not_saved;

const STYLES: [Phrase; 4] = [Phrase::Balanced, Phrase::Scattered, Phrase::Clustered, Phrase::Edges];

pub fn show(facts: &Facts, page: &mut Page, amend: Amend) {
    let &Facts { table, driver, ref view, ref cast, opponent, save_fault, .. } = facts;
    let (sketch, side) = (driver.sketch(), view.side);
    let who = match opponent {
        Opponent::SecondPlayer => cast.side(page, side),
        Opponent::Remote => page.fill(Net::Against, &[&cast.side(page, Side::Two)]),
        _ => facts.heading(page),
    };
    let progress = page.fill(Phrase::Placed, &[&who, &sketch.planes().len()]);
    page.tell(Phrase::PlacePlanes);
    page.tell(progress.clone());

    let is_complete = sketch.planes().len() == PLANES;
    let hint = match opponent {
        _ if is_complete => Phrase::AllPlaced,
        Opponent::Tutor => Phrase::LessonPlace,
        _ => Phrase::HowToPlace,
    };
    let styles = Style::ALL.map(|style| button(STYLES[style as usize], Act::Place(style)));
    let ready = button(Phrase::Ready, Act::Confirm).main().idle_if(!is_complete);
    let mut rows = sketching::buttons(sketch, styles.into(), ready);
    let name = cast.board(page, side);
    let mut boards = vec![board(name.clone(), Vec::new(), move |page, grid| {
        sketch.planes().iter().for_each(|plane| grid.plane(&mut page.scene, plane.pose(), TEAL));
        sketching::draw(table, sketch, None, &name, page, grid);
    })];
    if has_two_boards(page) {
        boards.push(hangar(sketch.left()));
    } else {
        rows[1].insert(0, small_hangar(sketch.left()));
    }
    let way_out = button(General::Menu, Next::Back);
    let status = status::timed((page.say(Phrase::PlacePlanes), TEAL), driver, page);
    let message = sketching::message(table, sketch, None, hint, page);
    let warning = not_saved(page, save_fault);
    let mut arena = Arena {
        way_out,
        corner: gear(),
        status,
        subtitle: progress,
        boards,
        message,
        warning,
        rows,
    };
    amend(&mut arena, page);
    arena.show(page);
    page.tell(Told::PlacingKeys);
    page.key('n', Act::Place(Style::ALL[0]));
    sketching::keys(table, sketch, page);
}

fn hangar_button<'a>(face: impl Into<Node<'a>>) -> Button<'a> {
    button(Phrase::Hangar, Act::Edit(Edit::Take)).kind(Kind::Idle).draggable().face(face)
}

fn tint(is_there: bool) -> Color {
    if is_there { TEAL } else { EDGE.faded(0.3) }
}

/// The planes yet to be placed, in the second board's place.
fn hangar<'a>(left: usize) -> Node<'a> {
    let planes = canvas(move |page, area| {
        for (index, (x, y)) in [(0.0, -0.22), (-0.24, 0.22), (0.24, 0.22)].into_iter().enumerate() {
            let spot = Rect::square(area.centre() + Point::new(x, y) * area.w, 0.4 * area.w);
            flying(&mut page.scene, spot, 0.0, tint(index < left));
        }
    });
    let hangar = hangar_button(planes).node();
    let caption = label(Phrase::Hangar).left().node();
    captioned(caption, move |page, square| hangar.place(page, square.inset(0.0, 2.0)))
}

/// The same as a small button, with their number.
fn small_hangar<'a>(left: usize) -> Button<'a> {
    let face = row![icon(art::PLANE, 32.0, tint(left > 0)), label(left).wide(16.0)];
    hangar_button(face.gap(2.0).pad(TIGHT, 0.0)).offered_if(left > 0)
}
