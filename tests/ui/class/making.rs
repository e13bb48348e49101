//! Making a pack, sending it and printing it.

use hex_chase::chase::{AnyIdea, Depth, Difficulty, Idea, Play, Question, RoundId, Stage, Tactic};
use hex_chase::class::{Fresh, Worker};
use hex_chase::pack::{Pack, Packed};
use hex_chase::ui::{FileRequest, Language, Shape};

use super::{SITE, by_link, kept, on_site};
use crate::own_maps::mapmaker;
use crate::pack::pack;
use crate::support::{Disk, Game, LOSS, ROUND};

fn names(pack: &Pack) -> Vec<&str> {
    pack.rounds.iter().map(|it| &*it.name).collect()
}

#[test]
fn a_pack_is_named_filled_from_every_source_and_put_in_order() {
    let disk = mapmaker();
    let mut game = Game::after(disk.launch(), &["Packs", "New pack"]);
    game.fill_in("第三周");
    let [first, second] = [0, 1].map(|place| Stage::at(0, place).name(Language::English));
    game.choose_all(&[
        "Trail", "1-2 ", "1-1 ", "1-3 ", "1-3 ", "Done", "My maps", "The moat", "Done",
    ]);
    game.choose_all(&["Fresh", "Catch", "Wait", "Normal", "Fewer", "Add 5 rounds"]);
    game.assert_says(&["Added 5 rounds"]);
    game.choose_all(&["Move up: 2. ", "Round 8", "Take it out", "Really", "Round 4"]);
    game.fill_in("守株待兔");
    game.choose_all(&["Move up", "Back"]);

    let [pack] = &kept(&disk)[..] else { panic!() };
    assert_eq!(pack.title, "第三周");
    assert_eq!(names(pack), [first, second, "守株待兔", "The moat", "", "", ""]);
    assert_eq!(pack.rounds[2].id().unwrap().question(), Question::Catch);
    let mut later = Game::after(disk.launch(), &["Packs", "New pack", "Back", "Back"]);
    assert!(later.offers("Pack 1: Solved 0/0"));
    later.choose_all(&["第三周: Solved 0/7", "3. 守株待兔"]);
    assert_eq!(later.play().question(), Question::Catch);
}

#[test]
fn a_round_is_added_from_its_result_once_and_the_result_stays() {
    let disk = Disk::default();
    let mut game = Game::visiting(disk.launch(), ROUND, None);
    game.keys(LOSS);
    game.choose_all(&["Add to a pack", "New pack"]);
    game.assert_says(&["You were caught", "Added to the pack as round 1"]);
    game.choose_all(&["Add to a pack", "Pack 1: Has it"]);
    assert_eq!(
        kept(&disk)[0].rounds,
        [Packed::new(RoundId::Seeded(482_913, Difficulty::Hard), "")]
    );
}

#[test]
fn a_kept_map_joins_a_pack_under_its_name_and_one_with_no_solution_is_refused() {
    let disk = mapmaker();
    let mut game = Game::after(disk.launch(), &["Editor", "The moat", "Add to a pack", "New pack"]);
    assert_eq!(names(&kept(&disk)[0]), ["The moat"]);
    game.choose_all(&["Back", "Make a pack of them"]);
    game.assert_says(&["My maps", "Solved 0/1", "no solution: 1"]);
}

#[test]
fn fresh_rounds_are_what_was_asked_for_and_never_come_twice() {
    let lasso = Some(AnyIdea::OfEscape(Idea::Lasso));
    let normal = Some(Difficulty::Normal);
    for (question, idea, difficulty) in [
        (Question::Escape, Some(AnyIdea::OfEscape(Idea::Lure)), Some(Difficulty::Easy)),
        (Question::Escape, lasso, None),
        (Question::Catch, Some(AnyIdea::OfCatch(Tactic::Retreat)), normal),
        (Question::Build, lasso, normal),
        (Question::Cut, None, normal),
    ] {
        let mut wish = Fresh { question, idea, difficulty, count: 3, known: Vec::new(), luck: 1 };
        let first = Worker::BUILT_IN.run(&wish);
        wish.known = first.iter().map(|it| it.round.clone()).collect();
        assert!(Worker::BUILT_IN.run(&wish).iter().all(|it| !first.contains(it)));
        assert_eq!(first.len(), 3);
        for round in first.iter().map(|it| it.round().unwrap()) {
            assert_eq!(round.question(), question);
            let is_easy = matches!(round.id(), RoundId::Seeded(_, Difficulty::Easy));
            assert_eq!(is_easy, difficulty == Some(Difficulty::Easy));
            if let Some(AnyIdea::OfEscape(idea)) = idea {
                assert!(Depth::of(Play::solved(round).puzzle()).ideas.contains(&idea));
            }
        }
    }
}

#[test]
fn where_too_few_fresh_rounds_are_found_the_sheet_says_so() {
    let mut game = by_link(&Disk::default(), &pack(1));
    game.choose_all(&["Edit", "Fresh", "Cut", "Lasso", "Add 6"]);
    game.assert_says(&["Only 1 could be found"]);
    game.choose_all(&["Fresh", "Cut", "Lasso", "Add 6"]);
    game.assert_says(&["No such round was found"]);
}

#[test]
fn a_pack_is_sent_as_a_link_a_code_and_a_file_and_a_long_one_only_as_a_file() {
    let has_code = |game: &Game| {
        game.frame.scene.shapes.iter().filter(|it| matches!(it, Shape::Gradient { .. })).count()
            > 100
    };
    let mut game = by_link(&Disk::default(), &pack(4));
    game.choose_all(&["Send", "Copy the link", "Save as a file"]);
    assert!(has_code(&game));
    assert_eq!(game.copied, [pack(4).link(SITE).unwrap()]);
    let (name, text) = game.saved_file();
    assert_eq!(name, "hex-chase-Week-3-lures-and-the-long-way-round.txt");
    assert_eq!(Pack::of_text(&text).ok(), Some(pack(4)));

    let mut long = Game::after(on_site(&Disk::default()), &[]);
    long.drop_file("long.txt", &pack(250).to_text());
    long.choose("Send");
    long.assert_says(&["the limit is 2000"]);
    assert!(!has_code(&long) && !long.offers("Copy the link") && long.offers("Save as a file"));
}

#[test]
fn a_desktop_with_no_address_asks_for_one_before_it_shows_a_code() {
    let mut game = Game::after(Disk::default().launch(), &[]);
    game.drop_file("pack.txt", &pack(4).to_text());
    game.choose_all(&["Send", "Address for links"]);
    game.fill_in("example.org/chase/");
    game.choose_all(&["Save", "Copy the link"]);
    assert_eq!(game.copied, [pack(4).link(SITE).unwrap()]);
}

#[test]
fn twelve_rounds_print_on_two_pages_and_their_answers_are_another_file() {
    let mut game = by_link(&Disk::default(), &pack(12));
    game.choose_all(&["Print", "6 a page", "Rounds as PDF"]);
    game.assert_says(&["It has 2 pages"]);
    game.choose("Answers as PDF");
    let [
        FileRequest::SaveBytes { name, bytes },
        FileRequest::SaveBytes { name: other, bytes: answers },
    ] = &game.requests[..]
    else {
        panic!()
    };
    assert_eq!(other, &name.replace(".pdf", "-answers.pdf"));
    assert!(bytes.starts_with(b"%PDF-") && answers.starts_with(b"%PDF-") && bytes != answers);
}
