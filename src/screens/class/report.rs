//! Takes in a pack or pupils' results, and says what came of that. The command line does so too.

use super::words::Phrase;
use crate::class::{Mark, Read, Worker};
use crate::screens::of_pack::title_of;
use crate::screens::words::General;
use crate::store::{Filed, Packs, Results, Saved};
use crate::ui::Context;

/// Takes the pack of a text into the list. Returns its id, or why it was refused.
pub fn join(
    text: String,
    packs: &Saved<Packs>,
    worker: Worker,
    cx: &Context,
) -> Result<u32, String> {
    let pack = worker.run(&Read { text, language: cx.language })?;
    let id = packs.change(|packs| packs.join(pack));
    id.ok_or_else(|| cx.fill(General::PacksAreFull, &[&Packs::MOST]))
}

/// What came of a text with results.
pub struct Filing {
    /// Each result has its pack's id and its pupil's name.
    filed: Vec<(u32, String, Filed)>,
    /// There is a sentence for each result that was refused.
    pub faults: Vec<String>,
}

impl Filing {
    /// Checks the results in a text, and files each under its pack. `open` is the pack whose table shows.
    pub fn of(
        text: String,
        open: Option<u32>,
        (packs, results): (&Saved<Packs>, &Saved<Results>),
        worker: Worker,
        cx: &Context,
    ) -> Self {
        let packs = Vec::from_iter(packs.get().kept().map(|(id, pack)| (id, pack.clone())));
        let marked = worker.run(&Mark { text, packs, open, language: cx.language });
        let mut filed = Vec::new();
        results.change(|results| {
            for (pack, homework) in marked.results {
                filed.push((pack, homework.name.clone(), results.file(pack, homework, cx.utc)));
            }
        });
        let mut faults = marked.faults;
        if filed.is_empty() && faults.is_empty() {
            faults.push(cx.say(Phrase::NoResultHere));
        }
        Self { filed, faults }
    }

    /// Returns the id of the pack that the last result went to.
    pub fn last_pack(&self) -> Option<u32> {
        self.filed.last().map(|&(pack, ..)| pack)
    }

    /// Returns a line for each pack that has had results. The pack that is `shown` is not named.
    pub fn news(&self, packs: &Packs, shown: Option<u32>, cx: &Context) -> Vec<String> {
        let mut lines = Vec::new();
        for (id, pack) in packs.kept() {
            let parts = Vec::from_iter(self.sentences(id, cx)).join(" ");
            match Some(id) == shown {
                _ if parts.is_empty() => {}
                true => lines.insert(0, parts),
                false => lines.push(cx.fill(Phrase::FiledUnder, &[&title_of(pack, cx), &parts])),
            }
        }
        lines
    }

    /// Returns a sentence for each result that has replaced a better one. It may come from a
    /// namesake, or from a second browser.
    pub fn warnings(&self, cx: &Context) -> Vec<String> {
        let warning = |(_, name, filed): &(u32, String, Filed)| match filed {
            Filed::Replaced(fewer @ 1..) => Some(cx.fill(Phrase::SolvedFewer, &[name, fewer])),
            _ => None,
        };
        self.filed.iter().filter_map(warning).collect()
    }

    fn sentences(&self, pack: u32, cx: &Context) -> impl Iterator<Item = String> {
        let names = |is_wanted: fn(Filed) -> bool| {
            let filed = self.filed.iter().filter(|it| it.0 == pack && is_wanted(it.2));
            Vec::from_iter(filed.map(|it| it.1.as_str()))
        };
        let new = names(|it| it == Filed::New);
        let replaced = names(|it| matches!(it, Filed::Replaced(_)));
        let known = names(|it| it == Filed::Known);
        let replaced_names = replaced.join(&cx.say(Phrase::Comma));
        [
            (!new.is_empty()).then(|| cx.fill(Phrase::NewPupils, &[&new.len()])),
            (!replaced.is_empty()).then(|| cx.fill(Phrase::Replaced, &[&replaced_names])),
            (!known.is_empty()).then(|| cx.fill(Phrase::KnownResults, &[&known.len()])),
        ]
        .into_iter()
        .flatten()
    }
}
