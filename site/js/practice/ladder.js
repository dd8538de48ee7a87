// Which rival to play next.

/** @typedef {import("../python/protocol.js").GameResult & {time: number}} Result */

const RUN = 3; // Losses in a row, after which the rival below is suggested.

/**
 * Returns the rival above after a win, the one below after a run of losses, and else the latest one again.
 * @template {string} Level
 * @param {Level[]} levels The weakest first.
 * @param {{rival: Level, outcome: string}[]} results The earliest first.
 */
export function suggestedRival(levels, results) {
  const latest = results.at(-1);
  if (!latest) return levels[0];
  const run = results.slice(-RUN).filter(({ rival, outcome }) => rival === latest.rival && outcome === "lost");
  const step = latest.outcome === "won" ? 1 : run.length === RUN ? -1 : 0;
  return levels[levels.indexOf(latest.rival) + step] ?? latest.rival;
}
