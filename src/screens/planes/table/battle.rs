//! The battle's screen, up to its result: what goes where, and its buttons.

use super::facts::{Amend, Facts};
use super::update::Act;
use super::{boards, sketching, status};
use crate::screens::planes::arena::{Arena, has_two_boards};
use crate::screens::planes::cast::Cast;
use crate::screens::planes::prelude::*;
use crate::screens::settings::gear;
use crate::screens::storage::not_saved;

pub fn show(facts: &Facts, page: &mut Page, amend: Amend) {
    let &Facts { table, driver, ref view, stage, .. } = facts;
    let (is_pencilling, sketch) = (table.is_pencilling(driver), driver.sketch());
    let (status, subtitle) = status::header(facts, page);
    let is_home = !is_pencilling && facts.is_under_fire() != table.looks_away;
    let mut boards = vec![boards::target(facts, page), boards::home(facts, page)];
    if !has_two_boards(page) {
        boards.remove(usize::from(!is_home));
    }
    let (message, rows) = if is_pencilling {
        let rows =
            sketching::buttons(sketch, Vec::new(), button(Phrase::Done, Act::Confirm).main());
        (sketching::message(table, sketch, Some(&view.attack), Phrase::HowToPencil, page), rows)
    } else {
        let mut rows = [other_buttons(facts, is_home, page), vec![main_button(facts, page)]];
        if stage == Stage::Over {
            // One tap too many, where Fire or Hand over has been all along, must not leave the result.
            let review = button(General::Review, Next::open(REVIEW)).key('v');
            let way_on = std::mem::replace(&mut rows[1], vec![review]);
            rows[0].extend(way_on);
        }
        (status::message(facts, page), rows)
    };
    let way_out = button(General::Menu, Next::Back);
    let warning = not_saved(page, facts.save_fault);
    let mut arena =
        Arena { way_out, corner: gear(), status, subtitle, boards, message, warning, rows };
    amend(&mut arena, page);
    arena.show(page);

    let [destroyed, lost] = [&view.attack, &view.defence].map(|chart| chart.destroyed().count());
    page.tell((!facts.cast.is_watched()).then(|| page.fill(Told::Standing, &[&destroyed, &lost])));
    boards::describe_both(facts, page);
    if is_pencilling {
        page.keys([Key::Escape, 'p'.into()], Act::SwitchPencil);
        sketching::keys(table, sketch, page);
    } else if !facts.cast.is_watched() {
        page.tell(if stage == Stage::Over { Told::ResultKeys } else { Told::BattleKeys });
    }
}

fn other_buttons<'a>(facts: &Facts, is_home: bool, cx: &Context) -> Vec<Button<'a>> {
    let hidden = if is_home { facts.view.side.other() } else { facts.view.side };
    let name = match facts.opponent {
        Opponent::SecondPlayer => cx.say(Phrase::OtherBoard),
        _ => Cast::offline(facts.opponent).board(cx, hidden),
    };
    let is_open = !facts.driver.is_over() && facts.opponent != Opponent::Tutor;
    let buttons = [
        (!has_two_boards(cx)).then(|| button(name, Act::SwitchBoard).key('s')),
        is_open.then(|| button(Phrase::Pencil, Act::SwitchPencil).key('p')),
        is_open.then(|| button(Phrase::Resign, Next::open(RESIGN)).key('q')),
    ];
    buttons.into_iter().flatten().collect()
}

/// It adds the keys that go with it.
fn main_button<'a>(facts: &Facts, page: &mut Page) -> Button<'a> {
    let &Facts { table, driver, opponent, stage, .. } = facts;
    match (stage, opponent) {
        (Stage::Over, _) if facts.has_failed_lesson() => {
            return button(Phrase::TryAgain, Act::Rematch).main().key('r');
        }
        // Two players press Enter twice a turn, so that is not for the rematch either.
        (Stage::Over, Opponent::SecondPlayer) => {
            return button(Phrase::Rematch, Act::Rematch).kind(Kind::Offered).key('r');
        }
        (Stage::Over, Opponent::Tutor) => return button(Phrase::Done, Next::Back).main().key('r'),
        (Stage::Over, _) => return button(Phrase::Rematch, Act::Rematch).main().key('r'),
        _ => page.keys([Key::Enter, Key::Space], Act::Confirm),
    }
    if opponent == Opponent::SecondPlayer && stage != Stage::Aiming && !driver.is_over() {
        return button(Phrase::HandOver, Act::Confirm).main();
    }
    sketching::cursor_keys(page, table.cursor);
    match table.cursor.filter(|_| stage == Stage::Aiming) {
        Some(cell) => button(page.fill(Phrase::FireAt, &[&cell]), Act::Confirm).main(),
        None => button(Phrase::Fire, Act::Confirm).kind(Kind::Idle),
    }
}
