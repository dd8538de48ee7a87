// A table's own rules. They belong to the device, and travel sealed in a link.

import { html } from "../ui/dom.js";
import { seal, unseal } from "../ui/sealed.js";
import { isRuleSet } from "./formats.js";
import { withSet } from "./merges.js";
import { Shelf } from "./store.js";

/** @typedef {{name: string, players: number, options: Record<string, string>}} RuleSet */

export const MOST_SETS = 30;

/** @type {Shelf<RuleSet[]>} */
const shelf = new Shelf(`rules:${html.dataset.game}`, () => /** @type {RuleSet[]} */ ([]));

export const savedSets = () => shelf.read();

/** @param {RuleSet} set */
export const codeOf = ({ name, players, options }) => seal({ name, players, options });

/**
 * @param {string} code
 * @returns {{data: RuleSet} | {trouble: string}}
 */
export const setIn = (code) => unseal(code, isRuleSet);

/** @param {RuleSet} set */
export const isSaved = (set) => savedSets().some((saved) => codeOf(saved) === codeOf(set));

/** @param {RuleSet} set */
export function forgetSet(set) {
  shelf.write(savedSets().filter((saved) => codeOf(saved) !== codeOf(set)));
}

/**
 * @param {RuleSet} set
 * @param {RuleSet} [old] The one that it was made from, which it replaces unless it has another name.
 * @returns {RuleSet | null} As it is saved, perhaps with a number after its name. `null` if there is no room.
 */
export function keepSet(set, old) {
  const others = savedSets().filter((saved) => !(old?.name === set.name && codeOf(saved) === codeOf(old)));
  const sets = withSet(others, set);
  if (sets.length > MOST_SETS) return null;
  shelf.write(sets);
  return sets[0];
}
