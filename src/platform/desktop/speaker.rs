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

impl Speaker {
    pub fn new() -> Self {
        let (sender, cues) = mpsc::channel();
        thread::spawn(move || serve(&cues));
        Self(sender)
    }

    pub fn play(&self, cue: Cue) {
        // It fails once the thread has found no device, which only means silence.
        let _ = self.0.send(cue);
    }
}

fn serve(cues: &Receiver<Cue>) {
    while let Ok(first) = cues.recv() {
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { return };
        device.log_on_drop(false);
        let later = std::iter::from_fn(|| cues.recv_timeout(LINGER).ok());
        for cue in std::iter::once(first).chain(later) {
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, sound::samples(cue)));
        }
    }
}
