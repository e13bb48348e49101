//! The requests that concern another account: friends, blocks, invitations and reports.

use anyhow::Result;
use hex_chase::planes::protocol::{Fault, Offence, Person, Reply, RoomCode, Tie};

use super::batch::Batch;
use super::hub::Who;
use super::requests::Done;
use crate::refused::Refused;
use crate::room::Room;
use crate::telemetry;

/// An account has at most so many friends with those it has asked, so many requests, and so many blocked.
const MOST: usize = 200;

impl Batch<'_> {
    /// Two who ask each other are friends.
    pub(super) async fn ask_friend(
        &mut self,
        who: &Who,
        own: Option<Room>,
        code: Option<String>,
        other: Option<u64>,
    ) -> Done {
        let (account, limits) = (who.account, &self.rules.limits);
        let other = match (code, other) {
            (Some(code), None) => {
                limits.may_try_code(who.address)?;
                let found = self.db.account_of_code(code.parse()?).await?;
                let found = found
                    .ok_or(Fault::NoSuchAccount)
                    .inspect_err(|_| limits.count_wrong_code(who.address))?;
                self.other(account, found).await?.id
            }
            (None, Some(other)) => {
                self.other(account, other).await?;
                let is_here = own.is_some_and(|room| room.side_of(other).is_some());
                if !is_here && !self.db.have_played(account, other).await? {
                    return Err(Fault::NotMet.into());
                }
                other
            }
            _ => {
                return Err(
                    Refused::because(Fault::BadField, "give a `code` or an `account`").into()
                );
            }
        };
        self.check_not_blocked(account, other).await?;
        match [self.db.tie(account, other).await?, self.db.tie(other, account).await?] {
            [Some(_), _] => Ok(()),
            [_, Some(_)] => self.befriend(account, other).await,
            [None, None] => {
                self.check_space(account, &[Tie::Friend, Tie::Asked]).await?;
                self.check_space(other, &[Tie::Asking]).await?;
                Ok(self.set_ties(account, other, [Some(Tie::Asked), None]).await?)
            }
        }
    }

    pub(super) async fn accept_friend(&mut self, account: u64, other: u64) -> Done {
        self.other(account, other).await?;
        match self.db.tie(other, account).await? {
            Some(Tie::Asked) => self.befriend(account, other).await,
            Some(Tie::Friend) => Ok(()),
            _ => Err(Fault::NotAsked.into()),
        }
    }

    pub(super) async fn remove_friend(&mut self, account: u64, other: u64) -> Done {
        self.other(account, other).await?;
        let blocks = [self.block_of(account, other).await?, self.block_of(other, account).await?];
        Ok(self.set_ties(account, other, blocks).await?)
    }

    pub(super) async fn block(&mut self, account: u64, own: Option<Room>, other: u64) -> Done {
        self.other(account, other).await?;
        self.check_space(account, &[Tie::Blocked]).await?;
        let theirs = self.block_of(other, account).await?;
        self.set_ties(account, other, [Some(Tie::Blocked), theirs]).await?;
        if let Some(room) = own {
            self.show_out_blocked(account, room.code).await?;
        }
        Ok(())
    }

    pub(super) async fn unblock(&mut self, account: u64, other: u64) -> Done {
        self.other(account, other).await?;
        if self.block_of(account, other).await?.is_some() {
            let theirs = self.block_of(other, account).await?;
            self.set_ties(account, other, [None, theirs]).await?;
        }
        Ok(())
    }

    pub(super) async fn invite(&mut self, account: u64, own: Option<Room>, other: u64) -> Done {
        self.other(account, other).await?;
        self.check_not_blocked(account, other).await?;
        let room = own.ok_or(Fault::NotInRoom)?;
        if self.db.tie(account, other).await? != Some(Tie::Friend) {
            return Err(Fault::NotFriends.into());
        } else if !room.has_free_seat() {
            return Err(Fault::RoomFull.into());
        } else if self.db.connections_of(other).await?.is_empty() {
            return Err(Fault::NotOnline.into());
        }
        let from = self.db.person(account).await?;
        self.tell(other, Reply::Invited { from, code: room.code });
        Ok(())
    }

    /// The evidence is what the server itself has, so a reporter can make none up.
    pub(super) async fn report(
        &mut self,
        account: u64,
        other: u64,
        about: Offence,
        code: Option<RoomCode>,
    ) -> Done {
        let nickname = self.other(account, other).await?.nickname;
        let (about, evidence) = match about {
            Offence::Name => ("name", nickname),
            Offence::Chat => {
                let mut lines = self.db.lines_of(code.ok_or(Fault::NotInRoom)?, other, 0).await?;
                lines.reverse();
                ("chat", lines.join("\n"))
            }
        };
        if evidence.is_empty() {
            return Err(Fault::NothingSaid.into());
        }
        metrics::counter!(telemetry::REPORTS).increment(1);
        Ok(self.db.add_report(other, account, about, &evidence).await?)
    }

    pub(super) async fn check_not_blocked(&mut self, account: u64, other: u64) -> Done {
        let ties = [self.db.tie(account, other).await?, self.db.tie(other, account).await?];
        if ties.contains(&Some(Tie::Blocked)) { Err(Fault::Blocked.into()) } else { Ok(()) }
    }

    /// Whom a request is about. Each such request counts towards the sender's limit.
    async fn other(&mut self, account: u64, other: u64) -> Done<Person> {
        if other == account {
            return Err(Fault::Yourself.into());
        } else if !self.hub.pacing.allows_approach(account) {
            return Err(Fault::SocialTooFast.into());
        }
        Ok(self.db.find_person(other).await?.ok_or(Fault::NoSuchAccount)?)
    }

    /// The other has asked, and so has kept a place.
    async fn befriend(&mut self, account: u64, other: u64) -> Done {
        self.check_space(account, &[Tie::Friend, Tie::Asked]).await?;
        Ok(self.set_ties(account, other, [Some(Tie::Friend); 2]).await?)
    }

    async fn check_space(&mut self, account: u64, ties: &[Tie]) -> Done {
        let count =
            self.db.contacts(account).await?.iter().filter(|it| ties.contains(&it.tie)).count();
        if count < MOST { Ok(()) } else { Err(Fault::ListFull.into()) }
    }

    async fn block_of(&mut self, account: u64, other: u64) -> Result<Option<Tie>> {
        Ok(self.db.tie(account, other).await?.filter(|&it| it == Tie::Blocked))
    }

    /// The sender's to the other, and the other's to him. The other hears only of what he can see.
    async fn set_ties(
        &mut self,
        account: u64,
        other: u64,
        [own, theirs]: [Option<Tie>; 2],
    ) -> Result<()> {
        let before = [self.db.tie(account, other).await?, self.db.tie(other, account).await?];
        self.db.set_tie(account, other, own).await?;
        self.db.set_tie(other, account, theirs).await?;
        self.tell(account, Reply::FriendsChanged);
        let seen = |[own, theirs]: [Option<Tie>; 2]| (own == Some(Tie::Asked), theirs);
        if seen(before) != seen([own, theirs]) {
            self.tell(other, Reply::FriendsChanged);
        }
        Ok(())
    }
}
