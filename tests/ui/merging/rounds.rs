//! Unfinished rounds on two devices.

use hex_chase::chase::Outcome;
use hex_chase::store::{Gains, RoundGains};
use hex_chase::ui::{Event, FileNews};

use super::{Device, two_devices};
use crate::support::{ROUND, WIN};

const TAKEN: RoundGains = RoundGains { taken: 1, left_out: 0 };
const LEFT_OUT: RoundGains = RoundGains { taken: 0, left_out: 1 };

fn moves_on(device: &Device) -> usize {
    device.open(&["Resume"]).moves()
}

#[test]
fn the_same_round_further_on_takes_over_whichever_was_played_last() {
    for is_short_one_later in [false, true] {
        let [a, b] = two_devices();
        let mut turns = [(&b, &WIN[..2]), (&a, &WIN[..6])];
        turns.rotate_left(is_short_one_later.into());
        turns.into_iter().for_each(|(device, keys)| device.visit(ROUND).keys(keys));
        let old = b.export();
        assert_eq!(a.import(&old), Gains::default());
        assert_eq!(b.import_from(&a).rounds, TAKEN);
        assert_eq!(b.import(&old), Gains::default());
        assert_eq!([moves_on(&a), moves_on(&b)], [6, 6]);
    }
}

#[test]
fn the_round_on_the_table_goes_on_from_an_import_that_is_dropped_on_it() {
    let [a, b] = two_devices();
    a.visit(ROUND).keys(&WIN[..6]);
    let mut game = b.visit(ROUND);
    game.keys(&WIN[..2]);
    game.send([Event::File(FileNews::Opened { name: "a.json".into(), text: a.export() })]);
    game.settle();
    game.choose("Back");
    assert_eq!(game.moves(), 6);
}

#[test]
fn a_window_that_is_open_resumes_from_an_imported_undo() {
    let [a, b] = two_devices();
    let mut game = b.visit(ROUND);
    game.keys(&WIN[..6]);
    game.choose("Menu");
    a.import_from(&b);
    a.open(&["Resume", "Undo"]);
    game.send([Event::File(FileNews::Opened { name: "a.json".into(), text: a.export() })]);
    game.settle();
    game.choose_all(&["Back", "Resume"]);
    assert_eq!(game.moves(), 5);
}

#[test]
fn an_undo_carries_over_and_an_older_file_does_not_take_it_back() {
    let [a, b] = two_devices();
    a.visit(ROUND).keys(&WIN[..6]);
    let old = a.export();
    b.import(&old);
    a.open(&["Resume", "Undo", "Undo"]);
    assert_eq!(b.import_from(&a).rounds, TAKEN);
    for device in [a, b] {
        assert_eq!((device.import(&old), moves_on(&device)), (Gains::default(), 4));
    }
}

#[test]
fn an_undo_of_other_moves_does_not_make_a_short_line_win() {
    let [a, b] = two_devices();
    a.visit(ROUND).keys(&WIN[..6]);
    b.visit(ROUND).keys("duze");
    a.import_from(&b);
    b.import_from(&a);
    assert_eq!([moves_on(&a), moves_on(&b)], [6, 6]);
}

#[test]
fn two_lines_of_play_both_stay_and_the_import_says_so() {
    let [a, b] = two_devices();
    a.visit(ROUND).keys("dd");
    b.visit(ROUND).keys(&WIN[..3]);
    assert_eq!([a.import_from(&b).rounds, b.import_from(&a).rounds], [LEFT_OUT; 2]);
    assert_eq!([moves_on(&a), moves_on(&b)], [2, 3]);
}

#[test]
fn a_streak_goes_back_and_forth_and_its_end_carries_over() {
    let [a, b] = two_devices();
    let mut game = a.open(&["Streak", "New streak"]);
    game.finish(Outcome::Escaped);
    game.keys("n");
    let old = a.export();
    b.import(&old);

    let mut game = b.open(&["Streak", "Go on"]);
    game.finish(Outcome::Escaped);
    game.keys("n");
    assert_eq!(a.import_from(&b).rounds, TAKEN);
    let mut game = a.open(&["Streak", "Go on"]);
    game.assert_says(&["Streak 2"]);

    game.finish(Outcome::Caught);
    b.import_from(&a);
    b.import(&old);
    assert!(b.open(&["Streak"]).offers("New streak"));
}

#[test]
fn another_devices_finished_rounds_crowd_out_no_unfinished_one_and_an_old_file_revives_none() {
    let [a, b] = two_devices();
    b.visit(ROUND).keys(&WIN[..2]);
    let mut game = a.open(&["Daily", "Easy"]);
    game.move_well();
    a.visit("?seed=99").move_well();
    let old = a.export();
    a.open(&["Daily", "Easy"]).finish(Outcome::Escaped);
    a.visit("?seed=99").finish(Outcome::Escaped);
    for seed in 0..21 {
        a.visit(&format!("?seed={seed}")).finish(Outcome::Escaped);
    }
    b.import_from(&a);
    assert_eq!(moves_on(&b), 2);
    assert_eq!([a.import(&old), b.import(&old)], [Gains::default(), Gains::default()]);
}

#[test]
fn a_pasted_link_or_a_typed_seed_leads_back_to_the_players_place() {
    let [device, _] = two_devices();
    let enter = |text: &str| {
        let mut game = device.open(&["Difficulty: Hard"]);
        game.send([Event::Text(text.to_owned())]);
        game.choose("Start game");
        game
    };
    let link = format!("https://example.org/{ROUND}");
    enter(&link).keys(&WIN[..3]);
    assert_eq!(enter(&link).moves(), 3);
    enter("https://example.org/?seed=7&lang=en").move_well();
    assert_eq!([enter(&link).moves(), enter("482913").moves()], [3, 3]);
}

#[test]
fn a_miss_on_either_device_ends_the_streak_that_both_are_at() {
    for importer in [0, 1] {
        let devices @ [a, b] = &two_devices();
        let mut game = a.open(&["Streak", "New streak"]);
        game.keys(&(game.winning_keys() + "n"));
        b.import_from(a);
        game.keys("h");
        b.open(&["Streak", "Go on"]).move_well();
        devices[importer].import_from(&devices[1 - importer]);
        devices[importer].open(&["Streak", "New streak"]).assert_says(&["Streak 0 · Best 1"]);
    }
}
