// Which puzzle comes next: a missed one that is due, or else a fresh one, more often from a weak theme.

/**
 * @typedef {import("./puzzle-bank.js").Listed} Listed
 * @typedef {Record<string, {solved: boolean, turn: number}>} Progress By id. `turn` counts the puzzles tried.
 */

const REST = 3; // Other puzzles before a missed one comes back.
const RECENT = 8; // Tries of a theme that say how weak it is.
const STEP_UP = 3; // Puzzles solved, of a theme or of all, for each tier that opens.

/** @param {Progress} progress */
export const latestTurn = (progress) => Object.values(progress).reduce((most, { turn }) => Math.max(most, turn), 0);

/**
 * @param {Listed[]} pool Not empty.
 * @param {Progress} progress
 * @param {Map<string, number>} shown The turn at which each was last shown on this visit, the oldest first.
 * @param {() => number} [random]
 * @returns {Listed}
 */
export function nextPuzzle(pool, progress, shown, random = Math.random) {
  const now = latestTurn(progress);
  // One that was skipped rests too.
  const open = pool.filter(({ id }) => now - (shown.get(id) ?? -REST) >= REST);
  if (!open.length) {
    const longestAgoFirst = [...shown.keys()].flatMap((name) => pool.find(({ id }) => id === name) ?? []);
    return longestAgoFirst[0];
  }
  const tried = open.filter(({ id }) => id in progress).sort((a, b) => progress[a.id].turn - progress[b.id].turn);
  const due = tried.find(({ id }) => !progress[id].solved && now - progress[id].turn >= REST);
  const fresh = open.filter(({ id }) => !(id in progress));
  if (due || !fresh.length) return due ?? tried[0];

  /** @param {Listed[]} puzzles Those of them in the tiers that have opened, or else in the lowest that they have. */
  const withinReach = (puzzles, among = pool) => {
    const solved = among.filter(({ id }) => progress[id]?.solved).length;
    const reach = Math.max(1 + Math.floor(solved / STEP_UP), Math.min(...puzzles.map(({ tier }) => tier)));
    return puzzles.filter(({ tier }) => tier <= reach);
  };
  /** @param {string} theme */
  const ofTheme = (theme, among = pool) => among.filter((puzzle) => puzzle.theme === theme);

  const reachable = withinReach(fresh);
  const tickets = [...new Set(reachable.map(({ theme }) => theme))].flatMap((theme) => {
    const tries = ofTheme(theme).flatMap(({ id }) => progress[id] ?? []);
    const recent = tries.sort((a, b) => b.turn - a.turn).slice(0, RECENT);
    // A miss that has since been put right no longer counts.
    return Array(1 + 2 * recent.filter(({ solved }) => !solved).length).fill(theme);
  });
  const theme = tickets[Math.floor(random() * tickets.length)];
  const choices = withinReach(ofTheme(theme, reachable), ofTheme(theme));
  return choices[Math.floor(random() * choices.length)];
}
