//! Plays cues on a thread of its own, so that a slow or missing device never holds up a frame.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

use crate::platform::sound;
use crate::ui::Cue;

/// An open device costs CPU even in silence, so it is closed after this long without a cue.
const LINGER: Duration = Duration::from_secs(3);
const RATE: NonZero<u32> = NonZero::new(sound::RATE).unwrap();

pub struct Speaker(Sender<Cue>);

impl Default for Speaker {
    fn default() -> Self {
        let (sender, cues) = mpsc::channel();
        thread::spawn(move || serve(&cues));
        Self(sender)
    }
}

impl Speaker {
    pub fn play(&self, cue: Cue) {
        // It fails only if a driver has ended the thread, which just means silence.
        let _ = self.0.send(cue);
    }
}

fn serve(cues: &Receiver<Cue>) {
    while let Ok(first) = cues.recv() {
        // ALSA would fill the terminal with every place where it found no device.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else {
            // These are too late now, and the next cue tries again.
            cues.try_iter().for_each(drop);
            continue;
        };
        device.log_on_drop(false);
        let later = std::iter::from_fn(|| cues.recv_timeout(LINGER).ok());
        for cue in std::iter::once(first).chain(later) {
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound::samples(cue)));
        }
    }
}
