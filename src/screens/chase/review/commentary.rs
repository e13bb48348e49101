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
    let question = review.line.question();
    let heading = |to| describe::heading(cx, map, question.own_cell(at), to);
    if let Some(refutation) = review.refutation().filter(|_| review.is_at_wrong_bridge()) {
        let answer = of_refutation(cx, &review.line, &refutation);
        return Some((
            cx.fill(Asking::BridgeFails, &[&heading(refutation.line[1].thief), &answer]),
            CORAL,
        ));
    }
    let (played, Some(best)) = (heading(step), review.best()) else {
        return Some((
            cx.fill(by_side(question, Advice::MoveHopes, Asking::MoveHopes), &[&heading(step)]),
            TEXT_DIM,
        ));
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
            let answer = of_refutation(cx, &review.line, &refutation);
            (
                cx.fill(
                    by_side(question, Advice::MoveSlips, Asking::MoveSlips),
                    &[&played, &answer, &heading(best.step)],
                ),
                CORAL,
            )
        }
        (Verdict::Wasted(moves), ..) => (
            cx.fill(
                by_side(question, Advice::MoveWastes, Asking::MoveWastes),
                &[&played, &best.moves, &(best.moves + moves), &heading(best.step)],
            ),
            TEXT,
        ),
        (.., Some(insight)) => (of_insight(cx, map, &review.positions, insight), GOLD),
        _ => (of_best_move(review, played, best, cx), GOLD),
    })
}

/// The first move after the right bridge tells what that bridge does.
fn of_best_move(review: &Review, played: String, best: Hint, cx: &Context) -> String {
    let play = &review.line;
    if let Some(finesse) = review.finesses[review.turn] {
        let from = review.positions[review.turn].guard;
        let chase = describe::heading(cx, play.puzzle().map(), from, finesse.chase);
        let cost = match finesse.cost {
            Cost::Breakout => cx.fill(Asking::ChaseBreakout, &[&chase]),
            Cost::Evasion => cx.fill(Asking::ChaseEvasion, &[&chase]),
            Cost::Delay(moves) if Some(best.moves + moves) > play.moves_left_after(review.turn) => {
                cx.fill(Asking::ChaseDawn, &[&chase])
            }
            Cost::Delay(moves) => cx.fill(Asking::ChaseDelay, &[&chase, &moves]),
        };
        let phrase =
            [Asking::HerdMade, Asking::WaitMade, Asking::RetreatMade][finesse.tactic as usize];
        return cx.fill(phrase, &[&played, &cost]);
    }
    let words = cx.fill(
        by_side(play.question(), Advice::MoveIsBest, Asking::MoveIsBest),
        &[&played, &best.moves],
    );
    let bridge = play.bridge().filter(|_| review.turn == 0);
    match bridge.and_then(|it| Purpose::of(play.round().puzzle(), it)) {
        Some(Purpose::ForThief(ring)) => cx.fill(Asking::BuiltForThief, &[&ring, &words]),
        Some(Purpose::ForGuard(ring)) => cx.fill(Asking::BuiltForGuard, &[&ring, &words]),
        Some(Purpose::Opens(ring)) => cx.fill(Asking::CutOpens, &[&ring, &words]),
        None => words,
    }
}

fn of_refutation(cx: &Context, play: &Play, Refutation { line, threat }: &Refutation) -> String {
    let [from, to] = [line[0], line[1]].map(|at| play.question().other_cell(at));
    let reply = describe::heading(cx, play.puzzle().map(), from, to);
    match threat {
        Threat::Capture(0) if line[1].guard == line[1].thief => cx.say(Advice::CanCatchAtOnce),
        Threat::Capture(0) => cx.fill(Advice::CanTrapAtOnce, &[&reply]),
        Threat::Capture(moves) => cx.fill(Advice::CanCatch, &[&reply, &(moves + 1)]),
        Threat::StandOff => cx.fill(Advice::CanHoldOff, &[&reply]),
        Threat::Breakout(moves) => cx.fill(Asking::BreaksOut, &[&reply, &(moves + 1)]),
        Threat::Evasion => cx.fill(Asking::Evades, &[&reply]),
        Threat::Dawn(moves) => cx.fill(Asking::OutlastsDawn, &[&reply, moves]),
    }
}

/// What the ghosts play out, for a screen reader.
pub fn line_in_words(cx: &Context, play: &Play, line: &[Position]) -> String {
    let turn = |pair: &[Position]| {
        let [own, other] = [Question::own_cell, Question::other_cell].map(|cell| {
            let [from, to] = [pair[0], pair[1]].map(|at| cell(play.question(), at));
            describe::heading(cx, play.puzzle().map(), from, to)
        });
        cx.fill(Told::Turn, &[&own, &other])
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
