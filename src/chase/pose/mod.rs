//! The search for catches, builds and cuts.
//!
//! It makes the climber's changes to a small map, solves all starts of each map at once, and keeps
//! a change that leaves the best of them about as good. Scores are whole numbers, so a search gives
//! the same round on every platform.

mod bridges;
mod catches;
mod guesses;
mod order;

pub use self::order::{Order, Theme};
use crate::chase::climb::{Changes, Site};
use crate::chase::grade::asked::CELLS;
use crate::chase::rules::{Layout, MapCode, Question};
use crate::rng::Rng;

/// The most by which one step may lower the score.
const MAX_SETBACK: i32 = 250;
/// A climb that has not met its order begins again after so many steps with no gain.
const PATIENCE: u32 = 300;
/// What each cell and each link costs, so that those which add nothing go.
const CELL: i32 = 22;
const LINK: i32 = 14;
/// What each pair of touching cells earns, so that the map does not straggle.
const TOUCH: i32 = 7;

/// Returns a sound round that meets the order, or `None` if `effort` steps find none. What it finds
/// is a function of its arguments.
pub fn pose(order: &Order, seed: &[u64], effort: u32) -> Option<MapCode> {
    let mut climb = Climb::new(order, Rng::keyed(seed));
    let mut best = (0..effort).find_map(|_| climb.step())?;
    for _ in 0..order.polish {
        best = climb.step().filter(|found| found.points > best.points).unwrap_or(best);
    }
    while let Some(sparer) = without_a_part(order, best) {
        best = sparer;
    }
    Some(best.code)
}

/// A round that meets the order.
#[derive(Clone, Copy)]
struct Find {
    code: MapCode,
    points: i32,
}

struct Climb<'a> {
    order: &'a Order,
    rng: Rng,
    changes: Changes,
    site: Site,
    /// They are the least number until the site has a start to judge.
    points: i32,
    /// This is the most that this climb has had, and `steps_left` is its time to better that.
    peak: i32,
    steps_left: u32,
}

impl<'a> Climb<'a> {
    fn new(order: &'a Order, mut rng: Rng) -> Self {
        // A symmetrical map begins as a smaller one together with its image.
        let cells = if order.symmetry.is_some() { order.cells * 2 / 3 } else { order.cells };
        let site = loop {
            if let Some(site) = fitted(order, Site::random_loose(&mut rng, cells), Layout::EMPTY) {
                break site;
            }
        };
        let changes = Changes::default();
        Self { order, rng, changes, site, points: i32::MIN, peak: i32::MIN, steps_left: PATIENCE }
    }

    /// Tries one change, and returns its round if that is kept and meets the order.
    fn step(&mut self) -> Option<Find> {
        if self.steps_left == 0 {
            *self = Self::new(self.order, self.rng.clone());
        }
        self.steps_left -= 1;
        let changed = self.changes.next(&self.site, self.order.cells, &mut self.rng);
        let changed = fitted(self.order, changed, self.site.layout)?;
        let luck = self.rng.below(101) as i32;
        let floor = self.points.saturating_sub(MAX_SETBACK * luck.pow(3) / 1_000_000);
        let judged = judge(self.order, &changed, floor);
        if judged.is_some() || self.points == i32::MIN {
            self.site = changed;
        }
        let (points, find) = judged?;
        self.points = points;
        if points > self.peak || find.is_some() {
            self.peak = self.peak.max(points);
            self.steps_left = PATIENCE;
        }
        find
    }
}

/// Returns the points of a site's best start unless they are below `floor`, and its round if that
/// meets the order.
fn judge(order: &Order, site: &Site, floor: i32) -> Option<(i32, Option<Find>)> {
    let looks = looks(site);
    let (start, score) = match order.question {
        Question::Catch => catches::judge(site, order, floor.saturating_sub(looks))?,
        _ => bridges::judge(site, order)?,
    };
    let points = Some(score.points() + looks).filter(|&points| points >= floor)?;
    let code = (score.misses == 0).then(|| MapCode::of(&site.puzzle(start).asking(order.question)));
    Some((points, code.flatten().map(|code| Find { code, points })))
}

/// Returns a round that has lost a cell or a link, and is no worse for it.
fn without_a_part(order: &Order, Find { code, points }: Find) -> Option<Find> {
    let site = Site::loose_of(&code.puzzle())?;
    let whole = site.layout;
    let cells = whole.cells().iter().map(|cell| whole.without(cell));
    let links = whole.links().map(|(from, side)| whole.toggled(from, side));
    cells.chain(links).find_map(|layout| {
        let sparer = fitted(order, site.changed(layout, site.exit())?, whole)?;
        judge(order, &sparer, points)?.1
    })
}

/// Returns a site with the order's symmetry, unless it has too many cells or too few. What it has
/// changed since it was `before` is changed on the other side too.
fn fitted(order: &Order, site: Site, before: Layout) -> Option<Site> {
    let site = match order.symmetry {
        Some(symmetry) => symmetry.restored(&site, before)?,
        None => site,
    };
    (*CELLS.start()..=order.cells).contains(&site.layout.cells().len()).then_some(site)
}

fn looks(site: &Site) -> i32 {
    let cells = site.layout.cells();
    let touches = cells.touches();
    TOUCH * touches as i32 - CELL * cells.len() as i32 - LINK * site.layout.link_count() as i32
}
