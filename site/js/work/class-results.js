// The results that a teacher has collected. They stay on this device until she removes them.

import { StoredValue } from "../storage/store.js";
import { html } from "../ui/dom.js";
import { resultsIn } from "./pasted-results.js";

/** @import { Result } from "./links.js" */

const storedResults = new StoredValue("results", () => ({ text: "" }));

/** @param {string[]} codes */
const linesOf = (codes) => codes.map((code) => `#result=${code}`);

/** @param {string[]} codes */
export function addResults(codes) {
  const { text } = storedResults.read();
  const { found } = resultsIn(text);
  const fresh = codes.filter((code) => !found.has(code));
  if (fresh.length) storedResults.write({ text: [text, ...linesOf(fresh)].filter(Boolean).join("\n") });
}

/**
 * Whether a card tells all that an earlier one did. Cards with no `pupil` may be of two children with one name.
 * @param {Result} later
 * @param {Result} earlier
 */
const replaces = (later, earlier) =>
  later.pupil !== undefined &&
  later.pupil === earlier.pupil &&
  later.work === earlier.work &&
  [...earlier.marks].every((mark, at) => mark <= later.marks[at]);

/**
 * Returns each result with the codes that it stands for, in the order of the names. "No. 2" comes before "No. 10".
 * @returns {(Result & {codes: string[]})[]}
 */
export function classResults() {
  const latestFirst = [...resultsIn(storedResults.read().text).found].reverse().sort(([, a], [, b]) => b.time - a.time);
  /** @type {(Result & {codes: string[]})[]} */
  const rows = [];
  for (const [code, result] of latestFirst) {
    const later = rows.find((row) => replaces(row, result));
    if (later) later.codes.push(code);
    else rows.push({ ...result, codes: [code] });
  }
  const { compare } = new Intl.Collator(html.lang, { numeric: true });
  return rows.sort((a, b) => compare(a.name, b.name) || a.time - b.time);
}

/** @param {string[]} codes Those that she has seen: another tab may have added more. */
export function removeResults(codes) {
  const gone = new Set(codes);
  const kept = [...resultsIn(storedResults.read().text).found.keys()].filter((code) => !gone.has(code));
  storedResults.write({ text: linesOf(kept).join("\n") });
}
