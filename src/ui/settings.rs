//! What both games say of the settings, and of storage.

use super::keeper::Trouble;
use super::scene::Color;
use super::store::{Flaw, MAX_STORED_BYTES};
use super::strings::Phrase;
use super::theme::{TEXT, TEXT_DIM};
use super::view::View;
use super::widgets::{Button, CommandButton};

/// Takes the commands that switch the language, the sound and the motion.
pub fn switches<C: Copy>(view: &View, [language, sound, motion]: [C; 3]) -> [CommandButton<C>; 3] {
    let button = |command, label: Phrase| CommandButton::new(view, (command, label));
    let sound = match (view.host.silent, view.sound) {
        (true, _) => button(sound, Phrase::NoSound).styled(Button::Idle),
        (_, true) => button(sound, Phrase::SoundOn),
        (_, false) => button(sound, Phrase::SoundOff),
    };
    let label = if view.host.reduced_motion { Phrase::MotionOff } else { Phrase::MotionOn };
    [button(language, Phrase::OtherLanguage), sound, button(motion, label)]
}

/// How to get sound, in a build that has none.
pub fn remedy(view: &View) -> Vec<(String, Color)> {
    Vec::from_iter(view.host.silent.then(|| (view.say(Phrase::HowToGetSound).into(), TEXT_DIM)))
}

/// Which file cannot be used, why, and what comes of it.
pub fn explain(view: &View, trouble: Option<Trouble>, is_saving: bool) -> Vec<(String, Color)> {
    let cause = trouble.map(|Trouble { name, flaw, .. }| match flaw {
        Flaw::Unreadable => view.say_with(Phrase::FileUnreadable, &[&name]),
        Flaw::TooLarge => view.say_with(Phrase::FileTooLarge, &[&name, &(MAX_STORED_BYTES >> 20)]),
        Flaw::Damaged(line) => view.say_with(Phrase::FileDamaged, &[&name, &line]),
        Flaw::Newer => view.say_with(Phrase::FileNewer, &[&name]),
    });
    let sequel = [Phrase::FileKept].into_iter().chain(is_saving.then_some(Phrase::SavingBeside));
    let lines = cause.into_iter().chain(sequel.map(|phrase| view.say(phrase).to_owned()));
    lines.map(|line| (line, TEXT)).collect()
}
