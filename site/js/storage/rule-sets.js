// A table's own rules. They belong to the device, and travel sealed in a link.

import { html } from "../ui/dom.js";
import { seal, unseal } from "../ui/sealed.js";
import { isRuleSet } from "./formats.js";
import { withSet } from "./merges.js";
import { StoredValue } from "./store.js";

/** @typedef {{name: string, players: number, options: Record<string, string>}} RuleSet */

export const MOST_SETS = 30;

/** @type {StoredValue<RuleSet[]>} */
const storedSets = new StoredValue(`rules:${html.dataset.game}`, () => /** @type {RuleSet[]} */ ([]));

export const savedSets = () => storedSets.read();

/** @param {RuleSet} set */
export const codeOf = ({ name, players, options }) => seal({ name, players, options });

/**
 * @param {string} code
 * @returns {{data: RuleSet} | {trouble: string}}
 */
export const setIn = (code) => unseal(code, isRuleSet);

/** @param {RuleSet} set */
const rulesOf = ({ players, options }) => JSON.stringify([players, Object.entries(options).sort()]);

/**
 * @param {RuleSet} set
 * @returns {RuleSet | undefined} A saved set with those rules, under any name.
 */
export const savedWithRules = (set) => savedSets().find((saved) => rulesOf(saved) === rulesOf(set));

/**
 * @param {RuleSet} set
 * @returns {RuleSet | undefined} That set as it is saved, perhaps with a number after its name.
 */
export function savedAs(set) {
  const alike = savedSets().filter((saved) => rulesOf(saved) === rulesOf(set));
  const named = alike.find(({ name }) => name === set.name);
  return named ?? alike.find(({ name }) => name.replace(/ \(\d+\)$/, "") === set.name);
}

/** @param {RuleSet | undefined} set */
const allBut = (set) => savedSets().filter((saved) => !set || codeOf(saved) !== codeOf(set));

/** @param {RuleSet} set */
export function forgetSet(set) {
  storedSets.write(allBut(savedAs(set)));
}

/**
 * @param {RuleSet} set
 * @param {RuleSet} [old] The one that it was made from, which it replaces unless both name and rules have changed.
 * @returns {RuleSet | null} As it is saved, perhaps with a number after its name. `null` if there is no room.
 */
export function keepSet(set, old) {
  const saved = savedAs(set);
  if (saved) return saved;
  const replaced = old && (old.name === set.name || rulesOf(old) === rulesOf(set)) ? old : undefined;
  const sets = withSet(allBut(replaced), set);
  if (sets.length > Math.max(MOST_SETS, savedSets().length)) return null;
  storedSets.write(sets);
  return sets[0];
}
