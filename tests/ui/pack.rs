//! Playing a pack in order, with progress.

use hex_chase::chase::Outcome;
use hex_chase::pack::{Pack, Packed};
use hex_chase::screens::Launch;
use hex_chase::ui::Event;

use crate::sketch::DEEP;
use crate::support::{Disk, Game};

/// A named map, and then the easy rounds of the seeds from 2 up.
pub fn pack(rounds: usize) -> Pack {
    let map = DEEP.split(['?', '&']).find(|it| it.starts_with("map=")).unwrap();
    let first =
        Packed { round: map.to_owned(), name: "The moat, as Ms Li drew it for class 3".into() };
    let seeded =
        |seed| Packed { round: format!("seed={seed}&difficulty=easy"), name: String::new() };
    let rounds = [first].into_iter().chain((2..=rounds).map(seeded)).collect();
    Pack { title: "Week 3: lures, and the long way round".to_owned(), rounds }
}

fn with_pack(disk: &Disk, rounds: usize) -> Launch {
    Launch { pack: pack(rounds), ..disk.launch() }
}

#[test]
fn it_is_played_in_order_comes_back_to_what_was_skipped_and_says_when_it_is_done() {
    let mut game = Game::after(with_pack(&Disk::default(), 3), &[]);
    game.assert_says(&["Week 3", "Solved 0/3 · ★ 0/9"]);
    game.choose("Play round 1");
    game.assert_says(&["1/3 The moat"]);
    game.choose("Skip");
    for (place, next) in [("2/3", "3/3"), ("3/3", "1/3")] {
        game.assert_says(&[place]);
        game.finish(Outcome::Escaped);
        game.choose("Next round");
        game.assert_says(&[next]);
    }
    game.keys("h");
    game.finish(Outcome::Escaped);
    game.assert_says(&["You have solved the whole pack!"]);
    game.click("Pack");
    game.assert_says(&["Solved 3/3 · ★ 8/9"]);
    game.choose_all(&["Play it again"]);
    game.choose("Skip");
    game.assert_says(&["2/3"]);
}

#[test]
fn progress_and_a_half_played_round_outlast_a_close_and_a_longer_edition_of_the_pack() {
    let disk = Disk::default();
    let mut game = Game::after(with_pack(&disk, 3), &["Play round 1"]);
    game.finish(Outcome::Escaped);
    game.choose("Next round");
    game.move_well();
    game.reloaded(with_pack(&disk, 3)).assert_says(&["2/3", "Moves 1"]);

    let mut later = Game::after(with_pack(&disk, 25), &[]);
    assert!(later.offers("1. The moat, as Ms Li drew it for class 3, stars 3 of 3"));
    later.choose("Play round 2");
    later.assert_says(&["2/25", "Moves 1"]);
    later.choose_all(&["Menu", "Round 25"]);
    assert_eq!(later.seed(), 25);
}

#[test]
fn a_link_to_one_of_its_rounds_counts_and_once_the_pack_is_deleted_that_round_is_an_ordinary_one() {
    let disk = Disk::default();
    let mut game = Game::visiting(with_pack(&disk, 3), "?seed=2&lang=en", None);
    game.assert_says(&["2/3"]);
    game.move_well();
    let deleting = ["Packs", "Week 3", "Edit", "Delete the pack", "Really", "Back", "Resume"];
    let mut without = Game::after(disk.launch(), &deleting);
    without.finish(Outcome::Escaped);
    without.choose("Next round");
    assert!(without.seed() != 3 && !without.status().contains("/3 ·"));
    Game::after(with_pack(&disk, 3), &[]).assert_says(&["Solved 1/3"]);
}

#[test]
fn a_round_that_comes_twice_does_not_lead_in_a_circle() {
    let mut pack = pack(3);
    pack.rounds.insert(2, pack.rounds[0].clone());
    let mut game = Game::after(Launch { pack, ..Disk::default().launch() }, &["Play round 1"]);
    game.choose_all(&["Skip", "Skip", "Skip"]);
    game.assert_says(&["4/4"]);
}

#[test]
fn a_stored_export_brings_the_stars_the_half_played_round_and_the_maps() {
    let disk = Disk::default();
    crate::transfer::import(&disk, include_str!("../data/export-2.json"))
        .assert_says(&["New maps: 2"]);
    let mut game = Game::after(with_pack(&disk, 3), &[]);
    game.assert_says(&["Solved 1/3 · ★ 2/9"]);
    game.choose("Play round 2");
    game.assert_says(&["2/3", "Moves 1"]);
}

#[test]
fn the_list_of_ten_thousand_rounds_scrolls_to_its_end_and_makes_only_the_rows_near_the_window() {
    let mut game = Game::after(with_pack(&Disk::default(), 10_000), &[]);
    game.send([Event::Wheel(f32::MAX)]);
    assert!(game.frame.narration.targets.len() < 150 && !game.offers("Next page"));
    game.click("Round 10000");
    assert_eq!(game.seed(), 10_000);
}
