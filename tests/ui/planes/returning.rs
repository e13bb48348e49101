//! What was left half done in Planes comes back.

use hex_chase::screens::art;
use hex_chase::ui::{Event, Point};

use super::{battle, lobby, stored};
use crate::support::{Disk, Game};

#[test]
fn a_plane_that_is_held_outlasts_the_menu_and_a_reload() {
    for (taps, planes) in [
        (&["C2"][..], "C1:up"),
        (&["C2", "H1"], "H1:up"),
        (&["C2", "A1"], "C1:up"),
        (&["H6"], "C1:up H6:up"),
    ] {
        for (start, sprite) in [("New match", art::PLANE), ("Pencil", art::OUTLINE)] {
            let disk = Disk::default();
            let mut game = if start == "Pencil" { battle(&disk, "Beginner") } else { lobby(&disk) };
            game.choose(start);
            game.place("C1:up");
            taps.iter().for_each(|cell| game.tap(cell));
            game.choose("Menu");
            let mut game = game.reloaded(disk.launch());
            game.choose("Resume");
            assert_eq!(game.drawn(sprite).join(" "), planes, "{start} {taps:?}");
        }
    }
}

fn typing(disk: &Disk, name: &str) -> Game {
    let mut game = lobby(disk);
    game.choose("Record");
    game.send([Event::FieldContent(0, name.into())]);
    game
}

#[test]
fn a_typed_nickname_is_kept_however_its_screen_is_left() {
    let ways: [fn(&mut Game); 3] = [
        |game| game.choose("Back"),
        |game| _ = game.go_back(),
        |game| {
            game.host.hidden = true;
            game.send([]);
        },
    ];
    for leave in ways {
        let disk = Disk::default();
        leave(&mut typing(&disk, "小 明"));
        assert_eq!(stored(&disk)["nickname"], "小 明");
    }
    let disk = Disk::default();
    assert_eq!(typing(&disk, "小 明").reloaded(disk.launch()).frame.fields[0].content, "小 明");
}

#[test]
fn a_nickname_that_is_too_long_waits_in_its_field() {
    let mut game = typing(&Disk::default(), "Bartholomew the Bold");
    game.choose_all(&["Back", "Record"]);
    assert_eq!(game.frame.fields[0].content, "Bartholomew the Bold");
    game.assert_says(&["Too long"]);
}

#[test]
fn the_tutorial_keeps_its_place_through_a_restart() {
    let disk = Disk::default();
    let mut game = lobby(&disk);
    game.choose_all(&["Tutorial", "Edges", "Ready"]);
    game.fire("D8");
    for way in ["Tutorial", "Resume"] {
        let mut game = lobby(&disk);
        game.choose(way);
        game.assert_says(&["Tutorial · Shots 1", "Now fire at C3"]);
    }
}

#[test]
fn a_drag_that_ends_just_past_the_edge_keeps_the_plane() {
    for (edge, (dx, dy), planes) in
        [("J8", (1.0, 0.0), "H6:up"), ("H10", (0.0, 1.0), "H6:up"), ("A8", (-1.0, 0.0), "C6:up")]
    {
        let mut game = lobby(&Disk::default());
        game.choose("New match");
        game.place("E3:up");
        let past = game.target(edge).w / 2.0 + 20.0;
        game.drag(game.cell("E5"), game.cell(edge) + Point::new(dx, dy) * past);
        assert_eq!(game.planes(), planes);
        game.assert_says(&["Placed 1/3"]);
    }
}

#[test]
fn a_time_limit_stands_still_while_the_page_is_hidden() {
    let mut game = lobby(&Disk::default());
    game.choose_all(&["Options", "Time per move", "Back"]);
    game.begin("Beginner");
    let left =
        game.texts().into_iter().find(|it| it.0.starts_with("Your turn")).unwrap().0.to_owned();
    for (hidden, seconds) in [(true, 0.0), (true, 60.0), (false, 60.0)] {
        game.host.hidden = hidden;
        game.wait(seconds);
        game.assert_shows(&[&left]);
    }
    game.wait(10.0);
    game.assert_says(&["Time was up"]);
}
