//! What an export or an import has done, in words. The sheet and the command line both say this.

use super::words::Phrase;
use crate::screens::storage::explain;
use crate::store::{Gains, MAX_EXPORT_BYTES, SettingName, Trouble};
use crate::ui::kit::*;

/// Returns a line for each kind of thing that has come, after one that names the file.
pub fn gains(cx: &Context, file: &String, gains: &Gains) -> Vec<String> {
    let Gains { maps, rounds, .. } = gains;
    let counts = [
        (Phrase::NewStars, gains.stars),
        (Phrase::NewDailies, gains.dailies),
        (Phrase::NewRatedRounds, gains.rated_rounds),
        (Phrase::NewBestStreak, gains.best_streak.unwrap_or(0) as usize),
        (Phrase::NewRounds, rounds.taken),
        (Phrase::NewMaps, maps.new),
        (Phrase::ChangedMaps, maps.changed),
        (Phrase::DeletedMaps, maps.deleted),
        (Phrase::DoubledMaps, maps.doubled),
        (Phrase::NewDraft, maps.has_draft.into()),
        (Phrase::NewPacks, gains.packs),
        (Phrase::NewResults, gains.results),
        (Phrase::NewMatches, gains.matches),
        (Phrase::NewUnfinishedMatches, gains.unfinished_matches),
        (Phrase::NewTutorials, gains.tutorials),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let mut lines = Vec::from_iter(counts.map(|(phrase, count)| cx.fill(phrase, &[&count])));
    if !gains.settings.is_empty() {
        let names = Vec::from_iter(gains.settings.iter().map(|&it| cx.say(setting(it))));
        lines.push(cx.fill(Phrase::NewSettings, &[&names.join(&cx.say(Phrase::Comma))]));
    }
    let heading = if lines.is_empty() { Phrase::NothingNew } else { Phrase::Imported };
    lines.insert(0, cx.fill(heading, &[file]));
    lines
}

/// Returns a warning for what an import has left out, and for each `unusable` file on this device.
pub fn import_warnings(cx: &Context, gains: &Gains, unusable: &[Trouble]) -> Vec<String> {
    let left_out = gains.rounds.left_out;
    let rounds = (left_out > 0).then(|| cx.fill(Phrase::RoundsLeftOut, &[&left_out]));
    let files = unusable.iter().map(|it| cx.fill(Phrase::SavedBeside, &[&explain(cx, it)]));
    rounds.into_iter().chain(files).collect()
}

/// Returns a warning for each thing that an export has left out.
pub fn export_warnings(cx: &Context, old_matches: usize, unusable: &[Trouble]) -> Vec<String> {
    let limit = MAX_EXPORT_BYTES >> 20;
    let matches =
        (old_matches > 0).then(|| cx.fill(Phrase::MatchesLeftOut, &[&limit, &old_matches]));
    let files = unusable.iter().map(|it| cx.fill(Phrase::FileLeftOut, &[&explain(cx, it)]));
    matches.into_iter().chain(files).collect()
}

fn setting(name: SettingName) -> Phrase {
    match name {
        SettingName::Language => Phrase::Language,
        SettingName::Sound => Phrase::Sound,
        SettingName::Motion => Phrase::Motion,
        SettingName::TextSize => Phrase::TextSize,
        SettingName::Address => Phrase::Address,
        SettingName::Difficulty => Phrase::Difficulty,
        SettingName::Nickname => Phrase::Nickname,
        SettingName::Avatar => Phrase::Avatar,
        SettingName::Opponent => Phrase::Opponent,
        SettingName::Temperament => Phrase::Temperament,
        SettingName::Learning => Phrase::Learning,
        SettingName::Limit => Phrase::Limit,
        SettingName::Ticking => Phrase::Ticking,
    }
}
