//! A line of chat.

use hex_chase::planes::protocol::{ChatLine, Fault, MAX_CHAT, Reply};
use hex_chase::text;

use super::transaction::{Done, Transaction, Who};
use crate::news::{News, Show};
use crate::room::Room;
use crate::store::{Accounts, Chat, Friends};

/// An account may say so many lines in a room within so many milliseconds.
const LINES: usize = 5;
const WINDOW: u64 = 10_000;

/// `room` is the one in which the sender sits or watches.
pub async fn say(tx: &mut Transaction<'_>, who: &Who, room: Option<Room>, typed: &str) -> Done {
    let account = who.account;
    let text = text::name(typed, MAX_CHAT).filter(|it| !it.is_empty()).ok_or(Fault::BadChat)?;
    let room = room.filter(|room| room.attendee(who.address.connection).is_some());
    let mut room = room.ok_or(Fault::NotInRoom)?;
    let since = tx.now.at.saturating_sub(WINDOW);
    if Chat(tx.db).lines_of(room.code, account, since).await?.len() >= LINES {
        return Err(Fault::ChatTooFast.into());
    }
    let line =
        ChatLine { account, nickname: Accounts(tx.db).person(account).await?.nickname, text };
    Chat(tx.db).add(room.code, &line, tx.now.at).await?;
    if let Some(side) = room.side_of(account) {
        room.note_presence(side);
    }
    // The room's new revision gives the line its place among the room's news.
    tx.save(&mut room, Show::Newcomers).await?;
    let blockers = Friends(tx.db).blockers(account, room.code).await?;
    let readers = room.attendees().iter().filter(|it| !blockers.contains(&it.account));
    tx.announce(News::tell(readers.map(|it| it.address).collect(), &Reply::Chat(line)));
    Ok(())
}
