//! The best stars of the rounds of the trail or of packs. They go by round, and so outlive a change
//! to a list.

use serde::{Deserialize, Serialize};

use super::earlier::StoredMark;

/// They are in the order of their names.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<StoredMark>")]
pub struct Marks(Vec<Mark>);

#[derive(Clone, PartialEq, Serialize)]
struct Mark {
    /// On the trail this is a map code, and in a pack the round as in a link.
    map: String,
    stars: u8,
}

impl From<Vec<StoredMark>> for Marks {
    fn from(in_any_order: Vec<StoredMark>) -> Self {
        let mut marks = Self::default();
        in_any_order.iter().for_each(|mark| marks.note(&mark.map, mark.stars));
        marks
    }
}

impl Marks {
    fn place(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|mark| mark.map.as_str().cmp(name))
    }

    pub fn stars(&self, name: &str) -> u8 {
        self.place(name).map_or(0, |place| self.0[place].stars)
    }

    pub(super) fn all_stars(&self) -> usize {
        self.0.iter().map(|mark| usize::from(mark.stars)).sum()
    }

    /// A round keeps its best.
    pub fn note(&mut self, name: &str, stars: u8) {
        let stars = stars.min(3);
        match self.place(name) {
            Ok(place) => self.0[place].stars = self.0[place].stars.max(stars),
            Err(place) => self.0.insert(place, Mark { map: name.to_owned(), stars }),
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|mark| self.note(&mark.map, mark.stars));
    }
}
