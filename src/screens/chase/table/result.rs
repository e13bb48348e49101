//! The card that tells how a round ended.

use super::acts::Act;
use super::facts::Facts;
use super::share;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;

/// The stars come in one by one, in so many seconds.
const STARS: f64 = 0.33;

/// Returns `None` while the round goes on. Once it `is_shown`, it tells a screen reader six sentences.
pub fn card_of<'a>(
    facts: &Facts<'a>,
    stars_due: f64,
    is_shown: bool,
    page: &mut Page,
) -> Option<Node<'a>> {
    let Facts { at, attempt, play, .. } = *facts;
    let (mut name, color) = describe::outcome(page, play)?;
    let mut shown = (play.puzzle(), play.position());
    if attempt.is_someone_elses() {
        name = page.say(by_side(play.question(), Phrase::SomeoneEscaped, Asking::SomeoneCaught));
        shown = (play.round().puzzle(), play.position_after(0));
    }
    let stars = attempt.stars().filter(|_| at.rules().earns_stars());
    let earned_by = earned_by(play.question(), page);
    // The answer to a press takes the summary's line for a moment, so that nothing moves.
    let summary = page.notice().unwrap_or_else(|| (summary(facts, stars), TEXT_DIM));
    let news = attempt.stars().and_then(|_| at.rules().news(at)).map(|news| (news, TEAL));
    let news = facts.score.clone().or(news);
    let [ways_on, lesser] = buttons(facts);
    if is_shown {
        page.tell(name.clone());
        page.tell(summary.0.clone());
        page.tell(stars.map(|stars| stars_in_words(stars, &earned_by, page)));
        page.tell(news.clone().map(|(words, _)| words));
        page.tell(describe::position(page, shown.0, shown.1));
        page.tell(page.fill(Told::ResultKeys, &[&ways_on[0].name(page)]));
    }

    let is_roomy = page.has_height(750.0) || page.canvas.w > 700.0 && !page.is_low();
    let arrival = page.animate(stars_due, STARS);
    let name = title(name).color(color).size(if is_roomy { Size::Headline } else { Size::Title });
    let side = if is_roomy { 40.0 } else { 22.0 };
    let heading = match stars {
        // The lowest window has no room for the stars' reasons.
        Some(stars) if page.is_squat() => {
            row![name.snug(), show_stars(stars, arrival, 22.0, None).wide(80.0)]
        }
        _ => col![name, ..stars.map(|stars| show_stars(stars, arrival, side, Some(earned_by)))],
    };
    let words = col![
        heading,
        space(if is_roomy && stars.is_some() { GAP } else { 0.0 }),
        Text::of(Some(summary)).about(1.0).quiet(),
        ..news.map(|(news, color)| label(news).color(color)),
    ];
    let buttons = match page.has_height(546.0) || page.is_low() {
        true => col![flow(1, ways_on), flow(1, lesser)].gap(NEAR),
        false => flow(1, ways_on.into_iter().chain(lesser)),
    };
    let glory = canvas(move |page, area| {
        if attempt.is_solved() {
            let halo = Rect { h: area.h * 0.6, ..area };
            page.scene.outline(area, CARD_RADIUS, 2.0, GOLD);
            page.scene.turned_sprite(art::GLOW, halo, 0.0, GOLD.faded(0.12));
        }
    });
    let padding = if is_roomy { 18.0 } else { GAP };
    let gap = if is_roomy { APART } else { TIGHT };
    Some(card(col![words, buttons].gap(gap).pad(padding, padding).over(glory)))
}

fn summary(&Facts { at, attempt, play, .. }: &Facts, stars: Option<Stars>) -> String {
    let moves = play.moves().len();
    let par = play.round().par();
    let best = at.rules().best(at);
    match stars {
        _ if attempt.is_lost() && Coach::has_wrong_bridge(play) => at.cx.say(Asking::WrongBridge),
        _ if attempt.is_lost() => {
            at.cx.fill(by_side(play.question(), Phrase::SureEscape, Asking::SureCatch), &[&par])
        }
        _ if attempt.is_someone_elses() => at.cx.fill(Phrase::CanYouToo, &[&moves]),
        Some(stars) if stars.count() < best => {
            at.cx.fill(Phrase::EscapedBelowBest, &[&moves, &par, &describe::stars(best)])
        }
        _ => at.cx.fill(Phrase::EscapedIn, &[&moves, &par]),
    }
}

/// Returns the design's buttons with the main one first, and then the lesser ones.
fn buttons<'a>(facts: &Facts<'a>) -> [Vec<Button<'a>>; 2] {
    let main = |button: Button<'a>| button.main().key(Key::Space);
    let retry = button(Phrase::Retry, Act::Retry);
    let review = button(General::Review, Next::open(REVIEW)).key('v');
    let share = share::is_possible(facts.at).then(|| button(Phrase::Share, Act::Share).key('c'));
    let round = Some(facts.attempt.id()).filter(|it| !matches!(it, RoundId::Lesson(_)));
    let add = round.map(|round| {
        let add = button(Phrase::PlusPack, Next::Open(add_to_pack(round).into()));
        add.spoken(facts.at.cx.say(Phrase::AddToPack)).snug()
    });
    let [ways_on, mut lesser] = if facts.attempt.is_someone_elses() {
        [vec![main(button(Phrase::PlayItYourself, Act::Retry))], vec![review]]
    } else if facts.attempt.is_solved() {
        [vec![main(facts.onward())], vec![review, share.unwrap_or(retry)]]
    } else {
        let lesser = facts.undo().into_iter().chain([review]).chain(share);
        [vec![main(retry), facts.onward()], lesser.collect()]
    };
    lesser.extend(add);
    [ways_on, lesser]
}

/// Each star stands beside what earns it, which is all that the rule says.
fn earned_by(question: Question, cx: &Context) -> [String; 3] {
    let solving = cx.say(by_side(question, Phrase::StarSolved, Asking::Catch));
    [solving, cx.say(Phrase::StarPar), cx.say(Phrase::StarNoHint)]
}

fn stars_in_words(stars: Stars, earned_by: &[String; 3], cx: &Context) -> String {
    let earned = earned_by.iter().zip(stars.each()).filter(|&(_, is_earned)| is_earned);
    cx.fill(Told::Stars, &[&stars.count(), &cx.list(earned.map(|(reason, _)| reason.clone()))])
}

/// A star that was not earned is smaller as well as darker.
fn show_stars<'a>(stars: Stars, arrival: f32, side: f32, reasons: Option<[String; 3]>) -> Node<'a> {
    let star = |(place, is_earned): (usize, bool)| {
        let growth = if is_earned { eased(3.0 * arrival - place as f32) } else { 0.0 };
        let picture = canvas(move |page, area| {
            let tint = if growth > 0.0 { GOLD } else { EDGE };
            page.scene.sprite(art::STAR, area.centre(), side * (0.6 + 0.4 * growth), tint);
        });
        let color = if is_earned { GOLD } else { TEXT_DIM };
        let reason = reasons.as_ref().map(|it| note(it[place].clone()).color(color).shrunk());
        col![picture.high(side), ..reason].node()
    };
    let all = stars.each().into_iter().enumerate().map(star);
    row(all.collect()).wide(0.0..300.0)
}
