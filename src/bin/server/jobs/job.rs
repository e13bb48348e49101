//! The kinds of job, and where each is done.

use anyhow::Result;
use hex_chase::planes::protocol::{Envelope, Request, RoomCode};

use super::accounts::{self, Claim};
use super::orders::{self, Order};
use super::presence::{self, Hello};
use super::transaction::{Transaction, Who};
use super::{moves, quick, requests, shots};
use crate::news::Aim;
use crate::room::Room;
use crate::store::{Erasing, Locks, Mail, Processes, Queue, Ratings, StoredClock};

pub enum Job {
    Key(Claim),
    Arrive(Who, Hello),
    Request(Who, Envelope),
    /// With the room as this process has last told it.
    UsualShot(Who, Envelope, Box<Room>),
    /// A connection has stopped answering the heartbeat, or has begun again.
    SetQuiet {
        connection: u64,
        is_quiet: bool,
    },
    Depart {
        connection: u64,
        account: u64,
    },
    Refresh {
        connection: u64,
    },
    /// With the latest aim that this process knows there.
    PassTime(RoomCode, Option<Aim>),
    Pair([u64; 2]),
    Order(u64, Order),
    TakeMail,
    SaveClock,
    ForgetProcess(u64),
    SweepDeleted,
    Tidy,
}

impl Job {
    /// Whether it may pass the crowd of other jobs, as a player's time depends on it.
    pub(super) fn is_urgent(&self) -> bool {
        match self {
            Self::Request(_, Envelope { request, .. }) => {
                matches!(request, Request::AttackPosition { .. })
            }
            _ => matches!(self, Self::UsualShot(..) | Self::SaveClock),
        }
    }

    /// Whether it is one statement on PostgreSQL, which then needs no transaction round it.
    pub(super) fn is_one_statement(&self) -> bool {
        matches!(self, Self::UsualShot(..) | Self::SaveClock | Self::SetQuiet { .. })
    }

    pub(super) async fn perform(&self, tx: &mut Transaction<'_>) -> Result<()> {
        match *self {
            Self::Key(ref claim) => tx.outcome.key = accounts::make_key(tx, claim).await?,
            Self::Arrive(ref who, ref hello) => presence::arrive(tx, who, hello).await?,
            Self::Request(ref who, ref envelope) => requests::answer(tx, who, envelope).await?,
            Self::UsualShot(ref who, ref envelope, ref room) => {
                shots::try_usual(tx, who, envelope, room).await?
            }
            Self::SetQuiet { connection, is_quiet } => {
                Queue(tx.db).set_quiet(connection, is_quiet).await?
            }
            Self::Depart { connection, account } => {
                presence::depart(tx, connection, account).await?
            }
            Self::Refresh { connection } => presence::refresh(tx, connection).await?,
            Self::PassTime(code, aim) => moves::pass_time(tx, code, aim).await?,
            Self::Pair(accounts) => quick::pair(tx, accounts).await?,
            Self::Order(account, ref order) => orders::carry_out(tx, account, order).await?,
            Self::TakeMail => tx.outcome.mail = Mail(tx.db).take(tx.process).await?,
            Self::SaveClock => StoredClock(tx.db).save(tx.now.at).await?,
            Self::ForgetProcess(process) => Processes(tx.db).remove_if_empty(process).await?,
            Self::SweepDeleted => {
                if Locks(tx.db).try_tidying().await? {
                    tx.outcome.has_erased = Erasing(tx.db).sweep_deleted().await?;
                }
            }
            Self::Tidy => {
                if Locks(tx.db).try_tidying().await? {
                    Erasing(tx.db).forget_old().await?;
                    Ratings(tx.db).add_up_steps().await?;
                }
            }
        }
        Ok(())
    }
}
