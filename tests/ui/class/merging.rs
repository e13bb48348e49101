//! Packs and results in two windows, on two devices, and from the files of this release.

use hex_chase::ui::Event;

use super::{by_link, homework, kept};
use crate::pack::pack;
use crate::support::{Disk, Game};
use crate::transfer::{export, import};

fn copy(from: &Disk, to: &Disk) -> Game {
    import(to, &export(&mut Game::after(from.launch(), &[])))
}

fn rename(disk: &Disk, old: &str, new: &str) {
    Game::after(disk.launch(), &["Packs", old, "Edit"]).fill_in(new);
}

fn delete(disk: &Disk, title: &str) {
    Game::after(disk.launch(), &["Packs", title, "Edit", "Delete the pack", "Really"]);
}

fn titles(disk: &Disk) -> Vec<String> {
    let mut titles = Vec::from_iter(kept(disk).into_iter().map(|pack| pack.title));
    titles.sort();
    titles
}

/// Both have opened the same link.
fn two_devices() -> [Disk; 2] {
    let disks = [Disk::default(), Disk::default()];
    disks.iter().for_each(|disk| _ = by_link(disk, &pack(4)));
    disks
}

#[test]
fn a_change_and_a_deletion_carry_over_and_an_older_export_undoes_neither() {
    let [laptop, phone] = two_devices();
    let old = export(&mut Game::after(phone.launch(), &[]));
    rename(&laptop, "Week 3", "A");
    copy(&laptop, &phone);
    import(&phone, &old).assert_says(&["nothing new"]);
    assert_eq!(titles(&phone), ["A"]);
    delete(&phone, "A");
    copy(&phone, &laptop);
    import(&laptop, &old);
    assert!(titles(&laptop).is_empty());
}

#[test]
fn a_pack_that_was_changed_on_both_sides_is_kept_twice_and_a_change_outlives_a_deletion() {
    let [laptop, phone] = two_devices();
    rename(&laptop, "Week 3", "A");
    rename(&phone, "Week 3", "B");
    for _ in 0..2 {
        copy(&laptop, &phone);
        copy(&phone, &laptop);
        assert_eq!([titles(&laptop), titles(&phone)], [["A", "B"], ["A", "B"]]);
    }
    delete(&laptop, "A");
    rename(&phone, "A", "C");
    for _ in 0..2 {
        copy(&laptop, &phone);
        copy(&phone, &laptop);
        assert_eq!([titles(&laptop), titles(&phone)], [["B", "C"], ["B", "C"]]);
    }
}

#[test]
fn two_windows_keep_each_others_rounds_and_one_closes_a_pack_that_the_other_deletes() {
    let disk = Disk::default();
    let [mut first, mut second] = [(); 2].map(|()| by_link(&disk, &pack(1)));
    first.choose_all(&["Edit", "Trail"]);
    second.choose_all(&["Edit", "Trail", "1-2 ", "Done"]);
    first.choose("1-1 ");
    assert_eq!(Vec::from_iter(kept(&disk).iter().map(|it| it.rounds.len())), [3]);
    second.choose_all(&["Delete the pack", "Really"]);
    first.send([Event::Stored]);
    (0..3).for_each(|_| first.send([]));
    assert_eq!(first.screens(), ["chase", "chase-packs"]);
}

#[test]
fn the_later_of_two_devices_results_stands_and_a_removal_carries_over() {
    let [laptop, phone] = two_devices();
    by_link(&laptop, &pack(4)).drop_file("a", &homework("Ann", &[true, true], 600.0));
    let earlier = homework("Ann", &[true], 0.0) + &homework("Bo", &[false], 0.0);
    by_link(&phone, &pack(4)).drop_file("b", &earlier);
    copy(&phone, &laptop).assert_says(&["results added, changed or removed: 1"]);
    let path = ["Packs", "Week 3", "Results", "Bo", "Remove this result", "Really"];
    Game::after(laptop.launch(), &path);
    copy(&laptop, &phone);
    let game = Game::after(phone.launch(), &path[..3]);
    assert!(game.offers("Ann: solved 2 of 4") && !game.offers("Bo: solved 0 of 4"));
}

#[test]
fn the_stored_files_of_packs_and_results_open_whole() {
    let disk = Disk::default();
    import(&disk, include_str!("../../data/export-3.json"));
    assert_eq!(kept(&disk), [pack(4)]);
    let mut game = Game::after(disk.launch(), &["Packs", "Week 3", "Hand in", "Copy my result"]);
    assert!(game.copied[0].starts_with("Ms Li · ") && game.copied[0].contains("Solved 1/4"));
    game.choose_all(&["Back", "Results", "小明: solved 2 of 4"]);
    game.assert_says(&["Handed in 2026-12-25 12:00"]);
}

#[test]
fn a_damaged_file_of_packs_or_results_is_named_and_left_as_it_is() {
    let disk = Disk::default();
    let damaged = r#"{"version":1,"rows":"#;
    ["packs.json", "results.json"].into_iter().for_each(|name| disk.put(name, damaged));
    let mut game = by_link(&disk, &pack(4));
    game.assert_says(&["packs.json is damaged"]);
    game.choose_all(&["OK", "Results"]);
    game.assert_says(&["results.json is damaged"]);
    game.choose("OK");
    game.paste(&homework("Ann", &[false], 0.0));
    let files = disk.files.borrow().clone();
    assert!(["packs.json", "results.json"].iter().all(|&name| files[name] == damaged.as_bytes()));
    Game::after(disk.launch(), &["Packs", "Week 3", "Results", "Ann"]);
}
