// Looks up the replies that the build worked out for a lesson's task. See content/replies.py.

/** @import { Hint, Reply } from "../python/protocol.js" */

/**
 * @typedef {{kind: "move" | "number" | "choice", replies: Record<string, Reply>, hints: Hint[]}} ByAnswer
 * @typedef {{kind: "pick", cases: {piece: string, picked: boolean, reply: Reply}[], hints: Hint[]}} ByCase
 */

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
