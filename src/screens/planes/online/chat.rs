//! A room's chat: a field, the set phrases, and what has been said, the latest first.

use super::describe::{self, SET_PHRASES};
use super::news;
use crate::planes::protocol::{MAX_CHAT, Request};
use crate::screens::planes::prelude::*;
use crate::screens::planes::state::Planes;
use crate::screens::settings::SETTINGS;
use crate::text;

#[derive(Default)]
pub struct ChatSheet {
    fault: Option<Net>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Talk {
    Type,
    Send,
    Say(Net),
    Mute,
}

impl Message for Talk {}

impl Screen for ChatSheet {
    type State = Planes;
    type Message = Talk;

    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        let client = &online.client;
        let turn = news::on_sheet(online, page);
        let fault = self.fault.map(|fault| (page.say(fault), CORAL));
        let notice =
            fault.or(describe::trouble(online, page)).map_or(turn, |it| Text::of(Some(it)));
        let notice = notice.size(Size::Small).left().about(1.0);
        let draft = field(Net::Message, &online.draft, Talk::Type).catches_typing();
        let form = row![
            draft.faulty_if(self.fault.is_some()),
            button(Net::Send, Talk::Send).main().snug()
        ];
        let phrases = flow(2, SET_PHRASES.map(|phrase| button(phrase, Talk::Say(phrase))));
        let mute = button(if online.is_muted() { Net::Unmute } else { Net::Mute }, Talk::Mute);
        let settings = button(General::Settings, Next::open(SETTINGS));
        let others = flow(1, [mute.told(), button(Social::Present, Next::open(PRESENT)), settings]);

        let unsent = client.connection.pending().filter_map(|request| match request {
            Request::Chat { text } => Some((page.fill(Net::Unsent, &[text]), TEXT_DIM)),
            _ => None,
        });
        let is_own = |account| Some(account) == client.account;
        let said = client.chat.iter().filter(|line| !online.hides(line));
        let said = said.map(|line| {
            (describe::line(page, online, line), if is_own(line.account) { TEAL } else { TEXT })
        });
        let mut lines =
            Vec::from_iter(said.chain(unsent).map(|line| Text::of(Some(line)).left().node()));
        lines.reverse();
        lines.extend(lines.is_empty().then(|| note(Net::NoChat).left().node()));
        let lines = scroll("chat", col![column(lines).gap(GAP), space(0.0..ANY)]).high(60.0..280.0);
        let (talk, ways) = (col![form, notice, lines].gap(NEAR), col![phrases, others].gap(NEAR));
        let body =
            if page.is_low() { row![talk, ways].gap(APART) } else { col![talk, ways].gap(NEAR) };
        sheet(Net::Chat).body([body]).show(page);
    }

    fn update(&mut self, Planes { online, .. }: &mut Planes, talk: Talk, fx: &mut Effects) -> Next {
        self.fault = None;
        match talk {
            Talk::Type => online.draft = fx.text.clone(),
            Talk::Mute => online.muted_in = online.client.code().filter(|_| !online.is_muted()),
            Talk::Say(phrase) => {
                online.client.ask(Request::Chat { text: fx.say(phrase) });
                return Next::Back;
            }
            Talk::Send => match text::name(&online.draft, MAX_CHAT) {
                Some(text) if text.is_empty() => fx.focus(Talk::Type),
                Some(text) => {
                    online.draft.clear();
                    online.client.ask(Request::Chat { text });
                }
                None => {
                    self.fault = Some(Net::ChatTooLong);
                    fx.sound(Cue::REFUSAL);
                }
            },
        }
        Next::Stay
    }

    /// A line that the server has refused comes back to its field.
    fn tick(&mut self, Planes { online, .. }: &mut Planes, _: f64, _: &mut Effects) {
        online.client.unread = 0;
        if let Some((fault, request)) = online.client.refusal.take() {
            self.fault = Some(describe::refusal(fault));
            if let Request::Chat { text } = request
                && online.draft.is_empty()
            {
                online.draft = text;
            }
        }
    }
}
