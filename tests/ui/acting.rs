//! How the figures act, and how a win is run through again.

use hex_chase::chase::{Outcome, Play, Question};
use hex_chase::screens::{art, sounds};
use hex_chase::ui::{Event, Sprite};

use crate::questions;
use crate::sketch::{DEEP, DEEP_WIN};
use crate::support::{Game, LOSS, ROUND, WIN};

const FACES: [Sprite; 8] = [
    art::THIEF_ALARM,
    art::THIEF_TRIUMPH,
    art::THIEF_DISMAY,
    art::THIEF_FOOLED,
    art::GUARD_ALARM,
    art::GUARD_TRIUMPH,
    art::GUARD_DISMAY,
    art::GUARD_FOOLED,
];

fn faces(game: &Game) -> Vec<Sprite> {
    FACES.into_iter().filter(|&face| game.figure(face).is_some()).collect()
}

/// Waits frame by frame until the screen asks for no more, and returns how long that took.
fn rest(game: &mut Game, mut each_frame: impl FnMut(&Game)) -> f64 {
    let start = game.now;
    while game.frame.wake.is_some() {
        assert!(game.now - start < 10.0, "the screen never comes to rest");
        game.wait(0.02);
        each_frame(game);
    }
    game.now - start
}

/// The numbers on each cell, in the order of the cells.
fn numbers(game: &Game) -> Vec<Vec<usize>> {
    let cells = game.play().puzzle().map().cells();
    let on = |cell| {
        let texts = game.texts().into_iter().filter(|it| game.tile(cell).contains(it.1.centre()));
        texts.filter_map(|(text, _)| text.parse().ok()).collect()
    };
    cells.iter().map(on).collect()
}

#[test]
fn each_figure_hops_and_faces_the_way_of_its_last_step() {
    let mut game = Game::at(ROUND);
    for key in WIN[..7].chars() {
        let before = game.play().position();
        game.type_text(&key.to_string());
        let after = game.play().position();
        let steps =
            [(art::THIEF, before.thief, after.thief), (game.guard(), before.guard, after.guard)];
        for (figure, from, to) in steps {
            game.wait(0.085);
            let [from, to] = [from, to].map(|cell| game.tile(cell).centre());
            let (area, faces_left) = game.figure(figure).unwrap();
            assert!(area.centre().y < from.towards(to, 0.5).y - 0.15 * area.w, "{figure:?} slides");
            assert_eq!(faces_left, to.x < from.x);
            game.wait(0.085);
        }
        rest(&mut game, |_| {});
        assert_eq!(game.figure(art::THIEF).unwrap().1, "waz".contains(key));
    }
}

#[test]
fn the_faces_tell_who_is_fooled_who_is_alarmed_and_who_has_won() {
    let after = |keys: &str| {
        let mut game = Game::at(ROUND);
        game.keys(keys);
        rest(&mut game, |_| {});
        faces(&game)
    };
    assert_eq!(after(""), []);
    assert_eq!(after(&WIN[..3]), [art::GUARD_FOOLED]);
    assert_eq!(after(&WIN[..4]), [art::GUARD_ALARM]);
    assert_eq!(after(WIN), [art::THIEF_TRIUMPH, art::GUARD_DISMAY]);
    assert_eq!(after(LOSS), [art::THIEF_DISMAY, art::GUARD_TRIUMPH]);
    assert_eq!(after(&format!("{LOSS}uuu")), []);
}

#[test]
fn in_a_catch_a_wait_fools_the_thief_and_the_win_is_the_guards() {
    let mut game = Game::at(&questions::address(Question::Catch));
    game.choose("Lesson");
    game.solve();
    rest(&mut game, |_| {});
    assert_eq!(faces(&game), [art::THIEF_DISMAY, art::GUARD_TRIUMPH]);
    assert!(game.heard.contains(&sounds::FOOLED) && game.heard.ends_with(&[sounds::CATCH]));
}

#[test]
fn at_a_near_miss_the_guard_lunges_and_the_thief_jumps() {
    let is_close = |play: &Play| {
        let at = play.position();
        let has_time = play.puzzle().map().distance(at.thief, play.puzzle().exit()) > 4;
        play.outcome().is_none() && has_time && play.guard_missed()
    };
    let mut game = Game::easy_until(is_close);
    assert_eq!(
        (game.heard.last(), faces(&game)),
        (Some(&sounds::NEAR_MISS), vec![art::THIEF_ALARM])
    );
    let at = game.play().position();
    game.keys("u");
    game.click_at(game.tile(at.thief).centre());
    game.wait(0.55);
    let [thief, guard] = [at.thief, at.guard].map(|cell| game.tile(cell).centre());
    let pitch = game.tile(at.thief).w;
    let shown = |figure| game.figure(figure).unwrap().0.centre();
    assert!(shown(game.guard()).distance(thief) < guard.distance(thief) - 0.2 * pitch);
    assert!(shown(art::THIEF).y < thief.y - 0.2 * pitch);
}

#[test]
fn a_capture_and_an_escape_send_out_a_ring_and_the_winner_jumps() {
    for (keys, winner, longest) in [(LOSS, art::STERN_GUARD, 1.0), (WIN, art::THIEF, 3.3)] {
        let (way, last) = keys.split_at(keys.len() - 1);
        let mut game = Game::at(&format!("{ROUND}&moves={way}"));
        game.type_text(last);
        game.wait(0.27);
        assert!(game.sprites(art::RING)[0].w > game.sprites(art::TILE)[0].w * 1.2);
        game.wait(0.22);
        let height = |game: &Game| {
            let ground = game.tile(game.play().position().thief);
            (ground.centre().y - game.figure(winner).unwrap().0.centre().y) / ground.w
        };
        let jump = height(&game);
        assert!(rest(&mut game, |_| {}) < longest);
        assert!(jump > height(&game) + 0.15 && game.sprites(art::RING).is_empty());
    }
}

#[test]
fn a_win_is_run_through_again_and_leaves_the_number_of_each_move_on_its_cell() {
    let mut game = Game::at(DEEP);
    game.type_text(DEEP_WIN);
    game.wait(1.2);
    let cells = game.play().puzzle().map().cells();
    let mut run = Vec::new();
    rest(&mut game, |game| {
        let at = game.figure(art::THIEF).unwrap().0.centre();
        let is_under = |&cell: &_| game.tile(cell).centre().distance(at) < 0.25 * game.tile(cell).w;
        run.extend(cells.iter().find(is_under));
    });
    run.dedup();
    let way = Vec::from_iter(game.play().positions().map(|at| at.thief));
    assert_eq!(run[1..], way);

    let visits = |cell| Vec::from_iter((0..way.len() - 1).filter(|&turn| way[turn] == cell));
    assert_eq!(numbers(&game), Vec::from_iter(cells.iter().map(visits)));
    assert!(numbers(&game).iter().any(|visits| visits.len() > 1));
    let someone_elses = Game::at(&format!("{DEEP}&moves={DEEP_WIN}"));
    assert!(numbers(&someone_elses).concat().is_empty() && someone_elses.frame.wake.is_none());
}

#[test]
fn no_input_waits_for_a_reaction_or_a_replay() {
    let mut game = Game::at(ROUND);
    game.keys(&WIN[..2]);
    for key in WIN[2..].chars() {
        game.type_text(&key.to_string());
        game.wait(0.4);
    }
    assert_eq!(game.play().outcome(), Some(Outcome::Escaped));
    game.settle();
    assert!(game.frame.wake.is_some());
    game.click_at(game.find("Next round"));
    assert!(game.moves() == 0 && game.seed() != 482_913);
}

#[test]
fn with_reduced_motion_faces_and_numbers_come_at_once_and_no_frame_is_asked_for() {
    let mut moving = Game::at(DEEP);
    moving.keys(DEEP_WIN);
    rest(&mut moving, |_| {});
    let mut still = Game::at(DEEP);
    still.host.reduced_motion = true;
    for key in DEEP_WIN.chars() {
        still.type_text(&key.to_string());
        assert_eq!(still.frame.wake, None);
    }
    still.send([Event::PointerLost]);
    assert_eq!((faces(&still), numbers(&still)), (faces(&moving), numbers(&moving)));
}
