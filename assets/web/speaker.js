// Plays the samples that the game makes. src/platform/sound.rs composes them.

/** A running context costs CPU even in silence, so it rests after this many milliseconds of that. */
const LINGER = 3000;

/** @type {AudioContext | undefined} */
let context;
let resting = 0;

/**
 * The first cue always answers a click or a key, which is when a browser lets sound start.
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function play(samples, sampleRate) {
  try {
    const speaker = (context ??= openSpeaker());
    const buffer = speaker.createBuffer(1, samples.length, sampleRate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.start();
    speaker.resume().catch(staySilent);
    clearTimeout(resting);
    resting = setTimeout(() => speaker.suspend().catch(staySilent), LINGER);
  } catch {
    staySilent();
  }
}

/** @returns {AudioContext} */
function openSpeaker() {
  const speaker = new AudioContext();
  speaker.addEventListener("statechange", () => {
    // After a call or a locked screen, iOS may refuse to resume it, or call it running and play nothing.
    if (speaker !== context || speaker.state !== "interrupted") return;
    context = undefined;
    speaker.close().catch(staySilent);
  });
  return speaker;
}

/** A missing device only means silence. */
function staySilent() {}
