//! The list of the player's own maps, and how it is stored.

use hex_chase::chase::{Outcome, RoundId};
use hex_chase::pack::Listing;
use hex_chase::store::{Maps, Saved};
use hex_chase::ui::{Event, FileNews, FileRequest, Key};

use crate::support::{Disk, Game};

const STORED: &str = include_str!("../data/maps-1.json");

pub fn mapmaker() -> Disk {
    let disk = Disk::default();
    disk.put("maps.json", STORED);
    disk
}

fn names(disk: &Disk) -> Vec<String> {
    Saved::<Maps>::new(disk.launch().store).get().kept().map(|it| it.name.to_owned()).collect()
}

fn keep_as(game: &mut Game, name: &str, button: &str) {
    game.choose("Keep");
    game.send([Event::FieldContent(0, name.to_owned())]);
    game.choose(button);
}

#[test]
fn a_map_is_kept_under_any_name_and_played_from_the_list() {
    let (disk, name) = (Disk::default(), "护城河 <b>{}</b> \"🦝\"");
    let mut game = Game::in_editor(disk.launch());
    game.draw_a_ring();
    keep_as(&mut game, &"长".repeat(41), "Save");
    game.assert_says(&["a name has at most 40 characters"]);
    game.send([Event::FieldContent(0, format!("  {name}\u{202e}\n")), Event::Key(Key::Enter)]);
    game.assert_says(&["Kept in My maps"]);
    game.settle();
    keep_as(&mut game, " ", "Save as a new map");
    assert_eq!(names(&disk), [name, "Map 1"]);

    let later = Game::after(disk.launch(), &["Editor", name, "Play"]);
    assert_eq!(later.play().round().id(), RoundId::Mapped(game.draft().code().unwrap()));
}

#[test]
fn changes_go_to_the_map_that_was_opened_even_after_an_undo_across_two() {
    let disk = mapmaker();
    let mut game = Game::after(disk.launch(), &["Editor", "The moat", "Edit", "Difficulty"]);
    let changed = game.draft();
    game.choose_all(&["Back", "Unfinished", "Edit", "Undo", "Keep", "Replace that map"]);
    let maps = Saved::<Maps>::new(disk.launch().store).get();
    let drafts = Vec::from_iter(maps.kept().map(|it| (it.name, it.draft == changed)));
    assert_eq!(drafts, [("The moat", true), ("Unfinished", false)]);
}

#[test]
fn a_new_name_makes_a_new_map_and_an_undo_does_not_lead_back_to_the_old_one() {
    let disk = mapmaker();
    let mut game =
        Game::after(disk.launch(), &["Editor", "The moat", "Edit", "Difficulty", "Keep"]);
    game.send([Event::FieldContent(0, "Copy".to_owned())]);
    game.send([Event::Key(Key::Enter)]);
    assert_eq!(names(&disk), ["The moat", "Unfinished", "Copy"]);
    game.settle();
    game.choose_all(&["Undo", "Keep"]);
    game.assert_says(&["This draft began as “Copy”."]);
}

#[test]
fn the_sheet_keeps_the_draft_that_it_was_opened_for() {
    let disk = mapmaker();
    let mut game = Game::after(disk.launch(), &["Editor", "The moat", "Edit", "Difficulty"]);
    let changed = game.draft();
    game.choose("Keep");
    Game::after(disk.launch(), &["Editor", "Unfinished", "Edit"]);
    game.send([Event::Stored]);
    game.choose("Replace that map");
    let maps = Saved::<Maps>::new(disk.launch().store).get();
    let drafts = Vec::from_iter(maps.kept().map(|it| (it.name, it.draft == changed)));
    assert_eq!(drafts, [("The moat", true), ("Unfinished", false)]);
}

#[test]
fn a_name_that_is_rubbed_out_comes_back_whole() {
    let disk = mapmaker();
    let mut game = Game::after(disk.launch(), &["Editor", "The moat"]);
    game.send(["Th", "T", ""].map(|typed| Event::FieldContent(0, typed.to_owned())));
    assert_eq!(names(&disk), ["The moat", "Unfinished"]);
}

#[test]
fn a_rename_and_a_deletion_hold_against_another_window() {
    let disk = mapmaker();
    let mut other = Game::in_editor(disk.launch());
    let mut game = Game::after(disk.launch(), &["Editor", "The moat"]);
    game.send([Event::FieldContent(0, "护城河".to_owned())]);
    game.choose_all(&["Back", "Unfinished", "Delete"]);
    assert_eq!(names(&disk), ["护城河", "Unfinished"]);
    game.choose("Really delete?");
    other.tap_space((1, 1));
    keep_as(&mut other, "Other", "Save");
    game.send([Event::Stored]);
    assert_eq!(names(&disk), ["护城河", "Other"]);
    assert!(game.offers("Other") && !game.offers("Unfinished"));
}

#[test]
fn the_list_holds_two_hundred_maps_and_says_so() {
    let disk = mapmaker();
    let fill = |maps: &mut Maps| (2..200).for_each(|_| _ = maps.add("x", maps.work[0].draft, 0.0));
    Saved::<Maps>::new(disk.launch().store).change(fill);
    let mut game = Game::in_editor(disk.launch());
    game.tap_space((1, 1));
    keep_as(&mut game, "One more", "Save");
    game.assert_says(&["The list holds 200 maps"]);
    assert_eq!(names(&disk).len(), 200);
}

#[test]
fn the_list_becomes_a_pack_whose_file_gives_back_its_rounds_and_names() {
    let (disk, name) = (mapmaker(), "1. ?seed=5, m1sxb5323q88yj396qb # 龘");
    let mut game = Game::in_editor(disk.launch());
    game.draw_a_ring();
    let ring = RoundId::Mapped(game.draft().code().unwrap());
    keep_as(&mut game, name, "Save");
    game.choose_all(&["Back", "Make a pack of them", "Send", "Save as a file"]);
    let [FileRequest::Save { name: file, text }] = &game.requests.clone()[..] else { panic!() };
    let Listing { title, rounds } = Listing::decode(text.as_bytes()).unwrap();
    assert_eq!((&*title, rounds.len(), &*rounds[0].name), ("My maps", 2, "The moat"));
    assert_eq!((rounds[1].id, &*rounds[1].name), (ring, name));

    game.send([Event::File(FileNews::Offered(file.clone()))]);
    game.assert_says(&["asked to download hex-chase-My-maps.txt"]);
    game.choose("Copy the text");
    assert_eq!(game.copied, std::slice::from_ref(text));
}

#[test]
fn a_damaged_file_of_maps_is_named_and_left_as_it_is() {
    let (disk, damaged) = (Disk::default(), STORED.replace("/hard", "/99/hard"));
    disk.put("maps.json", &damaged);
    let mut game = Game::after(disk.launch(), &["Editor"]);
    game.assert_says(&["maps.json is damaged at line", "draft"]);
    game.choose_all(&["OK", "New map"]);
    game.tap_space((1, 1));
    assert_eq!(disk.files.borrow()["maps.json"], damaged.as_bytes());
    assert_eq!(Game::after(disk.launch(), &["Editor", "Go on editing"]).draft(), game.draft());
}

#[test]
fn a_map_is_renamed_in_a_labelled_field_where_enter_only_ends_the_renaming() {
    let disk = mapmaker();
    let mut game = Game::after(disk.launch(), &["Editor", "The moat"]);
    assert!(game.find("Name").y < game.frame.fields[0].area.y);
    game.click_at(game.frame.fields[0].area.centre());
    game.send([Event::Text(" II".to_owned())]);
    game.press(Key::Enter);
    assert!(game.table().is_none() && !game.frame.has_focus);
    game.assert_says(&["The name is saved"]);
    Game::after(disk.launch(), &["Editor", "The moat II"]);
}

#[test]
fn a_try_out_earns_no_star_and_no_escape() {
    for way in [&["Editor", "Go on editing", "Try it"][..], &["Editor", "The moat", "Play"]] {
        let mut game = Game::after(mapmaker().launch(), way);
        game.finish(Outcome::Escaped);
        game.assert_says(&["You escaped!", "Wins: 0"]);
        assert!(game.stars() == 0 && !game.status().contains("Stars") && !game.offers("Share"));
    }
}
