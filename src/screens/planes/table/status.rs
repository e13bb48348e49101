//! What the battle's screen says: its title, clock and message.

use super::facts::Facts;
use super::update::asked_shot;
use crate::screens::planes::describe;
use crate::screens::planes::prelude::*;

/// The title and the line under it. A screen reader is told both without their clocks.
pub fn header(facts: &Facts, page: &mut Page) -> (Notice, String) {
    let &Facts { driver, ref view, ref cast, opponent, stage, .. } = facts;
    let title = match (stage, view.phase, view.shots.last()) {
        (Stage::Over, Phase::Over(Outcome { winner, .. }), _) => match winner {
            _ if cast.is_neutral() => (page.fill(Phrase::Wins, &[&cast.side(page, winner)]), GOLD),
            Side::One => (page.say(Phrase::Won), GOLD),
            Side::Two => (page.say(Phrase::Lost), CORAL),
        },
        (Stage::Watching(aim), ..) if cast.is_watched() => {
            (page.fill(aim.map_or(Net::Watching, |_| Net::AimsAt), &[&aim]), TEAL)
        }
        (Stage::Sighting(cell) | Stage::Watching(Some(cell)), ..) => {
            (page.fill(Phrase::TheirTurn, &[&cell]), CORAL)
        }
        (Stage::Watching(None), ..) => (page.say(Net::TheirMove), CORAL),
        (Stage::Waiting, ..) => (page.say(Net::Waiting), TEAL),
        (Stage::Sending(cell), ..) => (page.fill(Net::OnItsWay, &[&cell]), GOLD),
        (Stage::Landing | Stage::HandOver, _, Some((_, shot))) => {
            let (answer, color) = describe::answer(shot.answer);
            (format!("{} {}", shot.cell, page.say(answer)), color)
        }
        _ if opponent == Opponent::SecondPlayer => (cast.side(page, view.side), TEAL),
        _ => (page.say(General::YourTurn), TEAL),
    };
    // Under the name of one of two players stand that player's shots.
    let shooter = match (stage, view.phase) {
        (Stage::Over, Phase::Over(outcome)) if cast.is_neutral() => outcome.winner,
        _ => view.side,
    };
    let shots = view.shots.iter().filter(|&&(side, _)| side == shooter).count();
    let heading = facts.heading(page);
    // A phone has no room for both the shots and a score.
    let progress = match facts.room.and_then(|room| room.running_score()) {
        Some([own, other]) => page.fill(Net::Score, &[&heading, &own, &other]),
        None => page.fill(Phrase::Progress, &[&heading, &shots]),
    };
    page.tell(title.0.clone());
    page.tell(progress.clone());
    (timed(title, driver, page), format!("{progress} · {}", clock(facts, page)))
}

/// A title with the seconds that are left, where someone's time is running.
pub fn timed((title, color): Notice, driver: &dyn Driver, page: &mut Page) -> Notice {
    let is_thinking = matches!(
        driver.stage(),
        Stage::Aiming | Stage::Watching(_) | Stage::Placing | Stage::Waiting
    );
    let Some(left) = driver.time_left().filter(|_| is_thinking) else { return (title, color) };
    page.wake_at(page.now + left - (left.ceil() - 1.0));
    let seconds = page.fill(Phrase::Seconds, &[&(left.ceil() as u32)]);
    (format!("{title} · {seconds}"), if left <= 5.0 { CORAL } else { color })
}

fn clock(&Facts { driver, kept, .. }: &Facts, page: &mut Page) -> String {
    let is_ticking = kept.is_some_and(|kept| kept.driver.terms().options.ticking);
    let (face, step) = match driver.clock() as u32 {
        seconds if is_ticking || driver.stage() == Stage::Over => (describe::time(seconds), 1.0),
        ..60 => (page.fill(Phrase::Minute, &[&"<1"]), 60.0),
        seconds => (page.fill(Phrase::Minute, &[&(seconds / 60)]), 60.0),
    };
    if driver.is_running() {
        page.wake_at(page.now + step - driver.clock() % step);
    }
    face
}

pub fn message(facts: &Facts, cx: &Context) -> Notice {
    let &Facts { table, kept, driver, ref view, ref cast, opponent, stage, .. } = facts;
    let (asked, is_aiming) = (asked_shot(driver), stage == Stage::Aiming);
    let left = PLANES.saturating_sub(view.attack.destroyed().count());
    let words = match (view.phase, table.refusal, asked) {
        (Phase::Over(outcome), ..) if stage == Stage::Over => result(facts, outcome.winner, cx),
        _ if kept.is_some_and(|it| it.went_on) => return (cx.say(Phrase::WentOn), CORAL),
        // Only the tutorial's refusals name a cell.
        (_, Some(reason), _) => return (cx.fill(reason, &[&asked.map(|it| it.0)]), CORAL),
        _ if facts.is_paused() => cx.say(Phrase::Paused),
        (.., Some((cell, words))) if is_aiming => cx.fill(words, &[&cell]),
        _ if is_aiming && opponent == Opponent::Tutor => cx.fill(Phrase::LessonRest, &[&left]),
        _ if is_aiming && view.shots.is_empty() => cx.say(Phrase::HowToFire),
        _ => {
            let latest = view.shots[view.shots.len().saturating_sub(2)..].iter();
            Vec::from_iter(latest.map(|&shot| cast.shot(cx, shot))).join(" · ")
        }
    };
    (words, TEXT)
}

fn result(facts: &Facts, winner: Side, cx: &Context) -> String {
    let &Facts { kept, ref view, ref cast, opponent, save_fault, .. } = facts;
    let Reward { experience, awards } = &kept.map(|it| it.reward.clone()).unwrap_or_default();
    let shots = view.shots.iter().filter(|&&(side, _)| side == winner).count();
    let ending = cast.resignation(cx, view.phase).unwrap_or_else(|| match opponent {
        _ if facts.has_failed_lesson() => cx.say(Phrase::LessonLost),
        Opponent::Tutor => cx.say(Phrase::LessonLearnt),
        _ => cx.fill(Phrase::AllDown, &[&cast.side(cx, winner), &shots]),
    });
    let gained = if save_fault.is_some() { Phrase::GainedUnsaved } else { Phrase::Gained };
    let gained = (*experience > 0).then(|| cx.fill(gained, &[experience]));
    let names = Vec::from_iter(awards.iter().map(|&award| cx.say(describe::award(award)[0])));
    let earned = if names.len() == 1 { Phrase::Earned } else { Phrase::EarnedSeveral };
    let earned = (!names.is_empty()).then(|| cx.fill(earned, &[&names.join(&cx.say(Phrase::And))]));
    Vec::from_iter([Some(ending), gained, earned].into_iter().flatten()).join(" · ")
}
