//! What a teacher's screens share.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::report::Filing;
use crate::chase::{Draft, RoundId};
use crate::class::{Thumbnail, Worker};
use crate::pack::Pack;
use crate::screens::download::Download;
use crate::screens::launch::Launch;
use crate::screens::of_pack::title_of;
use crate::screens::settings::site_for_links;
use crate::store::{Everything, Results, SaveFault, Saved, Saves, Saving};
use crate::ui::{Context, FileNews};

pub struct Class {
    pub saves: Saves,
    pub results: Saved<Results>,
    pub worker: Worker,
    /// Shared links begin with this, unless a setting says otherwise.
    site: String,
    /// What the host has said of files that the player gave, until the screen that opens them comes.
    pub given: Vec<FileNews>,
    /// That screen has asked for a file, and so it tells of one that cannot be read.
    pub is_choosing: bool,
    /// This is the file that the top screen has given the player.
    pub download: Option<Download>,
    /// It tells what came of the last results that were given.
    pub filing: Option<Filing>,
    /// These are the maps of the seeds that have been drawn.
    drafts: RefCell<HashMap<RoundId, Option<Draft>>>,
}

impl Class {
    pub fn new(everything: &Everything, launch: &Launch) -> Self {
        Self {
            saves: everything.saves.clone(),
            results: everything.results.clone(),
            worker: launch.worker,
            site: launch.site.clone(),
            given: Vec::new(),
            is_choosing: false,
            download: None,
            filing: None,
            drafts: RefCell::default(),
        }
    }

    pub fn site(&self, cx: &Context) -> String {
        site_for_links(&self.saves.profile.get(), &self.site, cx)
    }

    /// Returns `None` if the pack has gone.
    pub fn edit<T>(&self, id: u32, edit: impl FnOnce(&mut Pack) -> T) -> Option<T> {
        self.saves.packs.change(|packs| packs.edit(id, edit))
    }

    pub fn files(&self) -> Vec<Rc<dyn Saving>> {
        vec![Rc::new(self.saves.packs.clone()), Rc::new(self.results.clone())]
    }

    pub fn fault(&self) -> Option<SaveFault> {
        self.saves.packs.fault().or(self.results.fault())
    }

    pub fn draft(&self, round: RoundId) -> Option<Draft> {
        match round {
            RoundId::Mapped(code) => Some(Draft::of(code)),
            RoundId::Seeded(seed, difficulty) => {
                let generate = || self.worker.run(&Thumbnail(seed, difficulty));
                *self.drafts.borrow_mut().entry(round).or_insert_with(generate)
            }
            RoundId::Lesson(_) => None,
        }
    }
}

/// Returns a name for a file about a pack, which every system takes. `ending` has the extension.
pub fn file_name(pack: &Pack, ending: &str, cx: &Context) -> String {
    let title = title_of(pack, cx);
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = String::from_iter(Vec::from_iter(words).join("-").chars().take(40));
    // The prefix also keeps a title such as CON from naming a device of Windows.
    format!("hex-chase-{stem}{ending}")
}
