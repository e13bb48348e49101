//! What the review says of a move.

use super::state::Review;
use crate::screens::chase::coach::words::Advice;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

pub fn of(review: &Review, cx: &Context) -> Option<Notice> {
    let Some((step, verdict)) = review.step() else {
        return describe::outcome(cx, &review.line);
    };
    let map = review.puzzle().map();
    let at = review.positions[review.turn];
    let heading = |to| describe::heading(cx, map, at.thief, to);
    let (played, Some(best)) = (heading(step), review.best()) else {
        return Some((cx.fill(Advice::MoveHopes, &[&heading(step)]), TEXT_DIM));
    };
    Some(match (verdict, review.refutation(), review.insight_at(review.turn)) {
        (_, Some(Refutation { line, .. }), _) if review.was_let_pass(review.turn) => {
            let missed = describe::heading(cx, map, at.guard, line[1].guard);
            let words = match line[1] == review.positions[review.turn + 1] {
                true => cx.fill(Advice::SlipPassedLater, &[&played, &heading(best.step)]),
                false => cx.fill(Advice::SlipPassed, &[&played, &missed, &heading(best.step)]),
            };
            (words, TEXT)
        }
        (_, Some(refutation), _) => {
            let answer = of_refutation(cx, map, &refutation);
            (cx.fill(Advice::MoveSlips, &[&played, &answer, &heading(best.step)]), CORAL)
        }
        (Verdict::Wasted(moves), ..) => (
            cx.fill(
                Advice::MoveWastes,
                &[&played, &best.moves, &(best.moves + moves), &heading(best.step)],
            ),
            TEXT,
        ),
        (.., Some(insight)) => (of_insight(cx, map, &review.positions, insight), GOLD),
        _ => (cx.fill(Advice::MoveIsBest, &[&played, &best.moves]), GOLD),
    })
}

fn of_refutation(cx: &Context, map: &Map, Refutation { line, moves_left }: &Refutation) -> String {
    let reply = describe::heading(cx, map, line[0].guard, line[1].guard);
    match moves_left {
        Some(0) if line[1].guard == line[1].thief => cx.say(Advice::CanCatchAtOnce),
        Some(0) => cx.fill(Advice::CanTrapAtOnce, &[&reply]),
        Some(moves) => cx.fill(Advice::CanCatch, &[&reply, &(moves + 1)]),
        None => cx.fill(Advice::CanHoldOff, &[&reply]),
    }
}

/// What the ghosts play out, for a screen reader.
pub fn line_in_words(cx: &Context, map: &Map, line: &[Position]) -> String {
    let turn = |pair: &[Position]| {
        let thief = describe::heading(cx, map, pair[0].thief, pair[1].thief);
        cx.fill(Told::Turn, &[&thief, &describe::heading(cx, map, pair[0].guard, pair[1].guard)])
    };
    cx.fill(Told::PlayedOut, &[&cx.list(line.windows(2).map(turn))])
}

fn of_insight(cx: &Context, map: &Map, line: &[Position], insight: &Insight) -> String {
    let before = line[insight.turn];
    let after = line[insight.turn + 1];
    let onward = |to| describe::heading(cx, map, after.thief, to);
    let effect = match insight.effect {
        Effect::DrawnOff(then, now) => cx.fill(Advice::DrawnOff, &[&then, &now]),
        Effect::Gap(then, now) if now < then => cx.fill(Advice::GapShrinks, &[&then, &now]),
        Effect::Gap(then, now) => cx.fill(Advice::GapGrows, &[&then, &now]),
        Effect::Shorter(then, now) => cx.fill(Advice::EscapeShorter, &[&then, &now]),
        Effect::Behind { guard, thief } => cx.fill(Advice::LeftBehind, &[&thief, &guard]),
        Effect::Opens(step) => cx.fill(Advice::WayOpens, &[&onward(step)]),
        Effect::Choices(replies) => cx.fill(Advice::NoOneRoute, &[&replies]),
        Effect::Either([(one, answer), (other, other_answer)]) => {
            let [one, other] = [one, other].map(|to| describe::heading(cx, map, before.guard, to));
            cx.fill(Advice::EitherWay, &[&one, &onward(answer), &other, &onward(other_answer)])
        }
    };
    match insight.idea {
        Idea::Lure => cx.fill(Advice::LureMade, &[&effect]),
        Idea::Tempo => cx.fill(Advice::TempoMade, &[&effect]),
        Idea::Lasso => cx.fill(Advice::LassoMade, &[&insight.place.len(), &effect]),
        Idea::Fork => cx.fill(Advice::ForkMade, &[&effect]),
    }
}
