//! A room: two seats, their match, and its clocks. Nothing here knows a connection or a database.

mod play;
mod seats;
mod time;
mod view;

use hex_chase::planes::protocol::{Fault, RoomCode, RoomOptions, Status};
use hex_chase::planes::{Phase, Side, nickname};
use serde::{Deserialize, Serialize};

use self::play::Play;
use self::time::Deadline;
pub use self::time::{Moment, Now};

/// Its JSON is what the database holds, so a change here needs a migration.
#[derive(Serialize, Deserialize)]
pub struct Room {
    pub code: RoomCode,
    pub version: u64,
    pub options: RoomOptions,
    pub watchers: u32,
    seats: [Option<Occupant>; 2],
    play: Play,
    deadline: Option<Deadline>,
    is_abandoned: bool,
}

#[derive(Clone)]
pub struct Account {
    pub id: u64,
    pub nickname: String,
}

#[derive(Serialize, Deserialize)]
struct Occupant {
    account: u64,
    nickname: String,
    /// None while he is connected.
    away_since: Option<Moment>,
    /// After an outage, no clock runs against him until then, or until he is back.
    excused_until: Moment,
    wants_rematch: bool,
    /// His name stays under a finished match.
    has_left: bool,
}

impl Room {
    pub fn new(code: RoomCode, options: RoomOptions, host: &Account) -> Self {
        let (seats, play) = ([Some(Occupant::new(host)), None], Play::new(Side::One));
        Self {
            code,
            version: 0,
            options,
            watchers: 0,
            seats,
            play,
            deadline: None,
            is_abandoned: false,
        }
    }

    pub fn status(&self) -> Status {
        match self.play.phase() {
            _ if self.is_abandoned => Status::Abandoned,
            Phase::Placing => Status::Waiting,
            Phase::Turn(_) => Status::InGame,
            Phase::Over(_) => Status::Finished,
        }
    }

    pub fn match_id(&self) -> u64 {
        self.play.id
    }

    pub fn turn(&self) -> Option<Side> {
        match self.play.phase() {
            Phase::Turn(side) if !self.is_abandoned => Some(side),
            _ => None,
        }
    }

    pub fn has_free_seat(&self) -> bool {
        self.occupant(Side::Two).is_none()
    }

    pub fn winner(&self) -> Option<Side> {
        if let Phase::Over(outcome) = self.play.phase() { Some(outcome.winner) } else { None }
    }

    /// The account that plays a side, or that did.
    pub fn account(&self, side: Side) -> Option<u64> {
        self.occupant(side).map(|it| it.account)
    }

    /// Those who have a seat and have not left.
    pub fn members(&self) -> impl Iterator<Item = (Side, u64)> {
        let member = |side| Some((side, self.occupant(side).filter(|it| !it.has_left)?.account));
        Side::ALL.into_iter().filter_map(member)
    }

    pub fn side_of(&self, account: u64) -> Option<Side> {
        self.members().find(|member| member.1 == account).map(|member| member.0)
    }

    fn occupant(&self, side: Side) -> Option<&Occupant> {
        self.seats[side as usize].as_ref()
    }

    fn occupant_mut(&mut self, side: Side) -> Option<&mut Occupant> {
        self.seats[side as usize].as_mut()
    }
}

impl Account {
    /// A typed nickname as it is kept.
    pub fn nickname(typed: &str) -> Result<String, Fault> {
        nickname::clean(typed).ok().filter(|name| !name.is_empty()).ok_or(Fault::BadNickname)
    }
}

impl Occupant {
    fn new(Account { id, nickname }: &Account) -> Self {
        let (account, nickname) = (*id, nickname.clone());
        Self {
            account,
            nickname,
            away_since: None,
            excused_until: 0,
            wants_rematch: false,
            has_left: false,
        }
    }

    fn is_here(&self) -> bool {
        self.away_since.is_none() && !self.has_left
    }
}
