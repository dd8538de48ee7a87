// Adding, naming and removing the learners of this device.

import { randomInt } from "../ui/dom.js";
import { unwrap } from "./formats.js";
import { kindOf } from "./kinds.js";
import { become, learnerId, learners, prefixOf, tellOfChange } from "./learners.js";
import { mergeInto, names, raw, remove, textsOf } from "./store.js";

/** @import { Learner } from "./learners.js" */

export const MAX_NAME = 30;

/** Whether a learner's value is one of her choices, and not something that she has done. @param {string} name */
export const isPreference = (name) => /(^|:)(reading|face)$/.test(name);

export const newMark = () => randomInt().toString(36) + randomInt().toString(36);

/** Sees that every learner has a mark. The one that a device begins with has none. */
export function giveMarks() {
  if (learners.read().list.every(({ mark }) => mark)) return;
  learners.update(({ list }) => {
    for (const learner of list) learner.mark ??= newMark();
  });
}

/**
 * Whether two names differ at most in case, width and spaces.
 * @param {string} one
 * @param {string} other
 */
export function isSameName(one, other) {
  const [first, second] = [one, other].map((name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, ""));
  return first === second;
}

/**
 * Returns the name, with a number after it if one of these learners has it.
 * @param {string} wanted
 * @param {Learner[]} list
 */
export function freeName(wanted, list) {
  let name = wanted;
  for (let n = 2; name && list.some((one) => isSameName(one.name, name)); n++) {
    name = `${wanted.slice(0, MAX_NAME - 5)} (${n})`;
  }
  return name;
}

/**
 * Returns the new learner's id.
 * @param {string} name
 */
export function addLearner(name) {
  const id = randomInt().toString(36);
  learners.update(({ list }) => list.push({ id, name: freeName(name, list), mark: newMark() }));
  return id;
}

/**
 * Returns whether the name is stored now.
 * @param {string} id
 * @param {string} name
 */
export function rename(id, name) {
  return learners.update(({ list }) => {
    // Under a new name this may be another child, so an import must ask again.
    Object.assign(list.find((one) => one.id === id) ?? {}, { name, aliases: undefined });
  });
}

/**
 * Erases what a learner has done. Her face and how she reads Japanese are no progress, and stay.
 * @param {string} id
 */
export function resetProgress(id) {
  for (const name of names(prefixOf(id))) {
    if (!(isPreference(name) && unwrap(raw(name), kindOf(name).isValid))) remove(name);
  }
  tellOfChange();
}

/** @param {string} id Not the only one. */
export function removeLearner(id) {
  const others = learners.read().list.filter((one) => one.id !== id);
  if (!others.length) return;
  if (id === learnerId()) become(others[0].id);
  for (const name of names(prefixOf(id))) remove(name);
  learners.write({ current: learnerId(), list: others });
  tellOfChange();
}

/**
 * Merges all that one learner has into another's. Returns whether all of it is stored there now.
 * @param {string} from
 * @param {string} to
 */
export function copyProgress(from, to) {
  const texts = names(prefixOf(from)).flatMap(textsOf);
  const outcomes = texts.map(([name, text]) => {
    const data = unwrap(text, kindOf(name).isValid);
    return data && mergeInto(name.replace(prefixOf(from), prefixOf(to)), data);
  });
  return outcomes.every((outcome) => outcome === "stored");
}
