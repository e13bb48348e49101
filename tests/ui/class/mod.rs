//! A teacher and a class: making, sending, opening and printing packs, and who solved what.

mod codes;
mod making;
mod merging;
mod opening;
mod results;
pub mod screens;

use hex_chase::chase::Outcome;
use hex_chase::pack::Pack;
use hex_chase::screens::Launch;
use hex_chase::store::{Packs, Saved};
use hex_chase::ui::{Event, FileNews, FileRequest};

use crate::pack::pack;
use crate::support::{Disk, Game};

const SITE: &str = "https://example.org/chase/";

fn on_site(disk: &Disk) -> Launch {
    Launch { site: SITE.to_owned(), ..disk.launch() }
}

/// A game that has opened a pack's link, in English.
fn by_link(disk: &Disk, pack: &Pack) -> Game {
    Game::visiting(on_site(disk), &format!("?{}&lang=en", pack.parameter()), None)
}

/// The stored packs, the newest first.
fn kept(disk: &Disk) -> Vec<Pack> {
    let packs = Saved::<Packs>::new(disk.launch().store).get();
    packs.kept().map(|(_, pack)| pack.clone()).collect()
}

/// What a pupil copies after a win or a loss in each of the first rounds of `pack(4)`.
fn homework(name: &str, wins: &[bool], seconds_later: f64) -> String {
    let mut game = by_link(&Disk::default(), &pack(4));
    game.utc += seconds_later;
    for (place, &wins) in wins.iter().enumerate() {
        game.choose(["1. The moat", "Round 2", "Round 3", "Round 4"][place]);
        if wins {
            game.solve()
        } else {
            game.finish(Outcome::Caught)
        }
        game.go_back();
    }
    game.hand_in(name)
}

impl Game {
    fn paste(&mut self, text: &str) {
        self.send([Event::Text(text.to_owned())]);
        self.settle();
    }

    fn drop_file(&mut self, name: &str, text: &str) {
        self.send([Event::File(FileNews::Opened { name: name.into(), text: text.into() })]);
        self.settle();
    }

    /// Replaces the content of the screen's first field.
    fn fill_in(&mut self, text: &str) {
        self.send([Event::FieldContent(0, text.to_owned())]);
    }

    fn hand_in(&mut self, name: &str) -> String {
        self.choose("Hand in");
        self.fill_in(name);
        self.choose("Copy my result");
        self.copied.pop().unwrap()
    }

    /// The name and the text of the last file that was saved.
    fn saved_file(&mut self) -> (String, String) {
        let Some(FileRequest::Save { name, text }) = self.requests.pop() else { panic!("no file") };
        (name, text)
    }
}
