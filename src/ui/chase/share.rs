//! The text that tells of a round, and gives none of its moves away.

use super::phrases;
use super::result::stars_as_text;
use super::table::{Mode, Table};
use crate::chase::Play;
use crate::ui::link;
use crate::ui::strings::Phrase;
use crate::ui::view::View;

/// None unless the table can be shared. The link comes last, so that the seed field takes
/// the whole text. `site` is the page's address, and is empty on the desktop.
pub fn share_text(view: &View, table: &Table, site: &str) -> Option<String> {
    let round = table.can_be_shared().then(|| table.play().round())?;
    let rated = table.rating().map(|rating| (rating.stars(), rating.effort));
    let (stars, effort) = rated.unwrap_or((0, table.standing.effort));
    let difficulty = round.puzzle().difficulty();
    let mode = match table.mode() {
        Mode::Daily(day) => format!(" · {} {day}", view.say(Phrase::Daily)),
        Mode::Streak(_) => format!(" · {} {}", view.say(Phrase::Streak), table.streak()?),
        Mode::Free | Mode::Lesson(_) => String::new(),
    };
    let (stars, moves) = (stars_as_text(stars), table.play().moves().len());
    let figures =
        view.say_with(Phrase::SharedResult, &[&stars, &moves, &round.par(), &effort.attempts]);
    let [title, level] = [Phrase::Title, phrases(difficulty)[0]].map(|phrase| view.say(phrase));
    let query = link::query(Some(&Play::new(round.clone())), difficulty, None);
    Some(format!("{title}{mode} · {level}\n{figures}\n{site}?{query}"))
}
