//! The list of the matches that a server has refereed for a player.

use super::parts;
use crate::day::Day;
use crate::planes::protocol::{MatchList, MatchSummary};
use crate::screens::planes::online::describe;
use crate::screens::planes::panel;
use crate::screens::planes::prelude::*;

/// Each leads to its review and to its opponent, by its number. `place` is that of the [`parts::pager`].
pub fn list<'a, M: Message>(
    cx: &Context,
    list: &MatchList,
    place: &str,
    review: fn(u32) -> M,
    opponent: fn(u32) -> M,
) -> Node<'a> {
    if list.matches.is_empty() {
        return text(Phrase::NoMatches).color(TEXT_DIM).node();
    }
    let item = |it: &MatchSummary| {
        let (verdict, color) =
            if it.won { (Phrase::WonMatch, GOLD) } else { (Phrase::LostMatch, TEXT) };
        let day = Day::at(it.ended as f64 + f64::from(cx.host.utc_offset));
        let details = format!("{day} · {}", describe::rating_change(cx, it.rating_change));
        let told = format!("{}. {} · {} · {details}", it.number, it.nickname, cx.say(verdict));
        let top =
            row![label(it.nickname.clone()).left().cut_short(), label(verdict).color(color).snug()];
        let face = col![top, note(details).left().shrunk()].pad(10.0, 3.0);
        let about = button("…", opponent(it.number)).spoken(cx.fill(Told::About, &[&it.nickname]));
        row![button(told, review(it.number)).face(face).told(), about.snug()].gap(TIGHT).node()
    };
    let rows = panel::list(list.matches.iter().map(item));
    parts::listed(cx, "matches", None, rows, parts::pager(cx, place, list.page, list.pages))
}
