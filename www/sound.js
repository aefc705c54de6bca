// Quiet sounds, made on the spot from sine waves.

/**
 * A note that is struck and dies away.
 * @typedef {object} Tone
 * @property {number} hertz
 * @property {number} seconds
 * @property {number} [start] seconds from the start of the sound
 * @property {number} [sinksTo] the part of its pitch that it ends at
 * @property {number} [volume]
 */

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  knock: [
    { hertz: 330, seconds: 0.09, sinksTo: 0.55, volume: 0.2 },
    { hertz: 1650, seconds: 0.03, sinksTo: 0.7, volume: 0.06 },
  ],
  capture: [
    { hertz: 1319, seconds: 0.14, start: 0.07 },
    { hertz: 1760, seconds: 0.22, start: 0.15 },
  ],
  win: [
    { hertz: 523.3, seconds: 0.5, start: 0.1 },
    { hertz: 659.3, seconds: 0.5, start: 0.21 },
    { hertz: 784, seconds: 0.5, start: 0.32 },
    { hertz: 1046.5, seconds: 0.9, start: 0.43 },
  ],
  end: [
    { hertz: 392, seconds: 0.5, start: 0.12 },
    { hertz: 311.1, seconds: 0.8, start: 0.34 },
  ],
  lowTime: [0, 0.18, 0.36].map((start) => ({ hertz: 988, seconds: 0.12, start, volume: 0.12 })),
  beep: [{ hertz: 660, seconds: 0.3, volume: 0.15 }],
};

/** @type {AudioContext | undefined} */
let audio;
/** How many tones are sounding, or are due to. */
let sounding = 0;

/**
 * @param {AudioContext} context
 * @param {Tone} tone
 * @param {number} time when its sound starts, on the context's clock
 */
function strike(context, { hertz, seconds, start = 0, sinksTo = 1, volume = 0.07 }, time) {
  const [wave, loudness] = [context.createOscillator(), context.createGain()];
  const [from, to] = [time + start, time + start + seconds];
  wave.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(hertz * sinksTo, to);
  loudness.gain.setValueAtTime(0, from).linearRampToValueAtTime(volume, from + 0.003);
  loudness.gain.exponentialRampToValueAtTime(0.0005, to);
  wave.connect(loudness).connect(context.destination);
  sounding += 1;
  wave.onended = () => {
    sounding -= 1;
    // A running context keeps a thread awake.
    if (sounding === 0) context.suspend().catch(() => {});
  };
  wave.start(from);
  wave.stop(to);
}

/**
 * Plays a sound, if the device can. Nothing visible depends on it.
 * @param {string} name
 * @param {number} delay in milliseconds
 */
function play(name, delay) {
  // Until the player has done something, a browser would hold sounds back and play them later.
  if (navigator.userActivation?.hasBeenActive === false || document.hidden || !self.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  for (const tone of SOUNDS[name]) strike(audio, tone, audio.currentTime + delay / 1000);
}

/** Makes the context ahead of the first move, since that can take a tenth of a second. */
function prepare() {
  if (audio || !self.AudioContext) return;
  audio = new AudioContext();
  audio.suspend().catch(() => {});
}

for (const kind of ["pointerover", "keydown"]) addEventListener(kind, prepare, { once: true, capture: true });

addEventListener("parlour:sound", (event) => {
  const [name, delay] = /** @type {CustomEvent<[string, number]>} */ (event).detail;
  // The task that makes a move has enough to do.
  setTimeout(play, 0, name, delay);
});

export {};
