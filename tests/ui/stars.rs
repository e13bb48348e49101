//! The stars of an escape, and what stays with a round.

use hex_chase::chase::{Coach, Outcome, Play};
use hex_chase::ui::Key;

use crate::support::{Game, LOSS, ROUND, WIN, launch};

/// Won within par, and yet not surely.
pub fn is_lucky(play: &Play) -> bool {
    play.outcome() == Some(Outcome::Escaped)
        && play.moves().len() <= play.round().par().into()
        && !Coach::new(play.round().puzzle()).slips(play).is_empty()
}

#[test]
fn help_leaves_one_star_and_a_second_attempt_two_across_any_retries() {
    for (before, stars, reason) in [
        ("", 3, "First try"),
        ("rr", 3, "First try"),
        ("uw", 3, "First try"),
        ("dr", 2, "On attempt 2"),
        (&format!("{LOSS}r{LOSS}r"), 2, "On attempt 3"),
        ("h", 1, "Helped"),
        ("hrdr", 1, "Helped"),
        ("du", 1, "Helped"),
        (&format!("{LOSS}vr"), 1, "Helped"),
        (&format!("{LOSS}vsr"), 1, "Helped"),
    ] {
        let mut game = Game::at(ROUND);
        game.keys(before);
        game.keys(WIN);
        assert_eq!(game.stars(), stars, "after {before:?}");
        game.assert_says(&[&format!("Stars: {stars} of 3"), reason]);
    }
}

#[test]
fn looking_at_the_guards_answers_is_no_help() {
    let mut game = Game::at(ROUND);
    game.press(Key::Right);
    game.assert_says(&["the guard goes to"]);
    game.keys(WIN);
    assert_eq!(game.stars(), 3);
}

#[test]
fn a_sure_escape_over_par_has_two_stars() {
    let mut game = Game::at(ROUND);
    game.keys("dd");
    let round = game.play().round().clone();
    while let Some(hint) = Coach::new(round.puzzle()).hint(game.play().position()) {
        game.click_cell(hint.step);
    }
    assert_eq!(game.stars(), 2);
    game.assert_shows(&["Over par"]);
}

#[test]
fn a_win_after_giving_up_the_sure_escape_is_called_luck() {
    for (before, stars) in [("", 2), ("h", 1)] {
        let mut game = Game::easy_with(is_lucky);
        game.keys(before);
        game.walk_until(is_lucky);
        assert_eq!(game.stars(), stars);
        game.assert_shows(&["Luck! You gave up the sure escape"]);
    }
}

#[test]
fn a_review_after_the_win_takes_no_star_from_it() {
    let mut game = Game::at(ROUND);
    game.keys(&format!("{WIN}vv"));
    assert_eq!(game.stars(), 3);
    game.keys(&format!("r{WIN}"));
    assert_eq!(game.stars(), 1);
}

#[test]
fn help_stays_with_a_round_that_is_typed_again_or_reloaded_and_not_with_the_next() {
    let mut game = Game::at(ROUND);
    game.keys("hzn");
    game.finish(Outcome::Escaped);
    assert_eq!(game.stars(), 3);
    game.press(Key::Escape);
    game.type_text("482913");
    game.press(Key::Enter);
    game.keys(&WIN[..4]);

    let mut reloaded = game.reloaded(launch());
    reloaded.keys(&format!("{}c", &WIN[4..]));
    assert!(reloaded.stars() == 1 && reloaded.copied[0].contains("Attempt 2"));
    assert_eq!(reloaded.reloaded(launch()).stars(), 1);
}

#[test]
fn a_head_start_from_a_link_is_no_first_attempt_but_one_from_a_reload_is() {
    let mut linked = Game::at(&format!("{ROUND}&moves={}", &WIN[..7]));
    linked.keys(&WIN[7..]);
    assert_eq!(linked.stars(), 2);
    linked.assert_shows(&["A link made the first moves"]);

    let mut game = Game::at(ROUND);
    game.keys(&WIN[..7]);
    let mut game = game.reloaded(launch());
    game.keys(&format!("{}v", &WIN[7..]));
    let mut game = game.reloaded(launch());
    game.choose("Back");
    assert_eq!(game.stars(), 3);
    game.keys(&format!("r{WIN}"));
    assert_eq!(game.stars(), 1);
}

#[test]
fn an_escape_that_a_link_made_has_no_stars_to_share() {
    let mut game = Game::at(&format!("{ROUND}&moves={WIN}"));
    game.keys("c");
    assert!(game.stars() == 0 && !game.offers("Share") && game.copied.is_empty());
}
