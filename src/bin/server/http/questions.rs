//! The requests that only read. They take no lock, so none holds up a match.

use anyhow::Result;
use hex_chase::planes::protocol::{DataPart, Fault, Payload, Profile, Request};
use serde_json::json;

use crate::args::Times;
use crate::store::{
    Accounts, Complaint, Complaints, Friends, Matches, Ratings, Rooms, Session, Tokens,
};

/// The matches in one part of an account's data.
const PART: u32 = 20;

/// `account` is that of whoever asks. Only the rankings of everyone and the list of rooms need none.
pub async fn answer(
    db: &mut Session,
    account: Option<u64>,
    request: &Request,
    times: Times,
) -> Result<Result<Payload, Fault>> {
    let mut payload = Payload::default();
    match (request, account) {
        (Request::Rankings { page: Some(0), .. } | Request::Matches { page: Some(0) }, _) => {
            return Ok(Err(Fault::BadPage));
        }
        (Request::ListRooms, _) => payload.rooms = Some(Rooms(db).listed().await?),
        (Request::Rankings { page, friends: None | Some(false) }, _) => {
            payload.rankings = Some(Ratings(db).rankings(account, page.unwrap_or(1)).await?)
        }
        (_, None) => return Ok(Err(Fault::BadToken)),
        (Request::Rankings { page, .. }, Some(account)) => {
            payload.rankings = Some(Ratings(db).friends_rankings(account, page.unwrap_or(1)).await?)
        }
        (Request::Profile, Some(account)) => payload.profile = profile(db, account).await?,
        (Request::Friends, Some(account)) => {
            payload.friends = Some(Friends(db).contacts(account).await?)
        }
        (Request::Matches { page }, Some(account)) => {
            payload.history = Some(Matches(db).history(account, page.unwrap_or(1)).await?)
        }
        (&Request::Review { number }, Some(account)) => {
            match Matches(db).numbered(account, number, number).await?.pop() {
                Some(played) => payload.state = Some(played.state(times)),
                None => return Ok(Err(Fault::NoSuchMatch)),
            }
        }
        (Request::Download { next }, Some(account)) => {
            payload.data = Some(data(db, account, next.unwrap_or(1).max(1), times).await?)
        }
        _ => return Ok(Err(Fault::UnknownType)),
    }
    Ok(Ok(payload))
}

/// Returns `None` if the account has just been deleted.
async fn profile(db: &mut Session, account: u64) -> Result<Option<Profile>> {
    let Some(person) = Accounts(db).find(account).await? else { return Ok(None) };
    let Some(particulars) = Accounts(db).particulars(account).await? else { return Ok(None) };
    let career = Matches(db).career(account).await?;
    Ok(Some(Profile {
        person,
        friend_code: particulars.friend_code,
        place: Ratings(db).ranked(account).await?.map(|it| it.place),
        experience: career.experience,
        level: career.level(),
        matches: career.matches,
        wins: career.wins,
        rated_matches: particulars.rated_matches,
        awards: career.awards(),
        devices: Tokens(db).dates(account).await?.len() as u32,
    }))
}

/// The part that begins with the `first` match. Joined, the parts are one JSON object.
async fn data(db: &mut Session, account: u64, first: u32, times: Times) -> Result<DataPart> {
    let mut text = String::new();
    if first == 1 {
        let particulars = Accounts(db).particulars(account).await?;
        let (created, standing) = particulars.map(|it| (it.created_utc, it.standing)).unzip();
        let report = |it: Complaint| json!({ "account": it.account, "about": it.about, "made": it.made_utc });
        let own = json!({
            "profile": profile(db, account).await?,
            "created": created,
            "standing": standing,
            "devices_signed_in": Tokens(db).dates(account).await?,
            "friends": Friends(db).contacts(account).await?,
            "reports_made": Vec::from_iter(Complaints(db).reports(Some(account)).await?.into_iter().map(report)),
        });
        text = format!("{{\"account\": {own:#},\n\"matches\": [");
    }
    let count = Matches(db).count_of(account).await?;
    let last = first.saturating_add(PART - 1).min(count);
    let matches = Matches(db).numbered(account, first, last).await?;
    for number in first..=last {
        // A match that has been set aside has only its number.
        let played = matches.iter().find(|it| it.number == number);
        let (ended, state) = played.map(|it| (it.ended_utc, it.state(times))).unzip();
        let entry = json!({ "number": number, "ended": ended, "state": state });
        text += &format!("{}\n{entry}", if number > 1 { "," } else { "" });
    }
    let next = (last < count).then(|| last + 1);
    text += if next.is_none() { "\n]}\n" } else { "" };
    Ok(DataPart { text, next })
}
