//! What the chase's screens share.

use std::cell::RefCell;

use super::dealer::Dealer;
use super::fault::Fault;
use super::prelude::*;
use super::rounds::Rounds;
use super::workshop::Workshop;
use crate::link::Link;
use crate::pack::Pack;
use crate::screens::launch::Launch;
use crate::screens::settings::site_for_links;
use crate::store::Saves;

pub struct Chase {
    pub rounds: Rounds,
    pub workshop: Workshop,
    pub saves: Saves,
    /// Shared links begin with this, unless a setting says otherwise.
    site: String,
    /// The start panel shows this one.
    pub difficulty: Difficulty,
    /// This is the profile's, as it was last seen here.
    stored_difficulty: Difficulty,
    /// Whether the page's address has been read.
    pub is_visited: bool,
    /// This is the content of the seed field.
    pub typed: String,
    /// It tells why the seed field or the page's address opened no round.
    pub fault: Option<Fault>,
    /// This is the parameter of a pack's link, with the version of the pack that it was made from.
    pack_parameter: RefCell<Option<(u32, Option<String>)>>,
}

impl Chase {
    pub fn new(launch: &mut Launch, saves: &Saves) -> Self {
        let pack = std::mem::take(&mut launch.pack);
        if !pack.rounds.is_empty() {
            saves.packs.change(|packs| packs.join_past_the_limit(pack));
        }
        let dealer = Dealer::new(launch.seeds.take(), launch.entropy, saves);
        let mut rounds = Rounds::new(dealer, launch.tab.clone());
        if let Some(play) = launch.play.take() {
            rounds.open_named(play, &launch.context());
        }
        let stored_difficulty = saves.profile.get().difficulty;
        Self {
            rounds,
            workshop: Workshop { maps: saves.maps.clone(), stopwatch: launch.stopwatch },
            saves: saves.clone(),
            site: launch.site.clone(),
            difficulty: launch.difficulty.unwrap_or(stored_difficulty),
            stored_difficulty,
            is_visited: false,
            typed: String::new(),
            fault: None,
            pack_parameter: RefCell::new(None),
        }
    }

    pub fn choose(&mut self, difficulty: Difficulty, utc: f64) {
        self.difficulty = difficulty;
        self.stored_difficulty = difficulty;
        self.saves.profile.change_settings(utc, |profile| profile.difficulty = difficulty);
    }

    /// Goes over to the stored difficulty, if that has changed since it was last seen here.
    pub fn follow_stored_difficulty(&mut self) {
        let stored = self.saves.profile.get().difficulty;
        if std::mem::replace(&mut self.stored_difficulty, stored) != stored {
            self.difficulty = stored;
        }
    }

    /// A link's difficulty holds for this launch, and is not remembered: it is someone else's.
    pub fn adopt_difficulty(&mut self, link: &Link) {
        if link.sets_difficulty() {
            self.difficulty = link.difficulty().unwrap_or(self.difficulty);
        }
    }

    /// Returns the link that opens a round at its start. With no address it is only the query.
    pub fn link_to(&self, round: RoundId, cx: &Context) -> String {
        format!("{}?{round}", site_for_links(&self.saves.profile.get(), &self.site, cx))
    }

    /// Takes the pack of a link into the list, if the text has such a link. It is then the last pack.
    pub fn join_pack(&self, text: &str) -> Option<Result<(), Fault>> {
        let join =
            |pack| self.saves.packs.change(|packs| packs.join(pack)).ok_or(Fault::PacksAreFull);
        Some(Pack::of_link(text)?.map_err(Fault::Pack).and_then(join).map(drop))
    }

    /// Returns what the address says of a pack, unless that would make too long a link.
    pub fn pack_parameter(&self, id: u32) -> Option<String> {
        let packs = self.saves.packs.get();
        let version = packs.version(id)?;
        let mut known = self.pack_parameter.borrow_mut();
        if known.as_ref().is_none_or(|known| known.0 != version) {
            let link = packs.get(id).filter(|it| !it.rounds.is_empty())?.link("").ok();
            *known = Some((version, link.map(|link| link[1..].to_owned())));
        }
        known.as_ref()?.1.clone()
    }

    /// Returns the text that shares a map of the player's own.
    pub fn invitation(&self, round: &Round, cx: &Context) -> String {
        let words = match round.question() {
            Question::Escape => cx.fill(Making::Invitation, &[&General::Title, &round.par()]),
            question => {
                cx.fill(Asking::Invitation, &[&General::Title, &look(question).call, &round.par()])
            }
        };
        format!("{words}\n{}", self.link_to(round.id(), cx))
    }

    /// Whether the fault that shows is that of the link which opened the game.
    pub fn blames_address(&self) -> bool {
        self.fault.is_some() && self.typed.is_empty()
    }
}
