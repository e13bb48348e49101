//! The files that both of the page's programs know: the settings, and the chase's rounds, maps and packs.

use std::rc::Rc;

use super::document::Document;
use super::files::Store;
use super::flaw::SaveFault;
use super::format::{decode, encode};
use super::maps::Maps;
use super::packs::Packs;
use super::profile::Profile;
use super::progress::Progress;
use super::saved::{Saved, Saving};

/// None is read until it is needed. Its clones share them.
#[derive(Clone)]
pub struct Saves {
    pub profile: Saved<Profile>,
    pub progress: Saved<Progress>,
    pub maps: Saved<Maps>,
    pub packs: Saved<Packs>,
}

impl Saves {
    pub fn new(store: &Rc<dyn Store>) -> Self {
        Self {
            profile: Saved::new(store.clone()),
            progress: Saved::new(store.clone()),
            maps: Saved::new(store.clone()),
            packs: Saved::new(store.clone()),
        }
    }

    /// The maps and the packs are among them once a screen has read them.
    pub fn files(&self) -> Vec<Rc<dyn Saving>> {
        let mut files: Vec<Rc<dyn Saving>> =
            vec![Rc::new(self.profile.clone()), Rc::new(self.progress.clone())];
        if self.maps.is_in_use() {
            files.push(Rc::new(self.maps.clone()));
        }
        if self.packs.is_in_use() {
            files.push(Rc::new(self.packs.clone()));
        }
        files
    }

    pub fn fault(&self) -> Option<SaveFault> {
        self.profile.fault().or(self.progress.fault()).or(self.maps.fault()).or(self.packs.fault())
    }

    /// As [`Saved::mend`].
    pub fn mend(&self) {
        self.profile.mend();
        self.progress.mend();
        self.maps.mend();
        self.packs.mend();
    }

    /// All as they are in memory, for [`Self::take_over`] in the other program.
    pub fn hand_over(&self) -> [String; 4] {
        let maps = self.maps.is_in_use().then(|| encode(&*self.maps.get())).flatten();
        let packs = self.packs.is_in_use().then(|| encode(&*self.packs.get())).flatten();
        let files = [encode(&*self.profile.get()), encode(&*self.progress.get()), maps, packs];
        files.map(|file| file.and_then(|file| String::from_utf8(file).ok()).unwrap_or_default())
    }

    pub fn take_over(&self, [profile, progress, maps, packs]: &[String; 4]) {
        adopt(&self.profile, profile);
        adopt(&self.progress, progress);
        adopt(&self.maps, maps);
        adopt(&self.packs, packs);
    }
}

/// Goes on with another copy's settings, and the records of both.
fn adopt<D: Document>(saved: &Saved<D>, copy: &str) {
    if let Ok(mut copy) = decode::<D>(copy.as_bytes()) {
        saved.change(|own| {
            copy.absorb(own);
            *own = copy;
        });
    }
}
