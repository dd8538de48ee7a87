// The guide's first steps, which the build has drawn, so that a table can set up while Python loads.
// Their taps wait in storage like any others, and Python then draws the very same step.

import { all } from "../ui/dom.js";
import { isUsual } from "./helper-form.js";

/** @import { StoredTap } from "../python/protocol.js" */

export const START = "start guided";

/**
 * Returns the step that these waiting taps lead to; or the last that there is, if they lead past it.
 * Returns null unless they begin a guided game under the course's rules.
 * @param {StoredTap[]} taps
 * @returns {{board: string, isPast: boolean} | null}
 */
export function earlyStep(taps) {
  const start = taps.map(({ press }) => press.split(" ")[0]).lastIndexOf("start");
  if (taps[start]?.press !== START || !isUsual(taps[start].form)) return null;
  const players = Object.keys(taps[start].form).filter((field) => field.startsWith("name-")).length;
  /** @type {HTMLTemplateElement[]} */
  const drawn = all(`template[data-players*="${players}"]`);
  const numbered = (/** @type {number} */ n) =>
    drawn.find(({ content }) => content.querySelector(`[data-early="${n}"]`));
  let [at, needsPython] = [1, false];
  for (const { press } of taps.slice(start + 1)) {
    if (press === "undo") at -= 1;
    else if (press === `answer -${at} 0`) at += 1;
    else needsPython ||= !press.startsWith("answer");
  }
  const step = numbered(at) ?? numbered(at - 1);
  return step ? { board: step.innerHTML, isPast: needsPython || !numbered(at) } : null;
}
