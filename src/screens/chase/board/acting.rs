//! How the thief and the guard act out a moment of play.

use std::f32::consts::PI;

use super::actor::{Actor, Mood, arc};
use super::incident::{Incident, has_lead};
use super::playback::Moment;
use super::{Board, pieces};
use crate::screens::chase::prelude::*;

/// A step's hop is this share of a figure's side high.
const HOP: f32 = 0.24;

pub(super) struct Cast {
    pub thief: Actor,
    pub guard: Actor,
}

impl Board<'_> {
    /// `shake` is what is left of the player's shake of the head, from 1 to 0.
    pub(super) fn cast(&self, moment: &Moment, shake: f32) -> Cast {
        let side = pieces::FIGURE * self.pitch;
        let [thief, guard] = self.places(moment);
        let mut cast = Cast {
            thief: Actor::thief(thief, side),
            guard: Actor::guard(self.puzzle.difficulty(), guard, side),
        };
        let start = moment.line[0];
        self.walk(&mut cast.thief, moment, |at| at.thief, moment.thief, self.puzzle.exit());
        self.walk(&mut cast.guard, moment, |at| at.guard, moment.guard, start.thief);
        self.make_room(&mut cast, moment);
        [cast.thief.mood, cast.guard.mood] = self.moods(moment);
        self.react(&mut cast, moment);
        let player = if self.question.plays_guard() { &mut cast.guard } else { &mut cast.thief };
        player.lean += 0.22 * shake * (shake * 4.0 * PI).sin();
        cast
    }

    /// Returns where the thief and the guard are, on the ground.
    pub(super) fn places(&self, moment: &Moment) -> [Point; 2] {
        let [before, after] = moment.ends();
        [
            self.centre(before.thief).towards(self.centre(after.thief), moment.thief),
            self.centre(before.guard).towards(self.centre(after.guard), moment.guard),
        ]
    }

    /// A figure hops along its step, and faces the way of the last that it has begun. Before the
    /// first, it faces its goal.
    fn walk(
        &self,
        actor: &mut Actor,
        moment: &Moment,
        cell: fn(&Position) -> Cell,
        stride: f32,
        goal: Cell,
    ) {
        let turns = moment.line.windows(2).rev().skip((stride == 0.0).into());
        let mut steps = turns.map(|turn| [cell(&turn[0]), cell(&turn[1])]);
        let [from, to] =
            steps.find(|[from, to]| from != to).unwrap_or([cell(&moment.line[0]), goal]);
        actor.faces_left = self.centre(to).x < self.centre(from).x;
        let [before, after] = moment.ends();
        if cell(&before) != cell(&after) {
            actor.hop(HOP, stride);
            actor.lean += 0.16 * arc(stride);
        }
    }

    /// An escaped thief stands in the gateway, and a caught one at the guard's side. A guard on
    /// the exit stands in front of the gate.
    fn make_room(&self, Cast { thief, guard }: &mut Cast, moment: &Moment) {
        let escape = self.escape(moment);
        let capture = moment.capture();
        let taken = self.gate_taken(moment);
        let aside = if guard.faces_left { -0.17 } else { 0.17 } * capture;
        thief.at = thief.at + Point::new(aside, 0.14 * escape + 0.05 * capture) * self.pitch;
        thief.side *= 1.0 - 0.25 * escape - 0.15 * capture;
        thief.lean += 0.3 * capture;
        guard.at = guard.at + Point::new(-aside, 0.08 * taken) * self.pitch;
        guard.side *= 1.0 - 0.15 * taken;
    }

    /// Returns the moods of the thief and the guard. They change as a turn ends.
    fn moods(&self, moment: &Moment) -> [Option<Mood>; 2] {
        let (at, incident) = moment.last_whole_turn();
        let has_lead = has_lead(self.puzzle, at);
        let is_close = self.puzzle.map().distance(at.thief, at.guard) == 1;
        match incident {
            Incident::End(Outcome::Escaped) => [Some(Mood::Triumph), Some(Mood::Dismay)],
            Incident::End(_) => [Some(Mood::Dismay), Some(Mood::Triumph)],
            Incident::Fooled if self.question.plays_guard() => [Some(Mood::Fooled), None],
            Incident::Fooled => [None, Some(Mood::Fooled)],
            Incident::NearMiss => [Some(Mood::Alarm), None],
            Incident::None if has_lead => [None, Some(Mood::Alarm)],
            Incident::None => [is_close.then_some(Mood::Alarm), None],
        }
    }

    /// Adds the short motion that follows a turn with an incident.
    fn react(&self, Cast { thief, guard }: &mut Cast, moment: &Moment) {
        let progress = moment.reaction;
        if progress <= 0.0 || progress >= 1.0 {
            return;
        }
        let swing = arc(progress);
        match moment.last_whole_turn().1 {
            Incident::None => {}
            Incident::NearMiss => {
                let reach = thief.at - guard.at;
                let lunge = 0.3 * self.pitch / thief.at.distance(guard.at).max(self.pitch);
                guard.at = guard.at + reach * (lunge * arc(1.4 * progress));
                guard.lean += 0.45 * arc(1.4 * progress);
                thief.hop(0.36, progress);
            }
            Incident::Fooled => {
                let fool = if self.question.plays_guard() { thief } else { guard };
                // He looks over his shoulder twice.
                fool.faces_left ^= (5.0 * progress) as u8 % 2 == 1;
                fool.hop(0.1, 2.0 * progress);
            }
            Incident::End(Outcome::Escaped) => {
                thief.hop(0.34, (2.0 * progress).fract());
                guard.stretch -= 0.2 * swing;
            }
            Incident::End(_) => {
                guard.hop(0.3, progress);
                thief.lean += 0.4 * swing * (progress * 6.0 * PI).sin();
            }
        }
    }
}
