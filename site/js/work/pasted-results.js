// Finds the result links in what a teacher pastes: among messages, broken across lines, or with nothing between them.

import { sealedAtStart } from "../ui/sealed.js";
import { readResult } from "./links.js";

/** @import { Result } from "./links.js" */

const RESULT = /(?:#|%23)result(?:=|%3D)/gi;
const ADDRESS = /(?:^|[^=])https?:\/\//g; // After "=" it is inside another, as when a mail program tracks clicks.
const LONGEST_CODE = 1200;

/**
 * @param {string} text
 * @returns {{found: Map<string, Result>, troubles: [number, string][]}} The results by their codes; and for each link
 *   that gives none, its line and the key of the reason.
 */
export function resultsIn(text) {
  const lines = text.split("\n").map((line) => line.replace(/^[>\s]+/, "").trimEnd());
  const joined = lines.join("");
  /** @type {Map<string, Result>} */
  const found = new Map();
  /** @type {[number, string][]} By place in `joined`. */
  const troubles = [];
  for (const { index, 0: begun } of joined.matchAll(RESULT)) {
    const code = sealedAtStart(joined.slice(index + begun.length, index + begun.length + LONGEST_CODE));
    const read = readResult(code);
    if ("data" in read) found.set(code, read.data);
    else troubles.push([index, read.trouble]);
  }
  const starts = [...joined.matchAll(ADDRESS)].map(({ index, 0: begun }) => index + begun.lastIndexOf("http"));
  for (const [nth, start] of starts.entries()) {
    const link = joined.slice(start, starts[nth + 1]);
    if (link.search(RESULT) < 0)
      troubles.push([start, link.includes("#work=") ? "work.not-a-result" : "work.no-result"]);
  }
  return { found, troubles: byLine(troubles, lines) };
}

/**
 * @param {[number, string][]} troubles By place in the joined lines.
 * @param {string[]} lines
 * @returns {[number, string][]} In order, by the number of their line.
 */
function byLine(troubles, lines) {
  let [line, end] = [0, 0];
  return troubles
    .sort(([one], [other]) => one - other)
    .map(([place, key]) => {
      while (end <= place) end += lines[line++].length;
      return [line, key];
    });
}
