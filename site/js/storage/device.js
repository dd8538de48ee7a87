// The values that belong to the device and not to a learner: house rules, score sheets, and a teacher's lessons,
// lists and results.

import { unwrap } from "./formats.js";
import { kindOf } from "./kinds.js";
import { mergeInto, names, raw, remove, textsOf } from "./store.js";

/** @param {string} name */
export const belongsToDevice = (name) => /^(results|(rules|table|work-draft):[a-z]+|draft:[a-z]+:\w+)$/.test(name);

/** Returns the stored text of each, by name. */
export const deviceValues = () => Object.fromEntries(names("").filter(belongsToDevice).flatMap(textsOf));

/**
 * Merges another copy's text into one of them, and returns what `mergeInto` does, or "damaged".
 * @param {string} name
 * @param {unknown} text
 */
export function addToDevice(name, text) {
  const data = belongsToDevice(name) && unwrap(text, kindOf(name).isValid);
  return data ? mergeInto(name, data) : "damaged";
}

/**
 * Moves onto the device the score sheets that are stored under learners. The first learner named supplies the
 * game in use.
 * @param {string} name
 * @param {string} first The start of that learner's values' names.
 */
export function adoptFromLearners(name, first) {
  const old = names("learner:").filter((key) => key.endsWith(`:${name}`));
  old.sort((one, other) => Number(other.startsWith(first)) - Number(one.startsWith(first)));
  for (const key of old) {
    // Taps that wait for Python would put their sheet in use, so another learner's stay until she opens the page.
    const hasTaps = unwrap(raw(key), kindOf(name).isValid)?.taps.length;
    if (hasTaps && !key.startsWith(first) && raw(name) !== null) continue;
    if (addToDevice(name, raw(key)) === "stored") remove(key);
  }
}
