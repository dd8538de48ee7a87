// The children who share this device. Each has stored values of their own, named `learner:ID:WHAT`.
//
// A tab keeps its learner until one is chosen in that same tab, so what a page says and whom it saves to agree,
// whatever other tabs do. A new tab begins with `current`: whoever was last at work.

import { readable, root, words } from "../ui/dom.js";
import { StoredValue } from "./store.js";

/**
 * @typedef {object} Learner
 * @property {string} id
 * @property {string} name
 * @property {string} [mark] By which an exported file knows this learner again.
 * @property {string[]} [aliases] The marks and names under which they have been imported.
 */

/** @type {StoredValue<{current: string, list: Learner[]}>} */
export const learners = new StoredValue("learners", () => ({ current: "1", list: [{ id: "1", name: "" }] }));

const TAB = `asobikata:${root.pathname}:learner`; // In sessionStorage. early.js reads it too.

/** @type {(() => void)[]} */
const listeners = [];
let redraws = false;
let own = learnerOfTab(learners.read().current);

/**
 * Returns the id of this tab's learner, which is noted for its next page.
 * @param {string} otherwise
 */
function learnerOfTab(otherwise) {
  const { current, list } = learners.read();
  const id = [noted(), otherwise].find((wanted) => list.some((one) => one.id === wanted)) ?? current;
  note(id);
  return id;
}

function noted() {
  try {
    return sessionStorage.getItem(TAB);
  } catch {
    return null;
  }
}

/** @param {string} id */
function note(id) {
  try {
    sessionStorage.setItem(TAB, id);
  } catch {
    // The next page then begins with `current`.
  }
}

/**
 * Returns how the names of a learner's stored values begin.
 * @param {string} id
 */
export const prefixOf = (id) => `learner:${id}:`;

/** @param {string} what */
export const ownName = (what) => prefixOf(own) + what;

export const learnerId = () => own;

/**
 * Returns a stored value of the present learner's. Export, import and reset cover all such values.
 * @template T
 * @param {string} what
 * @param {() => T} empty
 */
export function learnerValue(what, empty) {
  return new StoredValue(ownName(what), empty);
}

/**
 * Returns what to call a learner, as text: "Learner 2" for want of a name, and nothing for an only learner who has none.
 * @param {string} [id]
 */
export function learnerName(id = own) {
  const { list } = learners.read();
  const at = list.findIndex((one) => one.id === id);
  if (at < 0) return "";
  return list[at].name || (list.length > 1 ? readable(words("family.unnamed", { n: at + 1 })) : "");
}

/**
 * Calls back whenever the learner, a name or what is stored may have changed: here, in another tab, or while the page
 * lay in the back/forward cache.
 * @param {() => void} callback
 */
export function onLearnerChange(callback) {
  listeners.push(callback);
}

export function tellOfChange() {
  for (const listener of listeners) listener();
}

/** For a page that holds nobody's work. Any other is loaded afresh for another learner. */
export function redrawForEachLearner() {
  redraws = true;
}

/** @param {string} id */
export function become(id) {
  own = id;
  note(id);
  makeCurrent();
  tellOfChange();
}

function makeCurrent() {
  const { current, list } = learners.read();
  if (current !== own && list.some(({ id }) => id === own)) learners.write({ current: own, list });
}

function catchUp() {
  const id = learnerOfTab(own);
  // Until the page has gone, it goes on saving to the learner whom it names.
  if (id !== own && !redraws) return location.reload();
  own = id;
  tellOfChange();
}

addEventListener("storage", catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
// A link may be about to open in a new tab.
for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, makeCurrent, { capture: true });
