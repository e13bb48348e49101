//! A player's account on the screen: a card with four tabs.

use super::{history, parts};
use crate::planes::online::RemoteMatch;
use crate::planes::protocol::{Profile, Request};
use crate::screens::download::Download;
use crate::screens::planes::online::describe;
use crate::screens::planes::panel::{self, plate, share};
use crate::screens::planes::prelude::*;
use crate::screens::planes::session::Online;
use crate::screens::planes::state::Planes;

const TABS: [Social; 4] = [Social::Summary, Social::Awards, Social::Matches, Social::Manage];
/// What each of [`Deeds::NAMES`] takes.
const AWARDS: [Social; 8] = [
    Social::FirstWinIs,
    Social::OnARollIs,
    Social::UntouchedIs,
    Social::CloseCallIs,
    Social::SwiftIs,
    Social::AceIs,
    Social::VeteranIs,
    Social::HunterIs,
];

pub struct AccountScreen {
    /// An index into [`TABS`].
    tab: usize,
    /// That of the matches.
    page: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    Tab(usize),
    /// These two hold the number of a match.
    Review(u32),
    Opponent(u32),
    SignOutOthers,
    Download,
    CopyData,
}

impl Message for Ask {}

impl AccountScreen {
    /// `detail` is the tab and the page.
    pub fn open(Planes { online, .. }: &mut Planes, detail: &str) -> Self {
        let (tab, page) = detail.split_once(' ').unwrap_or_default();
        let (tab, page) = (tab.parse().unwrap_or(0) % TABS.len(), page.parse().unwrap_or(1).max(1));
        (online.data, online.client.people.review) = (None, None);
        // One page stays until the next has come.
        online.client.people.history.take_if(|_| detail.is_empty());
        online.client.ask(Request::Profile);
        online.client.ask(Request::Matches { page: Some(page) });
        Self { tab, page }
    }
}

impl Screen for AccountScreen {
    type State = Planes;
    type Message = Ask;

    fn view(&self, Planes { online, .. }: &Planes, page: &mut Page) {
        page.tell(Social::Account);
        page.tell(TABS[self.tab]);
        let people = &online.client.people;
        let body = match (TABS[self.tab], &people.profile, &people.history) {
            (Social::Matches, _, Some(list)) => history::list(
                page,
                list,
                &format!("{ACCOUNT} {}", self.tab),
                Ask::Review,
                Ask::Opponent,
            ),
            (Social::Matches, ..) | (_, None, _) => parts::loading(),
            (Social::Awards, Some(profile), _) => scroll("awards", awards(page, profile)),
            (Social::Manage, Some(profile), _) => scroll("manage", manage(online, profile, page)),
            (_, Some(profile), _) => scroll("summary", summary(online, profile, page)),
        };
        let tab = |it| button(TABS[it], Ask::Tab(it)).chosen_if(it == self.tab);
        parts::show(online, page, Social::Account, (0..TABS.len()).map(tab).collect(), body);
    }

    fn update(&mut self, Planes { online, .. }: &mut Planes, ask: Ask, fx: &mut Effects) -> Next {
        online.data.take_if(|_| ask != Ask::CopyData);
        online.client.ask(match ask {
            Ask::Tab(tab) => {
                self.tab = tab;
                Request::Profile
            }
            Ask::Opponent(number) => {
                let mut matches = online.client.people.history.iter().flat_map(|it| &it.matches);
                let found = matches.find(|it| it.number == number);
                return found.map_or(Next::Stay, |it| to_person(it.opponent, &it.nickname, true));
            }
            Ask::Review(number) => Request::Review { number },
            Ask::SignOutOthers => Request::SignOutOthers,
            Ask::Download => Request::Download { next: None },
            Ask::CopyData => {
                online.data.iter().for_each(|download| download.copy(fx));
                return Next::Stay;
            }
        });
        Next::Stay
    }

    fn tick(&mut self, Planes { online, .. }: &mut Planes, _: f64, fx: &mut Effects) {
        describe::answer(&mut online.client, fx);
        let people = &mut online.client.people;
        if let Some(entry) = people
            .review
            .take()
            .and_then(|it| RemoteMatch::new(it, fx.now).entry(0, fx.utc, fx.host.utc_offset))
        {
            fx.send(Next::Open(format!("{REVIEW} 0 {}", entry.id).into()));
            online.reviewed = Some(entry);
        }
        if let Some(text) = people.data.take() {
            let name = format!("planes-account-{}.json", fx.today());
            online.data = Some(Download::begin(name, text, fx));
        }
    }

    fn detail(&self, _: &Planes) -> String {
        format!("{} {}", self.tab, self.page)
    }
}

fn summary<'a>(Online { client, .. }: &Online, profile: &Profile, page: &mut Page) -> Node<'a> {
    let head = panel::pilot(
        page,
        client.avatar,
        label(client.nickname.clone()).cut_short(),
        profile.experience,
    );
    let place = profile.place.map_or("—".to_owned(), |place| place.to_string());
    let figures = [
        (page.say(Social::Rating), describe::rating(&profile.person)),
        (page.say(Social::Place), place),
        (page.say(Phrase::Played), profile.matches.to_string()),
        (page.say(Phrase::WinRate), share(profile.wins, profile.matches)),
    ];
    let figures = figures.map(|(name, figure)| {
        page.tell(format!("{name} {figure}"));
        col![label(figure).size(Size::Large).color(GOLD).shrunk(), note(name).shrunk()]
            .pad(2.0, NEAR)
            .over(plate())
    });
    let about = text(Social::Refereed).size(Size::Small).color(TEXT_DIM);
    let unranked = profile.person.provisional.then(|| text(Social::Provisional).size(Size::Small));
    let rest = col![
        row![..figures].gap(TIGHT),
        ..unranked,
        about,
        button(Social::ChangePilot, Next::open(RECORD))
    ]
    .gap(NEAR);
    if page.is_low() {
        row![head, rest].gap(APART).node()
    } else {
        col![head, rest].gap(APART).node()
    }
}

/// Those of a later server are left out.
fn awards<'a>(page: &mut Page, profile: &Profile) -> Node<'a> {
    let kinds = Deeds::default().awards();
    let rows = profile.awards.iter().filter_map(|it| {
        let index = Deeds::NAMES.iter().position(|&name| name == it.name)?;
        Some(panel::award(
            page,
            Progress { count: it.count, goal: it.goal, ..kinds[index] },
            AWARDS[index],
        ))
    });
    panel::list(rows)
}

fn manage<'a>(online: &Online, profile: &Profile, cx: &Context) -> Node<'a> {
    let data = online.data.as_ref().and_then(|download| download.view(cx, Ask::CopyData));
    let is_fetching =
        online.client.connection.pending().any(|it| matches!(it, Request::Download { .. }));
    let notice = match profile.devices {
        _ if is_fetching => (cx.say(Social::Loading), TEXT_DIM),
        devices @ 2.. => (cx.fill(Social::Devices, &[&devices]), TEXT),
        _ => (cx.say(Social::OneDevice), TEXT),
    };
    let buttons = [
        button(Social::NewDevice, Next::open(NEW_DEVICE)),
        button(Social::SignInHere, Next::open(SIGN_IN)),
        button(Social::SignOutOthers, Ask::SignOutOthers).idle_if(profile.devices < 2),
        button(Social::Download, Ask::Download),
        button(Social::Delete, Next::open(DELETE)),
    ];
    let notice = data.unwrap_or(Text::of(Some(notice)).size(Size::Small).left().about(3.0).node());
    col![notice, grid(if cx.is_low() { 2 } else { 1 }, buttons), space(0.0..ANY)].gap(NEAR).node()
}
