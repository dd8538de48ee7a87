// Looks up the replies that the build worked out for a lesson's task. See content/replies.py and pages/replies.py.

import { fetchData } from "../ui/data-file.js";
import { one } from "../ui/dom.js";

/** @import { Hint, Reply } from "../python/protocol.js" */

/**
 * @typedef {{kind: "move" | "number" | "choice", replies: Record<string, Reply>, hints: Hint[]}} ByAnswer
 * @typedef {{kind: "pick", cases: {piece: string, picked: boolean, reply: Reply}[], hints: Hint[]}} ByCase
 */

/** @type {WeakMap<HTMLElement, ByAnswer | ByCase>} */
const joinedFor = new WeakMap();

/** Resolves to the lesson's file of replies, or to `null`, with a notice, if the network fails. */
export function fetchReplies() {
  return fetchData(one(".lesson").dataset.replies ?? "");
}

/**
 * Resolves to one task's replies, with their markup joined from its parts; or to `null`, as above.
 * @param {HTMLElement} view
 * @returns {Promise<ByAnswer | ByCase | null>}
 */
export async function repliesFor(view) {
  const file = await fetchReplies();
  /** @param {string} name @param {any} value */
  const joined = (name, value) => (["board", "says"].includes(name) && value ? markup(value, file.parts) : value);
  if (file && !joinedFor.has(view)) {
    joinedFor.set(view, JSON.parse(JSON.stringify(file.tasks[view.dataset.number ?? ""]), joined));
  }
  return joinedFor.get(view) ?? null;
}

/**
 * @param {number[]} numbers Of its parts. One below zero stands for so many that follow in order.
 * @param {string[]} parts
 */
function markup(numbers, parts) {
  const following = (/** @type {number} */ at, /** @type {number} */ many) => parts.slice(at + 1, at + 1 + many);
  return numbers.flatMap((at, nth) => (at < 0 ? following(numbers[nth - 1], -at) : parts[at])).join("");
}

/**
 * @param {ByAnswer | ByCase} tabulated
 * @param {string} answer
 * @returns {Reply}
 */
export function lookUp(tabulated, answer) {
  if (tabulated.kind === "pick") {
    const picks = answer.split(" ");
    return tabulated.cases.filter(({ piece, picked }) => picks.includes(piece) === picked)[0].reply;
  }
  const key = tabulated.kind === "number" ? plainNumber(answer) : answer;
  return tabulated.replies[key] ?? tabulated.replies["*"];
}

/**
 * Returns "7" for "０７", and "" for anything that is not a whole number.
 * @param {string} typed
 */
function plainNumber(typed) {
  const digits = typed.normalize("NFKC").trim();
  return /^\d+$/.test(digits) ? String(Number(digits)) : "";
}

/** @param {ByAnswer | ByCase} tabulated */
export function rightAnswer(tabulated) {
  if (tabulated.kind !== "pick")
    return Object.keys(tabulated.replies).find((key) => tabulated.replies[key].right) ?? "";
  return tabulated.cases.flatMap(({ piece, picked }) => (picked ? [] : piece)).join(" ");
}
