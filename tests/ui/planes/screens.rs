//! A game on each screen of Planes, for the checks that hold on every screen.

use hex_chase::ui::{Event, Key, Language};

use super::truth::lost_tutorial;
use super::two_players::{begun, won_by_the_second};
use super::{THEIRS, VETERAN, battle, holding, lobby};
use crate::support::{Disk, Game};

/// Takes the spoken names of buttons, cells to tap, and letters to press.
fn after(mut game: Game, steps: &[&str]) -> Game {
    for &step in steps {
        match step.len() {
            1 => game.keys(step),
            2 => game.tap(step),
            _ => game.choose(step),
        }
    }
    game
}

/// With the longest words that each can show.
pub fn every_screen(language: Language) -> Vec<Game> {
    let widest =
        VETERAN.replace("Ace 7", "飞机飞机飞机飞机飞机飞机").replace("expert", "intermediate");
    let at_table = |steps: &[&str]| after(lobby(&holding(&widest)), steps);
    let in_lobby = |steps: &[&str]| after(at_table(&["Menu"]), steps);
    let mut games = Vec::from(
        [
            &[][..],
            &["Two players"],
            &["Options"],
            &["Options", "Temperament", "Temperament"],
            &["Settings"],
            &["Settings", "Rules"],
            &["k"],
            &["New match"],
            &["New match", "E5"],
            &["New match", "A1"],
            &["New match", "n"],
            &["Tutorial"],
            &["Tutorial", "n", "Ready"],
            &["Record"],
            &["Record", "Stats"],
            &["Record", "Best"],
            &["Record", "Awards"],
            &["Record", "Matches"],
            &["Record", "Matches", "3. Master"],
            &["Record", "Matches", "3. Master", "Next", "Next", "Next", "Next"],
            &["Record", "Matches", "2. Two"],
        ]
        .map(in_lobby),
    );
    games.extend([&[][..], &["J1"], &["A1"], &["p"], &["p", "H1"], &["q"]].map(at_table));
    games.extend(
        [&[][..], &["Record", "Matches"]].map(|steps| after(lobby(&Disk::default()), steps)),
    );
    games.push(lobby(&holding("{")));

    let mut game = in_lobby(&["Record"]);
    game.send([Event::FieldContent(0, "Győr".into())]);
    games.push(after(game, &["Save", "Avatar 1"]));
    let mut game = at_table(&["J1", "Fire at"]);
    game.wait(0.5);
    games.push(game);
    let mut game = in_lobby(&["Tutorial", "n", "Ready"]);
    ["D8", "C3", "C2"].into_iter().for_each(|cell| game.fire(cell));
    games.push(game);
    let disk = Disk::default();
    for mut game in [&disk, &Disk::full()].map(|disk| battle(disk, "Intermediate")) {
        game.win(&disk);
        games.push(game);
    }
    games.extend([lost_tutorial(&Disk::default()), won_by_the_second()]);
    games.push(after(lobby(&Disk::full()), &["Expert", "Record"]));
    let handing_over = || after(begun(&Disk::default(), THEIRS), &["I am", "C2", "Fire at"]);
    games.extend([
        handing_over(),
        after(handing_over(), &["Hand over"]),
        after(begun(&Disk::default(), THEIRS), &["I am"]),
    ]);
    games.extend(super::online::every_screen());
    games.extend(super::people::every_screen());
    games.extend(super::others::every_screen());
    games.extend(super::watching::every_screen());
    games.extend(super::invitations::every_screen());
    games.extend(super::rematches::every_screen());

    for game in games.iter_mut().filter(|_| language == Language::Chinese) {
        game.send([Event::FieldFocus(None), Event::Key(Key::Letter('l'))]);
    }
    games
}
