// A lesson's judge: it looks up the replies that the build worked out. See content/replies.py.

/** @typedef {import("./task.js").Reply} Reply */
/** @typedef {{kind: string, replies: Record<string, Reply>, hints: import("./task.js").Hint[]}} Tabulated */

/**
 * @param {Tabulated} table
 * @param {string} answer
 */
export function lookUp({ kind, replies }, answer) {
  if (kind === "pick") {
    const picks = answer.split(" ");
    const wrong = picks.find((pick) => `+${pick}` in replies);
    const missed = Object.keys(replies).find((key) => key[0] === "-" && !picks.includes(key.slice(1)));
    return replies[wrong ? `+${wrong}` : (missed ?? "*")];
  }
  if (kind === "number") {
    const digits = answer.normalize("NFKC").trim();
    return replies[/^\d+$/.test(digits) ? String(Number(digits)) : ""] ?? replies["*"];
  }
  return replies[answer] ?? replies["*"];
}
