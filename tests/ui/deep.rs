//! Deep play: the rating, practice, and the rounds that come back.

use hex_chase::chase::{Coach, Depth, Idea, Outcome, Play, Verdict};
use hex_chase::screens::Launch;
use hex_chase::store::{Profile, decode};
use hex_chase::ui::Event;

use crate::support::{Disk, Game, NOON, way_until};

fn begun(disk: &Disk) -> Game {
    Game::after(disk.launch(), &["Deep play", "Next round"])
}

/// Whether each first attempt was won, and the rating.
fn record(disk: &Disk) -> (Vec<bool>, i32) {
    let file = disk.files.borrow().get("profile.json").cloned();
    let history = file.map(|it| decode::<Profile>(&it).unwrap()).unwrap_or_default().deep_play;
    (history.attempts().iter().map(|it| it.won).collect(), history.rating())
}

fn last_verdict(play: &Play) -> Option<Verdict> {
    Coach::new(play.round().puzzle()).verdicts(play).pop().filter(|_| play.outcome().is_none())
}

#[test]
fn the_rating_rises_and_falls_with_first_attempts_and_with_no_others() {
    let disk = Disk::default();
    let mut game = begun(&disk);
    game.finish(Outcome::Escaped);
    let (_, higher) = record(&disk);
    game.assert_says(&[&format!("Rating {higher} (+{})", higher - 1000)]);
    game.choose("Retry");
    game.finish(Outcome::Caught);
    game.choose("Next round");
    game.finish(Outcome::Caught);
    game.choose("Retry");
    game.finish(Outcome::Escaped);
    game.assert_says(&["You escaped!", "First try missed"]);
    let (attempts, lower) = record(&disk);
    assert!(attempts == [true, false] && lower < higher && higher > 1000);
    game.choose("Menu");
    game.assert_says(&[
        &format!("Rating {lower}"),
        "graph: 2. From 1000",
        "no people were measured",
    ]);
    assert_eq!(game.sprites(hex_chase::ui::Sprite::LINE).len(), 2);
}

#[test]
fn a_hint_a_retry_a_skip_and_undoing_a_slip_are_misses_and_say_so() {
    for keys in ["h", "r", "n"] {
        let disk = Disk::default();
        let mut game = begun(&disk);
        game.move_well();
        assert_eq!(game.texts().iter().filter(|it| it.0 == "a miss").count(), 3);
        game.keys(keys);
        assert_eq!((record(&disk).0, game.shows("a miss")), (vec![false], keys == "n"));
    }
    let has_slipped = |play: &Play| last_verdict(play) == Some(Verdict::Slip);
    let disk = Disk::default();
    let mut game = begun(&disk);
    while way_until(game.play(), has_slipped).is_none() {
        game.finish(Outcome::Escaped);
        game.keys("n");
    }
    game.walk_until(has_slipped);
    assert!(!record(&disk).0.contains(&false));
    game.keys("u");
    game.assert_says(&["That undid a slip"]);
    assert_eq!(record(&disk).0.pop(), Some(false));
}

#[test]
fn undoing_a_sound_move_and_sketching_cost_no_rating() {
    let disk = Disk::default();
    let mut game = begun(&disk);
    game.keys(&format!("p{}pr", game.winning_keys()));
    game.move_well();
    game.keys("u");
    game.finish(Outcome::Escaped);
    assert_eq!(record(&disk).0, [true]);
}

#[test]
fn a_dealt_round_cannot_be_dodged_by_a_close_another_mode_undo_or_its_link() {
    let disk = Disk::default();
    let mut game = begun(&disk);
    game.finish(Outcome::Escaped);
    game.keys("nu");
    let round = game.play().round().clone();
    assert_eq!(game.moves(), 0);
    game.choose_all(&["Menu", "Lure", "Menu", "Back", "Start game"]);
    let again = Game::after(Launch { entropy: 7, ..disk.launch() }, &["Deep play", "Go on"]);
    assert_eq!(again.play().round(), &round);
    Game::visiting(disk.launch(), &format!("?{}", round.id()), None).keys("h");
    assert_eq!(record(&disk).0, [true, false]);
}

#[test]
fn two_windows_rate_a_round_once() {
    let disk = Disk::default();
    let (mut one, mut other) = (begun(&disk), Game::after(disk.launch(), &["Deep play", "Go on"]));
    one.finish(Outcome::Escaped);
    other.send([Event::Stored]);
    other.keys("hh");
    assert_eq!(record(&disk).0, [true]);
}

#[test]
fn practice_deals_its_idea_and_shows_the_weakest() {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &["Deep play", "Tempo"]);
    for _ in 0..3 {
        assert!(Depth::of(game.play().round().puzzle()).ideas.contains(&Idea::Tempo));
        game.choose("Skip");
    }
    game.choose("Menu");
    game.assert_says(&["Your weakest is"]);
    assert!(game.offers("Tempo: wins 0, rounds 3") && game.offers("Missed 3"));
}

#[test]
fn missed_rounds_come_back_in_turn_until_each_is_escaped_with_no_hint() {
    let disk = Disk::holding(include_str!("../data/profile-3.json"));
    let before = record(&disk);
    let mut game = Game::after(disk.launch(), &["Deep play", "Missed 2"]);
    assert_eq!(game.seed(), 482_913);
    game.keys(&format!("h{}", game.winning_keys()));
    game.assert_shows(&["Helped, so it stays among your 2 missed"]);
    for left in ["1", "0"] {
        game.choose("Next round");
        game.finish(Outcome::Escaped);
        game.assert_shows(&[&format!("Missed rounds left: {left}")]);
    }
    assert_eq!((game.seed(), record(&disk)), (482_913, before));
    game.choose_all(&["Menu", "Missed 0"]);
    assert_eq!(game.screens().pop(), Some("chase-deep"));
}

#[test]
fn an_import_joins_two_devices_histories_and_trails() {
    let (old, new) = (Disk::default(), Disk::default());
    let mut game = begun(&old);
    for _ in 0..8 {
        game.finish(Outcome::Escaped);
        game.keys("n");
    }
    game.choose_all(&["Menu", "Back", "Trail", "Continue"]);
    game.finish(Outcome::Escaped);
    let later = Launch { utc: NOON + 1e5, entropy: 5, ..new.launch() };
    Game::after(later, &["Deep play", "Next round"]).finish(Outcome::Escaped);

    let file = crate::transfer::export(&mut Game::after(old.launch(), &[]));
    (0..2).for_each(|_| drop(crate::transfer::import(&new, &file)));
    assert!(record(&new).0 == [true; 9] && record(&new).1 >= record(&old).1);
    Game::after(new.launch(), &["Trail"]).assert_shows(&["★ 3/288"]);
}

#[test]
fn the_stored_rounds_of_each_kind_of_deep_play_wait() {
    let disk = Disk::holding(include_str!("../data/profile-3.json"));
    disk.put("chase.json", include_str!("../data/chase-2.json"));
    for (name, moves) in [("Go on", 2), ("Missed", 1), ("Fork", 0)] {
        let game = Game::after(disk.launch(), &["Deep play", name]);
        assert_eq!(game.moves(), moves);
        assert!(
            include_str!("../data/chase-2.json").contains(&game.play().round().id().to_string())
        );
    }
}

#[test]
fn a_round_that_was_missed_by_a_hint_and_left_comes_back_without_that_hint() {
    let mut game = begun(&Disk::default());
    game.choose_all(&["Hint", "Menu", "Missed 1"]);
    game.finish(Outcome::Escaped);
    game.assert_shows(&["Missed rounds left: 0"]);
}
