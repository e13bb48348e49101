//! The card that tells how a round ended.

use super::acts::Act;
use super::facts::Facts;
use crate::screens::chase::describe;
use crate::screens::chase::modes::{WayOn, Wish};
use crate::screens::chase::prelude::*;

/// Seconds in which the stars come in, one by one.
const STARS: f64 = 0.33;

/// None while the round goes on. Once it `is_shown`, it tells a screen reader six sentences.
pub fn card_of<'a>(
    facts: &Facts<'a>,
    stars_due: f64,
    is_shown: bool,
    page: &mut Page,
) -> Option<Node<'a>> {
    let (outcome, stars) = (facts.play.outcome()?, facts.attempt.merit().stars.map(Stars::count));
    let ((mut name, color), summary) = (describe::outcome(page, outcome), summary(facts, page));
    let mut shown = facts.play.position();
    if facts.attempt.is_replay() {
        (name, shown) = (page.say(Phrase::SomeoneEscaped), facts.play.position_after(0));
    }
    let news = facts.rules.news(&facts.chase.dealer, page).map(|news| (news, TEAL));
    let remark = facts.answer(page).or(news).or_else(|| remark(facts, page));
    let [ways_on, lesser] = buttons(facts, page);
    if is_shown {
        page.tell(name.clone());
        page.tell(summary.clone());
        page.tell(stars.map(|stars| page.fill(Told::Stars, &[&stars])));
        page.tell(remark.clone().map(|(words, _)| words));
        page.tell(describe::position(page, facts.play.round().puzzle(), shown));
        page.tell(page.fill(Told::ResultKeys, &[&ways_on.first().map(|main| main.name(page))]));
    }

    let is_roomy = page.has_height(750.0) || page.canvas.w > 700.0 && !page.is_low();
    let arrival = page.animate(stars_due, STARS);
    let stars = stars.map(|it| canvas(move |page, area| draw_stars(page, area, it, arrival)));
    let heading = match is_roomy {
        true => {
            col![title(name).color(color).size(Size::Headline), ..stars.map(|it| it.high(38.0))]
        }
        false => row![title(name).color(color).snug(), ..stars.map(|it| it.wide(80.0).high(24.0))],
    };
    let words = col![heading, label(summary).color(TEXT_DIM), Text::of(remark).about(1.0).quiet()];
    let buttons = match page.canvas.h < 546.0 && !page.is_low() {
        true => flow(1, ways_on.into_iter().chain(lesser)),
        false => col![flow(1, ways_on), flow(1, lesser)].gap(NEAR),
    };
    let glory = canvas(move |page, area| {
        if outcome == Outcome::Escaped {
            let halo = Rect { h: area.h * 0.6, ..area };
            page.scene.outline(area, CARD_RADIUS, 2.0, GOLD);
            page.scene.turned_sprite(art::GLOW, halo, 0.0, GOLD.faded(0.12));
        }
    });
    let (padding, gap) = if is_roomy { (18.0, APART) } else { (GAP, TIGHT) };
    Some(card(col![words, buttons].gap(gap).pad(padding, padding).over(glory)))
}

fn summary(&Facts { rules, chase, attempt, play, .. }: &Facts, cx: &Context) -> String {
    let (moves, par) = (play.moves().len(), play.round().par());
    rules.summary(&chase.dealer, cx).unwrap_or_else(|| match attempt.was_counted() {
        _ if attempt.is_lost() => cx.fill(Phrase::SureEscape, &[&par]),
        _ if !attempt.merit().has_moved => cx.fill(Phrase::EscapedInReplay, &[&moves]),
        Some(false) => cx.fill(Phrase::EscapedAgain, &[&moves]),
        _ => cx.fill(Phrase::EscapedIn, &[&moves, &par]),
    })
}

/// Why an escape has its stars. Luck is told even where help cost more.
fn remark(&Facts { rules, chase, attempt, play, .. }: &Facts, cx: &Context) -> Option<Notice> {
    let (stars, effort) = (attempt.merit().stars, chase.dealer.ledger.effort(attempt.id()));
    let (phrase, color) = match stars {
        None if attempt.is_replay() && effort == Effort::default() => (Phrase::CanYouToo, TEXT),
        None => rules.parting_words()?,
        Some(Stars { lucky: true, .. }) => (Phrase::Lucky, CORAL),
        Some(Stars { effort, by_moves: true, .. }) if effort.helped => (Phrase::ShownTheMove, TEXT),
        Some(Stars { effort, .. }) if effort.helped => (Phrase::Helped, TEXT),
        Some(Stars { effort, over_par: true, .. }) if effort.nudged => {
            (Phrase::NudgedAndOverPar, TEXT)
        }
        Some(Stars { effort, .. }) if effort.nudged => (Phrase::Nudged, TEXT),
        Some(Stars { effort, by_moves: false, .. }) if effort.attempts > 1 => {
            (Phrase::LaterAttempt, TEXT)
        }
        Some(Stars { head_start: true, .. }) => (Phrase::HeadStart, TEXT),
        Some(Stars { over_par: true, .. }) => (Phrase::OverPar, TEXT),
        Some(Stars { by_moves: true, .. }) => (Phrase::Unaided, TEXT),
        _ if play.moves().len() < play.round().par().into() => (Phrase::UnderPar, TEXT),
        _ => (Phrase::Flawless, TEXT),
    };
    Some((cx.fill(phrase, &[&stars.map(|it| it.effort.attempts)]), color))
}

/// The ways on, the main one first, and then the lesser buttons.
fn buttons<'a>(facts: &Facts<'a>, cx: &Context) -> [Vec<Button<'a>>; 2] {
    let way_on = |(index, way)| {
        let button = match way {
            WayOn::Retry(label) => button(label, Act::Retry),
            WayOn::NewRound(label) => button(label, Act::NewRound),
            WayOn::Open(label, next) => button(label, next),
            WayOn::Edit => button(Making::Edit, Act::Edit),
        };
        if index == 0 { button.main().key(Key::Space) } else { button }
    };
    let ways_on = facts.rules.ways_on(&facts.chase.dealer, cx.today());
    let can_undo = facts.attempt.is_lost() && facts.has_help();
    let turning_point = Coach::new(facts.play.round().puzzle()).turning_point(facts.play);
    let can_play_on = facts.rules.refusal(Wish::Retry).is_none() && !facts.attempt.is_replay();
    let play_on = |turn: usize| {
        let spoken = cx.fill(Told::PlayOnFrom, &[&(turn + 1)]);
        facts.priced(button(Phrase::PlayOn, Act::PlayOn).spoken(spoken), Help::Nudge)
    };
    // In a small window the list of maps leads from this round to the editor.
    let has_room = cx.has_height(600.0) && !cx.is_low();
    let can_edit = has_room && facts.rules.has_stars();
    let lesser = [
        can_undo
            .then(|| facts.go_back_or(facts.priced(button(Phrase::Undo, Act::Undo), Help::Undo))),
        turning_point.filter(|_| can_play_on).map(play_on),
        Some(facts.priced(button(General::Review, Next::open(REVIEW)).key('v'), Help::Answer)),
        facts.rules.can_be_shared().then(|| button(Phrase::Share, Act::Share).key('c')),
        can_edit.then(|| facts.priced(button(Making::Edit, Act::Edit), Help::Answer)),
        Some(facts.way_out()),
    ];
    let mut lesser = Vec::from_iter(lesser.into_iter().flatten());
    // The lowest window has room for three. The first has a key too.
    lesser.drain(..usize::from(cx.is_squat() && lesser.len() > 3));
    [ways_on.into_iter().enumerate().map(way_on).collect(), lesser]
}

/// A star that was not earned is smaller as well as darker.
fn draw_stars(page: &mut Page, area: Rect, earned: u8, arrival: f32) {
    for star in 0..3_u8 {
        let at = area.centre() + Point::new((f32::from(star) - 1.0) * area.h * 1.06, 0.0);
        let growth = if star < earned { eased(3.0 * arrival - f32::from(star)) } else { 0.0 };
        let (size, tint) = if growth > 0.0 { (0.6 + 0.4 * growth, GOLD) } else { (0.6, EDGE) };
        page.scene.sprite(art::STAR, at, area.h * size, tint);
    }
}
