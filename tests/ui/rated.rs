//! Rated play: the rating, practice, and the rounds that come back.

use hex_chase::chase::{Depth, Difficulty, Idea, Outcome, RoundId};
use hex_chase::screens::Launch;
use hex_chase::store::{Profile, decode};
use hex_chase::ui::Event;

use crate::support::{Disk, Game, NOON};

fn begun(disk: &Disk) -> Game {
    Game::after(disk.launch(), &["Rated play", "Escape"])
}

/// Whether each first attempt was won, and the rating.
fn record(disk: &Disk) -> (Vec<bool>, i32) {
    let file = disk.files.borrow().get("profile.json").cloned();
    let history = file.map(|it| decode::<Profile>(&it).unwrap()).unwrap_or_default().rated;
    (history.attempts().iter().map(|it| it.won).collect(), history.rating())
}

#[test]
fn the_rating_rises_and_falls_with_first_attempts_and_with_no_others() {
    let disk = Disk::default();
    let mut game = begun(&disk);
    game.finish(Outcome::Escaped);
    let (_, higher) = record(&disk);
    game.assert_says(&[&format!("Won · Your rating {higher} (+{})", higher - 1000)]);
    game.choose_all(&["Review", "Retry"]);
    game.finish(Outcome::Caught);
    game.choose("Next round");
    game.finish(Outcome::Caught);
    game.choose("Retry");
    game.finish(Outcome::Escaped);
    game.assert_says(&["You escaped!", "First try missed · Rating"]);
    let (attempts, lower) = record(&disk);
    assert!(attempts == [true, false] && lower < higher && higher > 1000);
    game.choose("Menu");
    game.assert_says(&[&format!("Your rating {lower}"), "graph: 2. From 1000"]);
    assert_eq!(game.sprites(hex_chase::ui::Sprite::LINE).len(), 2);
}

#[test]
fn a_loss_a_hint_and_giving_up_are_misses_that_no_reload_and_no_second_tab_forgives() {
    let misses: [fn(&mut Game); 3] =
        [|it| it.finish(Outcome::Caught), |it| it.keys("h"), |it| it.choose("Give up")];
    for (miss, way) in misses.into_iter().flat_map(|miss| [0, 1, 2].map(|way| (miss, way))) {
        let disk = Disk::default();
        let mut game = begun(&disk);
        game.assert_says(&["A loss, a hint or giving up is a miss"]);
        let (address, bookmark) = (game.frame.query.clone().unwrap(), game.frame.bookmark.clone());
        let second_tab = Game::visiting(disk.launch(), &address, None);
        miss(&mut game);
        assert_eq!(record(&disk).0, [false]);
        let mut game = match way {
            0 => game.reloaded(disk.launch()),
            1 => Game::visiting(disk.launch(), &address, Some(&bookmark)),
            _ => second_tab,
        };
        game.keys("rr");
        game.finish(Outcome::Escaped);
        game.assert_says(&["First try missed · Rating"]);
        assert_eq!(record(&disk).0, [false]);
    }
}

#[test]
fn there_is_no_undo_and_no_retry_during_the_first_attempt_but_a_sketch_is_free() {
    let disk = Disk::default();
    let mut game = begun(&disk);
    game.keys(&format!("p{}p", game.winning_keys()));
    game.move_well();
    assert!(!game.offers("Undo") && !game.offers("Retry"));
    game.keys("u");
    game.assert_says(&["There is no Undo"]);
    game.keys("rn");
    assert_eq!((game.moves(), record(&disk).0), (1, vec![]));
    game.finish(Outcome::Escaped);
    game.keys("n");
    game.finish(Outcome::Caught);
    game.keys("u");
    assert!(!game.offers("Undo") && game.play().outcome() == Some(Outcome::Caught));
    assert_eq!(record(&disk).0, [true, false]);
}

#[test]
fn a_strong_newcomers_third_round_is_deep_and_no_guard_strays_even_for_the_weakest() {
    for entropy in 0..5 {
        let launch = || Launch { entropy, ..Disk::default().launch() };
        let mut game = Game::after(launch(), &["Rated play", "Next round"]);
        for _ in 0..2 {
            game.keys(&(game.winning_keys() + "n"));
        }
        assert!(matches!(game.play().round().id(), RoundId::Mapped(_)));

        let mut game = Game::after(launch(), &["Rated play", "Next round"]);
        for _ in 0..20 {
            assert_eq!(game.play().round().puzzle().difficulty(), Difficulty::Hard);
            game.choose_all(&["Give up", "Next round"]);
        }
    }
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
    let again = Game::after(Launch { entropy: 7, ..disk.launch() }, &["Rated play", "Escape"]);
    assert_eq!(again.play().round(), &round);
    Game::visiting(disk.launch(), &format!("?{}", round.id()), None).keys("h");
    assert_eq!(record(&disk).0, [true, false]);
}

#[test]
fn two_windows_rate_a_round_once() {
    let disk = Disk::default();
    let (mut one, mut other) = (begun(&disk), begun(&disk));
    one.finish(Outcome::Escaped);
    other.send([Event::Stored]);
    other.keys("hh");
    assert_eq!(record(&disk).0, [true]);
}

#[test]
fn practice_deals_its_idea_and_shows_the_weakest() {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &["Rated play", "Tempo"]);
    for _ in 0..3 {
        assert!(Depth::of(game.play().round().puzzle()).ideas.contains(&Idea::Tempo));
        game.assert_shows(&["Practice: Tempo"]);
        game.choose_all(&["Give up", "Next round"]);
    }
    game.choose("Menu");
    game.assert_says(&["Your weakest is"]);
    assert!(game.offers("Tempo: wins 0, rounds 3") && game.offers("Missed 3"));
}

#[test]
fn missed_rounds_come_back_in_turn_until_each_is_escaped_with_no_hint() {
    let disk = Disk::holding(include_str!("../data/profile-3.json"));
    let before = record(&disk);
    let mut game = Game::after(disk.launch(), &["Rated play", "Missed 2"]);
    assert_eq!(game.seed(), 482_913);
    game.keys(&format!("h{}", game.winning_keys()));
    game.assert_shows(&["With a hint, it stays among your 2 missed"]);
    for left in ["1", "0"] {
        game.choose("Next round");
        game.finish(Outcome::Escaped);
        game.assert_shows(&[&format!("Missed rounds left: {left}")]);
    }
    assert_eq!((game.seed(), record(&disk)), (482_913, before));
    game.choose_all(&["Menu", "Missed 0"]);
    assert_eq!(game.screens().pop(), Some("chase-rated"));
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
    Game::after(later, &["Rated play", "Next round"]).finish(Outcome::Escaped);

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
        let game = Game::after(disk.launch(), &["Rated play", name]);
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
