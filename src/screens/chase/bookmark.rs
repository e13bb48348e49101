//! A dealt round as one line of text, which brings it back after a reload.

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::prelude::*;
use crate::link::{self, Game, Link};

/// What a link leaves out.
#[derive(Serialize, Deserialize)]
struct Standing {
    mode: Mode,
    effort: Effort,
    is_attempt: bool,
    head_start: bool,
    rating: Option<Stars>,
}

/// The standing as JSON, and then the round: as its link, or as a lesson's number and its moves.
pub fn write(Deal { attempt, mode }: &Deal, dealer: &Dealer) -> String {
    let Merit { has_moved: is_attempt, head_start, stars: rating } = attempt.merit();
    let effort = dealer.ledger.effort(attempt.id());
    let standing = Standing { mode: *mode, effort, is_attempt, head_start, rating };
    let round = match attempt.id() {
        RoundId::Lesson(lesson) => format!("{}:{}", lesson as u8, link::keys(attempt.play())),
        _ => link::parameters(attempt.play()).unwrap_or_default().join("&"),
    };
    format!("{} {round}", serde_json::to_string(&standing).unwrap_or_default())
}

/// It tells the ledger what the round had taken.
pub fn read(line: &str, dealer: &mut Dealer) -> Option<Deal> {
    let (standing, round) = line.split_once(' ')?;
    let Standing { mode, effort, is_attempt, head_start, rating } =
        serde_json::from_str(standing).ok()?;
    let play = if mode == Mode::Tutorial {
        let (number, keys) = round.split_once(':')?;
        let &lesson = Lesson::ALL.get(number.parse::<usize>().ok()?)?;
        moves::replay(Round::of_lesson(lesson), keys).ok()?
    } else {
        Link::read(round).ok()?.play().ok()??
    };
    dealer.ledger.recall(play.round().id(), effort);
    let merit = Merit { has_moved: is_attempt, head_start, stars: rating };
    Some(Deal { attempt: Attempt::resume(play, merit), mode })
}

/// A tab that an earlier release left open has only the standing of its address's round. In Planes,
/// that came after a line for the match.
pub fn up_to_date(bookmark: &str, address: &str) -> Option<String> {
    match bookmark.split_once('\n') {
        _ if bookmark.starts_with(char::is_alphabetic) => Some(bookmark.to_owned()),
        Some((_, standing)) => {
            Some(format!("{PANEL} {standing} {address}\n{}", Game::Planes.name()))
        }
        None => (!bookmark.is_empty()).then(|| format!("{AT_THE_TABLE} {bookmark} {address}")),
    }
}
