//! The text that tells of a round, and gives none of its moves away.

use crate::screens::chase::describe;
use crate::screens::chase::modes::InPlay;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;

/// There is something to tell of a solution, and of the end of some wins in a row.
pub fn is_possible(at: InPlay) -> bool {
    let ends_wins = at.attempt.is_lost() && at.attempt.standing.wins_before > 0;
    at.rules().earns_stars() && (at.attempt.stars().is_some() || ends_wins)
}

/// Returns `None` unless the round can be shared. The link comes last, so that the seed field takes
/// the whole text.
pub fn text(chase: &Chase, at: InPlay) -> Option<String> {
    let InPlay { attempt, cx, .. } = Some(at).filter(|&at| is_possible(at))?;
    let round = attempt.play.round();
    let first = at.rules().first_solution(at).map(|it| (it.stars, it.moves.len()));
    let own = attempt.stars().map(|stars| (stars, attempt.play.moves().len()));
    let figures = match first.or(own) {
        Some((stars, moves)) => {
            cx.fill(Phrase::SharedMoves, &[&describe::stars(stars.count()), &moves, &round.par()])
        }
        None => cx.fill(Phrase::SharedLoss, &[&round.par()]),
    };
    let mode = at.rules().shared_name(at).map(|name| format!(" · {name}")).unwrap_or_default();
    let is_deep = matches!(round.id(), RoundId::Mapped(_)) && rating_of(round.id()).is_some();
    let level =
        if is_deep && round.question().is_escape() { cx.say(Phrase::Deep) } else { at.kind() };
    let title = cx.say(General::Title);
    Some(format!("{title}{mode} · {level}\n{figures}\n{}", chase.link_to(round.id(), &cx)))
}
