//! The sheet of rated play: the rating with its graph, the topics to practise, and the missed rounds.

use super::describe;
use super::modes::{missed, rated};
use super::prelude::*;
use super::state::Chase;
use crate::screens::storage::not_saving;

/// The graph shows the latest so many attempts, and has room for at least so many.
const GRAPHED: usize = 100;
const LEAST_GRAPHED: usize = 10;

pub struct RatedSheet;

#[derive(Clone, Copy, PartialEq)]
pub struct Begin(Mode);

impl Message for Begin {}

impl Screen for RatedSheet {
    type State = Chase;
    type Message = Begin;

    fn view(&self, chase: &Chase, page: &mut Page) {
        let dealer = &chase.rounds.dealer;
        let history = &dealer.profile.get().rated;
        let ratings = history.ratings();
        let ratings = &ratings[ratings.len().saturating_sub(GRAPHED + 1)..];
        let weakest = history.weakest();
        let misses = history.missed().count();
        let waits = dealer.latest(rated::mode(None)).is_some_and(|it| it.waits);
        let onward = if waits { Phrase::GoOn } else { Phrase::NextRound };
        let ways = [
            button(onward, Begin(rated::mode(None))).main(),
            button(page.fill(Phrase::MissedRounds, &[&misses]), Begin(missed::MODE))
                .idle_if(misses == 0),
        ];
        let graph_height = if page.is_low() || !page.has_height(500.0) { 72.0 } else { 104.0 };
        let playing = col![
            title(page.fill(Phrase::YourRating, &[&history.rating()])).color(TEXT).told(),
            canvas(|page, area| draw_graph(page, area, ratings)).high(graph_height),
            flow(1, ways),
        ];
        let topic = |topic: Topic| {
            let name = describe::topic(page, topic);
            let (wins, all) = history.score(topic);
            let spoken = page.fill(Told::IdeaScore, &[&name, &wins, &all]);
            let button = button(name, Begin(rated::mode(Some(topic)))).spoken(spoken);
            button.caption(format!("{wins}/{all}")).offered_if(weakest == Some(topic))
        };
        let advice = match weakest {
            Some(topic) => page.fill(Asking::Weakest, &[&describe::topic(page, topic)]),
            None => page.say(Asking::Practise),
        };
        let about = text(Phrase::FirstTryCounts).size(Size::Small).color(TEXT_DIM).left();
        let practice = col![
            text(advice).left(),
            grid(4, Question::ALL.map(Topic::Question).map(topic)),
            grid(4, [Idea::Lure, Idea::Tempo, Idea::Fork, Idea::Lasso].map(Topic::Idea).map(topic)),
            about
        ];
        let both = grid(if page.is_low() { 2 } else { 1 }, [playing.gap(GAP), practice.gap(GAP)]);
        sheet(Phrase::RatedPlay)
            .body([both.gap(APART)])
            .body(not_saving(page, chase.saves.fault()))
            .show(page);
    }

    fn update(&mut self, chase: &mut Chase, Begin(mode): Begin, fx: &mut Effects) -> Next {
        chase.rounds.go_on(mode, fx)
    }
}

/// Its scale runs between round hundreds.
fn draw_graph(page: &mut Page, area: Rect, ratings: &[i32]) {
    let [low, high] =
        ratings.iter().fold([i32::MAX, i32::MIN], |[low, high], &it| [low.min(it), high.max(it)]);
    let [floor, ceiling] = [(low - 1).div_euclid(100) * 100, (high + 100).div_euclid(100) * 100];
    page.tell(page.fill(Told::Graph, &[&(ratings.len() - 1), &ratings[0], &low, &high]));
    page.scene.fill(area, CONTROL_RADIUS, SKY_TOP);
    let plot = Rect { x: area.x + 44.0, w: area.w - 56.0, ..area.inset(0.0, 14.0) };
    let y =
        |rating: i32| plot.bottom() - plot.h * (rating - floor) as f32 / (ceiling - floor) as f32;
    for level in [floor, ceiling] {
        page.scene.fill(Rect { y: y(level), h: 1.0, ..plot }, 0.0, EDGE);
        let margin = Rect::new(area.x, y(level) - 8.0, 38.0, 16.0);
        page.scene.label(&level.to_string(), margin, Align::Right, Font::regular(12.0), TEXT_DIM);
    }
    let pitch = plot.w / (ratings.len() - 1).max(LEAST_GRAPHED) as f32;
    let point = |(place, &rating)| Point::new(plot.x + pitch * place as f32, y(rating));
    let points = Vec::from_iter(ratings.iter().enumerate().map(point));
    page.scene.path(&points, 2.5, TEAL);
    points.last().inspect(|&&now| page.scene.dot(now, 4.5, GOLD));
}
