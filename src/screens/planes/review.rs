//! A finished match, shot by shot, with the odds as they stood before each.

use super::arena::{Arena, board, has_two_boards};
use super::board::percent;
use super::cast::Cast;
use super::describe;
use super::prelude::*;
use super::state::Planes;
use crate::screens::settings::gear;

/// Where one board shows, a step keeps to that board.
#[derive(Clone, Copy, PartialEq)]
pub enum Go {
    Earlier,
    Later,
    First,
    Last,
    OtherBoard,
}

impl Message for Go {
    fn pace(&self) -> Pace {
        if let Self::Earlier | Self::Later = self { Pace::Held } else { Pace::Once }
    }
}

pub struct Review {
    /// None for the match at the table.
    id: Option<u32>,
    ending: View,
    cast: Cast,
    /// How many shots have fallen. The next is the one in question.
    step: usize,
    /// Whose shots a single board shows.
    shooter: Side,
    /// By shooter: what it knew at this step.
    knowledge: [(Chart, Odds); 2],
}

impl Review {
    /// `detail` is the step and then the match's id, if it is not the one at the table.
    pub fn open(planes: &Planes, detail: &str) -> Option<Self> {
        let (step, id) = detail.split_once(' ').unwrap_or((detail, ""));
        let (id, step) = (id.parse().ok(), step.parse().unwrap_or(0_usize));
        let entry = match id {
            Some(id) => planes
                .logbook
                .find(id)
                .or_else(|| planes.online.reviewed.clone().filter(|it| it.id == id))?,
            None => planes.current.as_ref()?.entry(),
        };
        let (ending, cast) = (entry.replay.as_ref()?.ending()?, Cast::of_entry(&entry));
        let (shots, step) = (&ending.shots, step.min(ending.shots.len()));
        let shooter = shots.get(step).or(shots.last()).map_or(Side::One, |&(side, _)| side);
        Some(Self { id, knowledge: knowledge(&ending, step), ending, cast, step, shooter })
    }

    fn board(&self, page: &mut Page, shooter: Side) -> Node<'_> {
        let (ending, (chart, odds)) = (&self.ending, &self.knowledge[shooter as usize]);
        let name = self.cast.board(page, shooter.other());
        let layouts = page.fill(Phrase::Layouts, &[&odds.total()]);
        let hidden = if shooter == ending.side { ending.disclosed } else { ending.own };
        page.tell(format!("{name} · {layouts}"));
        page.describe(describe::chart(page, &name, chart));
        board(
            name,
            vec![note(layouts).right().shrunk().wide(102.0..ANY).pad(1.0, 0.0)],
            move |Page { scene, .. }, grid| {
                grid.fleet(scene, None, chart, 1.0);
                grid.heat(scene, odds, chart.open());
                for plane in hidden.iter().flat_map(|it| it.planes()) {
                    grid.outline(scene, plane.pose(), TEXT);
                }
                let next = ending.shots.get(self.step).filter(|next| next.0 == shooter);
                next.inspect(|(_, shot)| grid.sight(scene, shot.cell, TEAL, 1.0));
            },
        )
    }
}

fn knowledge(ending: &View, step: usize) -> [(Chart, Odds); 2] {
    Side::ALL.map(|side| {
        let chart = if side == ending.side { &ending.attack } else { &ending.defence };
        let chart = chart.after(ending.shots[..step].iter().filter(|it| it.0 == side).count());
        let odds = Odds::of(&chart.possible_layouts());
        (chart, odds)
    })
}

fn stride(cx: &Context) -> usize {
    if has_two_boards(cx) { 1 } else { 2 }
}

impl Screen for Review {
    type State = Planes;
    type Message = Go;

    fn view(&self, _: &Planes, page: &mut Page) {
        let (shots, (chart, odds)) = (&self.ending.shots, &self.knowledge[self.shooter as usize]);
        let fired = shots.get(self.step).or(shots.last());
        let fired = page.say(fired.map(|&shot| self.cast.shot(page, shot)));
        let (status, message) = match shots.get(self.step) {
            Some(&(_, Shot { cell, .. })) => {
                let best = odds.likeliest(chart.open()).unwrap_or(cell);
                let [chance, best] = [cell, best].map(|cell| percent(odds, cell));
                let status = page.fill(Phrase::ShotOf, &[&(self.step + 1), &shots.len()]);
                (status, page.fill(Phrase::NextShot, &[&fired, &chance, &best]))
            }
            None => {
                let resigned = self.cast.resignation(page, self.ending.phase);
                (page.fill(General::EndOf, &[&General::Review]), resigned.unwrap_or(fired))
            }
        };
        page.tell(status.clone());
        let (has_earlier, has_later) = (self.step >= stride(page), self.step < shots.len());
        let earlier = button(General::Earlier, Go::Earlier).key(Key::Left).idle_if(!has_earlier);
        let later = button(General::Later, Go::Later).key(Key::Right);
        let later = later.kind(if has_later { Kind::Offered } else { Kind::Idle });
        let (boards, rows) = if has_two_boards(page) {
            (Side::ALL.map(|side| self.board(page, side)).into(), [vec![earlier], vec![later]])
        } else {
            let other = button(Phrase::OtherBoard, Go::OtherBoard).key('s');
            (vec![self.board(page, self.shooter)], [vec![other], vec![earlier, later]])
        };
        let (way_out, subtitle) = (button(Common::Back, Next::Back), page.say(Phrase::HeatIs));
        let (status, message) = ((status, GOLD), (message, TEXT));
        Arena { way_out, corner: gear(), status, subtitle, boards, message, warning: None, rows }
            .show(page);
        page.tell(describe::likeliest(page, odds, chart));
        page.tell(Told::ReviewKeys);
        page.key(Key::Home, Go::First);
        page.key(Key::End, Go::Last);
    }

    fn update(&mut self, _: &mut Planes, go: Go, fx: &mut Effects) -> Next {
        let shots = &self.ending.shots;
        let is_in_sight = |&step: &usize| has_two_boards(fx) || shots[step].0 == self.shooter;
        self.step = shots.len().min(match go {
            Go::Earlier => (0..self.step).rfind(is_in_sight).unwrap_or(self.step),
            Go::Later => self.step + stride(fx),
            Go::First => 0,
            Go::Last => shots.len(),
            Go::OtherBoard => self.step + 1,
        });
        let at_the_end = if go == Go::OtherBoard { self.shooter.other() } else { self.shooter };
        self.shooter = shots.get(self.step).map_or(at_the_end, |&(side, _)| side);
        self.knowledge = knowledge(&self.ending, self.step);
        Next::Stay
    }

    fn detail(&self, _: &Planes) -> String {
        format!("{} {}", self.step, self.id.map(|id| id.to_string()).unwrap_or_default())
    }
}
