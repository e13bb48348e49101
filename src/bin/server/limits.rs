//! Who a client is by its address, and the limits that count by that.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use governor::clock::DefaultClock;
use governor::middleware::StateInformationMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hex_chase::planes::protocol::Fault;
use ipnet::IpNet;
use parking_lot::Mutex;

use crate::args::LimitArgs;
use crate::refused::Refused;

/// A proxy on this machine connects from one of these.
const THIS_MACHINE: [IpAddr; 2] =
    [IpAddr::V4(Ipv4Addr::LOCALHOST), IpAddr::V6(Ipv6Addr::LOCALHOST)];
/// This stands for each client of such a proxy that it does not name. Counting them all as one
/// would let any of them shut the others out.
const UNNAMED: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);
/// The questions of so many seconds may come at once, as when a whole class connects.
const QUESTIONS_SAVED: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// A connection hears nothing while its question waits, so that must be brief.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// The requests about other people that an account may make.
const APPROACHES: Quota =
    Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(20).unwrap());

type Limiter =
    RateLimiter<IpAddr, HashMapStateStore<IpAddr>, DefaultClock, StateInformationMiddleware>;

pub struct Limits {
    args: LimitArgs,
    guests: Limiter,
    wrong_codes: Limiter,
    changes: Limiter,
    questions: Limiter,
    approaches: DefaultKeyedRateLimiter<u64>,
    /// Those who have used up their wrong codes, and when they get another.
    barred: Mutex<HashMap<IpAddr, Instant>>,
    connections: Mutex<HashMap<Key, u32>>,
    warning_of_unnamed: Once,
}

/// One of an address's connections, until it is dropped.
pub struct Slot(Arc<Limits>, Option<Key>);

type Key = (IpAddr, Kind);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    WebSocket,
    /// For the page and the API. A browser opens six at once.
    Plain,
}

impl Limits {
    pub fn new(args: LimitArgs) -> Self {
        let hourly = |count| RateLimiter::hashmap(Quota::per_hour(count)).with_middleware();
        let [guests, wrong_codes, changes] =
            [args.guests, args.wrong_codes, args.changes].map(hourly);
        let burst = args.questions.saturating_mul(QUESTIONS_SAVED);
        let questions = Quota::per_second(args.questions).allow_burst(burst);
        Self {
            args,
            guests,
            wrong_codes,
            changes,
            questions: RateLimiter::hashmap(questions).with_middleware(),
            approaches: RateLimiter::keyed(APPROACHES),
            barred: Mutex::default(),
            connections: Mutex::default(),
            warning_of_unnamed: Once::new(),
        }
    }

    pub fn silence(&self) -> Duration {
        Duration::from_secs(self.args.silence.into())
    }

    /// Each proxy adds its own peer to the end of `X-Forwarded-For`, and the rest is hearsay. So
    /// the client is the last address that is not a proxy's.
    pub fn client<'a>(
        &self,
        peer: IpAddr,
        forwarded: impl DoubleEndedIterator<Item = &'a str>,
        is_relayed: bool,
    ) -> IpAddr {
        let mut hops = forwarded.map(str::trim).rev();
        let mut client = peer.to_canonical();
        while self.is_proxy(client)
            && let Some(hop) = hops.next()
        {
            let address = hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip()));
            // What cannot be read must not pass for the proxy itself, which may be trusted.
            client = address.unwrap_or(Ipv6Addr::UNSPECIFIED.into()).to_canonical();
        }
        if is_relayed && client.is_loopback() && self.is_proxy(peer.to_canonical()) {
            self.warning_of_unnamed.call_once(|| {
                tracing::warn!(
                    "no limit counts a client whom the proxy does not name in X-Forwarded-For"
                );
            });
            return UNNAMED;
        }
        client
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        THIS_MACHINE.contains(&address) || is_among(address, &self.args.proxy)
    }

    pub fn is_blocked(&self, client: IpAddr) -> bool {
        is_among(client, &self.args.block)
    }

    pub fn is_operator(&self, client: IpAddr) -> bool {
        client.is_loopback() || is_among(client, &self.args.exempt)
    }

    pub fn names_origin(&self, origin: &str) -> bool {
        self.args.origin.iter().any(|named| named.eq_ignore_ascii_case(origin))
    }

    pub fn connect(self: &Arc<Self>, client: IpAddr, kind: Kind) -> Result<Slot, Fault> {
        let (client, each) = (client.to_canonical(), if kind == Kind::Plain { 8 } else { 1 });
        // A proxy's plain connections are its own affair.
        let is_counted = kind == Kind::WebSocket || !self.is_proxy(client);
        let key = self.key(client).filter(|_| is_counted).map(|address| (address, kind));
        if let Some(key) = key {
            let mut connections = self.connections.lock();
            let count = connections.entry(key).or_default();
            if *count >= self.args.connections.get().saturating_mul(each) {
                return Err(Fault::TooManyConnections);
            }
            *count += 1;
        }
        Ok(Slot(self.clone(), key))
    }

    pub fn count_guest(&self, client: IpAddr) -> Result<(), Fault> {
        self.count(&self.guests, client).ok_or(Fault::TooManyGuests)
    }

    /// Each change takes room on the disk.
    pub fn count_change(&self, client: IpAddr) -> Result<(), Fault> {
        self.count(&self.changes, client).ok_or(Fault::TooManyChanges)
    }

    /// This one counts by the account, for its requests that concern another.
    pub fn count_approach(&self, account: u64) -> Result<(), Fault> {
        self.approaches.check_key(&account).or(Err(Fault::SocialTooFast))
    }

    pub fn count_question(&self, client: IpAddr) -> Result<(), Refused> {
        self.count(&self.questions, client).ok_or_else(|| self.too_many_questions())
    }

    /// The same for a question that the game would not ask again. It waits for its turn.
    pub async fn wait_for_question(&self, client: IpAddr) -> Result<(), Refused> {
        let Some(key) = self.key(client) else { return Ok(()) };
        let waiting = tokio::time::timeout(LONGEST_WAIT, self.questions.until_key_ready(&key));
        waiting.await.map(drop).map_err(|_| self.too_many_questions())
    }

    fn too_many_questions(&self) -> Refused {
        let limit = self.args.questions;
        let cause = format!("too many questions from this address: the limit is {limit} a second");
        Refused::because(Fault::TooFast, cause)
    }

    /// Past the limit a right code is refused too, or guessing would still find it.
    pub fn may_try_code(&self, client: IpAddr) -> Result<(), Fault> {
        let until = self.key(client).and_then(|key| self.barred.lock().get(&key).copied());
        if until.is_some_and(|it| it > Instant::now()) {
            Err(Fault::TooManyWrongCodes)
        } else {
            Ok(())
        }
    }

    pub fn count_wrong_code(&self, client: IpAddr) {
        let Some(key) = self.key(client) else { return };
        if !self.wrong_codes.check_key(&key).is_ok_and(|left| left.remaining_burst_capacity() > 0) {
            let wait = Quota::per_hour(self.args.wrong_codes).replenish_interval();
            self.barred.lock().insert(key, Instant::now() + wait);
        }
    }

    pub fn forget_idle(&self) {
        for limiter in [&self.guests, &self.wrong_codes, &self.changes, &self.questions] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        self.approaches.retain_recent();
        self.barred.lock().retain(|_, until| *until > Instant::now());
    }

    /// None past the limit.
    fn count(&self, limiter: &Limiter, client: IpAddr) -> Option<()> {
        self.key(client).is_none_or(|key| limiter.check_key(&key).is_ok()).then_some(())
    }

    /// What a client is counted under, unless it is exempt. One home has a whole /64 of IPv6.
    fn key(&self, client: IpAddr) -> Option<IpAddr> {
        let is_counted = client != UNNAMED && !is_among(client, &self.args.exempt);
        is_counted.then_some(client).map(|it| match it {
            IpAddr::V4(_) => it,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let Self(limits, Some(key)) = self else { return };
        let mut connections = limits.connections.lock();
        if let Some(count @ 2..) = connections.remove(key) {
            connections.insert(*key, count - 1);
        }
    }
}

fn is_among(address: IpAddr, networks: &[IpNet]) -> bool {
    networks.iter().any(|network| network.contains(&address))
}
