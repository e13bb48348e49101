//! The sound cues, made from plucked notes of a pentatonic scale. No recording is used.

use std::f32::consts::TAU;

use crate::ui::Cue;

/// Samples a second, in one channel.
pub const RATE: u32 = 24_000;

/// When it starts and how long it lasts in seconds, its pitch in hertz, and its loudness.
type Note = (f32, f32, f32, f32);

const THIEF: Note = (0.0, 0.1, 587.3, 0.2);
/// The guard sets off halfway through a turn.
const GUARD: Note = (0.19, 0.13, 220.0, 0.2);
const WHISTLE: Note = (0.0, 0.09, 1174.7, 0.09);

fn notes(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Step => &[THIEF, GUARD],
        Cue::Escape => &[
            THIEF,
            (0.17, 0.25, 659.3, 0.16),
            (0.26, 0.25, 880.0, 0.16),
            (0.35, 0.25, 987.8, 0.16),
            (0.44, 0.45, 1174.7, 0.18),
        ],
        // Two low notes that clash, like a gong.
        Cue::Capture => &[THIEF, GUARD, (0.32, 0.55, 146.8, 0.26), (0.32, 0.5, 207.7, 0.16)],
        Cue::Refusal => &[(0.0, 0.07, 196.0, 0.22), (0.08, 0.09, 185.0, 0.22)],
        Cue::Undo => &[(0.0, 0.07, 493.9, 0.14), (0.06, 0.09, 370.0, 0.14)],
        Cue::Hint => &[(0.0, 0.16, 880.0, 0.12), (0.08, 0.26, 1318.5, 0.12)],
        // A falling whistle, and then a plop, a thud or a roll of them.
        Cue::Miss => &[WHISTLE, (0.05, 0.09, 784.0, 0.08), (0.14, 0.16, 329.6, 0.14)],
        Cue::Hit => &[WHISTLE, (0.12, 0.3, 110.0, 0.28), (0.12, 0.22, 155.6, 0.2)],
        Cue::Destroyed => &[
            WHISTLE,
            (0.12, 0.35, 110.0, 0.24),
            (0.12, 0.25, 155.6, 0.16),
            (0.26, 0.4, 92.5, 0.22),
            (0.4, 0.5, 73.4, 0.24),
        ],
    }
}

/// Samples from -1 to 1.
pub fn samples(cue: Cue) -> Vec<f32> {
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut samples = Vec::new();
    for &(start, length, pitch, loudness) in notes(cue) {
        let (first, end) = (count(start), count(start + length));
        samples.resize(samples.len().max(end), 0.0);
        for (index, sample) in samples[first..end].iter_mut().enumerate() {
            let time = index as f32 / RATE as f32;
            // A note that began or ended at once would click.
            let (attack, left) = ((time / 0.004).min(1.0), 1.0 - time / length);
            // The overtones die first. They are also all that a phone can play of a low note.
            let phase = TAU * pitch * time;
            let overtones = 0.45 * (2.0 * phase).sin() + 0.25 * (3.0 * phase).sin();
            *sample += loudness * attack * left.powi(3) * (phase.sin() + left * overtones);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_short_audible_unclipped_and_free_of_clicks() {
        use Cue::*;
        for cue in [Step, Escape, Capture, Refusal, Undo, Hint, Miss, Hit, Destroyed] {
            let samples = samples(cue);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(samples.len() < RATE as usize && (0.1..0.9).contains(&peak), "{cue:?}");
            assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 1e-4, "{cue:?}");
        }
    }
}
