//! What the battle's screen says: its title, clock and message.

use super::facts::Facts;
use super::update::asked_shot;
use crate::screens::planes::describe;
use crate::screens::planes::prelude::*;

/// The title and the line under it. A screen reader is told both without their clocks.
pub fn header(
    &Facts { driver, ref view, opponent, stage, .. }: &Facts,
    page: &mut Page,
) -> (Notice, String) {
    let (mut title, mut color) = match (stage, view.phase, view.shots.last()) {
        (Stage::Over, Phase::Over(Outcome { winner, .. }), _) => match (opponent, winner) {
            (Opponent::SecondPlayer, _) => {
                (page.fill(Phrase::Wins, &[&describe::side(page, opponent, winner)]), GOLD)
            }
            (_, Side::One) => (page.say(Phrase::Won), GOLD),
            (_, Side::Two) => (page.say(Phrase::Lost), CORAL),
        },
        (Stage::Sighting(cell), ..) => (page.fill(Phrase::TheirTurn, &[&cell]), CORAL),
        (Stage::Landing | Stage::HandOver, _, Some((_, shot))) => {
            let (answer, color) = describe::answer(shot.answer);
            (format!("{} {}", shot.cell, page.say(answer)), color)
        }
        _ if opponent == Opponent::SecondPlayer => {
            (describe::side(page, opponent, view.side), TEAL)
        }
        _ => (page.say(General::YourTurn), TEAL),
    };
    // Under the name of one of two players stand that player's shots.
    let shooter = match (stage, view.phase, opponent) {
        (Stage::Over, Phase::Over(outcome), Opponent::SecondPlayer) => outcome.winner,
        _ => view.side,
    };
    let shots = view.shots.iter().filter(|&&(side, _)| side == shooter).count();
    let progress = page.fill(Phrase::Progress, &[&describe::opponent(opponent)[0], &shots]);
    page.tell(title.clone());
    page.tell(progress.clone());
    if let Some(left) = driver.time_left().filter(|_| stage == Stage::Aiming) {
        title = format!("{title} · {}", page.fill(Phrase::Seconds, &[&(left.ceil() as u32)]));
        color = if left <= 5.0 { CORAL } else { color };
        page.wake_at(page.now + left - (left.ceil() - 1.0));
    }
    ((title, color), format!("{progress} · {}", clock(driver, page)))
}

fn clock(driver: &MatchDriver, page: &mut Page) -> String {
    let (face, step) = match driver.clock() as u32 {
        seconds if driver.terms().options.ticking || driver.stage() == Stage::Over => {
            (describe::time(seconds), 1.0)
        }
        ..60 => (page.fill(Phrase::Minute, &[&"<1"]), 60.0),
        seconds => (page.fill(Phrase::Minute, &[&(seconds / 60)]), 60.0),
    };
    if driver.is_running() {
        page.wake_at(page.now + step - driver.clock() % step);
    }
    face
}

pub fn message(facts: &Facts, cx: &Context) -> Notice {
    let &Facts { table, current, driver, ref view, opponent, stage, .. } = facts;
    let (asked, is_aiming) = (asked_shot(driver), stage == Stage::Aiming);
    let left = PLANES - view.attack.destroyed().count();
    let words = match (view.phase, table.refusal, asked) {
        (Phase::Over(outcome), ..) if stage == Stage::Over => result(facts, outcome.winner, cx),
        _ if current.went_on => return (cx.say(Phrase::WentOn), CORAL),
        // Only the tutorial's refusals name a cell.
        (_, Some(reason), _) => return (cx.fill(reason, &[&asked.map(|it| it.0)]), CORAL),
        _ if driver.is_paused => cx.say(Phrase::Paused),
        (.., Some((cell, words))) if is_aiming => cx.fill(words, &[&cell]),
        _ if is_aiming && opponent == Opponent::Tutor => cx.fill(Phrase::LessonRest, &[&left]),
        _ if is_aiming && view.shots.is_empty() => cx.say(Phrase::HowToFire),
        _ => {
            let latest = view.shots[view.shots.len().saturating_sub(2)..].iter();
            Vec::from_iter(latest.map(|&shot| describe::shot(cx, opponent, shot))).join(" · ")
        }
    };
    (words, TEXT)
}

fn result(facts: &Facts, winner: Side, cx: &Context) -> String {
    let &Facts { current, ref view, opponent, save_fault, .. } = facts;
    let Reward { experience, awards } = &current.reward;
    let shots = view.shots.iter().filter(|&&(side, _)| side == winner).count();
    let ending =
        describe::resignation(cx, opponent, view.phase).unwrap_or_else(|| match opponent {
            _ if facts.has_failed_lesson() => cx.say(Phrase::LessonLost),
            Opponent::Tutor => cx.say(Phrase::LessonLearnt),
            _ => cx.fill(Phrase::AllDown, &[&describe::side(cx, opponent, winner), &shots]),
        });
    let gained = if save_fault.is_some() { Phrase::GainedUnsaved } else { Phrase::Gained };
    let gained = (*experience > 0).then(|| cx.fill(gained, &[experience]));
    let names = Vec::from_iter(awards.iter().map(|&award| cx.say(describe::award(award)[0])));
    let earned = if names.len() == 1 { Phrase::Earned } else { Phrase::EarnedSeveral };
    let earned = (!names.is_empty()).then(|| cx.fill(earned, &[&names.join(&cx.say(Phrase::And))]));
    Vec::from_iter([Some(ending), gained, earned].into_iter().flatten()).join(" · ")
}
