//! The settings that both games share, with their sheet and their gear.

use super::storage::not_saving;
use super::transfer::TRANSFER;
use super::words::General;
use crate::language::Language;
use crate::link::{Game, address};
use crate::screens::{art, sounds};
use crate::store::{Profile, Saved, Saves};
use crate::ui::Input;
use crate::ui::kit::*;

pub const SETTINGS: &str = "settings";
pub const ADDRESS: &str = "address";
/// The sizes of text that can be chosen beside the system's, in percent.
const TEXT_SIZES: [u8; 3] = [100, 125, 150];

pub struct Settings {
    pub profile: Saved<Profile>,
    saves: Saves,
    /// The address for links that the build has.
    pub site: String,
    /// That of the launch. Unlike the other settings, it does not change under a player's hands when
    /// another tab picks one.
    first_language: Language,
    /// The one that the player or a link has chosen since. The address carries it.
    pub chosen_language: Option<Language>,
    system_text_size: u8,
}

/// Any screen can send these.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    OtherLanguage,
    /// It holds for this launch, and is not remembered: it is someone else's.
    LanguageOfLink(Language),
    Sound,
    Motion,
    TextSize,
}

impl Message for Setting {}

fn supported(size: u8) -> u8 {
    size.clamp(TEXT_SIZES[0], TEXT_SIZES[2])
}

impl Settings {
    pub fn new(saves: Saves, site: String, first_language: Language) -> Self {
        let (profile, chosen_language) = (saves.profile.clone(), None);
        Self { profile, saves, site, first_language, chosen_language, system_text_size: 100 }
    }

    /// Goes on in the language that the other game's program had.
    pub fn take_over(&mut self, language: Language) {
        self.first_language = language;
        self.chosen_language = self.chosen_language.and(Some(language));
    }

    fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.first_language)
    }

    pub fn apply(&mut self, input: &Input) -> Context {
        let (mut host, profile) = (input.host, self.profile.get());
        self.system_text_size = supported(host.larger_text.saturating_add(100));
        host.larger_text = profile.text_size.map_or(self.system_text_size, supported) - 100;
        host.reduced_motion = profile.motion.map_or(host.reduced_motion, |is_on| !is_on);
        Context::new(input, host, self.language())
    }

    pub fn change(&mut self, setting: Setting, fx: &mut Effects) {
        match setting {
            Setting::OtherLanguage => {
                self.chosen_language = Some(self.language().other());
                self.profile
                    .change_settings(fx.utc, |profile| profile.language = self.chosen_language);
            }
            Setting::LanguageOfLink(language) => self.chosen_language = Some(language),
            Setting::Sound if fx.host.silent => fx.confirm(General::NoSound),
            Setting::Sound => {
                let sound = !self.profile.get().sound;
                self.profile.change_settings(fx.utc, |profile| profile.sound = sound);
                fx.confirm(self.sound_label(fx));
                fx.sound(sounds::HINT);
            }
            Setting::Motion => {
                let motion = Some(fx.host.reduced_motion);
                self.profile.change_settings(fx.utc, |profile| profile.motion = motion);
            }
            Setting::TextSize => {
                let sizes = TEXT_SIZES.into_iter().chain([self.system_text_size]);
                let next =
                    sizes.filter(|&size| size > fx.host.larger_text + 100).min().unwrap_or(100);
                let size = Some(next).filter(|&size| size != self.system_text_size);
                self.profile.change_settings(fx.utc, |profile| profile.text_size = size);
            }
        }
    }

    fn sound_label(&self, cx: &Context) -> General {
        match (cx.host.silent, self.profile.get().sound) {
            (true, _) => General::NoSound,
            (_, true) => General::SoundOn,
            (_, false) => General::SoundOff,
        }
    }
}

/// The address that a shared link begins with. `built_in` is the build's, which a desktop's setting
/// overrules.
pub fn site_for_links(profile: &Profile, built_in: &str, cx: &Context) -> String {
    let own = profile.address.as_ref().filter(|_| cx.host.is_desktop());
    own.and_then(|typed| address::parse(typed).ok()).unwrap_or_else(|| built_in.to_owned())
}

pub fn gear<'a>() -> Button<'a> {
    button(General::Settings, Next::open(SETTINGS)).kind(Kind::Icon(art::GEAR)).in_header()
}

pub fn language_button<'a>() -> Button<'a> {
    button(General::OtherLanguage, Setting::OtherLanguage)
}

/// It leads to the rules of the game that it was opened from.
pub struct SettingsSheet(pub Game);

impl Screen for SettingsSheet {
    type State = Settings;
    type Message = Next;

    fn view(&self, settings: &Settings, page: &mut Page) {
        let (host, rules) = (page.host, format!("{}-rules", self.0.name()));
        let motion = if host.reduced_motion { General::MotionOff } else { General::MotionOn };
        let size = page.fill(General::TextSize, &[&(host.larger_text + 100)]);
        sheet(General::Settings)
            .body(not_saving(page, settings.saves.fault()))
            .buttons([
                button(General::RulesAndKeys, Next::Open(rules.into())),
                language_button(),
                button(settings.sound_label(page), Setting::Sound).idle_if(host.silent),
                button(motion, Setting::Motion),
                button(size, Setting::TextSize),
                button(General::Transfer, Next::open(TRANSFER)),
            ])
            .buttons(host.is_desktop().then(|| button(General::Address, Next::open(ADDRESS))))
            .show(page);
    }
}
