// The site's sounds, synthesised. They are quiet, and all in one pentatonic scale so that any two agree.

import { gameMotion } from "../games/hooks.js";
import { soundIsOn } from "../storage/store.js";

/** @import { UiEvent } from "../python/protocol.js" */
/** @typedef {NonNullable<UiEvent["sound"]> | "count" | "right" | "wrong" | "stamp"} SoundName */
/**
 * @typedef {Partial<Record<SoundName, (play: Instrument, amount: number) => void>>} Sounds `amount` is the points of a
 *   chime, or the place in a count.
 */

const VOLUME = 0.5;
const SCALE = [0, 2, 4, 7, 9]; // Semitones.
const HIGHEST_CHIME = 7; // Notes in a run.

/**
 * Returns a note's frequency in hertz.
 * @param {number} step Of the scale, from the C above middle C.
 */
export function pitch(step) {
  const octave = Math.floor(step / SCALE.length);
  return 523.25 * 2 ** (octave + SCALE[step - octave * SCALE.length] / 12);
}

/** Makes the few kinds of noise that sounds are built from. Times are seconds from now. */
export class Instrument {
  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    this.audio = audio;
    this.hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    const samples = this.hiss.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }

  /**
   * @param {number} at
   * @param {number} hertz
   * @param {{level?: number, length?: number, to?: number, type?: OscillatorType}} shape `to` is a pitch to slide to.
   */
  tone(at, hertz, { level = 0.2, length = 0.3, to = hertz, type = "sine" }) {
    const source = new OscillatorNode(this.audio, { type, frequency: hertz });
    const start = this.audio.currentTime + at;
    source.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + length / 2);
    this.#sound(source, source, start, level, length, 0.004);
  }

  /**
   * A wooden bar, struck.
   * @param {number} at
   * @param {number} step
   */
  bar(at, step, level = 0.2, length = 0.45) {
    this.tone(at, pitch(step), { level, length });
    this.tone(at, pitch(step) * 4, { level: level / 6, length: length / 4 });
  }

  /**
   * @param {number} at
   * @param {number} hertz
   * @param {{level: number, length: number, rise?: number}} shape
   */
  noise(at, hertz, { level, length, rise = 0.002 }) {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.hiss, loop: true });
    const filter = new BiquadFilterNode(this.audio, { type: "bandpass", frequency: hertz });
    this.#sound(source, source.connect(filter), this.audio.currentTime + at, level, length, rise);
  }

  /**
   * @param {AudioScheduledSourceNode} source
   * @param {AudioNode} output
   * @param {number} start
   * @param {number} level
   * @param {number} length
   * @param {number} rise
   */
  #sound(source, output, start, level, length, rise) {
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level * VOLUME, start + rise);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    output.connect(envelope).connect(this.audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}

/**
 * @param {Instrument} play
 * @param {(number | null)[]} steps One a beat. The last rings on.
 * @param {number} beat
 */
function tune(play, steps, beat, level = 0.2) {
  for (const [at, step] of steps.entries()) {
    if (step !== null) play.bar(at * beat, step, level, at === steps.length - 1 ? 0.9 : 0.4);
  }
}

/** @type {Sounds} A game may add its own. */
export const SOUNDS = {
  slide: (play) => play.noise(0, 2400, { level: 0.16, length: 0.16, rise: 0.04 }),
  click(play) {
    play.noise(0, 2600, { level: 0.4, length: 0.035 });
    play.tone(0, 880, { to: 620, level: 0.22, length: 0.07 });
  },
  snap(play) {
    play.noise(0, 3600, { level: 0.35, length: 0.06 });
    play.tone(0, 240, { to: 150, level: 0.16, length: 0.07 });
  },
  count: (play, nth) => play.bar(0, Math.min(nth, 9) - 2, 0.1, 0.2),
  chime(play, points) {
    const length = Math.min(1 + Math.ceil(points / 5), HIGHEST_CHIME);
    const run = Array.from({ length }, (_, at) => at + 2);
    tune(play, run, 0.065, 0.17);
  },
  pass: (play) => tune(play, [-2, -5], 0.13, 0.14),
  right: (play) => tune(play, [5, 3, 5], 0.09, 0.13),
  wrong: (play) => play.bar(0, -4, 0.14, 0.3),
  stamp: (play) => play.tone(0, 260, { to: 110, level: 0.3, length: 0.14 }),
  win(play) {
    tune(play, [0, 2, 3, 5, null, 4, 5, null, 7], 0.12);
    tune(play, [-5, null, null, -2, null, -1, -2, null, 0], 0.12, 0.12);
  },
  end: (play) => tune(play, [3, 2, 1, null, 0], 0.16, 0.15),
};

/** @type {{audio: AudioContext, instrument: Instrument} | undefined} */
let speaker;

/** A browser lets a page sound only once it has been touched, and may stop it again while it is away. */
function unlock() {
  if (speaker?.audio.state === "running" || !soundIsOn() || !("AudioContext" in window)) return;
  if (!speaker) {
    const audio = new AudioContext();
    speaker = { audio, instrument: new Instrument(audio) };
  }
  speaker.audio.resume().catch(() => {}); // With no loudspeaker, the game goes on in silence.
}

/**
 * Plays a sound, unless sound is off. One that nobody has made is silent.
 * @param {SoundName} name
 */
export function sound(name, amount = 0) {
  if (speaker?.audio.state !== "running" || document.hidden || !soundIsOn()) return;
  (gameMotion.sounds?.[name] ?? SOUNDS[name])?.(speaker.instrument, amount);
}

for (const gesture of ["click", "keyup"]) addEventListener(gesture, (event) => event.isTrusted && unlock());
