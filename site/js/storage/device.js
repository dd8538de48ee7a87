// The values that belong to the device and not to a learner: house rules, score sheets, and a teacher's lists and results.

import { unwrap } from "./formats.js";
import { kindOf } from "./kinds.js";
import { mergeInto, names, raw, remove } from "./store.js";

/** @param {string} name */
export const isDevices = (name) => /^(results|(rules|table|work-draft):[a-z]+)$/.test(name);

/** The stored text of each, by name. */
export const deviceShelves = () =>
  Object.fromEntries(names("").flatMap((name) => (isDevices(name) ? [[name, raw(name)]] : [])));

/**
 * Merges another copy's text into one of them, and returns what `mergeInto` does.
 * @param {string} name
 * @param {unknown} text
 */
export function addToDevice(name, text) {
  const data = isDevices(name) && unwrap(text, kindOf(name).isSound);
  return data ? mergeInto(name, data) : "damaged";
}

/**
 * Moves onto the device the score sheets that are stored under learners. The first learner named supplies the game in use.
 * @param {string} name
 * @param {string} first The start of that learner's shelves' names.
 */
export function adoptFromLearners(name, first) {
  const old = names("learner:").filter((shelf) => shelf.endsWith(`:${name}`));
  old.sort((one, other) => Number(other.startsWith(first)) - Number(one.startsWith(first)));
  for (const shelf of old) {
    // Taps that wait for Python would put their sheet in use, so another learner's stay until she opens the page.
    const hasTaps = unwrap(raw(shelf), kindOf(name).isSound)?.taps.length;
    if (hasTaps && !shelf.startsWith(first) && raw(name) !== null) continue;
    if (addToDevice(name, raw(shelf)) === "stored") remove(shelf);
  }
}
