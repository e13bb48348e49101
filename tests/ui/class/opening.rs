//! Every way to open a pack, and every kind of file wherever it is given.

use std::cell::Cell;

use hex_chase::chase::Outcome;
use hex_chase::class::Worker;
use hex_chase::pack::{Pack, Packed};
use hex_chase::screens::{App, Launch};
use hex_chase::ui::{Event, FileNews, FileRequest, Key};

use super::{SITE, by_link, homework, kept};
use crate::pack::pack;
use crate::support::{Disk, Game, ROUND};
use crate::transfer::{export, import};

#[test]
fn a_link_joins_the_list_once_and_its_progress_is_there_without_the_link_and_in_an_export() {
    let disk = Disk::default();
    let mut game = by_link(&disk, &pack(3));
    assert_eq!(game.frame.query, Some(format!("{}&lang=en", pack(3).parameter())));
    game.choose("Play round 1");
    game.finish(Outcome::Escaped);
    by_link(&disk, &pack(3)).assert_says(&["Solved 1/3"]);
    assert_eq!(kept(&disk), [pack(3)]);

    let phone = Disk::default();
    let file = export(&mut Game::after(disk.launch(), &[]));
    import(&phone, &file).assert_says(&["Packs added, changed or deleted: 1"]);
    let mut game = Game::after(phone.launch(), &["Packs", "Week 3"]);
    assert!(game.hand_in("Ann").contains("Solved 1/3"));
}

#[test]
fn a_new_edition_replaces_nothing_and_next_round_keeps_to_the_one_that_was_opened() {
    let disk = Disk::default();
    by_link(&disk, &pack(3));
    by_link(&disk, &pack(5));
    assert_eq!(kept(&disk), [pack(5), pack(3)]);
    let title = pack(3).title;
    let mut game =
        Game::after(disk.launch(), &["Packs", &format!("{title}: Solved 0/3"), "Play", "Skip"]);
    game.assert_says(&["2/3"]);
    game.choose_all(&["Menu", "Back", &format!("{title} (2): Solved 0/5"), "Play", "Skip"]);
    game.assert_says(&["2/5"]);
}

#[test]
fn a_reload_keeps_a_pack_that_cannot_be_saved_and_does_not_bring_back_a_deleted_one() {
    let full = Disk::full();
    by_link(&full, &pack(3))
        .reloaded(full.launch())
        .assert_says(&["Solved 0/3", "storage is full"]);

    let disk = Disk::default();
    let tab = by_link(&disk, &pack(3));
    let other =
        Game::after(disk.launch(), &["Packs", "Week 3", "Edit", "Delete the pack", "Really"]);
    assert_eq!(other.screens(), ["chase", "chase-packs"]);
    assert_eq!(tab.reloaded(disk.launch()).screens(), ["chase", "chase-packs"]);
    assert_eq!(kept(&disk), []);
}

#[test]
fn a_cut_or_damaged_link_is_refused_with_its_cause_and_stays_in_the_address() {
    let link = format!("?lang=en&{}", pack(3).parameter());
    let damaged = format!("{}zzzz{}", &link[..60], &link[64..]);
    for (link, cause) in [(&link[..60], "cut short"), (&damaged, "damaged")] {
        let disk = Disk::default();
        let game = Game::visiting(disk.launch(), link, None);
        game.assert_says(&["Bad pack link", cause]);
        assert!(game.frame.query.is_none() && kept(&disk).is_empty());
    }
}

#[test]
fn a_map_with_no_solution_in_a_link_is_refused_when_it_is_played_and_passed_over_after() {
    let mut pack = pack(3);
    let round = "map=m1zzzzh2zzzz92zzzz922ws34pewhj".to_owned();
    pack.rounds[1] = Packed { round, name: String::new() };
    let mut game = by_link(&Disk::default(), &pack);
    game.choose("Round 2");
    game.assert_says(&["no solution"]);
    game.choose_all(&["Print", "Rounds as PDF"]);
    game.assert_says(&["Round 2 has no solution"]);
    game.choose_all(&["Back", "Play round 1", "Skip"]);
    game.assert_says(&["3/3"]);
}

#[test]
fn a_link_is_pasted_into_the_seed_field_and_a_result_there_is_pointed_elsewhere() {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &[]);
    game.paste(&format!("Homework: {} thanks", pack(3).link(SITE).unwrap()));
    game.press(Key::Enter);
    assert_eq!(game.screens(), ["chase", "chase-packs", "chase-pack"]);
    for text in [homework("Ann", &[false], 0.0), pack(3).to_text()] {
        let mut game = Game::after(disk.launch(), &[]);
        game.paste(&text);
        game.press(Key::Enter);
        game.assert_says(&["Paste that under More, Packs"]);
    }
}

#[test]
fn each_kind_of_file_is_recognised_wherever_it_is_given() {
    let mut teacher = by_link(&Disk::default(), &pack(4));
    let result = homework("Ann", &[true], 0.0);
    teacher.choose("Results");
    teacher.paste(&result);
    teacher.choose("Export as CSV");
    let (_, table) = teacher.saved_file();
    let files = [
        (pack(3).to_text(), "Solved 0/3"),
        (pack(5).link(SITE).unwrap(), "Solved 0/5"),
        (result, "New pupils: 1"),
        (table, "New pupils: 1"),
        (include_str!("../../data/export-2.json").to_owned(), "New maps: 2"),
        ("%PDF-1.7\n\u{fffd}".to_owned(), "PDF"),
        ("{\"account\": {},\n\"matches\": []}".to_owned(), "account"),
    ];
    let places =
        [&["Back", "Open a pack"][..], &["Results"], &["Back", "Back", "Settings", "Export and"]];
    for (text, news) in files {
        for place in places {
            let mut game = by_link(&Disk::default(), &pack(4));
            game.choose_all(place);
            game.paste(&text);
            game.assert_says(&[news]);
        }
        let disk = Disk::default();
        by_link(&disk, &pack(4));
        let mut game = Game::visiting(disk.launch(), ROUND, None);
        game.drop_file("file", &text);
        game.assert_says(&[news]);
    }
}

#[test]
fn the_sheet_takes_cells_asks_for_a_file_and_names_a_fault_in_the_players_language() {
    let disk = Disk::default();
    let mut game = Game::after(disk.launch(), &["Packs", "Open a pack", "Choose a file"]);
    assert_eq!(game.requests, [FileRequest::Choose]);
    game.send([Event::File(FileNews::NoChooser)]);
    game.settle();
    game.assert_says(&["Drop the file on this window"]);
    game.send([Event::File(FileNews::Unreadable("gone.csv".into()))]);
    game.settle();
    game.assert_says(&["Open a pack", "gone.csv cannot be read"]);
    game.keys("l");
    game.drop_file("名单.csv", "\u{fffd}\u{fffd},m1sxb5323q88yj396qbihaqjt8cgyz");
    game.assert_says(&["没有打开 名单.csv", "CSV UTF-8"]);
    game.paste("名称\t种子\t难度\r\n护城河\t482913\t困难\r\n");
    let round = Packed { round: "seed=482913&difficulty=hard".into(), name: "护城河".into() };
    assert_eq!(kept(&disk), [Pack { title: String::new(), rounds: vec![round] }]);
}

#[test]
fn a_chat_gives_the_pack_of_its_link_and_any_results_that_follow() {
    let chat = format!("李老师 9:00\n{}\n张伟 9:01\n收到\n", pack(4).link(SITE).unwrap());
    let with_result = chat.clone() + &homework("Ann", &[true], 0.0);
    for (text, news) in [(chat, "Solved 0/4"), (with_result, "New pupils: 1")] {
        let disk = Disk::default();
        let mut game = Game::after(disk.launch(), &["Packs", "Open a pack"]);
        game.paste(&text);
        game.assert_says(&[news]);
        assert_eq!(kept(&disk), [pack(4)]);
    }
}

#[test]
fn a_full_list_refuses_another_pack_and_still_opens_one_that_it_has() {
    let disk = Disk::default();
    let numbered = |number: usize| Pack { title: number.to_string(), ..pack(1) };
    (0..100).for_each(|number| _ = by_link(&disk, &numbered(number)));
    by_link(&disk, &numbered(100)).assert_says(&["The list holds 100 packs"]);
    by_link(&disk, &numbered(7)).assert_says(&["Solved 0/1"]);
    assert_eq!(kept(&disk).len(), 100);
}

#[test]
fn a_pupil_needs_only_the_chases_program_and_a_pasted_pack_waits_for_the_teachers() {
    let link = format!("?{}&lang=en", pack(3).parameter());
    let mut pupil = Game::running(App::chase_only, Disk::default().launch(), &link, None);
    pupil.choose("Play round 1");
    pupil.finish(Outcome::Escaped);
    pupil.choose("Menu");
    assert!(pupil.hand_in("Ann").contains("Solved 1/3") && pupil.frame.handover.is_none());

    thread_local!(static HAS_COME: Cell<bool> = const { Cell::new(false) });
    let disk = Disk::default();
    let worker = Worker { is_ready: || HAS_COME.get(), ..Worker::BUILT_IN };
    let launch = Launch { worker, ..disk.launch() };
    let mut game = Game::running(App::without_chase, launch, "?lang=en", Some("chase\ntransfer"));
    game.paste(&pack(3).to_text());
    let handover = game.frame.handover.clone().unwrap();
    assert!(handover.game == "class" && kept(&disk).is_empty());
    HAS_COME.set(true);
    game.app.take_over(&handover);
    game.app.visit("?lang=en", Some(&game.frame.bookmark));
    game.settle();
    assert_eq!((&*game.frame.handover.unwrap().game, kept(&disk)), ("chase", vec![pack(3)]));
}
