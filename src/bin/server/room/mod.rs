//! A room: two seats, their match, its clocks, and who is connected to it. Its rules are pure steps
//! from one room to the next, and know neither a socket nor a database.

mod attendance;
mod check;
mod moves;
mod play;
mod result;
mod seats;
mod time;
mod view;

use hex_chase::planes::protocol::{Fault, Person, RoomCode, RoomOptions, Status};
use hex_chase::planes::{Phase, Side, nickname};
use serde::{Deserialize, Serialize};

pub use self::attendance::{Address, Attendee};
pub use self::moves::{HASTY, Move};
use self::play::Play;
use self::time::Deadline;
pub use self::time::{Moment, Now};
pub use self::view::TurnId;

/// The nickname of an account that has been deleted.
pub const NOBODY: &str = "—";
/// Those of a room that the queue makes.
const QUICK: RoomOptions = RoomOptions { private: true, spectators: false, limit: 30 };

/// Its JSON is what the database holds, so a new field needs a default.
#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub code: RoomCode,
    /// It counts the changes that clients can see.
    version: u64,
    /// It counts every time that the room is stored, and so puts its news in order.
    #[serde(default)]
    revision: u64,
    pub options: RoomOptions,
    /// It outlasts the attendees in a stored match.
    watchers: u32,
    #[serde(default)]
    attendees: Vec<Attendee>,
    seats: [Option<Occupant>; 2],
    play: Play,
    deadline: Option<Deadline>,
    is_abandoned: bool,
    /// Whether the queue has made it. Then it is only for these two.
    #[serde(default)]
    is_quick: bool,
    /// By side, the matches that these two players have won here.
    #[serde(default)]
    wins: [u32; 2],
    /// The accounts that the host has removed, which cannot come back unless he invites them.
    #[serde(default)]
    removed: Vec<u64>,
    #[serde(skip)]
    has_just_ended: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Occupant {
    account: u64,
    nickname: String,
    /// None while he is connected.
    away_since: Option<Moment>,
    /// After an outage, no clock runs against him until then, or until he is back.
    excused_until: Moment,
    /// He has not joined, connected or moved since the match got its two players. So he may know
    /// nothing of it, and he cannot lose it.
    #[serde(default)]
    is_unaware: bool,
    wants_rematch: bool,
    /// His name stays under a finished match.
    has_left: bool,
}

impl Room {
    pub fn new(code: RoomCode, options: RoomOptions, host: &Person) -> Self {
        Self {
            code,
            version: 0,
            revision: 0,
            options,
            watchers: 0,
            attendees: Vec::new(),
            seats: [Some(Occupant::new(host)), None],
            play: Play::new(Side::One),
            deadline: None,
            is_abandoned: false,
            is_quick: false,
            wins: [0; 2],
            removed: Vec::new(),
            has_just_ended: false,
        }
    }

    /// For a pair from the queue. Its first match is rated.
    pub fn quick(code: RoomCode, [first, second]: &[Person; 2], now: Now) -> Self {
        let mut room = Self { is_quick: true, ..Self::new(code, QUICK, first) };
        room.play.ratings = Some([first.rating, second.rating]);
        room.join(second, now);
        room.seats.iter_mut().flatten().for_each(|it| it.is_unaware = true);
        room
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// It belongs just before the room is stored.
    pub fn count_change(&mut self, is_visible: bool) {
        self.revision += 1;
        self.version += u64::from(is_visible);
    }

    pub fn status(&self) -> Status {
        match self.play.phase() {
            _ if self.is_abandoned => Status::Abandoned,
            Phase::Placing => Status::Waiting,
            // Both have placed, but the battle waits for one of them to come.
            Phase::Turn(_) if self.play.began_at.is_none() => Status::Waiting,
            Phase::Turn(_) => Status::InGame,
            Phase::Over(_) => Status::Finished,
        }
    }

    pub fn match_id(&self) -> u64 {
        self.play.id
    }

    pub fn turn(&self) -> Option<Side> {
        match self.play.phase() {
            Phase::Turn(side) if self.status() == Status::InGame => Some(side),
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

    pub fn nickname(&self, side: Side) -> Option<&str> {
        self.occupant(side).map(|it| &*it.nickname)
    }

    /// Those who play its match, or who did.
    pub fn players(&self) -> impl Iterator<Item = (Side, u64)> + Send + use<> {
        Side::ALL.map(|side| Some((side, self.account(side)?))).into_iter().flatten()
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

/// A typed nickname as it is kept.
pub fn clean_nickname(typed: &str) -> Result<String, Fault> {
    nickname::clean(typed)
        .ok()
        .filter(|name| nickname::is_fit_to_show(name))
        .ok_or(Fault::BadNickname)
}

impl Occupant {
    fn new(Person { id, nickname, .. }: &Person) -> Self {
        Self {
            account: *id,
            nickname: nickname.clone(),
            away_since: None,
            excused_until: 0,
            is_unaware: false,
            wants_rematch: false,
            has_left: false,
        }
    }

    fn is_here(&self) -> bool {
        self.away_since.is_none() && !self.has_left
    }
}
