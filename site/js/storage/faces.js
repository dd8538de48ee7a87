// Each learner's face. It is the name of a head in render/faces.py.

import { learners, prefixOf } from "./learners.js";
import { StoredValue } from "./store.js";

const USUAL = "child0";

/** @type {(id: string) => StoredValue<{head?: string}>} */
const stored = (id) => new StoredValue(`${prefixOf(id)}face`, () => ({}));

/** @param {string} id */
export function headOf(id) {
  const { head } = stored(id).read();
  return /^child[0-7]$/.test(String(head)) ? String(head) : USUAL;
}

/**
 * @param {string} id
 * @param {string} head
 */
export function chooseHead(id, head) {
  stored(id).write({ head });
}

/** Returns the heads by name, so that a learner who plays under her own name has her own face. */
export function headsByName() {
  const named = learners.read().list.filter(({ name }) => name);
  return Object.fromEntries(named.map(({ id, name }) => [name, headOf(id)]));
}
