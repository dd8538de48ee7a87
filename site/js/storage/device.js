// The shelves that belong to the device and not to a learner: `rules:GAME` and `table:GAME`.
// Two copies of one always become one, with nothing left out.

import { isRecord, names, put, raw, remove, unwrap, wrap } from "./store.js";

/** @import { RuleSet } from "./rule-sets.js" */
/** @import { StoredHelper } from "../python/protocol.js" */

export const MOST_SETS = 30;
const LONGEST_NAME = 40;

/** @param {any} data */
export const isRuleSet = (data) =>
  typeof data.name === "string" &&
  data.name.length <= LONGEST_NAME &&
  Number.isInteger(data.players) &&
  isRecord(data.options) &&
  Object.values(data.options).every((value) => typeof value === "string");

/** @param {any} data */
export const areRuleSets = (data) => data.every(isRuleSet);

/** @param {any} data */
export const isPad = (data) =>
  "sheet" in data &&
  "earlier" in data &&
  typeof data.draft === "string" &&
  [data.older ?? [], data.later ?? []].every(Array.isArray) &&
  data.taps.every((/** @type {any} */ tap) => typeof tap.press === "string");

/**
 * The sets with this one first. It gets a number if its name is taken by other rules.
 * @param {RuleSet[]} sets
 * @param {RuleSet} set
 */
export function withSet(sets, set) {
  const rules = (/** @type {RuleSet} */ { players, options }) => JSON.stringify([players, options]);
  let name = set.name;
  for (let n = 2; sets.some((other) => other.name === name && rules(other) !== rules(set)); n++) {
    name = `${set.name.slice(0, LONGEST_NAME - 5)} (${n})`;
  }
  return [{ ...set, name }, ...sets.filter((other) => other.name !== name)];
}

/** @param {any} sheet */
const storyOf = (sheet) =>
  [[sheet.began, sheet.names], ...[sheet.entries].flat()].map((one) => JSON.stringify(one)).join();

/** @param {StoredHelper} pad */
const sheetsOf = ({ older = [], earlier, sheet, later = [] }) => [...older, earlier, sheet, ...later].filter(Boolean);

/**
 * The game in use stays in use, or gives way to a copy that has gone further. The others join the older ones.
 * @param {StoredHelper} here
 * @param {StoredHelper} brought
 */
function mergePads(here, brought) {
  if (!here.sheet && !here.taps.length) return brought;
  const goesOn = here.sheet && sheetsOf(brought).find((sheet) => storyOf(sheet).startsWith(`${storyOf(here.sheet)},`));
  const merged = goesOn ? { ...here, sheet: goesOn, draft: "" } : here;
  const known = sheetsOf(merged).map(storyOf);
  const others = sheetsOf(brought).filter((sheet) => !known.some((story) => story.startsWith(storyOf(sheet))));
  return { ...merged, older: [...others, ...(here.older ?? [])] };
}

/** @type {Record<string, {isSound: (data: any) => boolean, merge: (here: any, brought: any) => any}>} */
const KINDS = {
  rules: { isSound: areRuleSets, merge: (here, brought) => brought.reduceRight(withSet, here) },
  table: { isSound: isPad, merge: mergePads },
};

/** @param {string} name */
export const isDevices = (name) => /^(rules|table):[a-z]+$/.test(name);

/** The stored text of each, by name. */
export const deviceShelves = () =>
  Object.fromEntries(names("").flatMap((name) => (isDevices(name) ? [[name, raw(name)]] : [])));

/**
 * Returns whether both copies could be read, and all is stored.
 * @param {string} name
 * @param {unknown} text
 */
export function addToDevice(name, text) {
  if (!isDevices(name)) return false;
  const { isSound, merge } = KINDS[name.split(":")[0]];
  const [here, brought] = [unwrap(raw(name), isSound), unwrap(text, isSound)];
  if (!brought || (!here && raw(name) !== null)) return false;
  return put(name, wrap(here ? merge(here, brought) : brought));
}

/**
 * The first release kept a helper for each learner. The first learner named supplies the game in use.
 * @param {string} name
 * @param {string} first The start of that learner's shelves' names.
 */
export function adoptFromLearners(name, first) {
  const old = names("learner:").filter((shelf) => shelf.endsWith(`:${name}`));
  old.sort((one, other) => Number(other.startsWith(first)) - Number(one.startsWith(first)));
  for (const shelf of old) if (addToDevice(name, raw(shelf))) remove(shelf);
}
