//! The one rule for stars: one for solving, one within par, and one with no hint in that attempt.

use hex_chase::chase::{Coach, Outcome, Play};
use hex_chase::screens::Launch;
use hex_chase::ui::Key;

use crate::sketch::{DEEP, DEEP_WIN};
use crate::support::{Disk, Game, LOSS, ROUND, WIN, launch, slips};

/// Won within par, and yet not surely.
pub fn is_lucky(play: &Play) -> bool {
    play.outcome() == Some(Outcome::Escaped)
        && play.moves().len() <= play.round().par().into()
        && !slips(play).is_empty()
}

#[test]
fn only_a_hint_in_the_same_attempt_costs_the_third_star_on_any_kind_of_round() {
    for (address, win) in [(ROUND, WIN), (DEEP, DEEP_WIN)] {
        let first = &win[..1];
        for (before, stars) in [
            (String::new(), 3),
            (format!("{first}u"), 3),
            (format!("{first}r{first}r"), 3),
            (format!("p{first}p"), 3),
            (format!("{win}vsr"), 3),
            ("hhhr".to_owned(), 3),
            ("h".to_owned(), 2),
            ("hhh".to_owned(), 2),
            (format!("{first}hu"), 2),
        ] {
            let mut game = Game::at(address);
            game.keys(&(before.clone() + win));
            assert_eq!(game.stars(), stars, "after {before:?} in {address}");
            game.assert_shows(&["Escape", "Within par", "No hint"]);
            let earned = ["(Escape; Within par)", "(Escape; Within par; No hint)"][stars - 2];
            game.assert_says(&[&format!("Stars: {stars} of 3 {earned}")]);
        }
    }
}

#[test]
fn a_loss_its_review_its_undo_and_the_editor_cost_no_star() {
    for before in ["r", "vr", "vsr", "uuu"] {
        let mut game = Game::at(ROUND);
        game.keys(&format!("{LOSS}{before}{WIN}"));
        assert_eq!(game.stars(), 3, "{before}");
    }
    let mut game = Game::at(ROUND);
    game.keys(&WIN[..2]);
    game.choose_all(&[
        "Menu",
        "Editor",
        "From the last round",
        "Solution",
        "Back",
        "Back",
        "Resume",
    ]);
    game.keys(&WIN[2..]);
    assert_eq!(game.stars(), 3);
}

#[test]
fn looking_at_the_guards_answers_and_luck_cost_no_star() {
    let mut game = Game::easy_with(is_lucky);
    game.press(Key::Right);
    game.assert_says(&["the guard goes to"]);
    game.walk_until(is_lucky);
    assert_eq!(game.stars(), 3);
}

#[test]
fn going_over_par_costs_the_second_star() {
    for (before, stars, earned) in [("dd", 2, "(Escape; No hint)"), ("hdd", 1, "(Escape)")] {
        let mut game = Game::at(ROUND);
        game.keys(before);
        let round = game.play().round().clone();
        while let Some(hint) = Coach::new(round.puzzle()).hint(game.play().position()) {
            game.click_cell(hint.step);
        }
        assert_eq!(game.stars(), stars);
        game.assert_says(&[earned]);
    }
}

#[test]
fn moves_taken_from_the_solution_count_as_a_hint_and_ones_own_do_not() {
    for (review, turns, stars) in [("vs", 2, 2), ("vs", 0, 3), ("v", 2, 3)] {
        let mut game = Game::at(ROUND);
        game.keys(&format!("{WIN}{review}"));
        game.press(Key::Home);
        game.keys(&("d".repeat(turns) + "p" + &WIN[turns..]));
        assert_eq!(game.stars(), stars, "{review} {turns}");
    }
}

#[test]
fn moves_from_a_link_count_as_a_hint_but_those_from_a_reload_do_not() {
    let mut linked = Game::at(&format!("{ROUND}&moves={}", &WIN[..7]));
    linked.keys(&WIN[7..]);
    assert_eq!(linked.stars(), 2);

    for (before, stars) in [("", 3), ("h", 2)] {
        let mut game = Game::at(ROUND);
        game.keys(before);
        let mut game = game.reloaded(launch());
        game.keys(&WIN[..7]);
        let mut game = game.reloaded(launch());
        game.keys(&format!("{}v", &WIN[7..]));
        let mut game = game.reloaded(launch());
        game.choose("Back");
        assert_eq!(game.stars(), stars);
    }
}

#[test]
fn a_round_keeps_its_best_through_a_worse_attempt_and_a_close() {
    let disk = Disk::default();
    Game::visiting(disk.launch(), ROUND, None).keys(WIN);
    let mut game = Game::visiting(disk.launch(), ROUND, None);
    game.keys(&format!("h{WIN}"));
    assert_eq!(game.stars(), 2);
    game.assert_shows(&["In 8 moves · Par 8 · Best ★★★"]);
}

#[test]
fn an_escape_that_a_link_made_has_no_stars_to_share() {
    let mut game = Game::at(&format!("{ROUND}&moves={WIN}"));
    game.keys("c");
    assert!(game.stars() == 0 && !game.offers("Share") && game.copied.is_empty());
}

#[test]
fn no_star_that_a_daily_had_under_the_two_earlier_rules_is_lowered() {
    for flags in 0..128 {
        let [helped, nudged, head_start, lucky, over_par, by_moves, is_retry] =
            std::array::from_fn(|bit| flags >> bit & 1 == 1);
        let earlier = match (helped, by_moves) {
            (true, _) => 1,
            (_, true) => 3 - usize::from(nudged || head_start) - usize::from(over_par),
            (_, false) => 3 - usize::from(is_retry || head_start || lucky || over_par),
        };
        let attempts = 1 + u8::from(is_retry);
        let effort = format!(r#"{{"attempts":{attempts},"helped":{helped},"nudged":{nudged}}}"#);
        let rating = format!(
            r#"{{"effort":{effort},"head_start":{head_start},"lucky":{lucky},"over_par":{over_par},"by_moves":{by_moves}}}"#
        );
        let daily = format!(r#"{{"effort":{effort},"escape":{{"moves":"zx","rating":{rating}}}}}"#);
        let disk =
            Disk::holding(format!(r#"{{"version":4,"dailies":{{"2026-12-25 easy":{daily}}}}}"#));
        let game = Game::after(Launch { seeds: None, ..disk.launch() }, &["Daily"]);
        let (line, _) = *game.texts().iter().find(|it| it.0.contains('★')).unwrap();
        assert!(line.matches('★').count() >= earlier, "{rating}: {line}");
    }
}
