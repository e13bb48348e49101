//! Makes the samples of a cue from plucked notes. No recording is used.

use std::f32::consts::TAU;

use crate::ui::Cue;

/// Samples a second, in one channel.
pub const RATE: u32 = 24_000;

/// Samples from -1 to 1.
pub fn samples(cue: Cue) -> Vec<f32> {
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut samples = Vec::new();
    for &(start, length, pitch, loudness) in cue.0 {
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
        use crate::screens::sounds::*;
        for cue in [STEP, ESCAPE, CAPTURE, Cue::REFUSAL, UNDO, HINT, MISS, HIT, DESTROYED] {
            let samples = samples(cue);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(samples.len() < RATE as usize && (0.1..0.9).contains(&peak), "{cue:?}");
            assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 1e-4, "{cue:?}");
        }
    }
}
