//! The mix that a catalogue of questions must hold, and the searches that are ordered to get it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use hex_chase::chase::Tactic::{self, Herd, Retreat, Wait};
use hex_chase::chase::{
    AskedGrade, CatchGrade, Difficulty, Idea, Order, Puzzle, Question, Symmetry, Theme,
};

/// A catalogue has at least so many rounds of each question.
const LEAST: [(Question, usize); 3] =
    [(Question::Catch, 400), (Question::Build, 200), (Question::Cut, 200)];
const MOST_MEDIAN_CELLS: usize = 18;
const MOST_PERCENT_OF_ONE_LIST: usize = 35;
const LEAST_PERCENT_WITHOUT_WAIT: usize = 20;

/// It lists the ideas of a catch, whether the guard must do without a triangle, and how many easy,
/// normal and hard catches are like that. Left alone, nearly every search ends in a wait, and three
/// in four in a move that is lost on a triangle.
const CATCHES: [(&[Tactic], bool, [usize; 3]); 11] = [
    (&[Herd], true, [36, 16, 0]),
    (&[Retreat], false, [12, 6, 0]),
    (&[Herd, Retreat], false, [22, 26, 16]),
    (&[Wait], true, [26, 20, 4]),
    (&[Herd, Wait], true, [28, 30, 20]),
    (&[Wait, Retreat], true, [14, 16, 20]),
    (&[Herd, Wait, Retreat], true, [0, 28, 24]),
    (&[Wait], false, [6, 4, 6]),
    (&[Herd, Wait], false, [6, 4, 26]),
    (&[Wait, Retreat], false, [4, 4, 10]),
    (&[Herd, Wait, Retreat], false, [6, 6, 34]),
];
/// It lists the idea of the escape that a build or a cut leaves, and the same counts.
const BRIDGES: [(Idea, [usize; 3]); 4] = [
    (Idea::Lure, [30, 22, 18]),
    (Idea::Tempo, [8, 14, 18]),
    (Idea::Lasso, [16, 22, 24]),
    (Idea::Fork, [26, 22, 20]),
];
/// The answers lie in rings of these sizes in turn. Left alone, seven builds in ten close a ring of
/// five, and nine cuts in ten open one of three.
const RINGS: [RangeInclusive<usize>; 4] = [3..=3, 4..=4, 5..=5, 6..=usize::MAX];
/// More steps than this lead many searches to the same few maps.
const POLISH: u32 = 300;

/// Returns the searches of a catalogue. The rarest rounds come first, while most maps are free.
pub fn orders() -> Vec<Order> {
    let mut orders = Vec::new();
    for (ideas, shuns_triangles, counts) in CATCHES {
        let kind = Order {
            theme: Theme::Tactics(ideas.into()),
            shuns_triangles,
            ..Order::any(Question::Catch, Order::USUAL_CELLS)
        };
        let can_be_deeper = !shuns_triangles && ideas.contains(&Wait);
        orders.extend(varied(&kind, counts, if can_be_deeper { 5 } else { 1 }));
    }
    for question in [Question::Cut, Question::Build] {
        for (idea, counts) in BRIDGES {
            orders.extend(varied(
                &Order { theme: Theme::Idea(idea), ..Order::any(question, Order::USUAL_CELLS) },
                counts,
                3,
            ));
        }
    }
    orders
}

/// Returns so many easy, normal and hard orders of a kind, of several sizes and shapes. Polish
/// shortens a round, so the hard ones take turns at so many least depths.
fn varied(kind: &Order, counts: [usize; 3], hard_depths: usize) -> Vec<Order> {
    let mut orders = Vec::new();
    for (level, count) in Difficulty::ALL.into_iter().zip(counts) {
        let (least, most) = AskedGrade::depths(level).into_inner();
        for index in 0..count {
            let deeper = if level == Difficulty::Hard { index / 3 % hard_depths } else { 0 };
            orders.push(Order {
                depth: least + deeper..=most,
                ring: RINGS[(index + index / RINGS.len()) % RINGS.len()].clone(),
                cells: 14 + index % 5 + deeper,
                symmetry: (index % 3 == 0).then_some(Symmetry::ALL[index / 3 % 3]),
                polish: POLISH,
                ..kind.clone()
            });
        }
    }
    orders
}

/// What the promises of a catalogue ask about its rounds.
pub struct Mix {
    counts: BTreeMap<Question, usize>,
    pub median_cells: usize,
    pub without_wait: usize,
    /// This is the list that most catches share, and how many do.
    pub commonest_ideas: Option<(Vec<Tactic>, usize)>,
}

impl Mix {
    pub fn of(rounds: &[Puzzle]) -> Self {
        let mut counts = BTreeMap::new();
        let mut lists = BTreeMap::<Vec<Tactic>, usize>::new();
        for puzzle in rounds {
            *counts.entry(puzzle.question()).or_default() += 1;
            if puzzle.question() == Question::Catch {
                *lists.entry(CatchGrade::of(puzzle).ideas).or_default() += 1;
            }
        }
        let mut cells = Vec::from_iter(rounds.iter().map(|it| it.map().cells().len()));
        cells.sort_unstable();
        Self {
            counts,
            median_cells: cells.get(cells.len() / 2).copied().unwrap_or(0),
            without_wait: lists.iter().filter(|it| !it.0.contains(&Wait)).map(|it| it.1).sum(),
            commonest_ideas: lists.into_iter().max_by_key(|it| it.1),
        }
    }

    pub fn faults(&self) -> Vec<String> {
        let count = |question| self.counts.get(&question).copied().unwrap_or(0);
        let mut faults = Vec::new();
        for (question, least) in LEAST.into_iter().filter(|&(it, least)| count(it) < least) {
            faults
                .push(format!("{least} rounds must be a {question}, and {} are", count(question)));
        }
        if self.median_cells > MOST_MEDIAN_CELLS {
            faults.push(format!(
                "the median map may have {MOST_MEDIAN_CELLS} cells, and has {}",
                self.median_cells
            ));
        }
        let most = count(Question::Catch) * MOST_PERCENT_OF_ONE_LIST / 100;
        if let Some((_, found)) = self.commonest_ideas.as_ref().filter(|it| it.1 > most) {
            faults.push(format!(
                "at most {most} catches may share one list of ideas, and {found} do"
            ));
        }
        let least = (count(Question::Catch) * LEAST_PERCENT_WITHOUT_WAIT).div_ceil(100);
        if self.without_wait < least {
            faults.push(format!(
                "{least} catches must need no wait, and only {} need none",
                self.without_wait
            ));
        }
        faults
    }
}
