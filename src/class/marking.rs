//! The job of finding pupils' results in a text, and of checking each by replaying it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::words::Phrase;
use crate::chase::{Round, moves};
use crate::language::Language;
use crate::pack::{Claim, CodeFault, HandIn, Pack, Try, tag};
use crate::store::Homework;
use crate::text::shortened;
use crate::ui::Context;

/// The game waits while it checks, so it takes no more results than this at once.
const MAX_AT_ONCE: usize = 1000;
/// So many characters of the words before a bad code tell whose it is.
const QUOTED: usize = 24;

#[derive(Serialize, Deserialize)]
pub struct Mark {
    pub text: String,
    /// Each pack has its id. Of two that fit a result equally well, the earlier takes it.
    pub packs: Vec<(u32, Pack)>,
    /// This is the id of the pack whose table is open. It takes every result that fits it at all.
    pub open: Option<u32>,
    pub language: Language,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Marked {
    /// Each result has the id of its pack.
    pub results: Vec<(u32, Homework)>,
    /// There is a sentence for each result that was refused.
    pub faults: Vec<String>,
}

impl Job for Mark {
    const NAME: &str = "mark";
    type Answer = Marked;

    fn work(self) -> Marked {
        let cx = Context::plain(self.language);
        let mut marked = Marked::default();
        let codes = Vec::from_iter(HandIn::all_in(&self.text).take(MAX_AT_ONCE + 1));
        if codes.len() > MAX_AT_ONCE {
            marked.faults.push(cx.fill(Phrase::TooManyResults, &[&MAX_AT_ONCE]));
            return marked;
        }
        let mut keys = Vec::from_iter(self.packs.iter().map(|(id, pack)| Key::new(*id, pack)));
        let mut strangers = Vec::new();
        for (start, code) in codes {
            let result = match code {
                Ok(hand_in) => match best_key(&hand_in, &mut keys, self.open) {
                    Some(key) => key.mark(hand_in, &cx),
                    None => {
                        strangers.push(hand_in.name);
                        continue;
                    }
                },
                Err(fault) => Err(explain(fault, &self.text[..start], &cx)),
            };
            match result {
                Ok(result) => marked.results.push(result),
                Err(fault) if marked.faults.contains(&fault) => {}
                Err(fault) => marked.faults.push(fault),
            }
        }
        if let Some(first) = strangers.first() {
            marked.faults.push(cx.fill(Phrase::OfAnotherPack, &[&strangers.len(), first]));
        }
        marked
    }
}

/// Says what is wrong with a code. Its name cannot be trusted, so this quotes the words `before` it.
fn explain(fault: CodeFault, before: &str, cx: &Context) -> String {
    let line = before.matches('\n').count() + 1;
    let words = before.trim_end().rsplit(['\n', '\r']).next().unwrap_or_default();
    let place = match shortened(words, QUOTED) {
        words if words.is_empty() => cx.fill(Phrase::Line, &[&line]),
        words => cx.fill(Phrase::LineAfter, &[&line, &words]),
    };
    let phrase = match fault {
        CodeFault::CutShort => Phrase::ResultCutShort,
        CodeFault::Damaged => Phrase::ResultDamaged,
        CodeFault::Newer => Phrase::ResultNewer,
    };
    cx.fill(phrase, &[&place])
}

fn best_key<'k, 'a>(
    hand_in: &HandIn,
    keys: &'k mut [Key<'a>],
    open: Option<u32>,
) -> Option<&'k mut Key<'a>> {
    let fitting =
        keys.iter_mut().filter_map(|key| Some((Some(key.id) == open, key.fit(hand_in)?, key)));
    // Of equal ones, `max_by_key` takes the last.
    fitting.rev().max_by_key(|&(is_open, fit, _)| (is_open, fit)).map(|(.., key)| key)
}

/// A pack as results are checked against it.
struct Key<'a> {
    id: u32,
    pack: &'a Pack,
    tag: u32,
    /// It holds the places of the rounds that have each tag. Two rounds may share one.
    places: HashMap<u32, Vec<usize>>,
    /// A round is solved once, when it is first needed.
    rounds: HashMap<usize, Option<Round>>,
}

impl<'a> Key<'a> {
    fn new(id: u32, pack: &'a Pack) -> Self {
        let mut places: HashMap<u32, Vec<usize>> = HashMap::new();
        for (place, packed) in pack.rounds.iter().enumerate() {
            places.entry(tag(&packed.round)).or_default().push(place);
        }
        Self { id, pack, tag: pack.tag(), places, rounds: HashMap::new() }
    }

    /// Returns how well a result fits, or `None` if it is for another pack. A pack that was changed
    /// after it was sent still takes a result if it has most of that one's rounds.
    fn fit(&self, hand_in: &HandIn) -> Option<(bool, usize)> {
        let is_same = self.tag == hand_in.pack;
        let shared = hand_in.claims.iter().filter(|it| self.places.contains_key(&it.round)).count();
        (is_same || 2 * shared > hand_in.claims.len()).then_some((is_same, shared))
    }

    /// Returns the pack's id and the checked result, or why that is refused.
    fn mark(&mut self, hand_in: HandIn, cx: &Context) -> Result<(u32, Homework), String> {
        let refusal = |place: usize| cx.fill(Phrase::DoesNotReplay, &[&hand_in.name, &(place + 1)]);
        let mut tries: Vec<Try> = Vec::new();
        for claim in &hand_in.claims {
            let checked = self.check(claim).map_err(refusal)?;
            tries.extend(checked.filter(|new| tries.iter().all(|it| it.round != new.round)));
        }
        Ok((self.id, Homework { name: hand_in.name, time: hand_in.time, tries }))
    }

    /// Returns `None` for a round that has left the pack, and a round's place if its claim is false.
    fn check(&mut self, claim: &Claim) -> Result<Option<Try>, usize> {
        let Some(places) = self.places.get(&claim.round) else { return Ok(None) };
        for &place in places {
            let packed = &self.pack.rounds[place];
            let round = self.rounds.entry(place).or_insert_with(|| packed.round());
            if let Some(stars) = round.as_ref().and_then(|round| stars(round, claim)) {
                let moves = claim.moves.clone();
                return Ok(Some(Try { round: packed.round.clone(), moves, stars }));
            }
        }
        Err(places[0])
    }
}

/// Returns a claim's stars, if its moves can be made and bear them out. No replay shows a hint, so
/// the pupil's word is taken for that star.
fn stars(round: &Round, claim: &Claim) -> Option<u8> {
    let play = moves::replay(round.clone(), &claim.moves).ok()?;
    let within_par = u8::from(play.moves().len() <= round.par().into());
    let possible = if play.is_solved() { 1 + within_par..=2 + within_par } else { 0..=0 };
    possible.contains(&claim.stars).then_some(claim.stars)
}
