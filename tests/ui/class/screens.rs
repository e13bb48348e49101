//! A game on every screen of packs, for the tests of what holds on all screens.

use hex_chase::pack::HandIn;
use hex_chase::ui::{Event, FileNews, Language};

use super::{by_link, homework};
use crate::own_maps::mapmaker;
use crate::pack::pack;
use crate::support::{Disk, Game};

pub fn every_screen(language: Language) -> Vec<Game> {
    let result = homework("Ann", &[true, false, true], 0.0);
    let (_, Ok(hand_in)) = HandIn::all_in(&result).next().unwrap() else { panic!() };
    let namesake = HandIn { name: "Bartholomew Higgins".into(), ..hand_in };
    let chat = format!("{result}\n{}\nMine is hcr1", namesake.code());
    // Some of these screens take typing, so the language is changed by a reload.
    let after = |rounds: usize, has_results: bool, steps: &[&str]| {
        let disk = mapmaker();
        let mut game = by_link(&disk, &pack(rounds));
        if has_results {
            game.drop_file("chat.txt", &chat);
        }
        game.choose_all(steps);
        game.app.visit(&format!("?lang={}", language.tag()), Some(&game.frame.bookmark));
        game.settle();
        game
    };
    let mut games = Vec::new();
    for steps in [
        &[][..],
        &["Back"],
        &["Back", "New pack"],
        &["Back", "New pack", "Back"],
        &["Hand in"],
        &["Edit"],
        &["Edit", "1. The moat"],
        &["Edit", "Fresh"],
        &["Edit", "My maps", "The moat"],
        &["Send"],
        &["Print"],
        &["Results"],
    ] {
        games.push(after(4, false, steps));
    }
    for steps in [&["Ann"][..], &["Ann", "Round 2"]] {
        games.push(after(4, true, steps));
    }
    for rounds in [4, 30] {
        let mut game = after(rounds, false, &["Results"]);
        game.paste(&chat);
        games.push(game);
    }
    let mut refused = after(4, false, &["Back", "Open a pack"]);
    refused.drop_file("class.xlsx", "PK\u{3}\u{4}\u{fffd}");
    let mut printed = after(4, false, &["Print"]);
    printed.choose(["题目 PDF", "Rounds as PDF"][language as usize]);
    printed.send([Event::File(FileNews::Offered("hex-chase-Week-3.pdf".into()))]);
    let mut without_address = Game::after(Disk::default().launch(), &[]);
    without_address.drop_file("pack.txt", &pack(4).to_text());
    without_address.choose("Send");
    let mut adding = after(4, false, &["Play round 1"]);
    adding.solve();
    adding.choose(["加入题集", "Add to a pack"][language as usize]);
    games.extend([refused, printed, without_address, adding]);
    games
}
