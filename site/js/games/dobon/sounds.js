// The sounds that only Dobon has.

import { pitch } from "../../motion/sound.js";

/** @import { Instrument, Sounds } from "../../motion/sound.js" */

/**
 * Something heavy falls into water, which is what "dobon" says, and a chord answers.
 * @param {Instrument} play
 * @param {number} step
 */
function splash(play, step) {
  play.tone(0, 420, { to: 130, level: 0.45, length: 0.22, type: "triangle" });
  play.tone(0.13, 150, { to: 520, level: 0.45, length: 0.36, type: "triangle" });
  play.noise(0.13, 1800, { level: 0.25, length: 0.6, rise: 0.03 });
  for (const above of [0, 2, 3, 5]) play.bar(0.3 + above * 0.015, step + above, 0.16, 1);
}

/** @type {Sounds} */
export const sounds = {
  jump: (play) => play.tone(0, 330, { to: 990, level: 0.28, length: 0.28, type: "triangle" }),
  attack(play) {
    for (const at of [0, 0.11])
      play.tone(at, pitch(-1), { to: pitch(-3), level: 0.28, length: 0.18, type: "triangle" });
  },
  call: (play) => splash(play, 0),
  counter: (play) => splash(play, 3),
};
