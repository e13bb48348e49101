//! Each step of a hint in words.

use super::spoken::Explained;
use super::words::Advice;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

pub fn idea(cx: &Context, plan: &Plan) -> String {
    let phrase = match plan.approach {
        Approach::Idea(Idea::Lure) => Advice::Lure,
        Approach::Idea(Idea::Tempo) if plan.needs_odd_gap => Advice::TempoForGap,
        Approach::Idea(Idea::Tempo) => Advice::Tempo,
        Approach::Idea(Idea::Lasso) if plan.needs_odd_gap => Advice::LassoForGap,
        Approach::Idea(Idea::Lasso) => Advice::Lasso,
        Approach::Idea(Idea::Fork) => Advice::Fork,
        Approach::LongWay => Advice::LongWay,
        Approach::Run if plan.is_any_way_safe => Advice::Run,
        Approach::Run => Advice::RunWithCare,
        Approach::Tactic(Tactic::Herd) => return cx.say(Asking::HerdHint),
        Approach::Tactic(Tactic::Wait) => return cx.say(Asking::WaitHint),
        Approach::Tactic(Tactic::Retreat) => return cx.say(Asking::RetreatHint),
        Approach::CloseIn => return cx.say(Asking::CloseInHint),
        Approach::Bridge(Purpose::ForThief(ring)) => {
            return cx.fill(Asking::ForThiefHint, &[&ring]);
        }
        Approach::Bridge(Purpose::ForGuard(ring)) => {
            return cx.fill(Asking::ForGuardHint, &[&ring]);
        }
        Approach::Bridge(Purpose::Opens(ring)) => return cx.fill(Asking::OpensHint, &[&ring]),
    };
    cx.fill(phrase, &[&plan.outline.ring.len()])
}

pub fn outline(cx: &Context, plan: &Plan, guide: &Guide) -> String {
    let has_ring = !guide.ring.is_empty();
    let either = |bare, after_arrows| if guide.arrows.is_empty() { bare } else { after_arrows };
    let with_place_for_later = |phrase: Advice| {
        let mark = guide.mark.map(|_| Advice::MarkIsForLater);
        let later = has_ring.then_some(Advice::RingIsForLater).or(mark);
        cx.fill(phrase, &[&later]).trim_end().to_owned()
    };
    let phrase = match guide.task {
        _ if matches!(plan.approach, Approach::Bridge(_)) => return cx.say(Asking::BridgeAtMark),
        Task::StepTo if guide.arrows.is_empty() => return cx.say(Asking::StepToMark),
        Task::StepTo => return cx.say(Asking::ArrowsThenMark),
        Task::TurnBack => either(Advice::TurnBack, Advice::ArrowsThenTurnBack),
        Task::GoRound => either(Advice::GoRound, Advice::ArrowsThenGoRound),
        Task::PassBy => either(Advice::PassBy, Advice::ArrowsThenPassBy),
        Task::Follow if has_ring => Advice::ArrowsGoRound,
        Task::Follow if guide.mark.is_some() => Advice::ArrowsTurnBack,
        Task::Follow | Task::Prepare => return with_place_for_later(Advice::Follow),
        Task::Watch(_) => {
            return with_place_for_later(either(Advice::Watch, Advice::ArrowsThenWatch));
        }
    };
    cx.fill(phrase, &[&guide.ring.len()])
}

pub fn route(cx: &Context, plan: &Plan, guide: &Guide) -> String {
    let phrase = match guide.ghost {
        _ if guide.bridge.is_some() => return cx.say(Asking::BridgeAtStar),
        Some(_) => Advice::RouteIfGhost,
        None if guide.sequel.is_empty() => Advice::Route,
        None => Advice::TwoRoutes,
    };
    match plan.approach {
        Approach::Tactic(_) | Approach::CloseIn if guide.sequel.is_empty() => {
            cx.fill(Asking::CatchRoute, &[&plan.moves])
        }
        Approach::Tactic(_) | Approach::CloseIn => cx.fill(Asking::CatchRoutes, &[&plan.moves]),
        _ => cx.fill(phrase, &[&plan.moves]),
    }
}

/// Tells a screen reader of every mark, and of each arrow with its key.
pub fn marks(cx: &Context, map: &Map, own: Cell, guide: &Guide) -> String {
    let steps = |from: Cell, way: &[Cell]| {
        let starts = std::iter::once(&from).chain(way);
        cx.list(starts.zip(way).map(|(&from, &to)| describe::way(cx, map, from, to)))
    };
    let places = |cells: CellSet| describe::places(cx, map, cells);
    let first = if guide.sequel.is_empty() { Explained::Arrows } else { Explained::GoldArrows };
    let end = guide.arrows.last().copied().unwrap_or(own);
    let parts = [
        (first, steps(own, &guide.arrows)),
        (Explained::Stops, places(guide.stops)),
        (Explained::Ghost, places(guide.ghost.into_iter().collect())),
        (Explained::WhiteArrows, steps(end, &guide.sequel)),
        (Explained::Mark, places(guide.mark.into_iter().collect())),
        (Explained::Ring, cx.list(guide.ring.iter().map(|&cell| places(cell.into())))),
    ];
    let told = parts.into_iter().filter(|(_, cells)| !cells.is_empty());
    let star = guide.bridge.map(|it| cx.fill(Told::Starred, &[&describe::bridge(cx, map, it)]));
    cx.list(told.map(|(phrase, cells)| cx.fill(phrase, &[&cells])).chain(star))
}
