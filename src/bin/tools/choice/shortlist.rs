//! The best rounds so far for one bucket, in memory that does not grow with the search.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};
use hex_chase::chase::Entry;

use super::{Candidate, Recipe, Shape};

/// Divided by the bucket's size, the merit that a round loses for each better one of its family:
/// 2.5 points in a bucket of 1,000.
const CROWDING: i64 = 2500;

/// Takes candidates one by one, and makes a bucket of the best.
pub struct Shortlist {
    recipe: Recipe,
    size: usize,
    /// By kind. Either may have to fill the bucket alone.
    lists: [Vec<Candidate>; 2],
}

impl Shortlist {
    pub fn new(recipe: Recipe, size: usize) -> Self {
        Self { recipe, size, lists: Default::default() }
    }

    pub fn offer(&mut self, candidate: Candidate) {
        let list = &mut self.lists[candidate.kind as usize];
        list.push(candidate);
        if list.len() >= self.size + 2 * spare(self.size) {
            keep_best(list, self.size);
        }
    }

    /// The bucket, gentlest round first.
    pub fn finish(mut self, taken: &mut Taken) -> Result<Vec<Entry>> {
        let (size, quota) = (self.size, self.recipe.quota(self.size));
        self.lists.iter_mut().for_each(|list| keep_best(list, size));
        let [main, other] = &mut self.lists;

        let mut bucket = Vec::with_capacity(size);
        taken.fill(&mut bucket, quota, main);
        ensure!(
            bucket.len() == quota,
            "it needs {quota} of the rounds that {}, and the search found {}",
            self.recipe.main_kind_in_words(),
            bucket.len()
        );
        taken.fill(&mut bucket, size, other);
        taken.fill(&mut bucket, size, main);
        ensure!(
            bucket.len() == size,
            "it needs {size} rounds, and the search found {}",
            bucket.len()
        );
        bucket.sort_by_key(|candidate| candidate.place);
        Ok(bucket.into_iter().map(|candidate| candidate.entry).collect())
    }
}

/// How many more rounds a list keeps than a bucket takes, since some maps may be taken already.
fn spare(size: usize) -> usize {
    size / 4 + 4
}

/// Leaves the best for a bucket of this size, best first. A round counts for less the more better
/// ones are like it.
fn keep_best(list: &mut Vec<Candidate>, size: usize) {
    list.sort_unstable_by_key(|candidate| (Reverse(candidate.merit), candidate.entry.seed));
    let mut families = HashMap::new();
    let scored = list.drain(..).map(|candidate| {
        let better = *families.entry(candidate.family).and_modify(|seen| *seen += 1).or_insert(0);
        (i64::from(candidate.merit) * size as i64 - CROWDING * better, candidate)
    });
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by_key(|&(score, _)| Reverse(score));
    list.extend(scored.into_iter().take(size + spare(size)).map(|(_, candidate)| candidate));
}

/// The maps that the catalogue's buckets hold so far.
#[derive(Default)]
pub struct Taken {
    maps: HashSet<Shape>,
    outlines: HashSet<u64>,
}

impl Taken {
    /// Moves candidates from the front of a list until the bucket has `size`. It never takes a map
    /// twice, and takes an outline twice only when the list has no new one left.
    fn fill(&mut self, bucket: &mut Vec<Candidate>, size: usize, list: &mut Vec<Candidate>) {
        for any_outline in [false, true] {
            let new = list.extract_if(.., |Candidate { shape, .. }| {
                (self.outlines.insert(shape.outline) || any_outline) && self.maps.insert(*shape)
            });
            bucket.extend(new.take(size - bucket.len()));
        }
    }
}

#[cfg(test)]
mod tests {
    use hex_chase::chase::{Difficulty, generate_graded};

    use super::*;
    use crate::choice::Kind;

    /// Easy candidates of one kind, all of one family and merit, each with its own outline.
    fn equals(kind: Kind, count: usize) -> Vec<Candidate> {
        let all = (0..).filter_map(|seed| {
            let (round, grade) = generate_graded(seed, Difficulty::Easy);
            Candidate::of(&round, &grade).filter(|candidate| candidate.kind == kind)
        });
        let level = |mut candidate: Candidate| {
            candidate.shape.outline = candidate.entry.seed.into();
            Candidate { merit: 0, family: (20, 6, true), ..candidate }
        };
        all.map(level).take(count).collect()
    }

    fn bucket(size: usize, offers: &[Candidate], taken: &mut Taken) -> Result<Vec<Entry>> {
        let mut shortlist = Shortlist::new(Recipe::of(Difficulty::Easy), size);
        for candidate in offers {
            shortlist.offer(candidate.clone());
            assert!(shortlist.lists.iter().all(|list| list.len() < 2 * size + 8));
        }
        shortlist.finish(taken)
    }

    fn holds(bucket: &[Entry], candidate: &Candidate) -> bool {
        bucket.contains(&candidate.entry)
    }

    #[test]
    fn merit_wins_unless_its_family_is_crowded() {
        let mut offers = equals(Kind::Main, 30);
        (offers[10].merit, offers[20].merit) = (9, 8);
        offers[29].family = (30, 7, false);
        let kept = bucket(2, &offers, &mut Taken::default()).unwrap();
        assert!(holds(&kept, &offers[10]) && holds(&kept, &offers[29]));
    }

    #[test]
    fn no_map_is_taken_twice_in_one_bucket_or_two() {
        let mut offers = equals(Kind::Main, 3);
        offers[1].shape = offers[0].shape;
        assert!(bucket(3, &offers, &mut Taken::default()).is_err());
        let taken = &mut Taken::default();
        assert_eq!(bucket(2, &offers, taken).unwrap().len(), 2);
        assert!(bucket(1, &offers, taken).is_err());
    }

    #[test]
    fn an_outline_comes_again_only_as_a_last_resort() {
        let mut offers = [equals(Kind::Main, 2), equals(Kind::Other, 3)].concat();
        offers[2].shape.outline = offers[0].shape.outline;
        assert!(!holds(&bucket(4, &offers, &mut Taken::default()).unwrap(), &offers[2]));
        assert!(holds(&bucket(4, &offers[..4], &mut Taken::default()).unwrap(), &offers[2]));
    }

    #[test]
    fn the_main_kind_may_stand_in_for_the_other_and_never_the_reverse() {
        let (main, other) = (equals(Kind::Main, 5), equals(Kind::Other, 5));
        let main_count = |mains: usize, others: usize| {
            let offers = [&main[..mains], &other[..others]].concat();
            let kept = bucket(5, &offers, &mut Taken::default()).ok()?;
            Some(main.iter().filter(|candidate| holds(&kept, candidate)).count())
        };
        assert_eq!(main_count(5, 5), Some(3));
        assert_eq!(main_count(5, 1), Some(4));
        assert_eq!(main_count(3, 1), None);
        assert_eq!(main_count(2, 5), None);
    }
}
