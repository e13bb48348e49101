//! Tells apart accounts that have the same nickname, by the last digits of their ids.

use crate::planes::online::Client;

/// The fewest digits that are shown, and the most that an id has.
const FEWEST: usize = 4;
const MOST: usize = 20;

/// Returns a tag such as `#4821`, or `None` if nobody else in the room or among the contacts has the nickname.
pub fn tag(client: &Client, account: u64, nickname: &str) -> Option<String> {
    let mut namesakes = Vec::new();
    let mut compare = |id: u64, name: &str| {
        if id != account && name == nickname {
            namesakes.push(digits(id));
        }
    };
    if let Some((room, chat)) = client.company() {
        room.state().players.iter().flatten().for_each(|it| compare(it.id, &it.nickname));
        chat.iter().for_each(|line| compare(line.account, &line.nickname));
    }
    client
        .people
        .contacts
        .iter()
        .flatten()
        .for_each(|it| compare(it.person.id, &it.person.nickname));
    if namesakes.is_empty() {
        return None;
    }
    let own = digits(account);
    let mut endings = (FEWEST..=MOST).map(|length| &own[MOST - length..]);
    let ending = endings.find(|ending| !namesakes.iter().any(|other| other.ends_with(ending)))?;
    Some(format!("#{ending}"))
}

/// Returns the nickname, with its tag if it needs one.
pub fn name(client: &Client, account: u64, nickname: &str) -> String {
    tag(client, account, nickname)
        .map_or_else(|| nickname.to_owned(), |tag| format!("{nickname} {tag}"))
}

fn digits(id: u64) -> String {
    format!("{id:0MOST$}")
}
