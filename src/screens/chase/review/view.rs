//! The review on the screen: its strip of moves, its marks on the board and its buttons.

use super::commentary;
use super::state::{Go, Review};
use crate::screens::chase::arena::{Arena, RoundName, round_name};
use crate::screens::chase::board::{Ghost, Highlights, Route};
use crate::screens::chase::coach::words::Advice;
use crate::screens::chase::describe;
use crate::screens::chase::prelude::*;
use crate::screens::chase::state::Chase;
use crate::screens::chase::table::Act;

/// The room for each move on the strip.
const PIP: f32 = 20.0;
/// Seconds before the ghosts set out to show what comes of a mistake, and for each of their turns.
const GHOSTS_WAIT: f64 = 0.5;
const GHOST_TURN: f64 = 0.8;

pub fn show(review: &Review, chase: &Chase, page: &mut Page) {
    let own_name = || chase.rounds.in_play(page).map(round_name);
    let of_pupil = review.pupil.clone().map(|text| RoundName { text, may_be_cut: true });
    let Some(name) = of_pupil.or_else(own_name) else { return };
    let title = title(review, page);
    let notice = page.notice().or_else(|| commentary::of(review, page));
    page.tell(title.clone());
    page.tell(notice.as_ref().map(|(words, _)| words.replace(['×', '★', '—', '~'], "")));
    page.tell(describe::position(page, review.puzzle(), review.positions[review.turn]));
    page.tell(
        review
            .refutation()
            .filter(|_| !review.was_let_pass(review.turn))
            .map(|it| commentary::line_in_words(page, &review.line, &it.line)),
    );
    if review.line.question().changes_a_bridge() {
        page.tell(describe::change(page, &review.line));
        let place =
            right_bridge(review).map(|it| describe::bridge(page, review.puzzle().map(), it));
        page.tell(place.map(|it| page.fill(Told::Starred, &[&it])));
    }
    tell_marks(review, page);
    page.tell(review.pupil.is_none().then_some(Told::ReviewKeys));
    page.describe(describe::bridges(page, review.puzzle().map()));
    page.wake_at(review.due);

    let moment = review.playback.moment(page);
    let highlights = highlights(review, page);
    let arena = Arena {
        name,
        play: &review.line,
        escapes: chase.rounds.escapes(),
        has_menu: false,
        warning: None,
        status: (title, TEXT),
        subtitle: canvas(|page, area| draw_strip(review, &mut page.scene, area)).high(PIP),
        notice,
        is_wordy: true,
        buttons: buttons(review, page),
        result: None,
        reveal: 0.0,
    };
    arena.show(page, &|page, board| board.draw(&mut page.scene, &moment, &highlights));
}

fn title(review: &Review, cx: &Context) -> String {
    let name =
        if review.is_solution { cx.say(Phrase::SolutionName) } else { cx.say(General::Review) };
    match review.step() {
        Some(_) => cx.fill(Phrase::MoveOf, &[&name, &(review.turn + 1), &review.verdicts.len()]),
        None => cx.fill(General::EndOf, &[&name]),
    }
}

/// What the strip shows.
fn tell_marks(review: &Review, page: &mut Page) {
    let mut tell = |phrase: Told, is_marked: &dyn Fn(usize) -> bool| {
        let turns = (0..review.verdicts.len()).filter(|&turn| is_marked(turn));
        let moves = page.list(turns.map(|turn| (turn + 1).to_string()));
        page.tell((!moves.is_empty()).then(|| page.fill(phrase, &[&moves])));
    };
    tell(Told::Slips, &|turn| review.verdicts[turn] == Verdict::Slip);
    tell(Told::WastedMoves, &|turn| matches!(review.verdicts[turn], Verdict::Wasted(_)));
    tell(Told::MovesWithIdeas, &|turn| review.has_idea(turn));
}

fn highlights(review: &Review, page: &mut Page) -> Highlights {
    let Some((step, verdict)) = review.step().filter(|_| !review.playback.is_running(page)) else {
        return Highlights::default();
    };
    let best = if verdict == Verdict::Best { Some(step) } else { review.best().map(|it| it.step) };
    let question = review.line.question();
    let mut routes = Vec::new();
    // No ghosts play out a punishment that never came.
    let refutation = review.refutation().filter(|_| !review.was_let_pass(review.turn));
    if let Some(Refutation { line, .. }) = refutation {
        let turns = (line.len() - 1) as f32;
        let shown = turns * page.animate(review.since + GHOSTS_WAIT, GHOST_TURN * f64::from(turns));
        // The player has the first half of each turn, and the reply the second.
        let steps = |half: f32| shown.floor() + (2.0 * shown.fract() - half).clamp(0.0, 1.0);
        routes.push(Route::of_replies(question, &line).with(Ghost::AtEnd).up_to(steps(1.0)));
        if let Some(right) = right_bridge(review) {
            routes.push(
                Route::of_player(question, &line, TEXT_DIM).with(Ghost::AtEnd).up_to(steps(0.0)),
            );
            return Highlights { routes, starred: vec![right], ..Default::default() };
        }
        // The slip itself has its arrow.
        let after_slip = Route::of_player(question, &line[1..], TEXT_DIM);
        routes.push(after_slip.with(Ghost::AtEnd).up_to(steps(0.0) - 1.0));
    } else if let Some(insight) = review.insight_at(review.turn) {
        let line = &review.positions[insight.since..=insight.turn + 1];
        if insight.idea == Idea::Fork {
            let mut before = review.line.clone();
            before.go_back_to(review.turn);
            let answers = before.answers(step);
            return Highlights {
                best,
                answers: describe::in_percent(answers),
                ..Default::default()
            };
        }
        // The arrow closes the loop, and the ghost stands where the guard stood as it began.
        let so_far = &line[..line.len() - 1];
        routes.extend([
            Route::of_player(question, so_far, GOLD),
            Route::of_replies(question, so_far).with(Ghost::AtStart),
        ]);
    }
    Highlights { played: Some((step, verdict)), best, routes, ..Default::default() }
}

/// Returns the round's answer while a wrong bridge is under review.
fn right_bridge(review: &Review) -> Option<Bridge> {
    review.line.round().answer().filter(|_| review.is_at_wrong_bridge())
}

/// Each verdict has a shape, and an idea has a star. A long round shows the moves round the present one.
fn draw_strip(review: &Review, scene: &mut Scene, area: Rect) {
    let moves = review.verdicts.len();
    let count = moves.min((area.w / PIP) as usize);
    let first = review.turn.saturating_sub(count / 2).min(moves - count);
    let left = area.centre().x - PIP * (count as f32 - 1.0) / 2.0;
    for turn in first..first + count {
        let at = Point::new(left + PIP * (turn - first) as f32, area.centre().y);
        // A first move with no sure win to keep has followed a wrong bridge.
        match review.verdicts[turn] {
            _ if review.has_idea(turn) => scene.sprite(art::STAR, at, 16.0, GOLD),
            Verdict::Best => scene.dot(at, 4.0, TEAL),
            Verdict::Wasted(_) => scene.sprite(art::WAVE, at, 16.0, TEXT),
            _ if review.was_let_pass(turn) => scene.sprite(art::CROSS, at, 11.0, TEXT),
            Verdict::Slip => scene.sprite(art::CROSS, at, 14.0, CORAL),
            Verdict::Hopeful if turn == 0 => scene.sprite(art::CROSS, at, 14.0, CORAL),
            Verdict::Hopeful => scene.fill(Rect::around(at, 8.0, 2.0), 1.0, TEXT_DIM),
        }
        if turn == review.turn {
            scene.outline(Rect::square(at, PIP), PIP / 2.0, 1.5, TEXT);
        }
    }
}

fn buttons<'a>(review: &Review, page: &mut Page) -> Node<'a> {
    let &Review { is_solution, turn, .. } = review;
    page.keys([Key::Left, Key::Backspace, Key::Place('a'), 'u'.into()], Go::Earlier);
    page.keys([Key::Right, Key::Place('d')], Go::Later);
    page.keys([Key::Space, Key::Enter], if is_solution { Go::PauseOrGoOn } else { Go::Later });
    page.key(Key::Up, Go::EarlierMistake);
    page.key(Key::Down, Go::LaterMistake);
    page.key(Key::Home, Go::First);
    page.key(Key::End, Go::Last);
    let is_own = review.pupil.is_none();
    if is_own {
        page.key('n', Act::Onward);
    }

    let stepper = |name: String, arrow: &'static str, go: Go| match page.is_low() {
        true => button(arrow, go).spoken(name),
        false => button(name, go),
    };
    let pause = if review.due.is_some() { Phrase::Pause } else { Phrase::GoOn };
    let other_line = match (is_solution, is_own) {
        (false, _) => Phrase::Solution,
        (true, true) => Phrase::OwnMoves,
        (true, false) => Phrase::PupilsMoves,
    };
    let next_mistake = stepper(page.say(Advice::NextMistake), "→×", Go::NextMistake)
        .idle_if(review.mistakes().all(|mistake| mistake == turn));
    let looking = [
        Some(stepper(page.say(General::Earlier), "←", Go::Earlier).idle_if(turn == 0)),
        Some(stepper(page.say(General::Later), "→", Go::Later).idle_if(review.step().is_none())),
        review.mistakes().next().map(|_| next_mistake),
        is_solution.then(|| button(pause, Go::PauseOrGoOn)),
        Some(button(other_line, Go::OtherLine).key('s')),
    ];
    let playing = [
        button(Phrase::PlayFromHere, Act::PlayFrom { is_solution, turn }).key('p'),
        button(Phrase::Retry, Act::Retry).key('r'),
    ];
    let back = button(Common::Back, Next::Back).key('v');
    let leaving = playing.into_iter().filter(|_| is_own).chain([back]);
    col![flow(1, looking.into_iter().flatten()), flow(1, leaving)].gap(NEAR).node()
}
