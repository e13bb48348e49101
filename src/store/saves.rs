//! The files that both of the page's programs know: the settings and the chase's rounds.

use std::rc::Rc;

use super::document::Document;
use super::files::Store;
use super::flaw::SaveFault;
use super::format::{decode, encode};
use super::profile::Profile;
use super::progress::Progress;
use super::saved::{Saved, Saving};

/// Neither is read until it is needed. Its clones share them.
#[derive(Clone)]
pub struct Saves {
    pub profile: Saved<Profile>,
    pub progress: Saved<Progress>,
}

impl Saves {
    pub fn new(store: &Rc<dyn Store>) -> Self {
        Self { profile: Saved::new(store.clone()), progress: Saved::new(store.clone()) }
    }

    pub fn files(&self) -> [Rc<dyn Saving>; 2] {
        [Rc::new(self.profile.clone()), Rc::new(self.progress.clone())]
    }

    pub fn fault(&self) -> Option<SaveFault> {
        self.profile.fault().or(self.progress.fault())
    }

    /// As [`Saved::mend`].
    pub fn mend(&self) {
        self.profile.mend();
        self.progress.mend();
    }

    /// Both as they are in memory, for [`Self::take_over`] in the other program.
    pub fn hand_over(&self) -> [String; 2] {
        let files = [encode(&*self.profile.get()), encode(&*self.progress.get())];
        files.map(|file| file.and_then(|file| String::from_utf8(file).ok()).unwrap_or_default())
    }

    pub fn take_over(&self, [profile, progress]: &[String; 2]) {
        adopt(&self.profile, profile);
        adopt(&self.progress, progress);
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
