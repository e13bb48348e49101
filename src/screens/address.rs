//! The desktop's sheet for the address that shared links begin with.

use super::settings::Settings;
use super::words::General;
use crate::link::address::{self, AddressError};
use crate::ui::kit::*;

pub struct AddressSheet {
    typed: String,
    fault: Option<AddressError>,
}

#[derive(Clone, PartialEq)]
pub enum Entry {
    Type,
    Save,
}

impl Message for Entry {}

impl AddressSheet {
    pub fn new(settings: &Settings) -> Self {
        Self { typed: settings.profile.get().address.clone().unwrap_or_default(), fault: None }
    }
}

impl Screen for AddressSheet {
    type State = Settings;
    type Message = Entry;

    fn view(&self, settings: &Settings, page: &mut Page) {
        let (words, color) = match self.fault {
            Some(AddressError::TooLong) => {
                (page.fill(General::AddressTooLong, &[&address::MAX_LEN]), CORAL)
            }
            Some(_) => (page.say(General::NoAddress), CORAL),
            None if settings.site.is_empty() => (page.say(General::WithoutAddress), TEXT_DIM),
            None => (page.fill(General::UsualAddress, &[&settings.site]), TEXT_DIM),
        };
        let field = field(General::Address, &self.typed, Entry::Type).catches_typing();
        sheet(General::Address)
            .body([text(General::AddressIs).left()])
            .body([field.faulty_if(self.fault.is_some())])
            .body([text(words).size(Size::Small).color(color).left()])
            .buttons([button(General::Save, Entry::Save).main()])
            .show(page);
    }

    fn update(&mut self, settings: &mut Settings, entry: Entry, fx: &mut Effects) -> Next {
        if entry == Entry::Type {
            (self.typed, self.fault) = (fx.text.clone(), None);
            return Next::Stay;
        }
        let typed = Some(self.typed.trim()).filter(|it| !it.is_empty());
        match typed.map(address::parse).transpose() {
            Ok(address) => {
                settings.profile.change_settings(fx.utc, |profile| profile.address = address);
                Next::Back
            }
            Err(fault) => {
                self.fault = Some(fault);
                fx.sound(Cue::REFUSAL);
                Next::Stay
            }
        }
    }
}
