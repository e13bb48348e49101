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
    let first = at.rules().first_solution(at).map(|it| (it.stars, moves::count(&it.moves)));
    let own = attempt.stars().map(|stars| (stars, attempt.play.moves().len()));
    let figures = match first.or(own) {
        Some((stars, moves)) => {
            cx.fill(Phrase::SharedMoves, &[&describe::stars(stars.count()), &moves, &round.par()])
        }
        None => cx.fill(Phrase::SharedLoss, &[&round.par()]),
    };
    let mode = at.rules().shared_name(at).map(|name| format!(" · {name}")).unwrap_or_default();
    let heading = format!(
        "{}{mode} · {}",
        cx.say(General::Title),
        at.rules().kind(at).unwrap_or_else(|| at.level())
    );
    let lines = [
        Some(heading),
        at.rules().shared_marks(at),
        Some(figures),
        Some(chase.link_to(round.id(), &cx)),
    ];
    Some(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
}
